"""A path as the boxes of a tree: each test in the document's own words, and then what to do."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import ALLERGIES, concept
from engine.documents.model import Document, Span
from engine.language.abbreviations import DEFINED, SHORT_FORM, abbreviations
from engine.language.doses import gives_dose
from engine.language.measures import SCORES
from engine.language.terms import stem, words
from engine.language.vocabulary import any_of
from engine.trees.aspects import DATA, REFERENCE
from engine.trees.cells import IN_TABLE, is_cell
from engine.trees.clauses import cut
from engine.trees.dimensions import DATA as DIMENSIONS
from engine.trees.dimensions import INDICATION, LONGEST_LABEL, MEDICINE, Values, values_in
from engine.trees.mining.mined_path import within
from engine.trees.mining.miner import REPORTS
from engine.trees.mining.rivals import are_rivals
from engine.trees.model import Passage, Path, Premise
from engine.trees.scores import Score, scores_of

TOPIC, DECISION = "topic", "decision"
SECTION_NUMBER = re.compile(r"^(?:\d+(?:\.\d+)+\.?|\d+\.|\d+(?= [A-Z]{3})) (?=[A-Z])")
SECTION_REFERENCE = re.compile(r" ?\(\s?\d{1,2}(?:\.\d{1,2})?(?:\s?, ?\d{1,2}(?:\.\d{1,2})?)*\s?\)(?=[.:]?$)")
CITATION_MARKS = re.compile(r"(?<=[a-z]{3})[¹²³⁴⁵⁶⁷⁸⁹][¹²³⁴⁵⁶⁷⁸⁹,]*$")
TOKEN = re.compile(r"[<>≤≥±+%/↑↓]|\d+(?:[.,]\d+)?|[^\W\d_]+")
ONLY_WHOM = any_of(DATA.no_decision)
POINTS_BACK = re.compile(r"\b(?:of|in) these\b|\bth(?:is|ese) happens?\b", re.I)
ON_THE_DOSE = re.compile(r"[^,]{0,40}\bdos(?:e|age)\b.{0,50}$")
LONGEST_WHOLE_CELL = 700  # Characters. The lines of a cell lean on each other, so it is cut only if it is longer.
FILLER = frozenset(DATA.filler.split())
# How a dimension is named above its box. "Daily" and "treatment" are too common to mark a test.
TYPES = {"route": "form or route", "release": "form or route", "sex": "population", "schedule": "", "use": ""}


@dataclass(frozen=True, slots=True)
class Step:
    """One box. A decision's premise has the relation DECISION."""

    premise: Premise
    text: str
    key: tuple[object, ...]  # Two steps share a box only if this is equal.
    types: tuple[str, ...] = ()  # What it tests: "indication", "weight", ...
    items: tuple[str, ...] = ()  # Of a list of conditions, or of a score.
    needs: int = 0  # How many of those conditions must hold.
    notes: tuple[str, ...] = ()  # Its footnotes, and the sentence that it may lean on.
    links: tuple[Premise, ...] = ()  # The premises that stayed inside its words.

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.text.split("\n"), *(f"• {item}" for item in self.items), *self.notes)


def is_listed(path: Path) -> bool:
    """It is one of the conditions that follow a lead-in such as "See a doctor if:"."""
    return any(
        p.origin == "item" and p.relation == "condition" and p.node.span.start >= path.decision.span.end
        for p in path.premises
    )


def unnumbered(heading: str) -> str:
    return CITATION_MARKS.sub("", SECTION_NUMBER.sub("", heading))


def wording(premise: Premise) -> str:
    marked = re.search(r"\b(unless|except)\b", premise.node.text, re.IGNORECASE)
    return f"(unless) {premise.node.text}" if premise.exception and not marked else premise.node.text


def _righted(path: Path) -> Path:
    """Some lists are mined the wrong way round: the lead-in for the decision, or the items."""
    if is_listed(path) and ONLY_WHOM.fullmatch(path.decision.text):
        lead = Premise(path.decision, "condition", "lead_in")
        return replace(path, premises=(*path.premises[:-1], lead), decision=path.premises[-1].node)
    if path.decision.span in path.quote[:-1] and path.premises and not (is_listed(path) or is_cell(path)):
        outer = [premise for premise in path.premises if premise.origin in ("heading", "lead_in")]
        premises = (*outer, Premise(path.decision, TOPIC, "lead_in"), *(p for p in path.premises if p not in outer))
        if path.premises[-1].node.span == path.quote[-1] or any(p.origin == "item" for p in path.premises):
            return replace(path, premises=premises, decision=path.premises[-1].node)
    return path


