"""What a band of rows with a gutter down it is: a table, text with side headings, or only loosely set lines."""

from statistics import median

from engine.documents.drafts import ends_sentence
from engine.documents.geometry import Rect, around, chains
from engine.documents.pdf.columns import is_prose
from engine.documents.pdf.paragraphs import marker_of
from engine.documents.pdf.pieces import Piece, lines_of
from engine.documents.pdf.words import is_advice_label

Rows = list[list[Rect]]


def pieces_in(rows: Rows) -> list[Piece]:
    return [thing for row in rows for thing in row if isinstance(thing, Piece)]


def is_loosely_set(band: Rows) -> bool:
    """A few lines of justified text, whose wide spaces happen to meet."""
    pieces = pieces_in(band)
    are_words = sum(" " not in piece.text and piece.text[0].islower() for piece in pieces) * 2 > len(pieces)
    return len(band) < 4 and are_words and sum(piece.text[0].isupper() for piece in pieces_in(band[:1])) < 2


def is_stacked(band: Rows, gutter: float) -> bool:
    """Nothing has anything beside it, as when short labels stand out to the left, between indented lists."""
    left = [thing for row in band for thing in row if thing.x < gutter]
    right = [thing for row in band for thing in row if thing.x >= gutter]
    is_one_list = all(marker_of(piece.text) for piece in pieces_in(band))
    return not is_one_list and not any(one.shared_height(other) > 0 for one in left for other in right)


def has_advice_labels(band: Rows, gutter: float) -> bool:
    """Down its left side, beside their lists."""
    pieces = pieces_in(band)
    is_all_text = len(pieces) == sum(map(len, band))
    return is_all_text and all(is_advice_label(piece.text) == (piece.x < gutter) for piece in pieces)


def labels_in(band: Rows, gutter: float) -> list[list[Piece]]:
    """The left side's lines, if they are short labels that each stand level with the start of something."""
    pieces = pieces_in(band)
    left = lines_of(piece for piece in pieces if piece.left < gutter)
    right = lines_of(piece for piece in pieces if piece.left > gutter)
    labels = chains(
        left,
        lambda above, below: below.top - above.bottom < above.size * 0.7 and not _opens(below, right, strictly=True),
    )
    are_short = all(sum(len(line.text) for line in label) < 90 for label in labels)
    return labels if are_short and sum(_opens(label[0], right) for label in labels) >= len(labels) * 0.8 else []


def _opens(label: Piece, lines: list[Piece], *, strictly: bool = False) -> bool:
    for above, line in zip([None, *lines], lines, strict=False):
        if abs(line.bottom - label.bottom) < label.size * 0.6:
            is_after_an_end = not above or ends_sentence(above.text) or line.top - above.bottom > line.size * 0.7
            return not line.text[0].islower() and (not strictly or (is_after_an_end and not label.text[0].islower()))
    return False


def has_side_headings(band: Rows, gutter: float) -> bool:
    right = [piece for piece in pieces_in(band) if piece.left > gutter]
    if not right or any(len(row) > 2 for row in band) or median(len(piece.text) for piece in right) < 30:
        return False
    labels = labels_in(band, gutter)
    stands_out = all(label[0].is_bold or label[0].size > right[0].size * 1.1 for label in labels)
    return bool(labels) and stands_out and not right[0].is_bold


def _has_scattered_labels(pieces: list[Piece], gutter: float) -> bool:
    """Short labels far apart in a narrow column, as when each is set midway down the long text beside it."""
    left = lines_of(piece for piece in pieces if piece.left < gutter)
    right = [piece for piece in pieces if piece.left > gutter]
    labels = chains(left, lambda above, below: below.top - above.bottom < above.size)
    if len(labels) < 2 or len(left) * 2 > len(right) or around(left).width * 1.5 > around(right).width:
        return False
    return all(len(label) < 4 and not label[-1].text.endswith(".") and not marker_of(label[0].text) for label in labels)


def reads_as_table(band: Rows, gutter: float) -> bool:
    """In a table, the first column is short phrases, and each has a neighbour on its own baseline."""
    pieces = pieces_in(band)
    if len(pieces) < sum(map(len, band)):
        return False
    if _has_scattered_labels(pieces, gutter):
        return True
    edge = min((row[1].left for row in band if len(row) > 1), default=0)
    leading = [row for row in band if row[0].right < max(edge, min(gutter, edge + 40))]
    paired = [row for row in leading if len(row) > 1 and abs(row[0].bottom - row[1].bottom) < 1.5]
    first = pieces_in([row[:1] for row in leading])
    texts = [piece.text for piece in first]
    if len(paired) < max(2, len(leading) / 3) or sum(bool(marker_of(text)) for text in texts) * 3 > len(texts):
        return False
    last = pieces_in([row[-1:] for row in band if row[-1].left > gutter])
    if is_prose(last) and len(last) > 3:
        beside = pieces_in([row[-1:] for row in paired if isinstance(row[0], Piece) and not row[0].text[0].islower()])
        if sum(piece.text[0].islower() for piece in beside) * 4 > len(beside):
            return False
    words = median(len(text.split()) for text in texts)
    runs_on = sum(text[:1].islower() for text in texts)
    has_many_columns = sum(len(row) > 2 for row in band) > len(band) * 0.6 and not is_prose(last)
    reads_as_text = (
        words > 7 or sum(map(ends_sentence, texts)) * 4 > len(texts) or (words > 4 and runs_on * 4 > len(texts))
    )
    are_values = sum(piece.text.lstrip("<>≤≥ ")[:1].isdigit() for piece in last) > len(last) * 0.6
    return not reads_as_text or (has_many_columns and not is_prose(first)) or (are_values and len(last) > 2)
