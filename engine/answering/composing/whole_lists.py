"""Some questions ask for a list of conditions itself: "Who should not take it?", "When should I see a doctor?"."""

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.reply import Role
from engine.language.terms import terms
from engine.question.cues import CUES, plain
from engine.trees.mining.cues import PURPOSES


def list_asked_for(source: Source, role: Role) -> list[Candidate]:
    """The items of that list. Empty if the message holds any fact that could pick one of them."""
    question = source.question
    asked = plain(" ".join(ask.words for ask in question.case.asks))
    asks_bars = CUES["who_must_not"].search(asked)
    text = asked if asks_bars else plain(" ".join(question.said))
    cue = asks_bars or CUES["when_to_get_help"].search(text)
    if not cue or not source.is_named or (question.quantities and not asks_bars):
        return []
    if len(set(terms(text.replace(cue[0], ""))) - source.index.title) > bool(question.medicines):
        return []
    lists = ([Candidate(source, row) for row in rows] for rows in source.index.siblings.values())
    fitting = [
        items for items in lists if (_bars(items[0]) if asks_bars else items[0].path.urgency) and items[0].conditions
    ]
    # The mildest call for help is the answer, and the more urgent ones come with it as cautions.
    return min(
        fitting,
        key=lambda items: (items[0].path.for_patients != (role == "patient"), items[0].path.urgency),
        default=[],
    )


def _bars(item: Candidate) -> bool:
    return item.path.purpose == "contraindication" or bool(PURPOSES["contraindication"].search(item.path.decision.text))
