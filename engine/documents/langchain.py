"""Feed the library from any LangChain loader."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import quote

from engine.documents.builder import build_file
from engine.documents.drafts import Draft
from engine.documents.files import File, Skipped
from engine.documents.formats.markdown import read_markdown
from engine.documents.metadata import with_metadata
from engine.documents.model import Document
from engine.documents.plain import read_plain
from engine.errors import DecTSupError

if TYPE_CHECKING:
    from langchain_core.documents import Document as Piece

_MARKDOWN = re.compile(r"^(?:#{1,6} \S|\|? ?:?-{3,}:? ?\|)", re.MULTILINE)


def from_langchain(pieces: Iterable["Piece"]) -> Iterator[Document | Skipped]:
    """Pieces with the same `source` and `title`, such as the pages of a PDF, become one document."""
    groups: dict[tuple[str, str], list[Piece]] = {}
    for piece in pieces:
        digest = hashlib.sha256(piece.page_content.encode(errors="replace")).hexdigest()[:12]
        source = str(piece.metadata.get("source") or piece.id or digest)
        groups.setdefault((source, str(piece.metadata.get("title") or "")), []).append(piece)
    for (source, title), group in groups.items():
        try:
            yield _document(source, title, group)
        except DecTSupError as error:
            yield Skipped(source, str(error))


def _document(source: str, title: str, pieces: list["Piece"]) -> Document:
    drafts = [draft for piece in pieces if piece.page_content.strip() for draft in _read(piece)]
    name = source if PurePosixPath(source).stem else title or "document"
    document = build_file(drafts, File(name, f"langchain:{quote(source)}:{quote(title)}", b""))
    fields = {"url": source, **pieces[0].metadata, "source": source if "://" in source else document.source}
    if not re.match(r"\d{4}-\d\d-\d\d", str(fields.get("date"))):
        fields["date"] = None  # Loaders write dates in many ways, and a guess could be wrong.
    return with_metadata(document, fields)


def _read(piece: "Piece") -> list[Draft]:
    text, page = piece.page_content, piece.metadata.get("page")
    drafts = read_markdown(text) if _MARKDOWN.search(text) else read_plain(text)
    # `page` counts from 0, and `page_number` from 1.
    number = page + 1 if isinstance(page, int) else piece.metadata.get("page_number")
    return [replace(draft, page=number) for draft in drafts] if isinstance(number, int) else drafts
