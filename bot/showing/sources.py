"""The documents behind a reply, as the library has them now."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from bot import wording
from engine.answering.reply import Citation, Reply
from engine.documents.dates import has_passed
from engine.documents.model import Document

if TYPE_CHECKING:
    from engine.library.library import Library


@dataclass(frozen=True)
class Source:
    cited: Citation  # The first passage of its document.
    overdue: str = ""  # The notice that its review date has passed.
    overdue_briefly: str = ""


def sources_of(reply: Reply, library: "Library | None") -> list[Source]:
    first: dict[str, Citation] = {}
    for cited in reply.passages:
        first.setdefault(cited.document, cited)
    sources = []
    for cited in first.values():
        entry = library.entry(cited.document) if library else None
        due = entry.review_date if entry else None
        if due and has_passed(due, date.today()):
            sources.append(Source(cited, wording.overdue(cited.title, due, reply.role), wording.overdue_briefly(due)))
        else:
            sources.append(Source(cited))
    return sources


def document_of(cited: Citation, library: "Library | None") -> Document | None:
    """None for a reserve document, and for a logged passage that has since moved or gone."""
    if library is None or not library.is_compiled(cited.document):
        return None
    document = library.compiled(cited.document).document
    return document if document.text[cited.start : cited.end] == cited.text else None
