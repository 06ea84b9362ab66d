"""What a message takes from the conversation, and what it leaves to the next turn and the journal."""

from dataclasses import replace
from functools import partial, reduce

from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.ranking import Ranking
from engine.case.cues import says_not_sure
from engine.case.model import Case, Fact
from engine.conversation.context import is_on_topic
from engine.conversation.known import noted
from engine.conversation.model import Considered, Conversation, Turn
from engine.conversation.offers import is_near, offered
from engine.conversation.trace import Trace

MOST_MESSAGES = 8
MOST_CONSIDERED = 5


def asked_so_far(conversation: Conversation, case: Case) -> tuple[str, ...]:
    before = conversation.case
    return conversation.asked if (case.about, case.topic) == (before.about, before.topic) else ()


def messages_with(text: str, before: Conversation, case: Case) -> tuple[str, ...]:
    return (*(before.messages if case.topic == before.case.topic else ()), text)[-MOST_MESSAGES:]


def remembered(consultation: Consultation, before: Conversation, text: str, trace: Trace, decision: Decision) -> Turn:
    case, ranking = trace.question.case, trace.ranking
    messages = messages_with(text, before, case)
    quoted = decision.chosen or next(iter(decision.excerpts), None)
    about = quoted.source if quoted else next(filter(is_near, trace.sources), None)
    reply, thread = offered(consultation, decision, about, before, trace)
    asked, waiting_for = asked_so_far(before, case), decision.waiting_for
    after = Conversation(
        messages,
        about.compiled.document.id if about else None,
        (*asked, waiting_for) if waiting_for and thread.question else asked,
        waiting_for,
        before.crisis,
        decision.buttons,
        reply.confidence,
        case,
        thread=thread,
    )
    pairs = zip(ranking.candidates[:MOST_CONSIDERED], ranking.chances, strict=False)
    considered = tuple(Considered(c.path.document, c.path.id, round(chance, 3)) for c, chance in pairs)
    reply = replace(reply, known=noted(before, case, text))
    return Turn(reply, after, "\n".join(messages), _described(case), considered, _open_branch(ranking), trace=trace)


def read_into(consultation: Consultation, text: str, conversation: Conversation) -> tuple[Case, Case]:
    """The case before the message, and after it."""
    kept = conversation.case
    before = kept if kept.asks else reduce(consultation.read, conversation.messages, kept)
    is_unsure = bool(conversation.waiting_for and before.asks) and says_not_sure(text)
    if is_unsure:
        return before, before
    return before, consultation.read(
        before, text, conversation.waiting_for, partial(is_on_topic, consultation, conversation)
    )


def _described(case: Case) -> tuple[str, ...]:
    def described(fact: Fact) -> str:
        return f"{fact.concept or 'told'}{'' if fact.status == 'present' else f' ({fact.status})'}: {fact.words}"

    return tuple(described(fact) for fact in case.person.facts if not fact.is_story)


def _open_branch(ranking: Ranking) -> str | None:
    """A closely matching path whose numbers the person fails, when no sibling covers them either."""
    failed = next((candidate for candidate in ranking.pool[:3] if candidate.ruled_out), None)
    if failed is None or any(
        v.status == "met" and not c.ruled_out for c in failed.siblings() for _, v in c.verdicts[-1:]
    ):
        return None
    return failed.path.id
