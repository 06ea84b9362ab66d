"""Find the copies of tables that openFDA flattens into a section's text, so that each gives way to its table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.documents.drafts import tidy
from engine.documents.markup import Element, raw_text

_ANCHOR = 40  # So many letters and digits at each end are enough to find a copy whose middle differs.
_MIN_ROW = 12


@dataclass(frozen=True, slots=True)
class Copy:
    start: int
    end: int
    table: Element | None  # None for a stray row of a table that has its place elsewhere.


def has_copy(letters: str, table: Element) -> bool:
    """`letters` is text without its spaces. Those are never compared, as flattening adds them."""
    return next(_matches(letters, _letters(table), 0), None) is not None


def find_copies(text: str, tables: Sequence[Element], uncopied: Sequence[Element]) -> list[Copy]:
    """The copies of `tables` in order, and any rows of those tables that have no whole copy anywhere."""
    places = [place for place, character in enumerate(text) if not character.isspace()] if tables or uncopied else []
    letters = "".join(text[place] for place in places)
    spans: list[tuple[int, int, Element | None]] = []
    taken = bytearray(len(letters))
    position = 0
    for table in tables:
        if found := _find(letters, _letters(table), position, taken) or _find(letters, _letters(table), 0, taken):
            position = found[1]
            spans.append((*found, table))
    for row in (_letters(row) for table in uncopied for row in table.iter("tr")):
        if len(row) >= _MIN_ROW and (found := _find(letters, row, position, taken) or _find(letters, row, 0, taken)):
            position = found[1]
            spans.append((*found, None))
    spans.sort(key=lambda span: span[0])
    return [Copy(places[start], places[end - 1] + 1, table) for start, end, table in spans]


def _letters(element: Element) -> str:
    return "".join(tidy(raw_text(element)).split())


def _find(letters: str, wanted: str, position: int, taken: bytearray) -> tuple[int, int] | None:
    for start, end in _matches(letters, wanted, position) if wanted else ():
        if 1 not in taken[start:end]:
            taken[start:end] = b"\1" * (end - start)
            return start, end
    return None


def _matches(letters: str, wanted: str, position: int) -> Iterator[tuple[int, int]]:
    start = position - 1
    while (start := letters.find(wanted, start + 1)) >= 0:
        yield start, start + len(wanted)
    if len(wanted) > 2 * _ANCHOR and (start := letters.find(wanted[:_ANCHOR], position)) >= 0:
        last = letters.rfind(wanted[-_ANCHOR:], start + len(wanted) * 3 // 4, start + len(wanted) * 5 // 4)
        if last >= 0:
            yield start, last + _ANCHOR
