"""Ask for the one unknown fact that best splits the remaining branches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.answering.reply import FollowUp
from engine.answering.walking.unknowns import Unknown, choice_on, ranges_on, unknowns_of
from engine.case.replies import CHOICE, WHETHER
from engine.language.quantities import ADULT, DATA, PERSON_MEASURES, question_for
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.library.compiled import SECTION_NUMBER
from engine.question.cues import SOUGHT
from engine.question.options import MOST_OPTIONS, described, partition
from engine.trees import dimensions
from engine.trees.cells import IN_TABLE
from engine.trees.model import Premise
from engine.trees.verdicts import check

QUESTIONS: dict[str, str] = DATA["questions"]
TURNING_ON_WHO = ("dose", "suitability", "treatment", "how_to_take", "duration", "none", "get_help")
RIVALRY = 4  # A rival with a quarter of a branch's chance counts in full.


@dataclass(frozen=True)
class Split:
    candidate: Candidate
    unknown: Unknown
    weight: float = 1.0  # How much of the ranking's chance hangs on it.

    @property
    def dimension(self) -> str:
        return self.unknown.measure.removeprefix(f"{CHOICE} ") if self.unknown.measure.startswith(f"{CHOICE} ") else ""

    @property
    def branches(self) -> list[Candidate]:
        """One path for each value of the fact, in the document's order."""
        distinct: dict[object, Candidate] = {}
        for branch in (self.candidate, *self.unknown.rivals):
            key = _extent(ranges_on(branch, self.unknown.measure)) or self._label(branch) or branch.row
            # "Tablet" is no alternative to "Oral".
            routes = [
                choice_on(each, "route").values for each in (branch, *distinct.values()) if self.dimension == "route"
            ]
            if all(routes[0].isdisjoint(other) for other in routes[1:]):
                distinct.setdefault(key, branch)
        return sorted(list(distinct.values())[:MOST_OPTIONS], key=lambda branch: branch.row)

    @cached_property
    def item(self) -> Premise | None:
        """Of a score that is partly added up, the first item that was not given."""
        examiner = self.candidate.source.examiner
        items = (
            each for score in examiner.totals if score.measure == self.unknown.measure for each in examiner.items(score)
        )
        return next((item.premise for item, verdict in items if not verdict.is_decided), None)

    @property
    def asked(self) -> str:
        """The measure or choice that the question is about."""
        if self.item is None:
            return self.unknown.measure
        name = self.item.node.text.partition("(")[0].strip()
        missing = check(self.item.ranges, self.candidate.source.question.quantities).missing
        measured = (bounds.measure for bounds in self.item.ranges if bounds.text in name and bounds.measure in missing)
        return next(measured, f"{WHETHER} {name}")

    @property
    def follow_up(self) -> FollowUp:
        measure = self.asked
        if measure.startswith(WHETHER):
            return FollowUp(QUESTIONS[WHETHER].format(measure.removeprefix(WHETHER).strip()), ("Yes", "No"))
        if measure.startswith(CHOICE):
            text = dimensions.DATA.questions.get(self.dimension, QUESTIONS[CHOICE])
            return FollowUp(text, tuple(map(self._label, self.branches)))
        return FollowUp(question_for(measure), tuple(map(described, self._options())))

    def buttons(self) -> tuple[tuple[str, str], ...]:
        """Each option with the id of its path, where that is certain: in the same table, list or paragraph."""
        if self.item:
            return ()
        measure, own = self.unknown.measure, self.candidate.path
        beside = [branch for branch in (self.candidate, *self.unknown.rivals) if branch.path.passage == own.passage]
        if measure.startswith(WHETHER):
            leads = {"No" if polarity(branch.conditions[-1].node.text)[1] else "Yes": branch for branch in beside}
        elif measure.startswith(CHOICE):
            leads = dict(zip(self.follow_up.options, self.branches, strict=True))
        else:
            pairs = ((option, branch) for option in self._options() for branch in reversed(beside))
            leads = {
                described(o): branch for o, branch in pairs if any(r.covers(o) for r in ranges_on(branch, measure))
            }
        return tuple((option, branch.path.id) for option, branch in leads.items())

    def _label(self, branch: Candidate) -> str:
        if self.dimension:
            choice = choice_on(branch, self.dimension)
            label, own = dimensions.label_of(self.dimension, choice.values), choice.premise and choice.premise.node.text
            # "Infection" is no name for "Mycobacterial infections".
            is_narrower = own and len(own.split()) == 2 and own.split()[1].lower().startswith(label.lower())
            return own.rstrip(":") if own and is_narrower and self.dimension == dimensions.INDICATION else label
        if self.unknown.depth is None:
            return ""
        return " ".join(SECTION_NUMBER.sub("", branch.path.premises[self.unknown.depth].node.text).split()).rstrip(":")

    def _options(self) -> list[Range]:
        """Less those that cannot be this person's."""
        measure, branches = self.asked, (self.candidate, *self.unknown.rivals)
        ranges = self.item.ranges if self.item else [r for branch in branches for r in ranges_on(branch, measure)]
        options = partition([bounds for bounds in ranges if bounds.measure == measure])
        known = [value for value in self.candidate.source.question.quantities if value.measure == measure]
        return [option for option in options if all(map(option.overlaps, known))] or options


