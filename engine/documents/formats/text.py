"""Plain text."""

from collections.abc import Iterator

from engine.documents.builder import build_file
from engine.documents.files import File
from engine.documents.model import Document
from engine.documents.plain import read_plain
from engine.errors import DecTSupError


def read(file: File) -> Iterator[Document]:
    text = file.text()
    if text.startswith("{\\rtf"):
        raise DecTSupError("it is RTF, whatever its name; open it and save it as .docx")
    yield build_file(read_plain(text), file)
