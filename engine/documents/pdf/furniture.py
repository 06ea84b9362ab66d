"""What is on the pages but is no content: running text, a cover and the imprint."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from engine.documents.drafts import Style, ends_sentence
from engine.documents.pdf.pages import Page
from engine.documents.pdf.pieces import Piece, joined, rows_of
from engine.documents.pdf.words import DOSE, found_in, has_word

_MARGIN = 0.125  # The share of a page's height, at each end, in which running text may lie.
_FOLIO = r"(?:\d{1,4}|[ivxl]{1,6})"
_PAGE_NUMBER = re.compile(rf"[-– ]*(?:[Pp]age |PAGE )?{_FOLIO}(?: ?(?:of|/) ?\d{{1,4}})?[-– ]*")


def take_furniture(pages: list[Page], body_size: float) -> list[str]:
    """Take it off the pages. Returns the running text and the imprint, which may state dates."""
    for page in pages:
        _mark_footnotes(page, body_size)
    taken = _take_running_text(pages, body_size)
    for page in (pages[1:8] + pages[8:][-2:]) if len(pages) > 3 else ():
        text = "\n".join(piece.text for piece in page.pieces)
        if len(found_in(text, "imprint")) > 2 and not DOSE.search(text):
            taken += text.split("\n")
            page.pieces = []
    if len(pages) > 3 and is_cover(pages[0].pieces, body_size):
        pages[0].pieces = []
    return taken


def is_cover(pieces: list[Piece], body_size: float) -> bool:
    """A little text, some of it large, that gives no advice."""
    text = " ".join(piece.text for piece in pieces)
    has_sentence = any(piece.text.endswith(".") and has_word(piece.text, "verbs") for piece in pieces)
    is_display = any(piece.size > body_size * 1.3 for piece in pieces)
    return (
        len(text) < 700
        and is_display
        and not has_sentence
        and not DOSE.search(text)
        and not any(ends_sentence(piece.text) and piece.size < body_size * 1.1 for piece in pieces[:4])
    )


def _mark_footnotes(page: Page, body_size: float) -> None:
    """A footnote's number may stand on its line, where it looks like the page's."""
    for number, note in list(pairwise(page.pieces)):
        is_beside = number.shared_height(note) > 0 and 0 < note.left - number.right < 25 and len(note.text) > 30
        if number.text.isdigit() and is_beside and note.size < body_size * 0.95 and note.y > page.area.height * 0.7:
            mark = f"[^{number.text}]"
            if any(mark in piece.text for piece in page.pieces):
                page.pieces[page.pieces.index(note)] = joined([replace(number, text=mark), note])
                page.pieces.remove(number)


def _take_running_text(pages: list[Page], body_size: float) -> list[str]:
    candidates = [_at_the_edges(page) for page in pages]
    seen: Counter[tuple[int, str]] = Counter()
    for page, pieces in zip(pages, candidates, strict=True):
        seen.update({key for piece in pieces for key in _keys(piece, page)})
    enough = 2 if len(pages) < 6 else 3
    repeated = {
        piece
        for page, pieces in zip(pages, candidates, strict=True)
        for piece in pieces
        if any(seen[key] >= enough for key in _keys(piece, page))
    }
    at_height: dict[int, list[bool]] = defaultdict(list)
    for page in pages:
        for piece in page.pieces:
            at_height[_height(piece, page)].append(piece in repeated)
    in_text = Counter(
        (piece.text, _type(piece))
        for page in pages
        for piece in page.pieces
        if piece.is_bold and abs(piece.y / page.area.height - 0.5) < 0.5 - _MARGIN
    )
    heads = Counter((_type(piece), round(piece.left)) for piece in repeated if piece.style == {"italics"})
    taken: dict[str, None] = {}
    for page, pieces in zip(pages, candidates, strict=True):
        running = {piece for piece in page.pieces if _is_in_a_side_margin(piece, page)}
        if (head := _over_a_title(page)) and heads[_type(head), round(head.left)] > 5:
            running.add(head)  # Typed by hand, so its height varies.
        for piece in pieces:
            others = at_height[_height(piece, page)]
            share, is_large = sum(others) / len(others), piece.size > body_size * 1.1
            is_usual = share > 0.4 or not _is_local(piece, page, seen, len(pages))
            is_running = is_usual if piece in repeated else (share > 0.7 and not is_large and piece.text[-1] != ".")
            if in_text[piece.text, _type(piece)] > 1 and _is_local(piece, page, seen, len(pages)):
                is_running = False  # A recurring heading, which falls at the top of several pages.
            # The first time, it may be the title of what follows, or a warning.
            is_title = (
                is_large and piece.y < page.area.y and (page.number == 1 or _is_local(piece, page, seen, len(pages)))
            )
            is_wanted = piece.text not in taken and (
                is_title or (DOSE.search(piece.text) and has_word(piece.text, "verbs"))
            )
            if is_running or _is_marginal(piece, page, body_size):
                taken[piece.text] = None
                if not is_wanted or _PAGE_NUMBER.fullmatch(piece.text):
                    running.add(piece)
        page.pieces = [piece for piece in page.pieces if piece not in running]
    return list(taken)


def _type(piece: Piece) -> tuple[int, Style, tuple[int, ...]]:
    return round(piece.size), piece.style, piece.face.colour


def _over_a_title(page: Page) -> Piece | None:
    """A few words at the top of the page, with larger type under them."""
    if len(page.pieces) < 2:
        return None
    head, title = page.pieces[:2]
    is_short = len(head.text.split()) < 6 and not re.search(r"\d|[.:]$", head.text)
    return head if is_short and head.bottom < page.area.height * _MARGIN and title.size > head.size * 1.2 else None


def _is_local(piece: Piece, page: Page, seen: Counter[tuple[int, str]], pages: int) -> bool:
    return all(seen[key] <= pages * 0.3 for key in _keys(piece, page))


def _is_in_a_side_margin(piece: Piece, page: Page) -> bool:
    share = min(piece.right, page.area.right - piece.left) / page.area.width
    return share < 0.11 if piece.is_turned else share < 0.06 and bool(_PAGE_NUMBER.fullmatch(piece.text))


def _is_marginal(line: Piece, page: Page, body_size: float) -> bool:
    """What a single page can show: its own number, or small type beyond where text begins and ends."""
    is_numbered = _PAGE_NUMBER.fullmatch(line.text) or re.search(rf"(?i)\bpage {page.number}(?: of \d+)?$", line.text)
    is_beyond = min(line.bottom, page.area.height - line.top) < page.area.height * _MARGIN * 0.4
    return bool(is_numbered and line.size < body_size * 2) or (
        line.size < body_size * 0.95 and is_beyond and page.area.height < 900
    )


def _at_the_edges(page: Page) -> list[Piece]:
    rows = rows_of(piece for piece in page.pieces if not piece.is_turned)
    found: list[Piece] = []
    for inwards in (rows[:5], rows[:-6:-1]):
        for count, row in enumerate(inwards[:4], 1):
            first, inner = row[0], inwards[count] if count < len(inwards) else None
            if first.bottom > page.area.height * _MARGIN and first.top < page.area.height * (1 - _MARGIN):
                break
            gap = max(inner[0].top - first.bottom, first.top - inner[0].bottom) / first.size if inner else 9
            if inner and gap < 2.2 and len(row) > 1 and len(inner) > 1 and _are_aligned(row, inner):
                break  # The rows of a table.
            if gap > 0.8:
                found += [piece for each in inwards[:count] for piece in each if piece not in found]
    return found


def _are_aligned(row: list[Piece], inner: list[Piece]) -> bool:
    def is_over(one: Piece, other: Piece) -> bool:
        return min(abs(one.left - other.left), abs(one.x - other.x)) < 2 or (
            abs(one.right - other.right) < 2 and len(other.text) < 15
        )

    is_control_box = any(re.search(r"(?i)\bpage:? \d", piece.text) for piece in (*row, *inner))
    return not is_control_box and sum(any(is_over(one, other) for other in inner) for one in row) > 1


def _height(piece: Piece, page: Page) -> int:
    return round((piece.bottom if piece.y < page.area.y else piece.bottom - page.area.height) / 5)


def _keys(line: Piece, page: Page) -> set[tuple[int, str]]:
    """Its text, and its text with any one number counted from the page's own, so that only page numbers may vary."""
    text = line.text
    counted = (
        f"{text[: match.start()]}<{int(match[0]) - page.number}>{text[match.end() :]}"
        for match in re.finditer(r"(?<!\d)\d{1,4}(?!\d| ?(?:m[gl]|mcg|tablet))", text, re.IGNORECASE)
    )
    return {(_height(line, page), each) for each in (text, *counted)}
