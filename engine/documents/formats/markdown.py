"""Markdown, with tables, admonitions, definition lists and front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace

import yaml
from markdown_it import MarkdownIt

from engine.documents.drafts import Draft
from engine.documents.files import MAX_NESTING, File
from engine.documents.markup import parse_html
from engine.documents.metadata import text_field, with_metadata, with_plain_keys
from engine.documents.model import Document, ReadingWarning
from engine.documents.typewriting import without_grids
from engine.documents.web.facts import read_fields
from engine.documents.web.markdown_blocks import fill_headings, mend_tables, open_boxes, part_blocks
from engine.documents.web.markdown_notes import place_notes
from engine.documents.web.markdown_signs import (
    keep_greater_than,
    keep_less_than,
    read_times_sign,
    spell_edits,
    spell_formulas,
)
from engine.documents.web.page import Page, build_page, read_page
from engine.errors import DecTSupError

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w#])(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_OTHER_BULLET = re.compile(r"^([ \t]*)(?:(?:[:–]|~(?![ \t]+[\d.]))[ \t]+|[•●▪◦·][ \t]*)(?=\S)", re.MULTILINE)
_FENCED_CODE = re.compile(r"^( *(?:```|~~~)[^`~\n]*\n(?:(?! *(?:```|~~~)).*\n)* *(?:```|~~~) *)$", re.MULTILINE)
# The parser drops what lies past its own limit, so that is set beyond the one at which a file is refused.
_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 10}).enable(["table", "strikethrough"])
_PARSER.disable("code")  # In a medical text, what is indented is not a program.
_PARSER.inline.ruler.before("emphasis", "times_sign", read_times_sign)


def read(file: File) -> Iterator[Document]:
    fields, body = _split_front_matter(file.text())
    own = with_plain_keys(fields)
    facts = replace(read_fields(fields), title=text_field(own, "title"))
    yield with_metadata(build_page(_read_page(body), facts, file), own)


def read_markdown(text: str) -> list[Draft]:
    return _read_page(text).drafts


def _read_page(text: str) -> Page:
    warnings: list[ReadingWarning] = []
    parts = _FENCED_CODE.split(place_notes(text.replace("\u00a0", " ")))
    parts[::2] = [_as_commonmark(part, warnings) for part in parts[::2]]
    page = read_page(parse_html(f"<body>{_PARSER.render(chr(10).join(parts))}"), is_whole=False)
    return replace(page, warnings=[*warnings, *page.warnings])


def _as_commonmark(text: str, warnings: list[ReadingWarning]) -> str:
    text = keep_less_than(spell_formulas(_OTHER_BULLET.sub(r"\1- ", spell_edits(text))))
    lines = keep_greater_than(list(open_boxes(fill_headings(without_grids(text.expandtabs(4).split("\n"))))), warnings)
    return "\n".join(part_blocks(list(mend_tables(lines))))


def _split_front_matter(text: str) -> tuple[dict[str, object], str]:
    match = _FRONT_MATTER.match(text)
    if not match:
        return {}, text
    try:
        fields = yaml.load(match[1], yaml.BaseLoader)  # Every value stays text.
    except (yaml.YAMLError, RecursionError) as error:
        raise DecTSupError("its front matter is not valid YAML; put quotes around values with a colon") from error
    return (fields, text[match.end() :]) if isinstance(fields, dict) else ({}, text)
