"""An operator's own passage, as a library document."""

from dataclasses import replace
from datetime import date
from uuid import uuid4

from engine.documents.files import File
from engine.documents.model import Document
from engine.documents.reading import read_file
from engine.errors import DecTSupError
from engine.library.catalogue import Entry

MAX_PASSAGE_CHARACTERS = 10_000


def supplied_document(text: str, operator: str, title: str | None, about: Entry | None) -> Document:
    """A passage that fills a gap in a document has that document's subject, medicine and audience."""
    title = " ".join((title or (about.title if about else "")).split())
    if not text.strip() or not title:
        raise DecTSupError("A supplied passage needs a title and some text.")
    if len(text) > MAX_PASSAGE_CHARACTERS:
        raise DecTSupError(f"That is over {MAX_PASSAGE_CHARACTERS:,} characters. Add it with `dectsup library add`.")
    name = f"supplied-{uuid4().hex[:8]}"
    read = next(read_file(File(f"{name}.md", name, f"# Passage\n\n{text}".encode(errors="replace"))))
    if not isinstance(read, Document):
        raise DecTSupError(f"The passage cannot be read: {read.reason}.")
    if garbled := next((warning for warning in read.warnings if warning.kind == "characters"), None):
        raise DecTSupError(f"The passage has an unreadable character, in “{garbled.detail}”. Type that part again.")
    document = replace(read, title=title, source=f"Written by {operator}", date=date.today().isoformat())
    if about is None:
        return document
    return replace(document, aliases=about.aliases, product=about.product, audience=about.audience)
