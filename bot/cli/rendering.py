"""A reply as the terminal shows it. Words from people and documents pass through `plain`, and so stay text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from bot import wording
from bot.highlights import quoted_spans, shown_passages
from engine.answering.reply import NOT_SURE, Citation, FollowUp, Quote, Reply, Step
from engine.settings import EmergencySettings

MAX_WIDTH = 100
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STATUS_STYLES = {"met": "green", "not_met": "red", "unknown": "yellow", None: "cyan"}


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


def render_reply(reply: Reply, emergency: EmergencySettings) -> Group:
    return spaced(list(_parts(reply, emergency)))


def render_passages(reply: Reply) -> Group:
    """Each supporting passage in full, with what was quoted from it highlighted."""
    panels = []
    for number, cited in shown_passages(reply).items():
        text = plain(cited.text)
        for start, end in quoted_spans(reply, number):
            text.stylize("bold reverse", start, end)
        panels.append(Panel(Group(_source(cited), text), border_style="dim"))
    return Group(*panels)


def choices(follow_up: FollowUp) -> dict[str, str]:
    """Options go by letter, because a typed number is more likely an age or a weight."""
    return dict(zip(ascii_lowercase, dict.fromkeys((*follow_up.options, NOT_SURE)), strict=False))


def _parts(reply: Reply, emergency: EmergencySettings) -> Iterator[RenderableType]:
    if reply.urgent:
        yield Panel(plain(wording.notice(reply, emergency), "bold"), border_style="bold red")
    if met := wording.met_cautions(reply):
        yield _quotes(Text(wording.MET_CAUTIONS, "bold red"), met, reply)
    if reply.kind == "no_answer" and (explanation := wording.no_answer(reply, emergency)):
        yield plain(explanation)
    if reply.answer:
        yield plain(reply.answer, "bold")
    if reply.also:
        yield _quotes(Text(wording.ALSO, "bold cyan"), reply.also, reply)
    if reply.chain:
        yield _chain(reply)
    if cautions := wording.other_cautions(reply):
        yield _quotes(Text(wording.CAUTIONS, "bold yellow"), cautions, reply)
    if reply.passages:
        rows = [(f"[{number}]", _source(cited)) for number, cited in enumerate(_sources(reply).values(), 1)]
        yield marked(Text(wording.SOURCE, "bold cyan"), rows)
    if reply.notes:
        yield plain("\n".join(wording.notes(reply, emergency)), "italic yellow")
    if reply.follow_up:
        options = [(f"{letter})", plain(option)) for letter, option in choices(reply.follow_up).items()]
        yield marked(plain(reply.follow_up.text, "bold magenta"), options)


def _chain(reply: Reply) -> Tree:
    """Each step hangs from the last premise that was not ruled out; a decision closes its branch."""
    root = parent = Tree(Text(wording.WHY, "bold cyan"), guide_style="dim")
    for step in reply.chain:
        node = parent.add(_step(step, reply))
        if step.role == "decision":
            parent = root
        elif step.status != "not_met":
            parent = node
    return root


def _step(step: Step, reply: Reply) -> Text:
    return Text.assemble((f"{wording.mark(step)} ", _STATUS_STYLES[step.status]), _cited(step, reply))


def _quotes(heading: Text, quotes: Sequence[Quote], reply: Reply) -> Group:
    return marked(heading, [(wording.CONTEXT_MARK, _cited(quote, reply)) for quote in quotes])


def _cited(part: Step | Quote, reply: Reply) -> Text:
    """Only what is not from the answer's own document needs its source's number."""
    position = list(_sources(reply)).index(reply.passages[part.passage].document)
    said = plain(f"  ({wording.fact(part)})" if part.fact else "", "italic dim")
    return Text.assemble(plain(part.text), (f" [{position + 1}]" if position else "", "dim"), said)


def _sources(reply: Reply) -> dict[str, Citation]:
    """The first passage of each document."""
    sources: dict[str, Citation] = {}
    for cited in reply.passages:
        sources.setdefault(cited.document, cited)
    return sources


def _source(cited: Citation) -> Text:
    return plain(" ".join(filter(None, (wording.source(cited), cited.url))), "dim")
