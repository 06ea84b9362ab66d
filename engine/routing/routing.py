"""This ask belongs to that branch: the walk starts there, and goes on as from any other."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking, settled
from engine.answering.finding.sources import may_answer
from engine.answering.walking.unknowns import unknowns_of
from engine.corrections.model import Obstacle, Routing, Steering
from engine.language.terms import terms
from engine.models.networks import sigmoid
from engine.names.wording import explained
from engine.question.question import Question
from engine.routing.bounds import obstacle
from engine.routing.likeness import SAME_FROM, Asking, Place, is_alike, odds_of_same, signals

MOST_COMPARED = 6
CLEARLY_SAME_FROM = 0.0  # To decline, or to overrule a sure answer that the corrected question came nowhere near.
SURE_FROM = 0.85
SUREST = 0.99

Decide = Callable[[Ranking], Decision]
_Key = tuple[tuple[str, ...], str | None, str | None]


@dataclass(frozen=True)
class Routed:
    ranking: Ranking
    decision: Decision
    steering: Steering | None = None

    @property
    def is_steered(self) -> bool:
        return self.steering is not None and self.steering.obstacle is None


@dataclass(frozen=True)
class _Taught:
    """A routing's question, as it was read."""

    question: Question
    document: str
    row: int
    place: Place
    favourites: frozenset[str]


@dataclass(frozen=True)
class _Match:
    routing: Routing
    taught: Question
    branch: Candidate
    odds: float


class Router:
    """Each routing's question is read when another first comes near it, and forgotten with the routing."""

    def __init__(self) -> None:
        self._routings: tuple[Routing, ...] = ()
        self._names: object = None
        self._terms: dict[_Key, frozenset[str]] = {}
        self._read: dict[_Key, _Taught | None] = {}

    def route(self, consultation: Consultation, question: Question, ranking: Ranking, decide: Decide) -> Routed:
        plain = _under_its_subject(consultation, question, Routed(ranking, decide(ranking)), decide)
        self._keep_to(consultation)
        matches = list(self._matches(consultation, question, plain.decision))
        newest = max((match.routing.action for match in matches), default=0)
        # A decline gives way to any later decision. Among branches, the closest ask wins.
        live = [match for match in matches if match.routing.document or match.routing.action == newest]
        blocked = None
        for match in sorted(live, key=lambda m: (not m.routing.document, m.odds, m.routing.action), reverse=True):
            why = _obstacle(consultation, match, plain)
            steering = Steering(match.routing.action, why, match.taught.telling != question.telling)
            if why is None:
                return _followed(consultation, match, steering, plain, decide)
            blocked = blocked or steering
        return replace(plain, steering=blocked)

    def _keep_to(self, consultation: Consultation) -> None:
        routings = consultation.corrections.routings
        if routings is not self._routings or consultation.names is not self._names:
            keys, known = [*map(_key, routings)], self._read if consultation.names is self._names else {}
            self._terms = {k: self._terms.get(k) or frozenset(terms(explained(" ".join(k[0])))) for k in keys}
            self._read = {key: known[key] for key in keys if key in known}
            self._routings, self._names = routings, consultation.names

    def _matches(self, consultation: Consultation, question: Question, plain: Decision) -> Iterator[_Match]:
        asked = Asking(consultation, question)
        sure = plain.chosen.path.id if plain.chosen and plain.reply.confidence >= SURE_FROM else None
        for routing in self._nearest(consultation, question):
            if (key := _key(routing)) not in self._read:
                self._read[key] = _read(consultation, routing)
            taught = self._read[key]
            if taught and (source := asked.source(taught.document)):
                places = asked.place(source, taught.row), taught.place
                odds = odds_of_same(*places)
                is_bold = not routing.document or (sure is not None and sure not in taught.favourites)
                is_enough = not is_bold and sure is None and is_alike(signals(*places))
                if is_enough or odds >= (CLEARLY_SAME_FROM if is_bold else SAME_FROM):
                    yield _Match(routing, taught.question, Candidate(source, taught.row), odds)

    def _nearest(self, consultation: Consultation, question: Question) -> list[Routing]:
        found = {source.compiled.document.id for source in consultation.sources(question)[:3]}

        def nearness(routing: Routing) -> float:
            own = self._terms[_key(routing)]
            shared = sum(weight for term, weight in question.weights.items() if term in own)
            return shared / float((len(own) + 4) ** 0.5) + (routing.document in found)

        return sorted(filter(nearness, reversed(self._routings)), key=nearness, reverse=True)[:MOST_COMPARED]


