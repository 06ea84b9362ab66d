"""The loop behind `dectsup review`: one item, one key."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.rule import Rule

from bot import wording
from bot.cli import review_views as views
from bot.cli.prompting import read_line
from bot.cli.rendering import plain, terminal, without_controls
from engine.api import Engine
from engine.errors import DecTSupError
from engine.evaluation.cases import save_case
from engine.review.actions import Action
from engine.review.branches import Branch
from engine.review.queue import Item

KEYS = (
    "a approve · NUMBER point to that branch · f find a branch · n not answerable\n"
    "r retire its chain · w write a passage · x split the group · s skip"
)
KEYS_AFTERWARDS = "u undo the last action · c save the last as a case · q quit"


class Sitting:
    def __init__(self, engine: Engine, operator: str, cases: Path) -> None:
        self._engine, self._review, self._operator, self._cases = engine, engine.review, operator, cases
        self._console = terminal()
        self._items: deque[Item] = deque()
        self._done: list[tuple[Item, Action]] = []
        self._offered: list[Branch] = []

    def run(self, entry: int | None) -> None:
        self._items.extend([self._review.item(entry)] if entry else self._review.queue())
        shown = None
        with suppress(EOFError):
            while self._items or self._done:
                if self._items and self._items[0] is not shown:
                    self._show(self._items[0])
                shown = self._items[0] if self._items else None
                self._say(f"\n{KEYS}\n{KEYS_AFTERWARDS}" if shown else f"That was the last. {KEYS_AFTERWARDS}", "dim")
                if (key := _ask("review> ").lower()) == "q":
                    return
                try:
                    self._obey(key)
                except (DecTSupError, OSError) as error:
                    self._say(str(error), "red")
            self._say("That was the last." if shown else views.EMPTY_QUEUE)

    def _show(self, item: Item) -> None:
        self._console.print(Rule(f"{wording.NEEDS[item.need]} ({len(self._items)} to go)"))
        self._console.print(views.detail(item, self._engine.settings.emergency, self._engine.library))
        self._offer("Runners-up", self._review.runners_up(item.entries[0]))

    def _obey(self, key: str) -> None:
        on_item: dict[str, Callable[[Item], Action | None]] = {
            "a": lambda item: self._review.approve(item.ids, operator=self._operator),
            "n": lambda item: self._review.unanswerable(item.ids, operator=self._operator),
            "f": self._find,
            "r": self._retire,
            "w": self._supply,
            "x": self._split,
            **{str(number): self._pointer(branch) for number, branch in enumerate(self._offered, 1)},
        }
        if key == "u":
            self._undo()
        elif key == "c":
            self._save_case()
        elif not self._items or key not in (*on_item, "s"):
            self._say("That is not one of the keys.", "red")
        elif key == "s":
            self._items.popleft()
        elif action := on_item[key](self._items[0]):
            self._settle(action)

    def _settle(self, action: Action) -> None:
        item = self._items.popleft()
        self._done.append((item, action))
        self._say(f"Recorded as action {action.id}: {action.kind}, by {action.operator}.", "green")
        if action.teaches and not any(entry.question for entry in item.entries):
            self._say("The question's words are not kept, so later questions cannot learn from this.", "yellow")

    def _pointer(self, branch: Branch) -> Callable[[Item], Action]:
        return lambda item: self._review.point(item.ids, branch.document, branch.path, operator=self._operator)

    def _find(self, item: Item) -> None:
        query = _ask("Words of the right branch (Enter for the question's): ") or item.entries[0].question or ""
        self._offer("Found", self._review.search(query))
        if not self._offered:
            self._say("No branch matches those words.", "yellow")

    def _retire(self, item: Item) -> Action:
        entry = item.entries[0]
        if not entry.document or not entry.reply.path:
            raise DecTSupError("This reply took no chain, so there is none to retire.")
        return self._review.retire(entry.document, entry.reply.path, operator=self._operator, entries=item.ids)

    def _supply(self, item: Item) -> Action:
        entry = item.entries[0]
        suggested = entry.gap_document or entry.document
        hint = f"Enter for {suggested}, - for none" if suggested else "Enter for none"
        about = _ask(f"Id of the document that it adds to ({hint}): ") or suggested or "-"
        title = _ask("Title: ") if about == "-" else None
        self._say("Type the passage in Markdown, with its conditions. End with a line that has only a full stop.")
        lines = []
        while (line := read_line("| ")).strip() != ".":
            lines.append(line)
        text, document = "\n".join(lines), None if about == "-" else about
        return self._review.supply(text, operator=self._operator, entries=item.ids, about=document, title=title)

    def _split(self, item: Item) -> None:
        self._items.popleft()
        self._items.extendleft(replace(item, entries=(entry,)) for entry in reversed(item.entries))

    def _undo(self) -> None:
        item, action = self._last()
        self._review.undo(action.id, operator=self._operator)
        self._done.pop()
        self._items.appendleft(item)
        self._say(f"Action {action.id} is undone.", "green")

    def _save_case(self) -> None:
        item, _ = self._last()
        self._say("A case file is not encrypted, and /forget does not reach it. Reword a question that is personal.")
        case = self._review.case(item.id, question=_ask("Question (Enter to keep it): "))
        save_case(case, self._cases)
        self._say(f"Saved {case.id} in {self._cases}.", "green")

    def _last(self) -> tuple[Item, Action]:
        if not self._done:
            raise DecTSupError("Nothing has been decided yet. For earlier actions, see `dectsup review --history`.")
        return self._done[-1]

    def _offer(self, heading: str, found: list[Branch]) -> None:
        self._offered = found
        if found:
            self._console.print(views.numbered(heading, found))

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(plain(text, style))


def _ask(prompt: str) -> str:
    return read_line(without_controls(prompt)).strip()