class Outline:
    """Reads the steps of one document's paths."""

    def __init__(self, document: Document, passages: Sequence[Passage], paths: Sequence[Path]) -> None:
        self._document, self._text, self._passages, self._paths = document, document.text, passages, paths
        self._meanings = abbreviations(document.text)
        self._before = {path.id: before for before, path in pairwise(paths)}
        tables = [block.table for block in document.blocks if block.table]
        self._cells = sorted(cell.span for table in tables for cell in table.cells)
        self._footnotes = {note.span for table in tables for note in table.footnotes}
        scores = scores_of(document.text, document.title, passages, paths)
        self._scores = {paths[item.row].id: score for score in scores for item in score.items}
        self._lists: dict[tuple[int, Span], list[Path]] = defaultdict(list)
        for path in filter(is_listed, map(_righted, paths)):
            self._lists[path.passage, path.decision.span].append(path)
        self._listed: dict[tuple[int, Span], list[Step]] = {}
        # The paths of a section or a table share most of their premises.
        self._test, self._key, self._types = cache(self._test_anew), cache(self._key_anew), cache(self._types_anew)

    def steps(self, path: Path, aspect: str) -> tuple[Step, ...]:
        """The indication comes first, so that all that is said of one gathers under it."""
        if score := self._scores.get(path.id):
            return (self._score(score, path),)
        path = _righted(path)
        *tests, decision = self._list(path) if is_listed(path) else self._statement(path)
        telling = {step.key: step for step in reversed(tests) if not self._is_plain(step, path, aspect)}
        kept = [step for step in tests if telling.get(step.key) is step]
        first = [step for step in kept if INDICATION in step.types and step.premise.origin in ("heading", "lead_in")]
        return (*first[:1], *(step for step in kept if step not in first[:1]), decision)

    def _statement(self, path: Path) -> list[Step]:
        framing = [p for p in path.premises if p.origin not in ("clause", "item")]
        headers, own = self._row_headers(path, framing)
        # A column such as "Dose" names its cell, and one such as "Severe" or "Under 12 years" is a test.
        naming = [p for p in framing if p.origin == "column" and p.relation == TOPIC and not self._types(p)]
        rows = [p for p in framing if p.origin == "row"]
        beside = []
        # In a table by severity, the columns are the branches. A row only names its cell, or is the mildest's own.
        if any(p.origin == "column" and self._types(p) == ("severity",) for p in framing):
            graded = [p for p in rows if "severity" in values_in(headers.get(p.node.span, "")) and len(rows) == 1]
            beside = [f"Beside it, {headers[p.node.span]}: {p.node.text}" for p in graded]
            framing = [p for p in framing if p not in graded]
            naming = [*rows, *naming] if not (graded or any(map(self._types, rows))) else naming
        steps = [self._test(p, headers.get(p.node.span, "")) for p in framing if p not in naming]
        inner = [p for p in path.premises if p.origin == "item" or (p.origin, p.relation) == ("clause", "condition")]
        sentence = own[-1]
        cell = self._cell_around(sentence) if is_cell(path) else sentence
        if cell != sentence and cell.end - cell.start <= LONGEST_WHOLE_CELL:
            inner, sentence, own = [], cell, [cell]
        earlier = [p for p in inner if not within(p.node.span, sentence)]
        inside = [p for p in inner if p not in earlier]
        # The label that opens a paragraph does not govern a later sentence about other people.
        earlier = [p for p in earlier if not any(are_rivals([p.node.text, other.node.text]) for other in inside)]
        parts = cut(self._text, sentence, path.decision.span, inside)
        steps += map(self._test, (*earlier, *parts.tests))
        if parts.items:
            steps[-1] = self._group(parts.tests[-1], [item.node.text for item in parts.items], parts.needs)
        leading = [span for span in own[:-1] if not any(span == p.node.span for p in earlier)]
        in_table = is_cell(path)
        rest_of_row = path.context if in_table and path.purpose in REPORTS else ()
        spans = (*leading, parts.rest, *rest_of_row) if in_table else (parts.rest,)
        said = " · ".join(span.of(self._text) for span in spans)
        name = ", ".join(dict.fromkeys(p.node.text for p in naming))
        text = self._tidied(f"{name}: {said}" if name else said, in_table=in_table)
        notes = [*beside, *(f"Note: {span.of(self._text)}" for span in path.context if span in self._footnotes)]
        before = " ".join(span.of(self._text) for span in leading if not in_table)
        if before := before or self._leant_on(path, sentence, has_test=bool(parts.tests)):
            notes.append(f"Follows: {self._tidied(before)}")
        links = tuple(p for p in path.premises if p.origin == "clause" and p not in (*earlier, *parts.tests))
        return [*steps, self._decision(path, text, tuple(notes), links)]

    def _row_headers(self, path: Path, framing: Sequence[Premise]) -> tuple[dict[Span, str], list[Span]]:
        """The column title, with its unit, of each header of the path's row; and the rest of its quote."""
        origins = {premise.node.span: premise.origin for premise in framing}
        headers: dict[Span, str] = {}
        loose: list[Span] = []
        for span in path.quote:
            if origins.get(span) == "row":
                headers[span], loose = ", ".join(title.of(self._text) for title in loose), []
            elif span not in origins:
                loose.append(span)
        return headers, loose or [path.quote[-1]]

    def _cell_around(self, span: Span) -> Span:
        after = bisect_right(self._cells, span.start, key=lambda cell: cell.start)
        return self._cells[after - 1] if after and within(span, self._cells[after - 1]) else span

    def _leant_on(self, path: Path, sentence: Span, *, has_test: bool) -> str:
        """A dose in the sentence after "If the kidneys fail, ..." may be for that case alone."""
        before = self._before.get(path.id)
        if not before or self._text[before.quote[-1].end : sentence.start] != " ":
            return ""
        said = sentence.of(self._text)
        is_conditional = any((p.origin, p.relation) == ("clause", "condition") for p in before.premises)
        is_bare = path.purpose in ("interaction", "warning") and ON_THE_DOSE.match(said)
        may_lean = not has_test and (is_bare or (is_conditional and gives_dose(said)))
        return before.quote[-1].of(self._text) if may_lean or POINTS_BACK.search(said) else ""

    def _list(self, path: Path) -> list[Step]:
        key = path.passage, path.decision.span
        if key not in self._listed:
            self._listed[key] = self._list_anew(self._lists[key])
        return self._listed[key]

    def _list_anew(self, paths: Sequence[Path]) -> list[Step]:
        """All the conditions of one lead-in are one test, with nested items as they stand."""
        top = min(paths, key=lambda path: len(path.quote))
        named = {p.node.span for path in paths for p in path.premises if p.origin in ("lead_in", "item")}
        after = [span for span in named if span.start >= top.decision.span.end]
        blocks = [b for b in self._document.blocks if b.kind == "item" and any(within(s, b.span) for s in after)]
        outer = [
            p
            for p in top.premises
            if p.origin in ("heading", "lead_in") and not any(within(p.node.span, block.span) for block in blocks)
        ]
        level = min((block.level for block in blocks), default=0)
        items = ["– " * (block.level - level) + block.span.of(self._text) for block in blocks]
        items = items or [path.quote[-1].of(self._text) for path in paths]
        premise = next(p for p in reversed(top.premises) if p.origin == "item")
        if len(items) == 1:
            test = self._test(replace(premise, node=replace(premise.node, text=items[0])))
        else:
            test = self._group(premise, items, top.needs)
        return [*map(self._test, outer), test, self._decision(top, self._tidied(top.decision.text))]

    def _group(self, premise: Premise, items: Sequence[str], needs: int) -> Step:
        count = sum(not item.startswith("– ") for item in items)
        kind = "any of" if needs == 1 else "all of" if needs == count else f"at least {needs} of"
        text = f"{'Unless' if premise.exception else 'If'} {kind} these:"
        shown = tuple(map(self._tidied, items))
        return Step(replace(premise, ranges=()), text, (text, *map(self._key, shown)), (), shown, needs)

    def _score(self, score: Score, path: Path) -> Step:
        items = tuple(
            f"{item.premise.node.text}: {item.points:g} point{'s' * (item.points != 1)}" for item in score.items
        )
        text = f"Add up the {SCORES[score.measure]} score:" if score.measure in SCORES else "Add up the score:"
        return Step(Premise(path.decision, DECISION, "clause"), text, (text, items), ("score",), items)

    def _test_anew(self, premise: Premise, title: str = "") -> Step:
        text = wording(premise)
        if premise.origin == "heading" or premise.node.text in self._headings:
            stripped = unnumbered(text)
            text = stripped if all(bounds.text in stripped for bounds in premise.ranges) else text
        text = self._tidied(f"{title}: {text}" if title else text, in_table=premise.origin in IN_TABLE)
        return Step(premise, " ".join(text.split()).rstrip(":,"), self._key(text), self._types(premise))

    def _decision(self, path: Path, text: str, notes: tuple[str, ...] = (), links: tuple[Premise, ...] = ()) -> Step:
        premise = Premise(path.decision, DECISION, "clause")
        return Step(premise, text, (*self._key(text), *notes), notes=notes, links=links)

    def _tidied(self, text: str, *, in_table: bool = False) -> str:
        """Without a label's references to its own sections."""
        if self._document.product and not in_table:
            text = SECTION_REFERENCE.sub("", re.sub(r" +(?=[.,;]|$)", "", REFERENCE.sub("", text))) or text
        return text.strip()

    def _key_anew(self, text: str) -> tuple[object, ...]:
        """Its words in order, so that only case, endings, filler and abbreviations may differ."""
        text = DEFINED.sub(lambda match: "" if match[1] in self._meanings else match[0], text)
        text = SHORT_FORM.sub(lambda match: self._meanings.get(match[0], match[0]), text)
        text = re.sub(r"(?i)\bpatients with\b", "", text)
        # A capital that stands alone is a name, as in "hepatitis A".
        tokens = [t if t in ("A", "I") and at else t.lower() for at, t in enumerate(TOKEN.findall(text))]
        return tuple(stem(token) for token in tokens if token not in FILLER) or (text,)

    def _is_plain(self, step: Step, path: Path, aspect: str) -> bool:
        """A heading that says no more than the tree's name does."""
        if step.premise.origin != "heading":
            return False
        if path.urgency and step.premise.node.text.endswith(" if:"):  # Its own list has ended.
            return True
        return set(step.key) <= _plain_words(aspect) | self._names or step.key == self._key(self._document.title)

    def _types_anew(self, premise: Premise) -> tuple[str, ...]:
        found = [
            SCORES.get(bounds.measure, bounds.measure.replace("_", " ")) if bounds.unit else _implied(bounds.measure)
            for bounds in premise.ranges
        ]
        if len(premise.node.text) <= LONGEST_LABEL:
            found += self._dimensions(premise.node.text)
        return tuple(dict.fromkeys(filter(None, found)))

    def _dimensions(self, text: str) -> Iterator[str]:
        medicine = "other medicine" if self._document.product else MEDICINE
        for dimension, values in values_in(text).items():
            if dimension == INDICATION:
                yield INDICATION if values & self._indications else ""
            elif dimension == MEDICINE:
                yield medicine if values - self._own.get(MEDICINE, frozenset()) else ""
            elif not values <= self._own.get(dimension, frozenset()):
                yield TYPES.get(dimension, dimension)
        named = {mention.concept for mention in named_in(text)}
        above = {upper for name in named for upper in concept(name).above}
        yield from (organ for organ, grades in DIMENSIONS.graded.items() if grades[0] in above)
        if named & ALLERGIES:
            yield "allergy"
        else:
            kinds = {concept(name).kind for name in named}
            yield from (name for kind, name in (("class", medicine), ("state", "population")) if kind in kinds)

    @cached_property
    def _headings(self) -> frozenset[str]:
        return frozenset(heading for passage in self._passages for heading in passage.headings)

    @cached_property
    def _names(self) -> set[object]:
        product = self._document.product
        return set(self._key(" ".join((product.name, *product.ingredients)))) if product else set()

    @cached_property
    def _own(self) -> Values:
        """What holds for the whole document, and so is no test."""
        return values_in(self._document.title)

    @cached_property
    def _indications(self) -> set[str]:
        said = (span.of(self._text) for path in self._paths if path.purpose == "indication" for span in path.quote)
        return _illnesses(said)


@cache
def _plain_words(aspect: str) -> frozenset[str]:
    own = DATA.aspects[aspect].plain if aspect in DATA.aspects else ""
    return frozenset(stem(word) for word in words(f"{own} {DATA.containers}"))


def _illnesses(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in values_in(text).get(INDICATION, ()) if concept(name).kind != "procedure"}


def _implied(measure: str) -> str:
    return "population" if measure == "age" else measure.replace("_", " ")
