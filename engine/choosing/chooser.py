"""In doubt, the large model says where the walk starts. The walk, its tests and the quoting are as ever."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.answering.composing.statements import shown
from engine.answering.consultation import Consultation
from engine.answering.deciding import MOST_QUESTIONS, Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.choosing.ballot import Ballot, ballot_of
from engine.choosing.client import LargeModel
from engine.choosing.model import MOST_CHOSEN, Choice, Consulted
from engine.settings import LargeModelSettings


class Chooser:
    def __init__(self, settings: LargeModelSettings) -> None:
        self._model, self._sure_from = LargeModel(settings), settings.sure_from

    def reconsider(
        self,
        consultation: Consultation,
        ranking: Ranking,
        own: Decision,
        messages: Sequence[str],
        asked: Sequence[str],
        *,
        may_ask: bool,
    ) -> tuple[Decision, Consulted | None]:
        """`own` is the built-in decision, and `asked` holds the facts asked for so far."""
        if consultation.crisis or not ranking.candidates or not self._is_in_doubt(own):
            return own, None
        if not all(_may_be_sent(consultation, each) for each in (ranking.candidates[0], *own.answers, *own.excerpts)):
            return own, None
        pool = [each for each in ranking.pool if _may_be_sent(consultation, each)]
        found = (each for each in (*own.answers, *ranking.candidates, *pool) if _may_be_sent(consultation, each))
        unaskable = asked if may_ask and len(asked) < MOST_QUESTIONS else None
        ballot = ballot_of((each for each in found if not each.is_denied), pool, unaskable)
        text = ballot.text(consultation.role, messages, ranking.candidates[0].source.question)
        choice = self._model.choose(text, [*ballot.branches, *ballot.questions])
        if not isinstance(choice, Choice):
            return own, choice
        decision = _followed(consultation, ranking, own, ballot, choice, asked, may_ask=may_ask)
        if decision is None:
            return own, "nonsense"
        is_kept = choice.verdict != "answer" or ballot.among(choice.ids)[0] in decision.answers
        return decision, choice.verdict if is_kept else "overruled"

    def close(self) -> None:
        self._model.close()

    def _is_in_doubt(self, own: Decision) -> bool:
        """An urgent referral that the person meets is never held up."""
        if any(each.path.urgency > 1 and each.status == "met" for each in own.answers):
            return False
        return own.reply.kind != "answer" or own.reply.confidence < self._sure_from


def _may_be_sent(consultation: Consultation, branch: Candidate) -> bool:
    """An operator's passage keeps its own rules, and a patient's turn shows the model no restricted document."""
    document = branch.path.document
    is_open = consultation.role == "clinician" or consultation.library.audience(document) == "everyone"
    return is_open and document not in consultation.corrections.passages


def _followed(
    consultation: Consultation,
    ranking: Ranking,
    own: Decision,
    ballot: Ballot,
    choice: Choice,
    asked: Sequence[str],
    *,
    may_ask: bool,
) -> Decision | None:
    """None if the verdict lacks the ids that it needs."""
    decider, confidence = consultation.decider(), consultation.min_confidence
    branches = ballot.among(choice.ids)[:MOST_CHOSEN]
    splits = next((ballot.questions[name] for name in choice.ids if name in ballot.questions), [])
    if choice.verdict == "none":
        return decider.decide(Ranking(), asked, may_ask=False)
    if choice.verdict == "lacking" and splits:
        return decider.question(next((s for s in splits if s.candidate in branches), splits[0]), confidence)
    if not branches:
        return None
    if choice.verdict != "answer":
        alike = [each for each in branches if each.source is branches[0].source]
        return decider.excerpt([(each, shown([each])) for each in alike], 0)
    # We cannot know how good this model is, so only our own agreement lifts its answer out of the review queue.
    if own.answers and own.answers[0].path.id == branches[0].path.id:
        confidence = max(confidence, own.reply.confidence)
    even = np.zeros(len(branches), np.float32)
    settled = replace(ranking, candidates=tuple(branches), scores=even, signals=None, given=(confidence, 0))
    return decider.decide(settled, asked, may_ask=may_ask)
