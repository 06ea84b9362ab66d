"""What an operator has set on a document, which outlasts new versions of its file."""

from dataclasses import replace

from engine.documents.model import Details, Document


def with_edits(document: Document, edits: Details) -> Document:
    """The edits take the place of any earlier ones. Aliases are added to the document's own."""
    read = document.as_read or Details(document.title, document.aliases, document.review_date)
    return replace(
        document,
        title=edits.title or read.title,
        aliases=(*read.aliases, *(alias for alias in edits.aliases if alias not in read.aliases)),
        review_date=edits.review_date or read.review_date,
        edits=edits,
        as_read=None if edits == Details() else read,
    )
