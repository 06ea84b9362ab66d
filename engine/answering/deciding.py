"""From a ranking to a reply: answer with the branch that applies, ask for what decides it, or decline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.answering.candidates import Candidate
from engine.answering.cautions import cautions_for, met_bar
from engine.answering.chain import chain_of
from engine.answering.entailment import Examiner
from engine.answering.follow_up import Split, best_split
from engine.answering.quoting import Citations, answer_of
from engine.answering.ranking import Ranking
from engine.answering.reply import Level, Note, Reply, Role

MOST_QUESTIONS = 3
ASK_FROM = 0.3
CONTENDER = 0.15  # Of the best path's chance.
MOST_TESTED = 3


@dataclass(frozen=True)
class Decision:
    reply: Reply
    chosen: Candidate | None = None
    waiting_for: str | None = None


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
        split = best_split(ranking)
        if split and (ranking.doubt >= ASK_FROM or split.unknown.measure in asked or self._would_guess(ranking, split)):
            if not may_ask or split.unknown.measure in asked or len(asked) >= MOST_QUESTIONS:
                return self._side_by_side(split, ranking.confidence)
            passage = self.citations.cite(split.candidate.source.compiled, split.candidate.path, self.level)
            reply = Reply("follow_up", follow_up=split.follow_up, confidence=round(ranking.doubt, 3))
            passages = self.citations.passages[passage : passage + 1]
            return Decision(replace(reply, passages=passages), split.candidate, split.unknown.measure)
        best = self._applying(ranking) if ranking.confidence >= self.min_confidence else None
        if best is None:
            return Decision(Reply("no_answer", reason="not_covered", confidence=round(ranking.confidence, 3)))
        if self.role == "patient" and best.path.purpose == "dosage" and best.gives_dose:
            best = met_bar(best, self.examiner, self.allowed) or best
        return Decision(self.answer(best, ranking.confidence), best)

    def answer(self, best: Candidate, confidence: float, others: Sequence[Candidate] = ()) -> Reply:
        compiled = best.source.compiled
        self.citations.cite(compiled, best.path, self.level)
        chain = chain_of(best, self.examiner, self.citations, self.level)
        also = tuple(self.citations.quote(other.source.compiled, other.path, self.level) for other in others)
        cautions = cautions_for(best, self.role, self.citations, self.allowed)
        prescribed = compiled.document.product.prescription if compiled.document.product else not best.path.for_patients
        shows_dose = any(shown.gives_dose for shown in (best, *others))
        notes: tuple[Note, ...] = ("confirm_dose",) if self.role == "patient" and prescribed and shows_dose else ()
        return Reply(
            "answer",
            answer=answer_of(compiled, best.path),
            chain=tuple(chain),
            passages=self.citations.passages,
            cautions=cautions,
            confidence=round(confidence, 3),
            also=also,
            notes=notes,
            path=best.path.id,
        )

    def _would_guess(self, ranking: Ranking, split: Split) -> bool:
        """A row of a dosing table is never picked for someone whose place in the table is unknown."""
        best, unknown = ranking.candidates[0], split.unknown
        row = [r for premise in best.conditions if premise.origin == "row" for r in premise.ranges if r.unit]
        is_open = any(r.measure == unknown.measure and (r.measure != "age" or r.high) for r in row)
        return is_open and best.gives_dose and bool(unknown.rivals) and ranking.confidence >= self.min_confidence

    def _side_by_side(self, split: Split, confidence: float) -> Decision:
        first, *others = (branch for branch in split.branches if self.allowed(branch))
        reply = self.answer(first, confidence, others)
        return Decision(replace(reply, notes=("side_by_side", *reply.notes)), first)

    def _applying(self, ranking: Ranking) -> Candidate | None:
        """The best path that the person has not ruled out, or a more urgent contender whose premise they meet."""
        pairs = zip(ranking.candidates[:MOST_TESTED], ranking.chances, strict=False)
        contenders = [candidate for candidate, chance in pairs if chance >= CONTENDER * ranking.chances[0]]
        best = next((candidate for candidate in contenders if not self._is_denied(candidate)), None)
        if best is None or not best.path.urgency:
            return best
        more_urgent = (c for c in contenders if c.source is best.source and c.path.urgency > best.path.urgency)
        return next((other for other in more_urgent if self.examiner.innermost(other).status == "met"), best)

    def _is_denied(self, candidate: Candidate) -> bool:
        """It would act on a condition that the person says is not so."""
        if candidate.path.needs > 1:
            possible = sum(self.examiner.innermost(other).status != "not_met" for other in candidate.siblings())
            return possible < candidate.path.needs
        if not candidate.conditions or candidate.conditions[-1].exception:
            return False
        return (candidate.path.urgency > 0 or candidate.gives_dose) and self.examiner.innermost(
            candidate
        ).status == "not_met"
