"""The scores that a document defines: their items, each with its points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.language.measures import SCORE, SCORES, key_of
from engine.language.quantities import read_premise
from engine.trees.model import Passage, Path, Premise

EACH = re.compile(r"\b(\d|one|two) points? (?:for )?(?:each|every|per)\b|\beach\b.{0,40}\b(\d|one|two) points?", re.I)
OWN_POINTS = re.compile(r"[(\[:=–-] ?\+?([-−]?\d(?:\.5)?) ?(?:points?|pts?)[)\]]?\.?$|\(\+(\d(?:\.5)?)\)$", re.I)
BARE_POINTS = re.compile(r"\+?([-−]?\d(?:\.5)?)(?: ?points?)?")
POINTS_COLUMN = re.compile(r"(?:points?|score|value)s?", re.I)
NUMBERS = {"one": "1", "two": "2"}
FEWEST_ITEMS = 3


@dataclass(frozen=True, slots=True)
class Item:
    row: int  # Of its path in the document.
    premise: Premise
    points: float


@dataclass(frozen=True, slots=True)
class Score:
    measure: str  # As the document's branches on its total name it.
    items: tuple[Item, ...]


def scores_of(text: str, title: str, passages: Sequence[Passage], paths: Sequence[Path]) -> list[Score]:
    """Only those on whose total some branch depends."""
    tested = {r.measure for path in paths for p in path.premises for r in p.ranges if r.unit == "points"}
    items: dict[int, list[Item]] = {}
    for row, path in enumerate(paths) if tested else ():
        items.setdefault(path.passage, []).extend(_items(row, path, text))
    scores: dict[str, Score] = {}
    for number, found in items.items():
        if len(found) >= FEWEST_ITEMS:
            leads = [p.node.text for p in paths[found[0].row].premises if p.origin == "lead_in"]
            places = map(key_of, (*leads, *reversed(passages[number].headings), title))
            named = (m for place in places for m in sorted(tested) if m != SCORE and key_of(SCORES.get(m, m)) in place)
            if measure := next(named, SCORE if SCORE in tested else None):
                scores.setdefault(measure, Score(measure, tuple(found)))
    return list(scores.values())


def _items(row: int, path: Path, text: str) -> Iterator[Item]:
    pieces = [span.of(text) for span in path.quote]
    rows = [premise for premise in path.premises if premise.origin == "row"]
    columns = [premise.node.text for premise in path.premises if premise.origin == "column"]
    if rows:
        if (bare := BARE_POINTS.fullmatch(pieces[-1])) and any(map(POINTS_COLUMN.fullmatch, columns)):
            yield Item(row, rows[-1], _number(bare[1]))
        return
    each = next(filter(None, map(EACH.search, pieces[:-1])), None)
    if match := OWN_POINTS.search(pieces[-1]) or each:
        words = OWN_POINTS.sub("", pieces[-1]).strip()
        node = replace(path.decision, span=replace(path.quote[-1], end=path.quote[-1].start + len(words)), text=words)
        yield Item(row, Premise(node, "condition", "item", ranges=read_premise(words)), _number(match[1] or match[2]))


def _number(points: str) -> float:
    return float(NUMBERS.get(points.lower(), points).replace("−", "-"))
