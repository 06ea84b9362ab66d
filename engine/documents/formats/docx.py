"""Word documents, by way of HTML."""

import io
from collections.abc import Iterator

import mammoth  # type: ignore[import-untyped]

from engine.documents.builder import build_file
from engine.documents.files import File
from engine.documents.footnotes import place_footnotes
from engine.documents.markup import Element, parse_html, read_markup, text_of
from engine.documents.model import Document
from engine.documents.packages import office_parts
from engine.errors import DecTSupError

_STYLE_MAP = "\n".join(
    [
        "u => u",
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='Heading {level}'] => h{min(level + 1, 6)}:fresh" for level in range(1, 10)),
        *(f"p[style-name='TOC {level}'] => !" for level in range(1, 10)),
        *(
            f"p[style-name='List {name} {level}'] => {'ul|ol > li > ' * (level - 1)}{tag} > li:fresh"
            for name, tag in (("Bullet", "ul"), ("Number", "ol"))
            for level in range(2, 6)
        ),
    ]
)


def read(file: File) -> Iterator[Document]:
    office_parts(file)
    try:
        converted = mammoth.convert_to_html(
            io.BytesIO(file.data), style_map=_STYLE_MAP, convert_image=lambda _: [], include_embedded_style_map=False
        )
    except Exception as error:  # The library has no error type of its own for a damaged file.
        raise DecTSupError("it is not a readable Word file; open it and save it again as .docx") from error
    root = parse_html(converted.value)
    _move_footnotes(root)
    yield build_file(read_markup(root), file)


def _move_footnotes(root: Element) -> None:
    """They arrive as a list at the end, far from what they qualify."""
    texts = {}
    for note in root.findall(".//li[@id]"):
        if note.get("id", "").startswith(("footnote-", "endnote-")):
            texts[f"#{note.get('id')}"] = text_of(note).removesuffix("↑").strip()
            note.clear()
    references = [
        (mark, texts[target])
        for mark in root.iter("sup")
        for link in mark.findall("a")
        if (target := link.get("href", "")) in texts
    ]
    place_footnotes(references, outside_tables=("p", "li", "body"))
