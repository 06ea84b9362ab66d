"""The loop behind `dectsup review`: one item, one key."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from rich.rule import Rule

from bot.cli import review_views as views
from bot.cli.prompting import read_line
from bot.cli.rendering import plain, terminal, without_controls
from engine.api import Engine
from engine.errors import DecTSupError
from engine.evaluation.cases import save_case
from engine.journal.actions import Action, Correction
from engine.review.branches import QuotedBranch
from engine.review.describing import Stale
from engine.review.queue import HEADINGS, Item

KEYS = (
    "a approve · NUMBER point to that branch · f find a branch · n not answerable · m say what a word means\n"
    "r retire its chain · w write a passage · b bring in from the reserve · d dismiss · x split the group · s skip"
)
KEYS_OF_PROPOSALS = "a approve · d dismiss · s skip · q quit"


class Sitting:
    def __init__(self, engine: Engine, operator: str, cases: Path) -> None:
        self._engine, self._review, self._operator, self._cases = engine, engine.review, operator, cases
        self._console = terminal()
        self._items: deque[Item] = deque()
        self._done: list[tuple[Item, Action]] = []
        self._undone: list[tuple[Item, Action]] = []
        self._offered: list[QuotedBranch] = []
        self._began = self._review.revision()
        self._seen: dict[int, int] = {}  # By entry: the revision of this sitting's own last action on it.

    def run(self, entry: int | None) -> None:
        self._items.extend([self._review.item(entry)] if entry else self._review.queue())
        shown = None
        with suppress(EOFError):
            while self._items or self._done:
                if self._items and self._items[0] is not shown:
                    self._show(self._items[0])
                shown = self._items[0] if self._items else None
                self._say(
                    f"\n{KEYS}\n{self._afterwards()}" if shown else f"That was the last. {self._afterwards()}", "dim"
                )
                if (key := _ask("review> ").lower()) == "q":
                    return
                try:
                    self._obey(key)
                except (DecTSupError, OSError) as error:
                    self._say(str(error), "red")
                    if isinstance(error, Stale) and self._items and key not in ("u", "y"):
                        self._items.popleft()
            self._say("That was the last." if shown else views.EMPTY_QUEUE)

    def go_through_proposals(self) -> None:
        proposals = self._review.proposals()
        with suppress(EOFError):
            for number, proposal in enumerate(proposals):
                self._console.print(Rule(f"Proposal ({len(proposals) - number} to go)"), views.proposal(proposal))
                while (key := _ask(f"{KEYS_OF_PROPOSALS}> ").lower()) not in ("a", "d", "s", "q"):
                    self._say("That is not one of the keys.", "red")
                if key == "q":
                    return
                try:
                    if key != "s":
                        self._decide(proposal.correction if key == "a" else Correction("dismiss", proposal.ids))
                except DecTSupError as error:
                    self._say(str(error), "red")
            self._say("That was the last." if proposals else "No tap has proposed a wording.")

    def revise(self, id: str, *, withdraw: bool) -> None:
        self._say(self._review.passage(id).text)
        try:
            text = "" if withdraw else self._passage_text()
            self._decide(Correction("withdraw" if withdraw else "edit", document=id, text=text))
        except EOFError:
            raise DecTSupError("The input ended early, so the passage is as it was.") from None

    def _show(self, item: Item) -> None:
        self._console.print(Rule(f"{HEADINGS[item.need]} ({len(self._items)} to go)"))
        self._console.print(views.detail(item, self._engine.settings.emergency, self._engine.library))
        if change := self._review.change(item.id):
            self._console.print(views.change(change, self._review.describe(change.action)))
        self._offer("Runners-up", self._review.runners_up(item.entries[0]))

    def _afterwards(self) -> str:
        undo = [f"u undo: {self._summary(action)}\nc save that as a case" for _, action in self._done[-1:]]
        redo = [f"y redo: {self._summary(action)}" for _, action in self._undone[-1:]]
        return " · ".join((*undo, *redo, "q quit"))

    def _obey(self, key: str) -> None:
        anytime = {"u": self._undo, "y": self._redo, "c": self._save_case}
        on_item: dict[str, Callable[[Item], Correction | None]] = {
            "a": lambda item: Correction("approve", item.ids),
            "n": lambda item: Correction("unanswerable", item.ids),
            "d": lambda item: Correction("dismiss", item.ids),
            "f": self._find,
            "b": self._bring_in,
            "m": self._word,
            "r": self._retire,
            "w": self._supply,
            "x": self._split,
            **{str(number): partial(_pointing, branch) for number, branch in enumerate(self._offered, 1)},
        }
        if key in anytime:
            anytime[key]()
        elif not self._items or key not in (*on_item, "s"):
            self._say("That is not one of the keys.", "red")
        elif key == "s":
            self._items.popleft()
        elif (correction := on_item[key](self._items[0])) and (action := self._decide(correction)):
            self._done.append((self._items.popleft(), action))

    def _decide(self, correction: Correction) -> Action | None:
        """Keys that come from a pipe are a script, which is not asked to confirm."""
        preview = self._review.preview(correction, cases=self._cases)
        is_asked = sys.stdin.isatty() and correction.kind not in ("approve", "dismiss")
        if correction.kind != "dismiss" and (correction.kind != "approve" or preview.logged or preview.cases):
            self._console.print(views.preview(preview, self._engine.settings.emergency))
        elif preview.no_effect:
            self._say(preview.no_effect, "yellow")
        if is_asked and _ask(f"Save it{' anyway' if preview.no_effect else ''}? (y/N) ").lower() not in ("y", "yes"):
            self._say("Nothing was saved.")
            return None
        seen = min((self._seen.get(entry, self._began) for entry in correction.entries), default=self._began)
        action = self._review.decide(correction, operator=self._operator, seen=seen, anyway=is_asked)
        self._report("Recorded as", action)
        return action

    def _find(self, item: Item) -> None:
        query = _ask("Words of the right branch (Enter for the question's): ") or item.entries[0].question or ""
        self._offer("Found", self._review.search(query))
        if not self._offered:
            self._say("No branch matches those words.", "yellow")

    def _bring_in(self, item: Item) -> None:
        entry = item.entries[0]
        query = _ask("Words of the document (Enter for the question's): ") or entry.question or ""
        if not (found := self._review.in_reserve(entry, query)):
            raise DecTSupError("No document of the reserve matches those words.")
        document = self._choose({f"{each.title} ({each.id})": each.id for each in found})
        self._review.bring_in(document)
        self._offer("Found", self._review.search(entry.question or query, document=document))

    def _choose(self, options: dict[str, str]) -> str:
        self._say("  ".join(f"{number}) {label}" for number, label in enumerate(options, 1)))
        numbered = {str(number): value for number, value in enumerate(options.values(), 1)}
        if (chosen := numbered.get(_ask("Which (Enter for 1): ") or "1")) is None:
            raise DecTSupError("That is not one of the numbers.")
        return chosen

    def _word(self, item: Item) -> Correction:
        wording, found = _ask("The words that were not understood: "), self._review.concepts(_ask("What they mean: "))
        if not found:
            raise DecTSupError("No concept has that name. Try another.")
        return Correction("word", item.ids, wording=wording, concept=self._choose({name: name for name in found}))

    def _retire(self, item: Item) -> Correction:
        entry = item.entries[0]
        if not entry.document or not entry.reply.path:
            raise DecTSupError("This reply took no chain, so there is none to retire.")
        return Correction("retire", item.ids, entry.document, entry.reply.path)

    def _supply(self, item: Item) -> Correction:
        entry = item.entries[0]
        suggested = entry.gap_document or entry.document
        hint = f"Enter for {suggested}, - for none" if suggested else "Enter for none"
        about = _ask(f"Id of the document that it adds to ({hint}): ") or suggested or "-"
        title = _ask("Its subject: ") if about == "-" else ""
        text = self._passage_text()
        return Correction("supply", item.ids, text=text, title=title, about=None if about == "-" else about)

    def _passage_text(self) -> str:
        if self._operator == "root":
            raise DecTSupError(
                "Answers name a passage's author, and “root” is nobody. Start again with --operator NAME."
            )
        self._say("Type the passage in Markdown, with its conditions. End with a line that has only a full stop.")
        lines = []
        while (line := read_line("| ")).strip() != ".":
            lines.append(line)
        return "\n".join(lines)

    def _split(self, item: Item) -> None:
        self._items.popleft()
        self._items.extendleft(replace(item, entries=(entry,)) for entry in reversed(item.entries))

    def _undo(self) -> None:
        item, action = self._last()
        self._done.pop()
        action = self._review.undo(action.id, operator=self._operator, seen=action.revision)
        self._undone.append((item, action))
        self._items.appendleft(item)
        self._report("Undone:", action)

    def _redo(self) -> None:
        if not self._undone:
            raise DecTSupError("Nothing has been undone yet. For earlier actions, use `dectsup review --redo ACTION`.")
        item, action = self._undone.pop()
        action = self._review.redo(action.id, operator=self._operator, seen=action.revision)
        self._done.append((item, action))
        self._items = deque(other for other in self._items if other is not item)
        self._report("Redone:", action)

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

    def _report(self, opening: str, action: Action) -> None:
        self._seen |= dict.fromkeys(action.entries, action.revision)
        self._say(f"{opening} action {action.id}: {action.operator} {self._summary(action)}.", "green")

    def _summary(self, action: Action) -> str:
        return self._review.describe(action).summary

    def _offer(self, heading: str, found: list[QuotedBranch]) -> None:
        self._offered = found
        if found:
            self._console.print(views.numbered(heading, found))

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(plain(text, style))


def _pointing(branch: QuotedBranch, item: Item) -> Correction:
    return Correction("point", item.ids, branch.document, branch.path)


def _ask(prompt: str) -> str:
    return read_line(without_controls(prompt)).strip()