def _key(routing: Routing) -> _Key:
    return routing.turns, routing.document, routing.path


def _read(consultation: Consultation, routing: Routing) -> _Taught | None:
    """Without a path, its place is where the finder takes it."""
    consultation = replace(consultation, role=routing.role, clinician_documents=True, crisis=False)
    asking = Asking.of(consultation, routing.turns)
    found = consultation.sources(asking.question)
    document = routing.document or (found[0].compiled.document.id if found else "")
    if (source := asking.source(document)) is None:
        return None
    best_first = (Candidate(source, int(row)) for row in np.argsort(-asking.scores(source), kind="stable"))
    if routing.path:
        branch = next((each for each in best_first if each.path.id == routing.path), None)
    else:
        branch = min(best_first, key=lambda each: bool(routing.document) and each.status == "not_met")
    if branch is None:
        return None
    return _Taught(asking.question, document, branch.row, asking.place(source, branch.row), asking.favourites())


def _obstacle(consultation: Consultation, match: _Match, plain: Routed) -> Obstacle | None:
    branch, declines = match.branch, match.routing.document is None
    if declines:
        written = (consultation.corrections.passages.get(each.path.document) for each in plain.decision.answers)
        if any(passage and passage.action > match.routing.action for passage in written):
            return "newer"
    elif _lacks_its_medicine(consultation, match):
        return "unnamed"
    why = obstacle(branch, match.taught, plain.ranking, plain.decision, declines=declines)
    return why or (None if declines or consultation.allowed(branch) else "withheld")


def _lacks_its_medicine(consultation: Consultation, match: _Match) -> bool:
    """A medicine's document may answer a question that names none, but not with a dose, nor if the taught one did."""
    source, document = match.branch.source, match.branch.path.document
    if consultation.source(source.question, document):
        return False
    was_named = consultation.source(match.taught, document) is not None
    return was_named or match.branch.gives_dose or not may_answer(source.medicines, source.question)


def _followed(consultation: Consultation, match: _Match, steering: Steering, plain: Routed, decide: Decide) -> Routed:
    branch, pool = match.branch, plain.ranking.pool
    if match.routing.document is None:
        return Routed(plain.ranking, decide(Ranking()), steering)
    if plain.decision.reply.path == branch.path.id:
        return replace(plain, steering=replace(steering, is_untried=False))
    given = {quantity.measure for quantity in match.taught.quantities if quantity.unit}
    lacks_fact = any(unknown.measure in given for unknown in unknowns_of(branch, pool))
    confidence = max(min(float(sigmoid(np.array(match.odds))), SUREST), consultation.min_confidence)
    ranking = settled(branch, (branch, *pool), confidence, lacks_fact=lacks_fact)
    return Routed(ranking, decide(ranking), steering)


def _under_its_subject(consultation: Consultation, question: Question, plain: Routed, decide: Decide) -> Routed:
    """A written passage is part of its subject's trees, so it gives way to a referral there that the person meets."""
    chosen, written = plain.decision.chosen, consultation.corrections.passages
    if chosen is None or chosen.path.document not in written:
        return plain
    ranking = consultation.rank([s for s in consultation.sources(question) if s.compiled.document.id not in written])
    other = (decision := decide(ranking)).chosen
    is_graver = other and other.path.urgency > chosen.path.urgency and other.status == "met"
    return Routed(ranking, decision) if is_graver else plain
