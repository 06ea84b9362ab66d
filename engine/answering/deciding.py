"""From a ranking to a reply: answer with the branch that applies, ask for what decides it, or decline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.answering.branching import Walker
from engine.answering.candidates import Candidate
from engine.answering.chain import chain_of
from engine.answering.companion import companion_of, with_companion
from engine.answering.entailment import Examiner
from engine.answering.follow_up import Split, best_split, is_for_adults
from engine.answering.quoting import Citations, answer_of
from engine.answering.ranking import Ranking
from engine.answering.reply import Level, Note, Reply, Role
from engine.answering.sureness import is_sure, is_what_was_asked
from engine.answering.unknowns import unknowns_of
from engine.answering.whole_lists import list_asked_for
from engine.case.replies import WHETHER

MOST_QUESTIONS = 3
ASK_FROM = 0.3


@dataclass(frozen=True)
class Decision:
    reply: Reply
    chosen: Candidate | None = None
    waiting_for: str | None = None
    buttons: tuple[tuple[str, str], ...] = ()
    also: tuple[Candidate, ...] = ()  # The other paths that the reply offers as its answer.

    @property
    def answers(self) -> tuple[Candidate, ...]:
        return (self.chosen, *self.also) if self.chosen and self.reply.kind == "answer" else ()


@dataclass(frozen=True)
class Decider:
    """Decides one question."""

    examiner: Examiner
    citations: Citations
    role: Role
    allowed: Callable[[Candidate], bool]
    min_confidence: float
    level: Level = "passage"

    def decide(self, ranking: Ranking, asked: Sequence[str], *, may_ask: bool) -> Decision:
        """`asked` holds the facts asked for so far. One that is still unknown puts its branches side by side."""
        if not ranking.candidates:
            return Decision(Reply("no_answer", reason="not_covered"))
        if items := [*filter(self.allowed, list_asked_for(ranking.candidates[0].source, self.role))]:
            return Decision(self._whole_list(items, max(ranking.confidence, self.min_confidence)), items[0])
        relevance = min(ranking.confidence + ranking.doubt, 1.0)
        is_relevant = relevance >= ASK_FROM or is_what_was_asked(ranking.candidates[0])
        split = (_forced_split(ranking.candidates[0], ranking.pool) or _raised_split(ranking)) if is_relevant else None
        if split is None and ranking.doubt >= ASK_FROM:
            split = best_split(ranking)
        if split:
            if not may_ask or split.unknown.measure in asked or len(asked) >= MOST_QUESTIONS:
                return self._side_by_side(split, ranking.confidence)
            passage = self.citations.cite(split.candidate.source.compiled, split.candidate.path, self.level)
            reply = Reply("follow_up", follow_up=split.follow_up, confidence=round(relevance, 3))
            passages = self.citations.passages[passage : passage + 1]
            return Decision(replace(reply, passages=passages), split.candidate, split.unknown.measure, split.buttons())
        walker = Walker(self.examiner, self.allowed)
        best = walker.applying(ranking) if is_sure(ranking, self.min_confidence) else None
        if best is None:
            return Decision(Reply("no_answer", reason="not_covered", confidence=round(ranking.confidence, 3)))
        return Decision(self.answer(best, ranking.confidence, companion=companion_of(best, ranking, walker)), best)

    def answer(
        self,
        best: Candidate,
        confidence: float,
        others: Sequence[Candidate] = (),
        companion: Candidate | None = None,
        *,
        alone: bool = False,
    ) -> Reply:
        """`alone` leaves out the neighbouring sentences, which may hold the very dose that is withheld."""
        compiled = best.source.compiled
        shown = replace(best.path, context=()) if alone else with_companion(best, companion)
        self.citations.cite(compiled, shown, self.level)
        chain = chain_of(best, self.examiner, self.citations, self.level)
        if companion:
            chain += [
                step for step in chain_of(companion, self.examiner, self.citations, self.level) if step not in chain
            ]
        also = tuple(self.citations.quote(other.source.compiled, other.path, self.level) for other in others)
        prescribed = compiled.document.product.prescription if compiled.document.product else best.source.is_medicine
        shows_dose = any(quoted.gives_dose for quoted in (best, companion or best, *others))
        notes: tuple[Note, ...] = ("confirm_dose",) if self.role == "patient" and prescribed and shows_dose else ()
        return Reply(
            "answer",
            answer=answer_of(compiled, shown),
            chain=tuple(chain),
            passages=self.citations.passages,
            confidence=round(confidence, 3),
            also=also,
            notes=notes,
            path=best.path.id,
        )

    def _whole_list(self, items: list[Candidate], confidence: float) -> Reply:
        first = items[0]
        whole = replace(first.path, context=tuple(span for item in items for span in item.path.quote))
        self.citations.cite(first.source.compiled, whole, self.level)
        reply, text = self.answer(first, confidence), answer_of(first.source.compiled, whole)
        chain = tuple(step for step in reply.chain if step.status is None)
        return replace(reply, answer=text, chain=chain)

    def _side_by_side(self, split: Split, confidence: float) -> Decision:
        first, *others = (branch for branch in split.branches if self.allowed(branch))
        reply = self.answer(first, confidence, others)
        return Decision(replace(reply, notes=("side_by_side", *reply.notes)), first, also=tuple(others))


def _forced_split(best: Candidate, pool: Sequence[Candidate]) -> Split | None:
    """A dose is never picked from a table, or from an either-or, for someone whose place in it is unknown."""
    about_child = best.source.question.about_child
    places = {
        bounds.measure
        for premise in best.conditions
        if premise.origin in ("row", "column") and (about_child or not any(map(is_for_adults, premise.ranges)))
        for bounds in premise.ranges
        if bounds.unit
    }
    unknowns = unknowns_of(best, pool) if best.gives_dose else ()
    deciding = (u for u in unknowns if u.rivals and (u.measure in places or u.measure.startswith(WHETHER)))
    return next((Split(best, unknown) for unknown in deciding), None)


def _raised_split(ranking: Ranking) -> Split | None:
    """The person asks for a dose and brings up, say, their kidneys, on which a likely dose depends."""
    best = ranking.candidates[0]
    question = best.source.question
    doses = (c for c in ranking.candidates if c.source is best.source and c.gives_dose and not best.gives_dose)
    splits = (Split(dose, unknown) for dose in doses for unknown in unknowns_of(dose, ranking.pool))
    raised = (s for s in splits if s.unknown.tested and s.unknown.rivals and s.unknown.measure in question.unmeasured)
    return next(raised, None) if "dosage" in question.intents else None
