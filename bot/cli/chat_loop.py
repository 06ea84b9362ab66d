"""The loop behind `dectsup chat`."""

from contextlib import suppress
from typing import get_args
from uuid import uuid4

from bot import wording
from bot.cli.prompting import read_line
from bot.cli.rendering import choices, marked, plain, render_passages, render_reply, terminal
from bot.outage import notice_on_failure
from bot.showing.text import text_for
from engine.answering.reply import Method, Reply, Request, Role
from engine.api import Engine

COMMANDS = {
    "/new": "start on another topic or person",
    "/me": "show the facts that are held, to correct or drop them",
    "/passages": "show the last reply's whole chain and its supporting passages",
    "/role": "switch between patient and clinician wording",
    "/help": "show this list",
    "/quit": "leave (also Ctrl-D)",
}


class Chat:
    def __init__(self, engine: Engine, role: Role, method: Method) -> None:
        self._engine, self._role, self._method = engine, role, method
        self._console = terminal()
        self._chat = uuid4().hex
        self._last: Reply | None = None

    def run(self) -> None:
        self._greet()
        with suppress(EOFError):
            while (line := read_line("\n> ").strip()).lower() not in ("/quit", "/exit", "quit", "exit"):
                if line.startswith("/") and line.lower() != "/me":
                    self._obey(*line.lower().split())
                elif line:
                    self._answer(line)

    def _greet(self) -> None:
        library = self._engine.library
        self._console.print(plain("DecTSup", "bold cyan"), plain(wording.DISCLAIMER), sep="\n")
        self._say(wording.emergency_line(self._engine.settings.emergency))
        if library.is_sample:
            self._say("A sample library is in use until you add documents with `dectsup library add PATH`.")
            self._say("Try: How long does a cold last?")
        self._say("Type a question, or /help.")

    def _answer(self, line: str) -> None:
        if self._last:
            line = choices(self._last).get(line.lower().removesuffix(")"), line)
        engine, request = self._engine, Request(line, self._chat, self._role)
        with notice_on_failure(engine, request):
            self._last = engine.take_turn(request, self._method, True, None, render=text_for(engine)).reply
        self._console.print(
            render_reply(self._last, engine.settings.emergency, engine.library, engine.settings.practice)
        )

    def _obey(self, command: str, *words: str) -> None:
        if command == "/new":
            self._chat, self._last = uuid4().hex, None
            self._say("Starting afresh.")
        elif command == "/passages":
            self._console.print(
                render_passages(self._last) if self._last and self._last.passages else "No passages to show."
            )
        elif command == "/role":
            other = next(role for role in get_args(Role) if role != self._role)
            self._role = self._role if self._role in words else other
            self._say(f"Answering for a {self._role}.")
        else:
            rows = [(name, plain(meaning)) for name, meaning in COMMANDS.items()]
            self._console.print(marked(plain("Commands", "bold"), rows))

    def _say(self, text: str) -> None:
        self._console.print(plain(text, "dim"))
