"""A sheet of cells is either a list of questions and answers, or tables under their titles.

Each row has a box for every column. A merged cell is the same box in each place that it covers.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.documents.drafts import Box, Draft, Grid, Line, ends_sentence, tidy
from engine.documents.plain import read_plain, under_heading
from engine.documents.table_headers import is_labelled

Row = tuple[Box, ...]

_QUESTION = re.compile(r"(?:\w+[ _])?questions?(?:[ _]text)?:?|q|faq|query", re.IGNORECASE)
_ANSWER = re.compile(r"(?:\w+[ _])?(?:answers?|response|reply)(?:[ _]text)?:?|a", re.IGNORECASE)
_TOPIC = re.compile(r"topic|category|section|subject|title|condition|medicine|drug", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"id|no\.?|number|#|", re.IGNORECASE)


def read_sheet(rows: Sequence[Row]) -> Iterator[Draft]:
    parts = list(_parts(rows))
    for number, part in enumerate(parts):
        start = next((index for index in range(len(part)) if _opens_table(part, index)), len(part))
        start = next((index for index, row in enumerate(part[:10]) if _asks(row)), start)
        texts = [tidy(" ".join(_texts(row))) for row in part[:start]]
        titles = [index for index, text in enumerate(texts) if not ends_sentence(text) and ": " not in text]
        # Where several tables have titles, that of the first is not over the others.
        levels = {0: 3 if number else 2} | ({titles[-1]: 3} if titles and len(parts) > 1 and not number else {})
        for index, text in enumerate(texts):
            is_title = index in levels and index in titles[:1] + titles[-1:]
            yield Line("heading", text, levels[index]) if is_title else Line("paragraph", text)
        if body := part[start:]:
            yield from _questions(body) if _asks(body[0]) else [_table(_with_two_headers(body))]


def _texts(row: Row) -> list[str]:
    return list({id(box): box.text for box in row if box.text}.values())


def _opens_table(rows: list[Row], index: int) -> bool:
    texts = _texts(rows[index])
    below = rows[index + 1] if index + 1 < len(rows) else ()
    if len(texts) == 1:  # A title starts at the table's left edge; the upper of two header rows need not.
        return len(_texts(below)) > 2 and _left_edge(rows[index]) > _left_edge(below)
    return not is_labelled(texts)


def _left_edge(row: Row) -> int:
    return next(index for index, box in enumerate(row) if box.text)


def _with_two_headers(rows: list[Row]) -> list[Row]:
    """CSV saves a header that spans columns as one cell and empty ones."""
    if len(rows) < 3 or any(re.match(r"[<>≤≥\s]*\d", text) for text in _texts(rows[1])):
        return rows
    upper = list(rows[0])
    for column in range(1, min(len(upper), len(rows[1]))):
        if upper[column - 1].text and not upper[column].text and rows[1][column].text:
            upper[column] = upper[column - 1]
    if not any(box is after for box, after in pairwise(upper)):
        return rows
    marked = {id(box): replace(box, header=True) for box in (*upper, *rows[1])}
    return [*(tuple(marked[id(box)] for box in row) for row in (upper, rows[1])), *rows[2:]]


def _has_digits(row: Row) -> bool:
    return bool(re.search(r"\d", "".join(_texts(row))))


def _parts(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """A new table starts at a header below figures, after an empty row or, if it is the same header, a title."""
    part: list[Row] = []
    header: Row = ()
    has_figures = False
    gap: int | None = None
    for row in rows:
        if not (texts := _texts(row)):
            gap = len(part) if gap is None else gap
            continue
        if len(texts) > 1 and not is_labelled(texts):
            repeats = texts == _texts(header)
            is_header = repeats or (not _has_digits(row) and _is_header_of_figures(row))
            if gap is None and part and len(_texts(part[-1])) == 1 and repeats:
                gap = len(part) - 1
            if gap is not None and has_figures and is_header and not _asks(header):
                yield part[:gap]
                part, header, has_figures = part[gap:], (), False
            has_figures = has_figures or (bool(header) and _has_digits(row))
            header = header or row
            gap = None
        part.append(row)
    yield part


def _is_header_of_figures(row: Row) -> bool:
    return any(re.match(r"(?:age|weight|dose|dosage|amount|strength)\b", text, re.IGNORECASE) for text in _texts(row))


def _table(rows: list[Row]) -> Grid:
    """Lone cells at the left edge, below the last full row, are notes."""
    end = 1 + max(index for index, row in enumerate(rows) if len(_texts(row)) > 1 or any(box.removed for box in row))
    left = min(map(_left_edge, rows))
    while end < len(rows) and not any(box.text for box in rows[end][: left + 1]):
        end += 1
    return Grid(_merged(rows[:end]), notes=tuple(text for row in rows[end:] for text in _texts(row)))


def _merged(rows: list[Row]) -> tuple[Row, ...]:
    """Leave out the places that a merged cell covers, which hold the very same box as it."""
    merged = []
    for number, row in enumerate(rows):
        boxes = []
        for column, box in enumerate(row):
            above = rows[number - 1][column : column + 1] if number else ()
            if not any(box is other for other in (*above, *row[max(column - 1, 0) : column])):
                down = next((n for n in range(number, len(rows)) if not _holds(rows[n], column, box)), len(rows))
                across = next((n for n in range(column, len(row)) if row[n] is not box), len(row))
                boxes.append(replace(box, rows=down - number, columns=across - column))
        merged.append(tuple(boxes))
    return tuple(merged)


def _holds(row: Row, column: int, box: Box) -> bool:
    return column < len(row) and row[column] is box


def _column(header: Row, pattern: re.Pattern[str]) -> int | None:
    return next((index for index, box in enumerate(header) if pattern.fullmatch(box.text)), None)


def _asks(header: Row) -> bool:
    return _column(header, _QUESTION) is not None and _column(header, _ANSWER) is not None


def _questions(rows: list[Row]) -> Iterator[Draft]:
    header = rows[0]
    question, answer, topic = (_column(header, pattern) for pattern in (_QUESTION, _ANSWER, _TOPIC))
    current = ""
    yield Line("break", "")  # So that the first topic or question is not taken for the title.
    for row in rows[1:]:
        cells: dict[int | None, str] = {index: box.text for index, box in enumerate(row) if box.text}
        if answer not in cells or _asks(row) or any(box.removed for box in row[question:][:1]):
            continue
        if cells.get(topic, current) != current:
            current = cells[topic]
            yield Line("heading", tidy(current), 4)
        yield Line("heading", tidy(cells.get(question, "")), 5)
        yield from under_heading(read_plain(cells[answer]), 5)
        for index, name in enumerate(header):
            if index in cells and index not in (question, answer, topic) and not _ROW_NUMBER.fullmatch(name.text):
                yield Line("paragraph", tidy(f"{name.text}: {cells[index]}"))
