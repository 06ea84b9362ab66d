"""A web page's article, without the site around it."""

from collections.abc import Iterator

from bs4.dammit import EncodingDetector

from engine.documents.files import File
from engine.documents.labels import dailymed_page
from engine.documents.markup import parse_html
from engine.documents.model import Document
from engine.documents.web.facts import read_head
from engine.documents.web.page import build_page, read_page


def _declared_encoding(file: File) -> str:
    """A browser takes Latin-1 for Windows-1252, and does not believe a page that calls itself UTF-16."""
    name = EncodingDetector.find_declared_encoding(file.data, is_html=True) or ""
    return "" if name.startswith("utf") or name.endswith(("8859-1", "latin1", "latin-1")) else name


def read(file: File) -> Iterator[Document]:
    root = parse_html(file.text(_declared_encoding(file)))
    if dailymed_page.is_label_page(root):
        yield from dailymed_page.read_page(root, file)
        return
    facts = read_head(root)
    yield build_page(read_page(root, is_whole=True), facts, file)
