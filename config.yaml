# Every setting, at its default. Later sources win:
#   1. this file
#   2. the file named by --config, or else config.yaml in the home folder; it needs only the keys that differ
#   3. environment variables, named DECTSUP_SECTION__KEY, such as DECTSUP_TELEGRAM__TOKEN

# The data folder: the library and the embedded Redis. Also --home or DECTSUP_HOME.
home: ~/.local/share/dectsup

models:
  # Downloaded models and programs. Several homes can share it.
  folder: ~/.cache/dectsup

answering:
  # Below this confidence, from 0 to 1, the question is declined.
  min_confidence: 0.35

emergency:
  # Whose numbers the notices give: US, CA, GB, IE, AU, NZ, IN or EU. With "any" they name the commonest.
  country: any
  # Your own emergency number and crisis line, in place of the country's. Put them in quotes: "000".
  number:
  crisis_line:

redis:
  # Such as redis://localhost:6379/0. Without one, a private server runs in the home folder while it is needed.
  url:

privacy:
  # The secret that encrypts people's words and disguises their ids: 32 characters or more, the same on every worker.
  key:
  # Without a key, one is made on first use and kept here. Keep it out of the data folder and its backups.
  key_file: ~/.config/dectsup/key
  # How long a question's words are kept for review.
  text_days: 30
  # How long they are kept once an operator has made a correction from them.
  lesson_days: 365

review:
  # Answers below this confidence join the review queue.
  low_confidence: 0.6

telegram:
  # From @BotFather. Prefer DECTSUP_TELEGRAM__TOKEN to writing it in a file.
  token:
  # The root of the Bot API server.
  api_url: https://api.telegram.org
