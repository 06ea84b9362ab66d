"""The ranker finds the neighbourhood; the tested premises choose the branch within it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.answering.candidates import GENERIC, Candidate
from engine.answering.entailment import Examiner
from engine.answering.ranking import Ranking
from engine.answering.reply import Status
from engine.language.terms import terms

CONTENDER = 0.15  # Of the best path's chance.
MOST_TESTED = 3
LASTING = frozenset(
    terms("ill last lasted symptoms still gone continue clear up improve better go away havent hasnt doesnt no after")
)
NEARBY = 12  # Paths on either side.


@dataclass(frozen=True)
class Walker:
    examiner: Examiner
    allowed: Callable[[Candidate], bool]

    def applying(self, ranking: Ranking) -> Candidate | None:
        """The best path that the person has not ruled out, unless a more specific or more urgent one is met."""
        first = ranking.candidates[0]
        pairs = list(zip(ranking.candidates, ranking.chances, strict=True))[:MOST_TESTED]
        contenders = [candidate for candidate, chance in pairs if chance >= CONTENDER * ranking.chances[0]]
        best = self._met_rival(first) or self._met_threshold(ranking)
        if best is None:
            others = (
                candidate for candidate, _ in pairs if candidate in contenders or candidate.source is first.source
            )
            best = next((candidate for candidate in others if not self._is_denied(candidate)), None)
        return best and (self._more_urgent(best, contenders, [candidate for candidate, _ in pairs]) or best)

    def status(self, candidate: Candidate) -> Status:
        """Of the whole path, by numbers and plain words alone."""
        if candidate.path.needs > 1:
            items = [self.examiner.plainly(other, other.conditions[-1]).status for other in candidate.siblings()]
            needs = candidate.path.needs
            is_met = items.count("met") >= needs
            return "met" if is_met else "not_met" if len(items) - items.count("not_met") < needs else "unknown"
        statuses = [self.examiner.plainly(candidate, premise).status for premise in candidate.open_conditions]
        if candidate.ruled_out or "not_met" in statuses:
            return "not_met"
        return statuses[-1] if statuses else "unknown"

    def _met_rival(self, best: Candidate) -> Candidate | None:
        """A branch beside the best path that is met where the best is not, or that narrows it."""
        status, path = self.status(best), best.path
        rows = range(max(0, best.row - NEARBY), min(len(best.source.compiled.paths), best.row + NEARBY + 1))
        for other in sorted((Candidate(best.source, row) for row in rows), key=lambda other: abs(other.row - best.row)):
            is_beside = other.path.passage == path.passage and status == "not_met" and self._are_alike(best, other)
            narrows = other.path.needs > 1 and best.gives_dose and other.gives_dose and not best.conditions
            if other.path.passage == path.passage and status == "unknown" and self._is_rule_of(best, other):
                return other
            if (is_beside or narrows) and self.allowed(other) and self.status(other) == "met":
                return other
        return None

    def _met_threshold(self, ranking: Ranking) -> Candidate | None:
        """Someone who is past the source's own limit for getting help is told so, rather than something milder."""
        best = ranking.candidates[0]
        source, question = best.source, best.source.question
        is_settled = best.path.urgency > 1 or (best.path.urgency and self.status(best) == "met")
        if not _seeks_advice(best) or is_settled:
            return None
        rows = {row for quantity in question.quantities for row in source.index.measuring.get(quantity.measure, ())}
        limits = [Candidate(source, row) for row in sorted(rows) if source.index.is_escalation[row]]
        for other in sorted(limits, key=lambda other: -other.path.urgency):
            if other.path.for_patients and self.allowed(other) and self.status(other) == "met":
                premise = other.conditions[-1]
                words = premise.node.text
                for bounds in premise.ranges:
                    words = words.replace(bounds.text, "")
                unsaid = set(terms(words)) - GENERIC - LASTING - question.stated - question.groups - source.index.title
                if any(bounds.unit for bounds in premise.ranges) and not unsaid:
                    return other
        return None

    def _is_rule_of(self, best: Candidate, other: Candidate) -> bool:
        """`other` is "do this, unless X", and `best` is the "if X" that nothing shows to hold."""
        unless = [premise for premise in other.conditions if premise.exception and not premise.ranges]
        if not (unless and best.conditions and self.allowed(other)):
            return False
        is_same = best.subject_of(best.conditions[-1]) == other.subject_of(unless[0])
        return is_same and self.examiner.innermost(best).status != "met"

    def _are_alike(self, best: Candidate, other: Candidate) -> bool:
        """They test the same thing, as "if you have X" and "if you do not have X" do."""
        return (
            any(
                self.examiner.plainly(best, premise).status == "not_met"
                and best.subject_of(premise) & other.subject_of(theirs)
                for premise in best.open_conditions
                for theirs in other.conditions[-1:]
            )
            and best.path.urgency * other.path.urgency == 0
        )

    def _is_denied(self, candidate: Candidate) -> bool:
        """It would act on a condition that the person says is not so."""
        acts = candidate.path.urgency or candidate.gives_dose or candidate.act == "forbid"
        if not (candidate.conditions and acts):
            return False
        if candidate.path.needs > 1:
            return self.status(candidate) == "not_met"
        innermost = candidate.conditions[-1]
        is_tested = innermost in candidate.open_conditions and not innermost.exception
        return is_tested and self.examiner.verdict(candidate, innermost).status == "not_met"

    def _more_urgent(
        self, best: Candidate, contenders: list[Candidate], finalists: list[Candidate]
    ) -> Candidate | None:
        source = best.source
        if not best.path.urgency:
            # Advice that hangs on an unconfirmed condition gives way to a met reason to get help.
            if not best.conditions or self.status(best) == "met":
                return None
            urgent = (
                other for other in finalists if other.source is source and other.path.urgency > 1 and other.conditions
            )
            return next((other for other in urgent if self.examiner.is_entailed(other)), None)
        escalations = (Candidate(source, int(row)) for row in np.flatnonzero(source.index.is_escalation))
        likely = {candidate.row for candidate in contenders if candidate.source is source}
        met = [
            other
            for other in escalations
            if other.path.urgency > best.path.urgency
            and other.path.for_patients == best.path.for_patients
            and other.conditions
            and (other.row in likely or self.status(other) == "met")
            and self.allowed(other)
            and not other.ruled_out
        ]
        met.sort(key=lambda other: -other.path.urgency)
        return next((other for other in met[:MOST_TESTED] if self.examiner.is_entailed(other)), None)


def _seeks_advice(best: Candidate) -> bool:
    """The person asks what to do, or only tells their story, rather than asking for a fact."""
    question = best.source.question
    only_tells = not any(clause.asks for clause in question.clauses)
    return bool(best.path.urgency) or only_tells or not question.intents.isdisjoint(("help", "action"))
