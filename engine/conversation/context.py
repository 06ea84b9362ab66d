"""A question about a medicine, in the middle of a conversation about a complaint."""

from engine.answering.finding.sources import Source
from engine.case.asks import is_complaint
from engine.concepts.vocabulary import concept
from engine.conversation.model import Conversation
from engine.question.question import Question


def in_context(sources: list[Source], question: Question, before: Conversation) -> list[Source]:
    """Where the medicine has no document, the complaint's own leaflet speaks for it, and no other complaint's."""
    case, asked = question.case, question.subjects
    is_new = any(is_complaint(fact) and fact not in before.case.person.facts for fact in question.facts)
    if not asked or is_new or case.about != before.case.about or any(each.medicines & asked for each in sources):
        return sources
    own = (each for each in sources if each.compiled.document.id == before.document and not each.is_medicine)
    naming = [each for each in own if any(asked.intersection(concept(name).ingredients) for name in each.index.naming)]
    return naming or sources
