"""Ask for the one unknown fact that best splits the remaining branches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.answering.candidates import Candidate
from engine.answering.ranking import Ranking
from engine.answering.reply import NOT_SURE, FollowUp
from engine.answering.unknowns import Unknown, label_of, ranges_on, unknowns_of
from engine.case.replies import CHOICE, WHETHER
from engine.language.quantities import DATA, in_unit, question_for
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.question.question import ADULT

MOST_OPTIONS = 12
QUESTIONS: dict[str, str] = DATA["questions"]
COUNTED_UNITS = ("minute", "hour", "day", "week", "fortnight", "month", "year")
UNWRITTEN_UNITS = ("points", "value", "words", "kg/m²", "mmHg")


@dataclass(frozen=True)
class Split:
    candidate: Candidate
    unknown: Unknown

    @property
    def branches(self) -> list[Candidate]:
        """One path for each value of the fact, in the document's order."""
        distinct: dict[object, Candidate] = {}
        for branch in (self.candidate, *self.unknown.rivals):
            key = _extent(ranges_on(branch, self.unknown.measure)) or branch.row
            distinct.setdefault(key, branch)
        return sorted(list(distinct.values())[:MOST_OPTIONS], key=lambda branch: branch.row)

    @property
    def follow_up(self) -> FollowUp:
        measure = self.unknown.measure
        if measure.startswith(WHETHER):
            return FollowUp(QUESTIONS[WHETHER].format(measure.removeprefix(WHETHER).strip()), ("Yes", "No"))
        if measure == CHOICE:
            labels = (label.node.text for branch in self.branches if (label := label_of(branch)))
            return FollowUp(QUESTIONS[CHOICE], tuple(" ".join(label.split()) for label in labels))
        return FollowUp(question_for(measure), tuple(map(described, self._options())))

    def buttons(self) -> tuple[tuple[str, str], ...]:
        """Each option with the id of its path, where that is certain: in the same table, list or paragraph."""
        measure, own = self.unknown.measure, self.candidate.path
        beside = [branch for branch in (self.candidate, *self.unknown.rivals) if branch.path.passage == own.passage]
        if measure.startswith(WHETHER):
            leads = {"No" if polarity(branch.conditions[-1].node.text)[1] else "Yes": branch for branch in beside}
        elif measure == CHOICE:
            leads = dict(zip(self.follow_up.options, self.branches, strict=True))
        else:
            pairs = ((option, branch) for option in self._options() for branch in reversed(beside))
            leads = {
                described(o): branch for o, branch in pairs if any(r.covers(o) for r in ranges_on(branch, measure))
            }
        return (*((option, branch.path.id) for option, branch in leads.items()), (NOT_SURE, own.id))

    def _options(self) -> list[Range]:
        branches = (self.candidate, *self.unknown.rivals)
        return _partition([bounds for branch in branches for bounds in ranges_on(branch, self.unknown.measure)])


def best_split(ranking: Ranking) -> Split | None:
    """The unknown on which most of the likely paths depend."""
    weights: dict[str, float] = defaultdict(float)
    splits: dict[str, Split] = {}
    for candidate, chance in zip(ranking.candidates[:6], ranking.chances, strict=False):
        for depth, unknown in enumerate(unknowns_of(candidate, ranking.pool)):
            if candidate.source is ranking.candidates[0].source and _is_worth_asking(candidate, unknown):
                worth = (0.5 if unknown.measure == CHOICE else 1 + bool(unknown.rivals)) * (0.5 + unknown.tested)
                worth *= 1 + 2 * (unknown.measure in candidate.source.question.unmeasured)
                weights[unknown.measure] += chance * worth * 0.9**depth
                splits.setdefault(unknown.measure, Split(candidate, unknown))
    return splits[max(weights, key=weights.__getitem__)] if weights else None


def _is_worth_asking(candidate: Candidate, unknown: Unknown) -> bool:
    """Durations and labels abound in text that does not branch on them."""
    question = candidate.source.question
    if unknown.measure == CHOICE:
        return label_of(candidate) in candidate.conditions or candidate.gives_dose
    if unknown.measure == "age" and not (unknown.rivals or question.about_child):
        return not all(map(is_for_adults, ranges_on(candidate, "age")))
    is_raised = unknown.measure in question.unmeasured or not question.intents.isdisjoint(("enough", "vague"))
    return unknown.measure != "duration" or is_raised or bool(candidate.path.urgency or unknown.rivals)


def is_for_adults(bounds: Range) -> bool:
    return bounds.measure == "age" and bounds.low == ADULT


def _extent(ranges: Iterable[Range]) -> object:
    return next(((bounds.low, bounds.high) for bounds in ranges), None)


def _partition(ranges: list[Range]) -> list[Range]:
    """Ranges that do not overlap, with what lies below and above them all, so that everyone has an option."""
    kept: list[Range] = []
    for bounds in sorted(ranges, key=lambda bounds: not bounds.unit):
        if len(kept) < MOST_OPTIONS - 2 and not any(bounds.overlaps(other) for other in kept):
            kept.append(bounds if bounds.low or bounds.high is None else replace(bounds, low=None))
    kept.sort(key=lambda bounds: bounds.low or 0)
    below = [outside for outside in kept[0].complement() if outside.low is None]
    above = [outside for outside in kept[-1].complement() if outside.high is None]
    return [*below, *kept, *above]


def described(bounds: Range) -> str:
    """A range in words that read back as the same range."""
    if bounds.high is None and bounds.low is not None:
        return f"Over {_amount(bounds, bounds.low)}" if bounds.low_open else f"{_amount(bounds, bounds.low)} or more"
    assert bounds.high is not None
    high = _amount(bounds, bounds.high)
    if bounds.low is None:
        return f"Under {high}" if bounds.high_open else f"Up to {high}"
    low = _amount(bounds, bounds.low)
    if bounds.low == bounds.high:
        return low
    if low.split()[1:] == high.split()[1:]:
        low = low.split()[0]
    return f"{'Over ' * bounds.low_open}{low} to {'under ' * bounds.high_open}{high}"


def _amount(bounds: Range, value: float) -> str:
    number, unit = in_unit(bounds, value)
    if unit in COUNTED_UNITS:
        unit += "s" * (number != 1)
    return f"{number:.10g} {unit}" if unit not in UNWRITTEN_UNITS else f"{number:.10g}"
