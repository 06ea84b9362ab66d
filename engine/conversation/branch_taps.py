"""A tap on a follow-up button goes straight to the branch that the button was made from, with no new search."""

from engine.answering.consultation import Consultation
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking, settled
from engine.conversation.model import Conversation
from engine.question.question import Question


def tapped(consultation: Consultation, conversation: Conversation, text: str, question: Question) -> Ranking | None:
    """None if the text is no button, or its branch has since been retired or has left the library."""
    branches = dict(conversation.branches)
    source = consultation.source(question, conversation.document or "") if text in branches else None
    if source is None:
        return None
    ids = set(branches.values())
    offered = (Candidate(source, row) for row, path in enumerate(source.compiled.paths) if path.id in ids)
    pool = tuple(filter(consultation.allowed, offered))
    chosen = next((branch for branch in pool if branch.path.id == branches[text] and not branch.ruled_out), None)
    # The tap supplies the fact whose absence held the confidence down.
    confidence = max(conversation.confidence, consultation.min_confidence)
    return settled(chosen, pool, confidence, lacks_fact=False) if chosen else None