def best_split(ranking: Ranking) -> Split | None:
    """The unknown on which most of the likely paths depend."""
    weights: dict[str, float] = defaultdict(float)
    splits: dict[str, Split] = {}
    pairs = zip(ranking.candidates, ranking.chances, strict=True)
    finalists = [(other, chance) for other, chance in pairs if other.source is ranking.candidates[0].source]
    for candidate, chance in finalists[:4]:
        for depth, unknown in enumerate(unknowns_of(candidate, ranking.pool)):
            if _is_worth_asking(candidate, unknown):
                # Rivals that the ranker takes seriously show that the question does not settle the matter.
                rows = {other.row for other in unknown.rivals}
                rivalry = sum(p for other, p in finalists if other.row in rows) / chance
                worth = (0.5 + bool(rows) * (0.5 + min(RIVALRY * rivalry, 1))) * (0.5 + unknown.tested)
                worth *= 1 + 2 * (unknown.measure in candidate.source.question.unmeasured)
                weights[unknown.measure] += chance * worth * 0.9**depth
                splits.setdefault(unknown.measure, Split(candidate, unknown))
    heaviest = max(weights, key=weights.__getitem__, default="")
    return replace(splits[heaviest], weight=weights[heaviest]) if weights else None


def forced_split(best: Candidate, pool: Sequence[Candidate]) -> Split | None:
    """A dose is never picked from a table, an either-or or a choice of illnesses for someone whose place is unknown."""
    about_child = best.source.question.about_child
    places = {
        bounds.measure
        for premise in best.conditions
        if premise.origin in IN_TABLE and (about_child or not any(map(is_for_adults, premise.ranges)))
        for bounds in premise.ranges
        if bounds.unit
    }
    in_table = (choice for choice, _ in best.choices if choice.premise and choice.premise.origin in IN_TABLE)
    places |= {f"{CHOICE} {choice.dimension}" for choice in in_table}
    places |= {f"{CHOICE} {dimensions.INDICATION}"} if best.source.question.aspect in ("dose", "duration") else set()
    scores = {score.measure for score in best.source.examiner.totals}
    unknowns = (u for u in unknowns_of(best, pool) if best.gives_dose or u.measure in scores)
    labels = {depth for depth, p in enumerate(best.path.premises) if p in best.conditions and p.origin in IN_TABLE}
    deciding = (
        u
        for u in unknowns
        if u.rivals and u.tested and (u.measure in places or u.depth in labels or u.measure.startswith(WHETHER))
    )
    return next((Split(best, unknown) for unknown in deciding), None)


def _is_worth_asking(candidate: Candidate, unknown: Unknown) -> bool:
    """Durations and labels abound in text that does not branch on them."""
    question = candidate.source.question
    if any(item.row == candidate.row for score in candidate.source.index.scores for item in score.items):
        return False
    is_titled = all(p.origin == "heading" for p in candidate.conditions for r in p.ranges if r.measure == "age")
    rivals = [other for other in unknown.rivals if other.gives_dose or not is_titled]  # As in "Adult asthma protocol".
    if is_sought(candidate, unknown) or (
        unknown.measure == question.aspect == "duration" and not candidate.path.urgency
    ):
        return False  # It is what they want to know.
    is_decisive = candidate.gives_dose or candidate.path.urgency or question.aspect in TURNING_ON_WHO
    if (unknown.measure in PERSON_MEASURES and not (is_decisive or rivals)) or _is_of_a_page(candidate, unknown):
        return False
    if unknown.measure == "age" and not (rivals or question.about_child):
        return candidate.act != "forbid" and not all(map(is_for_adults, ranges_on(candidate, "age")))
    is_raised = unknown.measure in question.unmeasured or question.is_vague or question.aspect == "missed_dose"
    return unknown.measure != "duration" or is_raised or bool(candidate.path.urgency or unknown.rivals)


def is_sought(candidate: Candidate, unknown: Unknown) -> bool:
    cue = SOUGHT.get(unknown.measure)
    return bool(cue and cue.search(candidate.source.question.case.asks[0].words))


def _is_of_a_page(candidate: Candidate, unknown: Unknown) -> bool:
    """A leaflet's table of causes is no choice of illnesses to treat."""
    is_advice = candidate.path.for_patients and not (candidate.source.is_medicine or candidate.gives_dose)
    return is_advice and unknown.measure == f"{CHOICE} {dimensions.INDICATION}"


def is_for_adults(bounds: Range) -> bool:
    return bounds.measure == "age" and bounds.low == ADULT


def _extent(ranges: Iterable[Range]) -> object:
    return next(((bounds.low, bounds.high) for bounds in ranges), None)
