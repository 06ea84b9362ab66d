"""A web page's article, without the site around it."""

from collections.abc import Iterator

from engine.documents.files import File
from engine.documents.markup import parse_html
from engine.documents.model import Document
from engine.documents.web.facts import read_head
from engine.documents.web.page import build_page, read_page


def read(file: File) -> Iterator[Document]:
    root = parse_html(file.text())
    facts = read_head(root)
    yield build_page(read_page(root, is_whole=True), facts, file)
