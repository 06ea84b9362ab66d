"""Leave out text with a character that could not be read, and all that it governs: the lost sign may be a µ or a <.

Text that a shape may cover goes in the same way.
"""

import re
from dataclasses import replace

from engine.documents.drafts import Draft, Grid, Line, is_item
from engine.documents.model import ReadingWarning
from engine.documents.placing import place
from engine.documents.symbols import COVERED, UNREADABLE

# Also the mark that shows text backwards, private codes, a PDF's glyph numbers,
# and UTF-8 that was once read as Windows text, as in "Âµg" and "â‰¥".
_GARBLED = re.compile(rf"[{UNREADABLE}{COVERED}\u202e\ue000-\uf8ff]|\(cid:\d+\)|Â[°-¾]|Î¼|â[‰ˆ€][^\x00-\x7f]|Ã[—·]")
_MAIL_CODE = re.compile("=(?:C[23E]|E2)=[89AB][0-9A-F]")  # As "=C2=B5" is for µ.
_WORDS_SHOWN = 8


def is_garbled(text: str) -> bool:
    is_escaped = "(cid:" in text or ("=" in text and bool(_MAIL_CODE.search(text)))
    return is_escaped or (not text.isascii() and bool(_GARBLED.search(text)))


def without_garbled(drafts: list[Draft]) -> tuple[list[Draft], list[ReadingWarning]]:
    kept: list[Draft] = []
    warnings = []
    position = 0
    while position < len(drafts):
        draft, end = drafts[position], position + 1
        text = next(filter(is_garbled, _texts(draft)), None)
        if text is None:
            kept.append(draft)
        else:
            warnings.append(warning_of(text, draft.page))
            if isinstance(draft, Grid):
                kept += _without_garbled_rows(draft)
            elif draft.kind == "item" and draft.ordered:  # A procedure is quoted with all its steps, or not at all.
                while kept and is_item(kept[-1]):
                    kept.pop()
                end = _end_of_what_it_governs(replace(draft, level=0), drafts, end)
            else:
                end = _end_of_what_it_governs(draft, drafts, end)
        position = end
    return kept, warnings


def covered_warning(place: str) -> ReadingWarning:
    return ReadingWarning("structure", f"text that a shape or picture may cover or cut off was left out: {place}")


def warning_of(text: str, page: int | None) -> ReadingWarning:
    if COVERED in text:
        opening = " ".join(text.replace(COVERED, "").split()[:_WORDS_SHOWN])
        return covered_warning(f'"{opening}"')
    return ReadingWarning("characters", _around_the_fault(text), page)


def _texts(draft: Draft) -> list[str]:
    if isinstance(draft, Line):
        return [draft.text]
    return [draft.caption, *(box.text for row in draft.rows for box in row), *draft.notes]


def _end_of_what_it_governs(line: Line, drafts: list[Draft], start: int) -> int:
    def governs(position: int) -> bool:
        other = drafts[position]
        if line.kind == "heading":
            return not (isinstance(other, Line) and other.kind == "heading" and other.level <= line.level)
        if isinstance(other, Grid):
            return position == start and line.text.endswith(":")
        return other.kind == "item" and (line.kind != "item" or other.level > line.level)

    return next((position for position in range(start, len(drafts)) if not governs(position)), len(drafts))


def _without_garbled_rows(grid: Grid) -> list[Grid]:
    """A row can go alone only if no other depends on it."""
    rows = place(grid.rows)
    width = max(map(len, rows), default=0)
    garbled = {number for number, row in enumerate(rows) if any(is_garbled(cell.box.text) for cell in row)}
    heads = max((number for number, row in enumerate(rows[:3]) if any(not cell.box.text for cell in row)), default=-1)
    stand_alone = all(
        heads + 1 < number
        and len(rows[number]) == width
        and not rows[number][0].box.header
        and all(cell.box.text and cell.box.rows == 1 for row in rows[number : number + 2] for cell in row)
        for number in garbled
    )
    if not stand_alone or any(map(is_garbled, (grid.caption, *grid.notes))):
        return []
    return [replace(grid, rows=tuple(row for number, row in enumerate(grid.rows) if number not in garbled))]


def _around_the_fault(text: str) -> str:
    words = text.split()
    start = max(next((n for n, word in enumerate(words) if is_garbled(word)), 0) - _WORDS_SHOWN // 2, 0)
    return " ".join(words[start : start + _WORDS_SHOWN])
