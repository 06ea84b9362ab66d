"""Paths: the unit that is indexed, tested against a question and quoted."""

from dataclasses import dataclass
from typing import Literal

from engine.documents.model import Span
from engine.language.ranges import Range

Status = Literal["met", "not_met", "unknown"]
Origin = Literal["heading", "lead_in", "item", "row", "column", "clause"]


@dataclass(frozen=True, slots=True)
class Node:
    """A verbatim piece of a document, with its normal form `entity(attribute)`."""

    span: Span
    text: str
    entity: str = ""
    attribute: str = ""
    negated: bool = False
    modality: str | None = None


@dataclass(frozen=True, slots=True)
class Premise:
    node: Node
    relation: str  # How it bears on the decision; "topic" for a heading that only says what the text is about.
    origin: Origin
    exception: bool = False  # "Unless", "except": the decision holds when this is not so.
    ranges: tuple[Range, ...] = ()


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph, a list with its lead-in, or a table."""

    span: Span
    headings: tuple[str, ...]
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Path:
    id: str  # From the document's id and the path's words, so it lasts as long as its source text does.
    document: str
    passage: int  # Index into the document's passages.
    premises: tuple[Premise, ...]  # Outermost first.
    decision: Node
    quote: tuple[Span, ...]  # What is shown as the answer: the decision with all that governs it.
    context: tuple[Span, ...] = ()  # Neighbours that are no rival branch, and are shown with the quote.
    choice: int = -1  # Paths of one document that share a choice of 0 or more are sibling branches.
    needs: int = 1  # How many siblings must be met, as in "at least 2 of".
    urgency: int = 0  # 0 none, 1 get advice, 2 urgently, 3 emergency.
    purpose: str = ""  # What its section is for: "dosage", "contraindication", "self_care", ...
    for_patients: bool = True  # Patient wording, as against prescribing information.
    phrases: str = ""  # Its parsed phrases, for syntactic generalisation.
