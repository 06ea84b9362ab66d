"""A web page's article, without the site around it."""

from collections.abc import Iterator

from engine.documents.files import File
from engine.documents.labels import dailymed_page
from engine.documents.markup import parse_html
from engine.documents.model import Document
from engine.documents.web.facts import read_head
from engine.documents.web.page import build_page, read_page


def read(file: File) -> Iterator[Document]:
    root = parse_html(file.text())
    if dailymed_page.is_label_page(root):
        yield from dailymed_page.read_page(root, file)
        return
    facts = read_head(root)
    yield build_page(read_page(root, is_whole=True), facts, file)
