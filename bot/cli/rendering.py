"""A reply as the terminal shows it. Words from people and documents pass through `plain`, and so stay text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from bot import wording
from bot.showing.choices import choices_of
from bot.showing.highlights import quoted_spans, shown_passages
from bot.showing.lines import QuoteLine
from bot.showing.view import Quoted, View, view_of
from engine.answering.reply import Reply, Step
from engine.settings import EmergencySettings, PracticeSettings

if TYPE_CHECKING:
    from engine.library.library import Library

MAX_WIDTH = 100
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARK_STYLES = {wording.MARKS["met"]: "green", wording.MARKS["not_met"]: "red", wording.MARKS["unknown"]: "yellow"}


def terminal() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, MAX_WIDTH)
    return console


def without_controls(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def plain(text: str, style: str = "") -> Text:
    return Text(without_controls(text), style, overflow="fold")


def spaced(parts: Sequence[RenderableType]) -> Group:
    return Group(*(Padding(part, (0, 0, 1, 0), expand=False) if part is not parts[-1] else part for part in parts))


def marked(heading: Text, rows: Sequence[tuple[str, RenderableType]]) -> Group:
    """A heading over a list whose wrapped lines hang clear of their marks."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="cyan", no_wrap=True)
    for mark, row in rows:
        grid.add_row(mark, row)
    return Group(heading, grid)


def listing(headings: Sequence[str], rows: Iterable[Sequence[RenderableType]]) -> Table:
    table = Table(*headings, box=box.HORIZONTALS, show_lines=True, show_edge=False, border_style="dim")
    for row in rows:
        table.add_row(*row)
    return table


def render_reply(
    reply: Reply,
    emergency: EmergencySettings,
    library: "Library | None" = None,
    practice: PracticeSettings | None = None,
) -> Group:
    return spaced([*_parts(reply, view_of(reply, library), emergency), *_ways_on(reply, emergency, practice)])


def render_passages(reply: Reply) -> Group:
    """The whole chain, then each supporting passage in full, with what was quoted from it highlighted."""
    panels: list[RenderableType] = [_chain(reply)] if reply.chain else []
    for number, cited in shown_passages(reply).items():
        text = plain(cited.text)
        for start, end in quoted_spans(reply, number):
            text.stylize("bold reverse", start, end)
        panels.append(Panel(Group(_source(wording.source(cited), cited.url), text), border_style="dim"))
    return Group(*panels)


def choices(reply: Reply) -> dict[str, str]:
    """Options go by letter, because a typed number is more likely an age or a weight."""
    return dict(zip(ascii_lowercase, (choice.text for choice in choices_of(reply)), strict=False))


def _parts(reply: Reply, view: View, emergency: EmergencySettings) -> Iterator[RenderableType]:
    preface, notes, small_print = wording.notes_by_place(reply, emergency)
    if reply.urgent:
        yield Panel(plain(wording.notice(reply, emergency), "bold"), border_style="bold red")
    if view.subject:
        yield Group(plain(view.subject, "bold cyan"), *([plain(view.under, "italic")] if view.under else []))
    yield from _quotes(Text(wording.MET_CAUTIONS, "bold red"), view.met)
    if preface:
        yield plain(preface, "bold yellow" if view.branches else "")
    if view.answer:
        yield _lines(view.answer.lines, "bold")
    if view.branches:
        yield Group(*(Panel(_quote(branch), border_style="dim") for branch in view.branches))
    yield from map(_quote, view.signs)
    if view.chain:
        yield _lines(view.chain)
    yield from _quotes(Text(wording.LIMITS, "bold yellow"), view.limits)
    if view.because:
        yield Group(Text(wording.because(line.mark for line in view.because), "bold cyan"), _lines(view.because))
    yield from _quotes(Text(wording.ALSO, "bold cyan"), view.also)
    yield from _quotes(Text(wording.LIKELY_CAUTIONS, "bold yellow"), view.likely)
    yield from _quotes(Text(wording.CAUTIONS, "bold yellow"), view.cautions)
    if view.sources:
        yield Group(*(_source(f"{wording.SOURCE}: {wording.credit(s.cited)}", s.cited.url) for s in view.sources))
    if notices := "\n".join(filter(None, (*notes, *(source.overdue for source in view.sources), small_print))):
        yield plain(notices, "italic yellow")


def _ways_on(reply: Reply, emergency: EmergencySettings, practice: PracticeSettings | None) -> Iterator[RenderableType]:
    if contacts := wording.contacts(reply, emergency, practice):
        yield plain("\n".join(contacts))
    for name, facts in wording.known_by_person(reply).items():
        yield marked(plain(name, "bold cyan"), [(wording.CONTEXT_MARK, plain(fact)) for fact in facts])
    options = [(f"{letter})", plain(text)) for letter, text in choices(reply).items()]
    if reply.follow_up:
        yield marked(plain(reply.follow_up.text, "bold magenta"), options)
    elif options:
        yield marked(plain(wording.NEXT, "dim"), options)


def _chain(reply: Reply) -> Tree:
    """Each step hangs from the last premise that was not ruled out; a decision closes its branch."""
    root = parent = Tree(Text(wording.WHY, "bold cyan"), guide_style="dim")
    for step in reply.chain:
        node = parent.add(_step(step))
        if step.role == "decision":
            parent = root
        elif step.status != "not_met":
            parent = node
    return root


def _step(step: Step) -> Text:
    return Text.assemble(_mark(wording.mark(step)), " ", plain(step.text), _aside(wording.fact(step)))


def _quotes(heading: Text, quotes: Sequence[Quoted]) -> Iterator[Group]:
    if quotes:
        yield marked(heading, [(wording.QUOTE_MARK, _quote(quote)) for quote in quotes])


def _quote(quote: Quoted) -> Group:
    under = [plain(quote.under, "italic")] if quote.under else []
    return Group(*under, _lines(quote.lines), *([plain(f"({quote.aside})", "italic dim")] if quote.aside else []))


def _lines(lines: Sequence[QuoteLine], style: str = "") -> Group:
    drawn: list[RenderableType] = []
    for line in lines:
        words = Text.assemble(plain(line.words, style), _aside(line.aside), overflow="fold")
        hanging = Table.grid(padding=(0, 1))
        hanging.add_column(no_wrap=True)
        hanging.add_row(_mark(line.opening), words)
        drawn.append(hanging if line.opening else words)
    return Group(*drawn)


def _mark(mark: str) -> Text:
    return Text(mark, _MARK_STYLES.get(mark[-1:], "cyan"))


def _aside(text: str) -> Text:
    return plain(f"  ({text})" if text else "", "italic dim")


def _source(place: str, url: str | None) -> Text:
    return plain(" ".join(filter(None, (place, url))), "dim")
