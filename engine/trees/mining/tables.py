"""Branches from tables: a cell is a decision, whose premises are its row and column headers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from engine.documents.model import Cell, Span, Table
from engine.language.bands import closed_seams
from engine.language.doses import gives_dose
from engine.trees.mining.cues import DECISION_COLUMN, PEOPLE_COLUMN
from engine.trees.mining.lines import line_branches
from engine.trees.mining.mined_path import ANSWER_CHARACTERS, MinedPath, size
from engine.trees.mining.prose import Prose
from engine.trees.mining.rivals import are_rivals, person_ranges
from engine.trees.model import Node, Premise

MOST_ROW_HEADERS = 5
MOST_DECISIONS_IN_ROW = 3
MOST_FIELDS = 4
STRENGTH_COLUMN = re.compile(r"strength|concentration|presentation|preparation", re.I)
SEVERITY = re.compile(r"mild|moderate|severe|life.threatening|critical", re.I)
BARE_TIME = re.compile(
    r"(?:[\W\d]|under|over|up|to|less|more|than|or|and|from|older|above|days?|weeks?|months?|years?)+", re.I
)
FIELD = re.compile(r"[^\d:]{3,30}:|(?i:clinical impact|intervention|examples?)")


def table_branches(prose: Prose, span: Span, table: Table, *, by_row: bool) -> Iterator[MinedPath]:
    """With `by_row`, as for trial results, a whole row is one decision."""
    branches = list(_branches(prose, span, table, by_row=by_row))
    closed = closed_seams({band for branch in branches for premise in branch.premises for band in premise.ranges})
    for branch in branches:
        premises = (replace(p, ranges=tuple(closed.get(band, band) for band in p.ranges)) for p in branch.premises)
        yield replace(branch, premises=tuple(premises)) if closed else branch


def _branches(prose: Prose, span: Span, table: Table, *, by_row: bool) -> Iterator[MinedPath]:
    rows: dict[int, list[Cell]] = defaultdict(list)
    for cell in sorted(table.cells, key=lambda cell: cell.column):
        for row in range(cell.row, cell.row + cell.rows):
            rows[row].append(cell)
    width = max((cell.column + cell.columns for cell in table.cells), default=0)
    headers: list[Cell] = []
    band: list[Cell] = []
    in_header, last = False, max(rows, default=0)
    records = _records(prose.text, rows)
    for number in sorted(rows):
        cells = [cell for cell in rows[number] if cell.span.of(prose.text).strip()]
        own = [cell for cell in cells if cell.row == number]
        if own and all(cell.header for cell in own):
            is_titled = in_header or (band and band[0].row == number - 1)  # A band may stand above its own header.
            headers, band, in_header = [*headers, *own] if in_header else cells, band if is_titled else [], True
            continue
        in_header = False
        if len(cells) == 1 and cells[0].columns == width > 1 and size([cells[0].span]) < 160 and number < last:
            band = cells
        elif own:
            body = _Row(prose, table, headers, band, [cell for cell in cells if not cell.header])
            for branch in body.branches(by_row=by_row):
                yield replace(branch, choice=span, context=(*branch.context, *records.get(number, ())))
    for footnote in table.footnotes:
        yield from prose.branches(footnote.span)


def _records(text: str, rows: dict[int, list[Cell]]) -> dict[int, list[Span]]:
    """Rows labelled "Effect:", "Action:" and "Examples:" are fields of one record, so each is shown with the rest."""

    def is_field(number: int) -> bool:
        return len(rows[number]) == 2 and FIELD.fullmatch(rows[number][0].span.of(text)) is not None

    shown: dict[int, list[Span]] = {}
    for fields in (list(run) for labelled, run in groupby(sorted(rows), key=is_field) if labelled):
        actions_first = sorted(fields[:MOST_FIELDS], key=lambda n: not DECISION_COLUMN.search(rows[n][0].span.of(text)))
        for number in fields[:MOST_FIELDS]:
            shown[number] = []
            for other in actions_first:
                spans = [cell.span for cell in rows[other]]
                if other != number and size((*shown[number], *spans)) < ANSWER_CHARACTERS:
                    shown[number] += spans
    return shown


class _Row:
    def __init__(self, prose: Prose, table: Table, headers: list[Cell], band: list[Cell], cells: list[Cell]) -> None:
        self._prose, self._table, self._headers, self._band = prose, table, headers, band
        count = self._row_header_count(cells)
        self._row_headers, self._cells = cells[:count], cells[count:]

    def branches(self, *, by_row: bool) -> Iterator[MinedPath]:
        runs = [list(run) for _, run in groupby(self._cells, key=lambda cell: self._above(cell) or cell)]
        titles = [self._title(run[0]) for run in runs]
        cases = sum(bool(person_ranges(title) or SEVERITY.match(title)) for title in set(titles))
        rival = len(runs) > MOST_DECISIONS_IN_ROW or cases > 1
        for run in runs[:1] if by_row else runs:
            others = [cell for cell in self._cells if cell not in run]
            # Another column's dose is for someone else.
            doses = [cell for cell in self._cells if gives_dose(self._text(cell)) and not self._is_strength(cell)]
            doses = [cell for cell in doses if not self._title(cell).lower().startswith("max")]
            others = [cell for cell in others if by_row or cell not in doses or not self._has_several(doses)]
            rest = [span for cell in others for span in (*(above.span for above in self._above(cell)), cell.span)]
            for branch in self._decisions(run):
                quote = (*self._header_spans(run[0]), *branch.quote)
                fits = not rival and size((*quote, *rest)) < 1.3 * ANSWER_CHARACTERS
                context = (*branch.context, *(rest if by_row or fits else ()), *self._footnotes(run))
                yield replace(
                    branch, premises=(*self._premises(run[0]), *branch.premises), quote=quote, context=context
                )

    def _text(self, cell: Cell) -> str:
        return cell.span.of(self._prose.text)

    def _above(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(
            header for header in self._headers if header.column <= cell.column < header.column + header.columns
        )

    def _title(self, cell: Cell) -> str:
        return " ".join(map(self._text, self._above(cell)))

    def _measure(self, cell: Cell) -> str:
        """What a row header's numbers measure: its title, unless that only says that the rows are for people."""
        title, text = self._title(cell), self._text(cell)
        is_bare_time = BARE_TIME.fullmatch(text) and not person_ranges(text, title)
        return (
            "Age"
            if is_bare_time and (not title or PEOPLE_COLUMN.fullmatch(title)) and self._has_people(cell)
            else title
        )

    def _has_people(self, cell: Cell) -> bool:
        column = (self._text(other) for other in self._table.cells if other.column == cell.column)
        return any("year" in text or person_ranges(text) for text in column)

    def _has_several(self, doses: list[Cell]) -> bool:
        return len(doses) > 1 or len(self._decisions(doses)) > 1

    def _is_strength(self, cell: Cell) -> bool:
        """Its amount is what the product holds, and no dose."""
        return STRENGTH_COLUMN.match(self._title(cell)) is not None

    def _row_header_count(self, cells: list[Cell]) -> int:
        titles = [self._title(cell) for cell in cells]
        is_by_person = all(map(person_ranges, titles)) and are_rivals(titles[:2])
        if len(cells) > 1 and (is_by_person or all(map(SEVERITY.match, titles))):
            return 0
        for index, cell in enumerate(cells[1 : MOST_ROW_HEADERS + 1], 1):
            innermost = self._above(cell)[-1:]
            names_person = person_ranges(self._text(cell), self._title(cell))
            if (gives_dose(self._text(cell)) and not self._is_strength(cell)) or (
                innermost and DECISION_COLUMN.search(self._title(cell)) and not (names_person and cell != cells[-1])
            ):
                return index
        return min(1, len(cells) - 1)

    def _decisions(self, run: list[Cell]) -> list[MinedPath]:
        """A short cell is one decision, unless its lines are for different people."""
        first, text = run[0].span, self._text(run[0])
        if len(run) == 1 and (lines := line_branches(self._prose, first)):
            return lines
        if len(run) == 1 and (len(text) > 0.7 * ANSWER_CHARACTERS or are_rivals(re.split(r"[;\n]|\. (?=[A-Z])", text))):
            return self._prose.branches(first)
        node = self._prose.node(first)
        premises = tuple(self._prose.range_premises(node))
        return [MinedPath(node, tuple(cell.span for cell in run), premises, phrases=self._prose.phrases(first))]

    def _header_spans(self, cell: Cell) -> list[Span]:
        named = [part for header in self._row_headers for part in (*self._above(header), header)]
        return [part.span for part in (*self._band, *named, *self._above(cell))]

    def _premises(self, cell: Cell) -> Iterator[Premise]:
        prose = self._prose
        if self._table.caption:
            yield prose.premise(prose.node(self._table.caption), "topic", "lead_in")
        for band in self._band:
            yield prose.premise(self._node(band), "topic", "lead_in")
        for header in self._row_headers:
            yield from (
                prose.premise(self._node(above), "topic", "column")
                for above in self._above(header)
                if any(found.unit for found in person_ranges(self._text(above)))
            )
            relation = "topic" if FIELD.fullmatch(self._text(header)) else "condition"
            premise = prose.premise(self._node(header), relation, "row", self._measure(header))
            # A remark on a later line, such as "Use a mask if a child", does not say whom the row is for.
            opening = premise.node.text.partition("\n")[0]
            yield replace(premise, ranges=tuple(r for r in premise.ranges if r.unit or r.text in opening))
        above = self._above(cell)
        for index, header in enumerate(above):
            yield prose.premise(self._node(header), "topic", "column", " ".join(map(self._text, above[:index])))

    def _node(self, cell: Cell) -> Node:
        return self._prose.node(cell.span)

    def _footnotes(self, run: Sequence[Cell]) -> list[Span]:
        marks = {mark for cell in (*self._row_headers, *self._above(run[0]), *run) for mark in cell.marks}
        return [note.span for note in self._table.footnotes if note.mark in marks]
