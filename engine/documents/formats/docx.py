"""Word documents, by way of HTML."""

import re
from collections.abc import Iterator

from engine.documents.drafts import tidy
from engine.documents.files import File
from engine.documents.footnotes import place_footnotes
from engine.documents.markup import Element, check_nesting, raw_text, read_markup, text_of
from engine.documents.model import Document, ReadingWarning
from engine.documents.office.colours import WHITE, is_colour
from engine.documents.office.naming import build_named
from engine.documents.office.package import Package
from engine.documents.office.shapes import ShapeReader
from engine.documents.office.word_body import WordReader
from engine.documents.office.word_covers import mark_covered
from engine.documents.office.word_flowcharts import remove_flowcharts
from engine.documents.office.word_numbering import Numbering
from engine.documents.office.word_runs import UNKNOWN_BACKGROUND
from engine.documents.office.word_styles import Styles
from engine.documents.office.word_tabs import find_tabbed_tables
from engine.documents.pictures import picture_warnings

_BEHIND_TEXT = re.compile(rb'behindDoc="(?:1|true)"|z-index:-')


def read(file: File) -> Iterator[Document]:
    package = Package(file)
    document = package.xml(package.main)
    if document.tag != "document":
        raise package.damaged
    styles = Styles(package.related_part("styles"))
    mark_covered(document, styles, ShapeReader(package, package.main))
    reader = WordReader(styles, Numbering(package.related_part("numbering")))
    page = (next(filter(is_colour, (each.get("color", "") for each in document.findall("background"))), WHITE),)
    html = reader.html(document, page)
    check_nesting(html)
    remove_flowcharts(html)
    _add_notes(package, reader, page)
    find_tabbed_tables(html)
    margins = list(_margins(package, document, reader))
    warnings = [*picture_warnings(html), *reader.warnings]
    if reader.blended and any(map(_BEHIND_TEXT.search, package.parts.values())):
        detail = f'white text was left out, but may lie over a picture or shape: "{reader.blended[0][:60]}"'
        warnings.append(ReadingWarning("structure", detail))
    yield build_named(read_markup(html), file, package, margins, warnings)


def _add_notes(package: Package, reader: WordReader, page: tuple[str, ...]) -> None:
    notes = {
        (note.tag, note.get("id")): note for kind in ("footnotes", "endnotes") for note in package.related_part(kind)
    }
    references = [(mark, notes[name]) for mark, name in reader.references if name in notes]
    texts = [(mark, text_of(reader.html(note, page))) for mark, note in references]
    place_footnotes(texts, outside_tables=("p", "li", "body"))


def _margins(package: Package, document: Element, reader: WordReader) -> Iterator[str]:
    parts = package.related(package.main, "header") | package.related(package.main, "footer")
    used = dict.fromkeys(
        parts.get(each.get("id", ""), "") for each in document.iter("headerReference", "footerReference")
    )
    for part in used:
        for line in reader.html(package.xml(part), UNKNOWN_BACKGROUND).iter("p", "li", "h1", "h2", "h3"):
            for each in line.iter("br"):
                each.text = "\t"
            yield from filter(None, map(tidy, re.split(r"\t| \| |   ", raw_text(line))))
