"""The templates, which escape every value, and the helpers that they call."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any
from urllib.parse import urlencode

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from bot import wording
from bot.console.guards import MAX_UPLOAD_BYTES, TOO_LARGE
from bot.operator_wording import counted
from bot.showing.choices import choices_of
from bot.showing.highlights import quoted_spans, shown_passages
from bot.showing.view import view_of
from engine.answering.reply import Reply
from engine.documents.model import Cell, Table
from engine.journal.actions import Kind
from engine.journal.entry import Entry, outcome_of
from engine.library.publishing import DONE
from engine.library.tree_search import aspect_of
from engine.review.queue import HEADINGS

OUTCOMES = {
    "answer": "Answered",
    "follow_up": "Asked back",
    "no_answer": "No answer",
    "excerpt": "Excerpt",
    "emergency": "Emergency",
    "crisis": "Crisis",
    "helpful": "Helpful",
    "unhelpful": "Unhelpful",
}
ACTION_NAMES: dict[Kind, tuple[str, str]] = {  # To be done, and done.
    "approve": ("Approve the reply", "Approved"),
    "point": ("Point to a branch", "Pointed to a branch"),
    "unanswerable": ("Mark as not answerable", "Marked as not answerable"),
    "retire": ("Retire a branch", "Retired a branch"),
    "word": ("Explain a wording", "Explained a wording"),
    "supply": ("Add a passage", "Added a passage"),
    "edit": ("Change a passage", "Changed a passage"),
    "withdraw": ("Withdraw a passage", "Withdrew a passage"),
    "dismiss": ("Set aside", "Set aside"),
}


def render(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_TEMPLATES.get_template(template).render(values), status)


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def link(page: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{page}?{urlencode(given, doseq=True)}" if given else page


def local(address: str) -> str:
    """The address if it is one of this site's, and otherwise the front page."""
    return address if re.fullmatch(r"/(?:[a-z?][!-~]*)?", address) else "/"


def runs(
    text: str, marks: Iterable[tuple[int, int]], start: int = 0, end: int | None = None
) -> Iterator[tuple[str, bool]]:
    """The pieces of `text[start:end]`, each with whether it is marked. Marks come in order, and may overlap."""
    end = len(text) if end is None else end
    for opening, closing in marks:
        opening, closing = max(opening, start), min(closing, end)
        if opening < closing:
            yield from ((text[start:opening], False), (text[opening:closing], True))
            start = closing
    yield text[start:end], False


def _quoted(reply: Reply, passage: int) -> Iterator[tuple[str, bool]]:
    return runs(reply.passages[passage].text, quoted_spans(reply, passage))


def _earlier_messages(entry: Entry) -> Sequence[str]:
    if entry.typed is None:
        return ()
    return entry.messages[:-1] if entry.messages[-1:] == (entry.typed,) else entry.messages


def _rows(table: Table) -> list[list[Cell]]:
    cells = sorted(table.cells, key=lambda cell: (cell.row, cell.column))
    return [list(row) for _, row in groupby(cells, lambda cell: cell.row)]


def _when(time: datetime | float) -> str:
    moment = time if isinstance(time, datetime) else datetime.fromtimestamp(time)
    return f"{moment.astimezone():%-d %b %Y, %H:%M}"


_TEMPLATES = Environment(
    loader=PackageLoader("bot.console"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(
    wording=wording, link=link, runs=runs, quoted=_quoted, shown_passages=shown_passages, counted=counted
)
_TEMPLATES.globals.update(
    OUTCOMES=OUTCOMES, ACTION_NAMES=ACTION_NAMES, HEADINGS=HEADINGS, view_of=view_of, outcome_of=outcome_of
)
_TEMPLATES.globals.update(rows=_rows, DONE=DONE, MAX_UPLOAD_BYTES=MAX_UPLOAD_BYTES, TOO_LARGE=TOO_LARGE)
_TEMPLATES.globals.update(choices_of=choices_of, earlier_messages=_earlier_messages, aspect_of=aspect_of)
_TEMPLATES.filters.update(
    when=_when,
    number="{:,}".format,
    is_web=lambda url: bool(url and url.lower().startswith(("http://", "https://"))),
)
