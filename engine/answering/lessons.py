"""Apply what operators have taught to questions that mean the same, while still testing the premises."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine.answering.candidates import Candidate, Source
from engine.answering.consultation import Consultation
from engine.answering.guidance import Guidance, Lesson
from engine.answering.ranking import Ranking
from engine.answering.unknowns import unknowns_of
from engine.language.terms import terms
from engine.library.compiled import Vectors, unit
from engine.question.question import Question
from engine.question.wording import explained

MOST_COMPARED = 8
MOST_RIVALS = 3
SAME_FROM = 0.62
DECLINES_FROM = 0.72  # There is no path whose premises could catch a false match.
TAUGHT_CONFIDENCE = 0.9


@dataclass(frozen=True)
class Match:
    lesson: Lesson
    asked: Source  # The lesson's document, towards the new question.
    taught: Source  # The same, towards the lesson's question.

    @property
    def likeness(self) -> float:
        return float(np.mean(list(self.signals())))

    def signals(self) -> Iterator[float]:
        """Questions on one document all look alike, so most of these ask where in it they point."""
        asked, taught = self.asked, self.taught
        yield float(asked.question.vector @ taught.question.vector)
        yield _cosine(asked.meaning - asked.meaning.mean(), taught.meaning - taught.meaning.mean())
        yield _cosine(asked.keywords**2, taught.keywords**2)
        one, other = ({t: w for t, w in source.weights.items() if not t[0].isdigit()} for source in (asked, taught))
        yield (
            2 * sum(one[term] for term in one.keys() & other.keys()) / (sum(one.values()) + sum(other.values()) + 1e-6)
        )


class Lessons:
    """The lessons of one Guidance. Each is read when a question first comes near it."""

    def __init__(self, guidance: Guidance) -> None:
        self.guidance = guidance
        self._terms = {lesson: frozenset(terms(explained(lesson.question, {}))) for lesson in guidance.lessons}
        self._read: dict[Lesson, Question] = {}

    def apply(self, consultation: Consultation, question: Question, ranking: Ranking) -> Ranking | None:
        """A ranking that holds the taught path alone, or nothing if the lesson is to decline. None without a lesson."""
        matches = [(match.likeness, match) for match in self.matches(consultation, question, ranking)]
        for likeness, match in sorted(matches, key=lambda pair: -pair[0]):
            if likeness >= (SAME_FROM if match.lesson.path else DECLINES_FROM) and is_same_case(
                match, ranking, consultation
            ):
                if match.lesson.path is None:
                    return Ranking()
                if taught := _taught(match, ranking, consultation):
                    return taught
        return None

    def matches(self, consultation: Consultation, question: Question, ranking: Ranking) -> Iterator[Match]:
        sources = {candidate.path.document: candidate.source for candidate in ranking.pool}
        weights = question.weights

        def shared(lesson: Lesson) -> float:
            found = self._terms[lesson]
            return sum(weights[term] for term in found.intersection(weights)) / (len(found) + 4) ** 0.5

        # Of two equal lessons, the later one wins.
        for lesson in sorted(filter(shared, reversed(self._terms)), key=shared, reverse=True)[:MOST_COMPARED]:
            document = lesson.document or next(iter(sources), "")
            if source := sources.get(document) or consultation.source(question, document):
                if lesson not in self._read:
                    self._read[lesson] = consultation.read(lesson.question.split("\n"))
                yield Match(lesson, source, replace(source, question=self._read[lesson]))


def is_same_case(match: Match, ranking: Ranking, consultation: Consultation) -> bool:
    """Near-identical words can describe another person: an adult for a child, a symptom more, or one denied."""
    asked, taught = match.asked.question, match.taught.question
    other_medicines = (asked.medicines ^ taught.medicines) - match.asked.medicines
    opposed = (asked.affirmed & taught.denied | asked.denied & taught.affirmed) - match.asked.index.title
    has_age = any(quantity.measure == "age" for quantity in asked.quantities) or asked.about_child or asked.about_self
    if other_medicines or opposed or (has_age and asked.about_child != taught.about_child):
        return False
    for rival in ranking.candidates[:MOST_RIVALS]:
        if rival.path.id != match.lesson.path and rival.conditions and (rival.path.urgency or rival.verdicts):
            before = Candidate(replace(rival.source, question=taught), rival.row)
            is_met = consultation.examiner(asked).innermost(rival).status == "met"
            if is_met and consultation.examiner(taught).innermost(before).status != "met":
                return False
    return True


def _taught(match: Match, ranking: Ranking, consultation: Consultation) -> Ranking | None:
    row = next((row for row, path in enumerate(match.asked.compiled.paths) if path.id == match.lesson.path), None)
    if row is None:
        return None
    now, then = Candidate(match.asked, row), Candidate(match.taught, row)
    was_met = {premise for premise, verdict in then.verdicts if verdict.status == "met"}
    fails = any(verdict.status == "not_met" and premise in was_met for premise, verdict in now.verdicts)
    if fails or now.ruled_out or not consultation.allowed(now):
        return None
    given = {quantity.measure for quantity in match.taught.question.quantities if quantity.unit}
    lacks_fact = any(unknown.measure in given for unknown in unknowns_of(now, ranking.pool))
    return Ranking((now,), (1.0,), TAUGHT_CONFIDENCE, float(lacks_fact), (now, *ranking.pool))


def _cosine(one: Vectors, other: Vectors) -> float:
    return float(unit(one) @ unit(other))
