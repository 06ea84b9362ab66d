"""Apply what operators have taught to questions that mean the same, while still testing the premises."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from engine.answering.consultation import Consultation
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking, settled
from engine.answering.finding.sources import Source
from engine.answering.guidance import Guidance, Lesson
from engine.answering.walking.unknowns import unknowns_of
from engine.case.model import Case
from engine.language.terms import terms
from engine.question.question import Question
from engine.question.wording import explained

MOST_COMPARED = 8
MOST_RIVALS = 3
# The first three were fitted on benchmarks/cases/paraphrases-tuning.jsonl; see docs/method.md.
KEYWORD_WEIGHT = 0.38
DRIFT_WEIGHT = 0.75
SAME_FROM = 0.8
DECLINES_FROM = 0.8  # By meaning alone, which makes it the stricter test.
SURE_FROM = 0.85  # A ranking as confident as this is overruled only by a clear margin.
CLEAR_MARGIN = 0.1
TAUGHT_CONFIDENCE = 0.9


@dataclass(frozen=True)
class Match:
    lesson: Lesson
    asked: Source  # The lesson's document, as it stands towards the new question.
    taught: Source  # The same, towards the lesson's question.

    @cached_property
    def row(self) -> int | None:
        return next((row for row, path in enumerate(self.asked.compiled.paths) if path.id == self.lesson.path), None)

    @cached_property
    def margin(self) -> float:
        """Zero or more for a paraphrase. Questions on one document all look alike, so it must also suit the path."""
        asked, row = self.asked, self.row
        meaning = float(asked.question.vector @ self.taught.question.vector)
        if row is None:
            return meaning - DECLINES_FROM
        keywords = asked.keywords[row] / (asked.keywords.max() + 0.1)
        drift = asked.meaning[row] - self.taught.meaning[row]
        return float(meaning + KEYWORD_WEIGHT * keywords + DRIFT_WEIGHT * drift) - SAME_FROM


class Lessons:
    """The lessons of one Guidance. Each is read when a question first comes near it."""

    def __init__(self, guidance: Guidance) -> None:
        self.guidance = guidance
        self._terms = {lesson: frozenset(terms(explained(lesson.question))) for lesson in guidance.lessons}
        self._read: dict[Lesson, Question] = {}

    def apply(self, consultation: Consultation, question: Question, ranking: Ranking) -> Ranking | None:
        """A ranking of the taught path alone, or an empty one if the lesson is to decline. None without a lesson."""
        least = CLEAR_MARGIN if max(ranking.chances, default=0) >= SURE_FROM else 0
        for match in sorted(self._matches(consultation, question, ranking), key=lambda match: -match.margin):
            if match.margin >= least and _is_same_person(match) and not _meets_more(match, ranking):
                if match.lesson.path is None:
                    return Ranking()
                if taught := _taught(match, ranking, consultation):
                    return taught
        return None

    def _matches(self, consultation: Consultation, question: Question, ranking: Ranking) -> Iterator[Match]:
        sources = {candidate.path.document: candidate.source for candidate in ranking.pool}
        weights = question.weights

        def shared(lesson: Lesson) -> float:
            found = self._terms[lesson]
            return sum(weights[term] for term in found.intersection(weights)) / float((len(found) + 4) ** 0.5)

        # Of two equal lessons, the later one wins.
        for lesson in sorted(filter(shared, reversed(self._terms)), key=shared, reverse=True)[:MOST_COMPARED]:
            document = lesson.document or next(iter(sources), "")
            if source := sources.get(document) or consultation.source(question, document):
                if lesson not in self._read:
                    case = reduce(consultation.read, lesson.question.split("\n"), Case())
                    self._read[lesson] = consultation.question(case, case.asks)
                yield Match(lesson, source, replace(source, question=self._read[lesson]))


def _is_same_person(match: Match) -> bool:
    """Near-identical words can tell of an adult for a child, of another medicine, or of a symptom denied."""
    asked, taught = match.asked.question, match.taught.question
    other_medicines = (asked.medicines ^ taught.medicines) - match.asked.medicines
    opposed = (asked.stated & taught.denied | asked.denied & taught.stated) - match.asked.index.title
    says_who = asked.about_child or asked.about_self or any(fact.measure == "age" for fact in asked.quantities)
    return not (other_medicines or opposed or (says_who and asked.about_child != taught.about_child))


def _meets_more(match: Match, ranking: Ranking) -> bool:
    """This person meets a threshold, or a reason to get help, that the lesson's did not."""
    return any(
        rival.status == "met" and _towards(rival, match.taught.question).status != "met"
        for rival in ranking.candidates[:MOST_RIVALS]
        if rival.path.id != match.lesson.path and (rival.path.urgency or rival.verdicts)
    )


def _towards(candidate: Candidate, question: Question) -> Candidate:
    return Candidate(replace(candidate.source, question=question), candidate.row)


def _taught(match: Match, ranking: Ranking, consultation: Consultation) -> Ranking | None:
    if match.row is None:
        return None
    now, then = Candidate(match.asked, match.row), Candidate(match.taught, match.row)
    was_met = {premise for premise, verdict in then.verdicts if verdict.status == "met"}
    fails = any(verdict.status == "not_met" and premise in was_met for premise, verdict in now.verdicts)
    if fails or now.ruled_out or not consultation.allowed(now):
        return None
    given = {quantity.measure for quantity in match.taught.question.quantities if quantity.unit}
    lacks_fact = any(unknown.measure in given for unknown in unknowns_of(now, ranking.pool))
    return settled(now, (now, *ranking.pool), TAUGHT_CONFIDENCE, lacks_fact=lacks_fact)
