"""Notes that are typed as lists, and captions that stand away from their tables."""

import re
from collections.abc import Container

from engine.documents.geometry import chains
from engine.documents.pdf.flow import Block
from engine.documents.pdf.habits import Habits
from engine.documents.pdf.paragraphs import Paragraph, marker_of
from engine.documents.pdf.sheets import Sheet
from engine.documents.pdf.words import CAPTION

_REACH = 12  # Blocks.


def with_listed_notes(blocks: list[Block], habits: Habits) -> list[Block]:
    """A list in small type is of notes, and not of steps, if the larger text or table before it cites them all."""
    marks = [_mark_of(block, habits) for block in blocks]
    tails = {
        number for number in range(1, len(blocks)) if marks[number - 1] and _ends(*blocks[number - 1 : number + 1])
    }
    entries = (number for number in range(len(blocks)) if number not in tails)
    joined = set()
    for run in chains(entries, lambda one, other: _is_next(marks[one], marks[other])):
        start = run[0]
        if not marks[start] or not start:
            continue
        is_under_a_table = isinstance(blocks[start - 1], Sheet)
        if marks[start].isdigit() and not is_under_a_table:
            continue  # In running text, raised numbers cite references.
        before = blocks[start - 1 if is_under_a_table else max(start - 4, 0) : start]
        cited = {mark for block in before for mark in _cited_in(block)}
        if cited.issuperset(marks[number] for number in run):
            for number in run:
                if isinstance(note := blocks[number], Paragraph):
                    note.text = f"[^{marks[number]}] {note.text.partition(' ')[2]}"
                    if number + 1 in tails and isinstance(tail := blocks[number + 1], Paragraph):
                        note.text += f" {tail.text}"
                        joined.add(tail)
    return [block for block in blocks if block not in joined]


def _ends(note: Block, tail: Block) -> bool:
    if isinstance(note, Sheet) or isinstance(tail, Sheet):
        return False
    return note.text.endswith(":") and not marker_of(tail.text) and abs(note.first.size - tail.first.size) < 0.5


def _mark_of(block: Block, habits: Habits) -> str:
    is_small = isinstance(block, Paragraph) and block.first.size < habits.size * 0.9
    marker = marker_of(block.text) if is_small and isinstance(block, Paragraph) else None
    return (marker["number"] or marker["small"] or "") if marker else ""


def _is_next(one: str, other: str) -> bool:
    return bool(one and other) and one.isdigit() == other.isdigit()


def _cited_in(block: Block) -> list[str]:
    words = (
        [word for row in block.rows for entry in row for word in entry.words]
        if isinstance(block, Sheet)
        else [block.text]
    )
    return [mark.strip() for marks in re.findall(r"\[\^([^\]]+)\]", " ".join(words)) for mark in marks.split(",")]


def distant_captions(blocks: list[Block], headings: Container[Paragraph]) -> dict[Sheet, str]:
    return {
        block: _caption(blocks, number, headings) for number, block in enumerate(blocks) if isinstance(block, Sheet)
    }


def _caption(blocks: list[Block], table: int, headings: Container[Paragraph]) -> str:
    """The caption higher up the table's page, if only a few lines of introduction lie between."""
    for number in range(table - 1, max(table - _REACH, -1), -1):
        block = blocks[number]
        if (
            isinstance(block, Sheet)
            or block in headings
            or (block.page, block.box) != (blocks[table].page, blocks[table].box)
        ):
            break
        if match := CAPTION.match(block.text):
            is_under_another = number > 0 and isinstance(blocks[number - 1], Sheet)
            return "" if match["figure"] or is_under_another or number == table - 1 else block.text
    return ""
