"""The one document model that every reader produces. All offsets point into `Document.text`."""

from dataclasses import dataclass
from typing import Literal

from msgspec import UNSET, UnsetType

Audience = Literal["everyone", "clinician"]
WarningKind = Literal[
    "picture", "flowchart", "characters", "table", "page", "structure", "title", "no_decisions", "review_date"
]


@dataclass(frozen=True, slots=True, order=True)
class Span:
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Cell:
    span: Span  # Line breaks and list items inside a cell are kept as "\n".
    row: int
    column: int
    rows: int = 1
    columns: int = 1
    header: bool = False  # In a header row, at the top of the table or restarting it further down.
    marks: tuple[str, ...] = ()  # Footnote marks, which are kept out of the cell's text.


@dataclass(frozen=True, slots=True)
class Footnote:
    mark: str  # Empty for a note on the whole table.
    span: Span


@dataclass(frozen=True, slots=True)
class Table:
    cells: tuple[Cell, ...]
    caption: Span | None = None
    footnotes: tuple[Footnote, ...] = ()


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, paragraph, list item or table. A list's lead-in is the block before its first item."""

    kind: Literal["heading", "paragraph", "item", "table"]
    span: Span  # Without bullet, number or markup; on one line unless it is a table.
    level: int = 0  # Depth of a heading or an item, from 1.
    ordered: bool = False  # The item is a numbered step.
    page: int | None = None
    section_type: str = ""  # On a heading, the source's own name for the kind of section, such as a LOINC name.
    table: Table | None = None


@dataclass(frozen=True, slots=True)
class Product:
    """The medicine that a document is about."""

    name: str
    ingredients: tuple[str, ...] = ()  # Generic names, without their salts.
    form: str = ""
    route: str = ""
    prescription: bool = True
    brands: tuple[str, ...] = ()
    strengths: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ReadingWarning:
    """Something that an operator should check in the original."""

    kind: WarningKind
    detail: str = ""  # What helps to find it: its caption, its heading or its opening words.
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Details:
    """The fields that an operator may set."""

    title: str = ""
    aliases: tuple[str, ...] = ()
    review_date: str | None = None
    date: str | UnsetType | None = UNSET  # Left out of what is stored until it is set.


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    title: str
    text: str  # Plain text, one block a line.
    blocks: tuple[Block, ...]  # In reading order; the title is not among them.
    origin: str = ""  # What identifies it across imports: an SPL set id, or its file and record.
    source: str = ""  # The publisher or file name, as shown to people.
    url: str | None = None
    date: str | None = None  # ISO 8601, as exact as the document states it: 2025, 2025-01 or 2025-01-31.
    licence: str | None = None
    version: int = 0
    aliases: tuple[str, ...] = ()
    product: Product | None = None
    audience: Audience = "everyone"
    sample: bool = False
    review_date: str | None = None  # When it is due to be reviewed, written as `date` is.
    warnings: tuple[ReadingWarning, ...] = ()
    edits: Details = Details()  # The operator's, which the fields above already show.
    as_read: Details | None = None  # Those fields without the edits, if there are any.
