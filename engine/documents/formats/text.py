"""Plain text."""

from collections.abc import Iterator

from engine.documents.builder import build_file
from engine.documents.files import File
from engine.documents.model import Document
from engine.documents.plain import read_plain


def read(file: File) -> Iterator[Document]:
    yield build_file(read_plain(file.text()), file)
