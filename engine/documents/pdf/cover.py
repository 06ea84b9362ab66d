"""What a PDF's first page and its properties say about it."""

import re
from dataclasses import replace

from engine.documents.dates import read_date, with_stated_dates
from engine.documents.geometry import chains
from engine.documents.model import Document
from engine.documents.pdf.flow import Block
from engine.documents.pdf.furniture import is_cover
from engine.documents.pdf.headings import Rank
from engine.documents.pdf.paragraphs import Paragraph
from engine.documents.pdf.pieces import Piece, lines_of
from engine.documents.pdf.words import is_left_open, words_of
from engine.documents.titles import names_a_subject

_MAX_TITLE = 250
_NOT_TITLE = re.compile(r"^\(.*\)$|^Microsoft \w+ - |\.(?:docx?|pdf|indd|qx[dp]|rtf|odt|pptx?|html?)$", re.IGNORECASE)
_COPYRIGHT = re.compile(r"©[^\n]{0,80}?\b((?:19|20)\d\d)\b(?![-–]\d)")


def title_of(pieces: list[Piece], stated: str, body_size: float) -> tuple[str, list[Piece]]:
    """The title, and the lines of the first page that show it."""
    stated = " ".join(_NOT_TITLE.sub("", stated.strip()).replace("_", " ").split())
    prominent = [piece for piece in pieces if not piece.is_turned and (piece.size > body_size * 1.12 or piece.is_bold)]
    groups = [group for group in _groups(prominent) if names_a_subject(_text(group)) and len(_text(group)) < _MAX_TITLE]
    groups = [group for group in groups if not _text(group).endswith((":", "."))]
    is_front = is_cover(pieces, body_size)
    largest = max((group[0].size for group in groups), default=0)
    top = [
        group for group in groups if group[0].size > largest * 0.8 and (is_front or _is_at_the_top(group[0], pieces))
    ]
    shown = max(top, key=lambda group: group[0].size * min(len(_text(group)), 60) ** 0.3, default=[])
    if shown and not is_front and shown[0].size < body_size * 1.3:
        shown = top[0] if not any(piece.bottom < top[0][0].top for piece in pieces) else []
    if shown and not is_front and any(other is not shown and other[0].size == shown[0].size for other in groups):
        shown = []  # One of several headings.
    said = set(words_of(stated))
    on_page = {word for piece in pieces for word in words_of(piece.text)}
    is_borne_out = names_a_subject(stated) and len(stated) < 150 and len(said & on_page) >= len(said) * 0.7
    if shown and (
        not is_borne_out
        or len(said.intersection(words_of(_text(shown)))) >= min(len(said), len(words_of(_text(shown)))) * 0.5
    ):
        return _text(shown), shown
    return (stated if names_a_subject(stated) and len(stated) < 150 else ""), []


def _is_at_the_top(line: Piece, pieces: list[Piece]) -> bool:
    above = [piece.text for piece in pieces if piece.bottom < line.top]
    return len(above) < 8 and not any(text.endswith(".") and len(text) > 40 for text in above)


def _groups(pieces: list[Piece]) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for line in (
        line
        for row in chains(
            pieces, lambda one, other: abs(one.bottom - other.bottom) < 3 and other.left - one.right < one.size * 2
        )
        for line in lines_of(row)
    ):
        if group := next((group for group in groups[:-4:-1] if _goes_on(group[-1], line)), None):
            group.append(line)
        else:
            groups.append([line])
    return groups


def _goes_on(above: Piece, line: Piece) -> bool:
    is_open = (
        above.text.endswith(":")
        or line.text[0].islower()
        or is_left_open(above.text.lower())
        or (len(line.text) < 9 and is_left_open(line.text.lower()))
    )
    is_alike = 0.6 < line.size / above.size < 1.6 if is_open else abs(line.size - above.size) < above.size * 0.05
    reach = 2.6 if line.size > 17 or (line.text.isupper() and above.text.isupper() and line.size > 11) else 1.45
    return (
        is_alike
        and 0 < line.bottom - above.bottom < max(line.size, above.size) * reach
        and above.shared_width(line) > 0
    )


def _text(lines: list[Piece]) -> str:
    return re.sub(r"\[\^[^\]]*\]|[*†]+$", "", re.sub(r"(?<=\w[/-]) ", "", " ".join(line.text for line in lines)))


def without_title(blocks: list[Block], ranks: dict[Paragraph, Rank], title: str, lines: list[Piece]) -> list[Block]:
    """What stands above the title, such as a journal's name, heads nothing, and is taken from `ranks`."""
    opening = [block for block in blocks[:12] if isinstance(block, Paragraph) and block.page == blocks[0].page]
    shown = [
        each for each in opening if any(line.holds(each.first) for line in lines) and len(each.text) < len(title) + 10
    ]
    shown = shown or [each for each in opening[:1] if words_of(each.text) == words_of(title)]
    if not shown or len(shown) == len(blocks):
        return blocks
    for above in opening[: opening.index(shown[0])]:
        ranks.pop(above, None)
    # One of several equal headings must stay, as it governs only its own section.
    own = ranks.get(shown[0])
    has_equals = own and any(
        rank.look == own.look and not own.governs(rank) for each, rank in ranks.items() if each not in shown
    )
    return blocks if has_equals else [block for block in blocks if block not in shown]


def with_dates(document: Document, front: list[list[Piece]], furniture: list[str]) -> Document:
    """A date that it states in words, else one that stands alone on a title page, else the year of its copyright."""
    pages = [[line.text for line in lines_of(pieces)] for pieces in front]
    document = with_stated_dates(document, "\n".join([*pages[0], *furniture]))
    lines = [line for page in pages if len(page) < 25 for line in page]
    alone = (
        read_date(line)
        for line in lines
        if re.fullmatch(r"(?:(?:\d\d?\w{0,2} )?[A-Za-z]{3,9} (?:\d\d?\w{0,2}, )?)?\d{4}", line)
    )
    years = _COPYRIGHT.findall("\n".join([*pages[0], *furniture]))
    stated = max(filter(None, alone), key=len, default=None)
    return replace(document, date=document.date or stated or max(years, default=None))
