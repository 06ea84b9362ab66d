"""How long an emergency notice takes behind one person's flood: python -m benchmarks.flood

The bot runs as a real process, with its default settings, and polls a loopback Telegram.
"""

import tempfile
import time
from pathlib import Path

import psutil

from bot.telegram.store import PREFIX
from engine.journal.connection import connect
from engine.settings import load_settings
from tests.telegram.processes import Deployment, until
from tests.telegram.server import Telegram

EMERGENCY = "my dad has collapsed and is not breathing"
QUESTION = "Number {}: I have had a cough for a week, and how much paracetamol can I take? "
MESSAGES = 1000


def flood(telegram, kind, person):
    for number in range(MESSAGES):
        text = QUESTION.format(number)
        if kind == "long messages":
            telegram.say(person, (text * 60)[:4096])
        elif kind == "edits":
            telegram.push(edited_message=telegram.message(person, text, edit_date=int(time.time())))
        elif kind == "taps":
            telegram.tap(person, telegram.chats[person][0], data="none:0")
        elif kind == "voice notes":
            telegram.say(person, **telegram.voice(b"", 5))
        else:
            telegram.say(person, "/forget" if kind == "/forget" else text)


def notice_seconds(telegram, kind, flooder, other, bot):
    telegram.ask(flooder, "/help")
    time.sleep(1)
    with telegram.changed:  # All arrive at once, which is the worst case.
        flood(telegram, kind, flooder)
        telegram.say(other, EMERGENCY)
        started, busy = time.monotonic(), sum(bot.cpu_times()[:2])
    notices = telegram.wait(lambda: [sent for sent in telegram.chats[other] if "may be an emergency" in sent.text])
    return notices[0].at - started, sum(bot.cpu_times()[:2]) - busy


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Telegram() as telegram,
        Deployment(Path(folder), Path(folder, "home"), telegram) as deployment,
    ):
        bot = psutil.Process(deployment.serve("--demo").wait_until_ready().popen.pid)
        redis = connect(load_settings(deployment.home))
        telegram.ask(1, EMERGENCY)
        for number, kind in enumerate(("taps", "/forget", "messages", "edits", "voice notes", "long messages")):
            seconds, busy = notice_seconds(telegram, kind, 100 + number, 200 + number, bot)
            print(f"{kind}: {seconds:.2f} s, with {busy:.2f} s of the bot's processor time", flush=True)
            telegram.say(100 + number, "/forget")  # Clears what is left of the flood, once its turn comes.
            until(lambda: not redis.exists(f"{PREFIX}unscreened") and not redis.zcard(f"{PREFIX}messages:waiting"))


if __name__ == "__main__":
    main()
