"""From a ranking to one of four outcomes: the branch, a question, an excerpt, or a decline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.answering.composing.chain import chain_of
from engine.answering.composing.quoting import Citations, answer_of
from engine.answering.composing.statements import answering, excerpted, shown, step_alone
from engine.answering.composing.whole_lists import list_asked_for
from engine.answering.confidence import Confidence, confidence_of, outcome_signals
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.coverage import is_beside_the_point, is_other_form
from engine.answering.finding.ranking import Ranking
from engine.answering.reply import Level, Note, Reply, Role
from engine.answering.walking.follow_up import Split, best_split, forced_split, is_sought
from engine.answering.walking.walk import walk
from engine.language.doses import gives_dose
from engine.library.compiled import Vectors
from engine.models.networks import Weights
from engine.question.publishers import LOCAL
from engine.trees.dimensions import MEDICINE
from engine.trees.model import Path

MOST_QUESTIONS, MOST_EXCERPTS = 3, 6
DOSING = ("dose", "how_to_take", "duration", "treatment", "none", "stopping")
EXCERPT_FROM = 0.45
ASK_FROM, ASK_SHARE = 0.1, 0.25  # The surer the answer, the surer we must be that a fact is lacking.


@dataclass(frozen=True)
class Decision:
    reply: Reply
    chosen: Candidate | None = None
    waiting_for: str | None = None
    buttons: tuple[tuple[str, str], ...] = ()
    also: tuple[Candidate, ...] = ()  # The other paths that the reply offers as its answer.
    excerpts: tuple[Candidate, ...] = ()  # One for each of the reply's.

    @property
    def answers(self) -> tuple[Candidate, ...]:
        return (self.chosen, *self.also) if self.chosen and self.reply.kind == "answer" else ()


@dataclass(frozen=True, eq=False)
class Walked:
    """Where the walk ended, and what could be made of it."""

    statements: list[Candidate]  # The branch comes first.
    forced: Split | None
    split: Split | None
    signals: Vectors | None


def walked(ranking: Ranking, allowed: Callable[[Candidate], bool]) -> Walked:
    ranking = _table_first(ranking)
    best = walk(ranking, allowed)
    statements, splits = answering(best, ranking), (forced_split(best, ranking.pool), best_split(ranking))
    signals = None if ranking.signals is None else outcome_signals(ranking, best, shown(statements), splits)
    return Walked(statements, *splits, signals)


def _table_first(ranking: Ranking) -> Ranking:
    """The rows of a dose table share their chance, so a mere remark can outrank each of them."""
    best, chances = ranking.candidates[0], ranking.chances
    doses = [
        other.gives_dose and (other.source is best.source or other.source.is_named) for other in ranking.candidates
    ]
    is_remark = best.source.question.aspect == "dose" and not best.gives_dose and best.act == "inform"
    if not is_remark or np.dot(doses, chances) <= chances[0]:
        return ranking
    first = doses.index(True)
    behind = ranking.scores[0] - ranking.scores[first]
    return ranking.weighted(np.array(doses, np.float32) * (behind + 0.01))


@dataclass(frozen=True)
class Decider:
    """Makes one reply, whose passages it numbers from 0."""

    citations: Citations
    role: Role
    allowed: Callable[[Candidate], bool]
    weights: Weights
    min_confidence: float
    level: Level = "passage"

    def decide(self, ranking: Ranking, asked: Sequence[str], *, may_ask: bool) -> Decision:
        """`asked` holds the facts asked for so far. One that is still unknown puts its branches side by side."""
        if not ranking.candidates or is_other_form(ranking.candidates[0]):
            return Decision(Reply("no_answer", reason="not_covered"))
        end = walked(ranking, self.allowed)
        sure = Confidence(*ranking.given, 1) if end.signals is None else confidence_of(end.signals, self.weights)
        if items := [*filter(self.allowed, list_asked_for(ranking.candidates[0].source, self.role))]:
            return Decision(self._whole_list(items, max(sure.right, self.min_confidence)), items[0])
        relevance = min(sure.near + sure.lacking, 1.0)
        split = self._split(end, sure) if relevance >= EXCERPT_FROM else None
        asked = (*asked, split.asked) if split and is_sought(split.candidate, split.unknown) else asked
        if split and may_ask and split.asked not in asked and len(asked) < MOST_QUESTIONS:
            return self.question(split, relevance)
        is_alone = split and sum(map(self.allowed, split.branches)) < 2 and sure.right < self.min_confidence
        if split and not is_alone and (split.asked in asked or sure.right + sure.lacking >= self.min_confidence):
            return self._side_by_side(split, sure.right)
        if sure.right >= self.min_confidence and not is_beside_the_point(end.statements[0]):
            best, *beside = end.statements
            return Decision(self.answer(best, sure.right, beside=beside), best)
        if split or sure.near - sure.lacking * (end.forced is not None) >= EXCERPT_FROM:
            return self.excerpt([*excerpted(ranking)][:MOST_EXCERPTS], sure.right)
        return Decision(Reply("no_answer", reason="not_covered", confidence=round(sure.right, 3)))

    def answer(
        self,
        best: Candidate,
        confidence: float,
        others: Sequence[Candidate] = (),
        beside: Sequence[Candidate] = (),
        *,
        alone: bool = False,
    ) -> Reply:
        """`alone` leaves out the neighbouring sentences, which may hold the very dose that is withheld."""
        compiled = best.source.compiled
        path = replace(best.path, context=()) if alone else shown([best, *beside])
        self.citations.cite(compiled, path, self.level)
        chain = dict.fromkeys(step for each in (best, *beside) for step in chain_of(each, self.citations, self.level))
        also = tuple(self.citations.quote(other.source.compiled, shown([other]), self.level) for other in others)
        if step := step_alone(best, path):
            path, also = step, (*also, self.citations.quote(compiled, path, self.level))
        return Reply(
            "answer",
            answer=answer_of(compiled, path),
            chain=tuple(chain),
            passages=self.citations.passages,
            confidence=round(confidence, 3),
            also=also,
            notes=self._notes(best, [answer_of(compiled, path), *(quote.text for quote in also)]),
            path=best.path.id,
        )

    def excerpt(self, branches: Sequence[tuple[Candidate, Path]], confidence: float) -> Decision:
        quotes = tuple(self.citations.quote(each.source.compiled, path, self.level) for each, path in branches)
        candidates = tuple(each for each, _ in branches)
        notes, cited = self._notes(candidates[0], [quote.text for quote in quotes]), self.citations.passages
        reply = Reply("no_answer", reason="unsure", excerpts=quotes, passages=cited, notes=notes)
        return Decision(replace(reply, confidence=round(confidence, 3)), excerpts=candidates)

    def question(self, split: Split, relevance: float) -> Decision:
        self.citations.cite(split.candidate.source.compiled, split.candidate.path, self.level)
        cited, confidence = self.citations.passages, round(relevance, 3)
        reply = Reply("follow_up", passages=cited, follow_up=split.follow_up, confidence=confidence)
        return Decision(reply, split.candidate, split.asked, split.buttons())

    def _split(self, end: Walked, sure: Confidence) -> Split | None:
        """Someone who did not ask for a dose is asked what a dose depends on only if that would be the answer."""
        is_due = end.split and sure.lacking >= max(ASK_FROM, ASK_SHARE * sure.right)
        split = end.forced or (end.split if is_due else None)
        if split is None or not split.candidate.gives_dose or split.unknown.measure == "age":
            return split
        return split if split.candidate.source.question.aspect in DOSING or sure.right >= self.min_confidence else None

    def _notes(self, first: Candidate, texts: Sequence[str]) -> tuple[Note, ...]:
        product = first.source.compiled.document.product
        doses_one = first.source.is_medicine or any(choice.dimension == MEDICINE for choice, _ in first.choices)
        is_prescribed = product.prescription if product else doses_one
        due: dict[Note, bool] = {
            "confirm_dose": self.role == "patient" and is_prescribed and any(map(gives_dose, texts)),
            "other_source": not first.source.is_asked_for and first.source.question.publishers != {LOCAL},
        }
        return tuple(note for note, is_due in due.items() if is_due)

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
