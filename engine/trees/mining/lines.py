"""Branches from a table cell whose lines are for different cases, such as "Adult 10 mg" above "Child 5 mg"."""

import re
from itertools import takewhile

from engine.documents.model import Span
from engine.language.doses import gives_dose
from engine.trees.mining.mined_path import MinedPath
from engine.trees.mining.prose import Prose
from engine.trees.mining.rivals import person_ranges
from engine.trees.model import Premise

LINE = re.compile(r"\S(?:[^\n]*\S)?")
BARE_LABEL = re.compile(r"[A-Z][^\d:.,;()]{2,40}:?|[^:]{2,40}:")
CONNECTIVE = re.compile(r"(?:or|and|plus|then|followed by)\b", re.I)
AMOUNT = re.compile(r"(?<![\w.])\d[\d.,/]*(?: ?(?:[-–×x]|to) ?\d[\d.,]*)? ?[^\W\d]+(?:/\w+)?")
STEP_NUMBER = re.compile(r"\d{1,2}[.)] ")
FIGURE = re.compile(r"\d")
MOST_LINES = 24


def line_branches(prose: Prose, cell: Span) -> list[MinedPath]:
    """Empty if the cell is one decision. A line that is only a label, such as "Severe", governs those under it."""
    lines = [Span(*line.span()) for line in LINE.finditer(prose.text, cell.start, cell.end)]
    texts = [line.of(prose.text) for line in lines]
    if not 1 < len(lines) <= MOST_LINES or sum(bool(STEP_NUMBER.match(text)) for text in texts) > 1:
        return []
    followed = zip(lines, texts, texts[1:], strict=False)
    bare = [line for line, text, after in followed if _is_label(text) and any(map(str.isdigit, after))]
    own = {line: _own_label(prose, cell, line) for line in lines if line not in bare}
    is_nested = any(_is_label(text) and after in bare for text, after in zip(texts, lines[1:], strict=False))
    if is_nested or (len(bare) < 2 and sum(label is not None for label in own.values()) < 2):
        return []
    # A remark under the last branch, with no figure of its own, is for them all.
    closing = [
        *takewhile(lambda line: not (line in bare or own[line] or FIGURE.search(line.of(prose.text))), lines[::-1])
    ]
    groups: list[tuple[list[Premise], list[Span]]] = []
    shared: list[Span] = []
    governing: list[Premise] = []
    for line, before in zip(lines, (None, *lines), strict=False):
        if line in bare:
            governing = [prose.premise(prose.node(cell, line), "topic", "item")]
        elif line in closing:
            continue
        elif (label := own[line]) or before in bare:
            groups.append(([*governing, *filter(None, [label])], [line]))
        else:
            (groups[-1][1] if groups else shared).append(line)
    return [
        MinedPath(
            prose.node(cell, span), (*shared, span), context=tuple(closing[::-1]), phrases=prose.phrases(cell, span)
        ).under(*premises)
        for premises, spans in groups
        if (span := Span(spans[0].start, spans[-1].end))
    ]


def _is_label(text: str) -> bool:
    return bool(BARE_LABEL.fullmatch(text)) and len(text.split()) <= 5 and not CONNECTIVE.match(text)


def _own_label(prose: Prose, cell: Span, line: Span) -> Premise | None:
    """The "Child" of "Child 0.3 mg/kg", or the words before a colon."""
    text = line.of(prose.text)
    dose = next((found for found in AMOUNT.finditer(text) if gives_dose(found[0])), None)
    whom = text[: dose.start()].rstrip(" :–-") if dose else ""
    if not person_ranges(whom, "Age"):
        return prose.label(cell, line)
    return prose.premise(prose.node(cell, Span(line.start, line.start + len(whom))), "topic", "item", "Age")
