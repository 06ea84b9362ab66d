# Every setting, at its default. Later sources win:
#   1. this file
#   2. the file named by --config, or else config.yaml in the home folder; it needs only the keys that differ
#   3. environment variables, named DECTSUP_SECTION__KEY, such as DECTSUP_TELEGRAM__TOKEN

# The data folder: the library and the embedded Redis. Also --home or DECTSUP_HOME.
home: ~/.local/share/dectsup

models:
  # Downloaded models and programs. Several homes can share it.
  folder: ~/.cache/dectsup

sources:
  # Where `library fetch` goes: MedQuAD at a pinned commit, the page that lists the MedlinePlus files, and the root
  # of DailyMed's web service.
  medquad_url: https://github.com/abachaa/MedQuAD/archive/577bd37b96c02d1833b2c9eed2de9f96964e96cb.zip
  medlineplus_url: https://medlineplus.gov/xml.html
  dailymed_url: https://dailymed.nlm.nih.gov/dailymed/services/v2
  # How long a source may stay silent before the download is tried again.
  timeout_seconds: 30

answering:
  # Below this confidence, from 0 to 1, an excerpt is shown in place of an answer. See docs/quality.md.
  min_confidence: 0.55

large_model:
  # A LangChain chat model, as provider:model, that chooses among our branches when we are in doubt. Such as
  # ollama:llama3.3, or openai:any for a llama.cpp server. Without one, none is used. See docs/large-model.md.
  name:
  # Its server, such as http://127.0.0.1:8080/v1. A key goes in the provider's own variable, such as OPENAI_API_KEY.
  url:
  # After this long, the built-in result stands.
  timeout_seconds: 10
  # An answer of this confidence or more is given without asking the model. With 1 it is asked about nearly all.
  sure_from: 0.85

emergency:
  # Whose numbers the notices give: US, CA, GB, IE, AU, NZ, IN or EU. With "any" they name the commonest.
  country: any
  # Your own emergency number and crisis line, in place of the country's. Put them in quotes: "000".
  number:
  crisis_line:

practice:
  # How to reach a person, shown to anyone who asks for one or for an appointment. Put each in quotes.
  # Such as "Hill Surgery, 01632 960123".
  contact:
  # Such as "Monday to Friday, 8am to 6:30pm".
  hours:
  # Whom to call when the practice is closed.
  out_of_hours:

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
  # How long journal entries are kept, unless a correction rests on them. `serve` deletes older ones hourly, and
  # `dectsup trim` at once. Without it they are kept for ever.
  journal_days:

review:
  # Answers below this confidence join the review queue.
  low_confidence: 0.75

console:
  # Where `dectsup console` and the HTTP API listen. Port 0 takes any free one.
  host: 127.0.0.1
  port: 8765
  # The address that people type when a proxy stands in front, such as https://console.example.org.
  url:
  # The login token and the API key: two different secrets of 16 characters or more. Without one, a new one is made
  # and printed at each start.
  token:
  api_key:
  # Whether POST /v1/ask may quote documents added with --audience clinician, to requests whose role is clinician.
  api_clinician_documents: false
  # Whether the words of its questions are kept for review. Turn it on only if those who ask have consented.
  api_keep_text: false

telegram:
  # From @BotFather. Prefer DECTSUP_TELEGRAM__TOKEN to writing it in a file.
  token:
  # The root of the Bot API server.
  api_url: https://api.telegram.org
  # Who runs the bot and how to reach them, as /privacy shows it.
  operator:
  # The Telegram user ids that may see documents added with --audience clinician. /role shows people their id.
  clinicians: []
  # If any ids are listed here, the bot is closed to all but them and the clinicians.
  allowed: []
  # What one person may send in a minute, and how many messages may wait in all. Past either, the bot says so.
  messages_per_minute: 20
  backlog: 3000
  # How long a silent conversation is remembered.
  conversation_minutes: 60
  # How long unanswered messages, buttons and a sign of crisis are kept.
  inbox_hours: 24
  # How often the trees grow from new questions. 0 leaves that to `dectsup grow`.
  grow_seconds: 30
  # The pace of sending, over all workers. Telegram allows about 30 messages a second, and 1 a second in a chat.
  # Emergency notices may use a fifth more than sends_per_second.
  sends_per_second: 25
  chat_interval_seconds: 1
  # How long to wait for Telegram to answer a call before trying it again.
  timeout_seconds: 10
  # How long a worker may be silent before another takes over its messages.
  takeover_seconds: 10
  # A public HTTPS address that leads to webhook_host and webhook_port. Without one, the bot polls.
  webhook_url:
  # What Telegram must present with each delivery: letters, digits, _ and -. Without one, it is derived from the key.
  webhook_secret:
  webhook_host: 127.0.0.1
  webhook_port: 8080
  # Where /health and /metrics are served. An empty port turns them off.
  monitor_host: 127.0.0.1
  monitor_port: 9464

voice:
  # The longest voice note that the bot listens to, up to 180. With 0 it asks for text, and downloads no speech model.
  max_seconds: 60
  # Which Whisper transcribes them: small, or base, which is quicker and mishears more. See docs/voice.md.
  model: small
