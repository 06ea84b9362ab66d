"""What an operator has set on a document, which outlasts new versions of its file."""

from dataclasses import replace

from msgspec import UNSET

from engine.documents.model import Details, Document


def as_read(document: Document) -> Details:
    return document.as_read or Details(document.title, document.aliases, document.review_date)


def own_date(document: Document) -> str | None:
    """The one that its file gives."""
    kept = as_read(document).date
    return document.date if kept is UNSET else kept


def with_edits(document: Document, edits: Details) -> Document:
    """The edits take the place of any earlier ones. Aliases are added to the document's own."""
    read, dated = as_read(document), own_date(document)
    return replace(
        document,
        title=edits.title or read.title,
        aliases=(*read.aliases, *(alias for alias in edits.aliases if alias not in read.aliases)),
        review_date=edits.review_date or read.review_date,
        date=edits.date or dated,
        edits=edits,
        as_read=None if edits == Details() else replace(read, date=dated),
    )
