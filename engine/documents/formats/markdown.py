"""Markdown, with tables, definition lists and front matter."""

import re
from collections.abc import Iterator

import yaml
from markdown_it import MarkdownIt

from engine.documents.builder import build_file
from engine.documents.drafts import Draft
from engine.documents.files import MAX_NESTING, File
from engine.documents.markup import parse_html, read_markup
from engine.documents.metadata import with_metadata
from engine.documents.model import Document
from engine.errors import DecTSupError

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w#])(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_OTHER_BULLET = re.compile(r"^([ \t]*)(?:[~:–][ \t]+|[•●▪◦·][ \t]*)(?=\S)", re.MULTILINE)
_FOOTNOTE = re.compile(r"^(\[\^[^\]\n]{1,40}\]):", re.MULTILINE)
# The parser drops what lies past its own limit, so that is set beyond the one at which a file is refused.
_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 10}).enable(["table", "strikethrough"])


def read(file: File) -> Iterator[Document]:
    fields, body = _split_front_matter(file.text())
    yield with_metadata(build_file(read_markdown(body), file), fields)


def read_markdown(text: str) -> list[Draft]:
    text = _FOOTNOTE.sub(r"\n\1", _OTHER_BULLET.sub(r"\1- ", text.replace("\u00a0", " ")))
    return read_markup(parse_html(_PARSER.render(text)))


def _split_front_matter(text: str) -> tuple[dict[str, object], str]:
    match = _FRONT_MATTER.match(text)
    if not match:
        return {}, text
    try:
        fields = yaml.load(match[1], yaml.BaseLoader)  # Every value stays text.
    except (yaml.YAMLError, RecursionError) as error:
        raise DecTSupError("its front matter is not valid YAML; put quotes around values with a colon") from error
    return (fields, text[match.end() :]) if isinstance(fields, dict) else ({}, text)
