"""All of our own words about a reply, as plain text. Each front end escapes and styles them."""

from functools import cache
from pathlib import Path

import yaml

from engine.answering.reply import MAX_QUESTION_CHARACTERS, Citation, Note, Reason, Reply, Status, Step, Urgency
from engine.settings import EmergencySettings

DISCLAIMER = "I quote documents. This is information, not a diagnosis, and it does not replace a clinician."
WHY = "Why"
ALSO = "Also"
CAUTIONS = "Take care"
SOURCE = "Source"
PASSAGES = "Supporting passages"
WORDS_NOT_KEPT = "(words not kept)"

MARKS: dict[Status, str] = {"met": "✓", "not_met": "✗", "unknown": "?"}
DECISION_MARK = "→"
CONTEXT_MARK = "•"

REASONS: dict[Reason, str] = {
    "not_covered": "My documents do not answer that, and I will not guess. A pharmacist or doctor can help.",
    "unknown_medicine": (
        "I have no document about that medicine, and another medicine's would not be safe to use."
        " Check the spelling, or ask a pharmacist."
    ),
    "greeting": "Hello. Ask me about a symptom, a condition or a medicine, and I will quote what my documents say.",
    "thanks": "You are welcome.",
    "language": "I can only read English. Please ask again in English.",
    "empty": "The question is empty. Ask about a symptom, a condition or a medicine.",
    "too_long": f"That is too long for me to read. Please ask in at most {MAX_QUESTION_CHARACTERS:,} characters.",
    "crisis": "I cannot help with that here, but a person can. Please talk to someone now.",
}
NOTES: dict[Note, str] = {
    "sample": "This is from a model-written sample library that no clinician has reviewed.",
    "confirm_dose": "Confirm this dose with your prescriber or pharmacist, and change nothing on your own.",
    "side_by_side": "Which of these applies depends on something I do not know, so each is shown with its condition.",
    "sources_differ": "The sources differ on this. Ask a pharmacist or doctor which applies to you.",
}
NEEDS = {
    "urgent": "Emergency or crisis",
    "unhelpful": "Marked unhelpful",
    "source_changed": "Source text changed",
    "declined": "Declined",
    "low_confidence": "Low confidence",
    "grown": "Newly grown path",
    None: "Not in the queue",
}
_UNREAD: tuple[Reason, ...] = ("language", "too_long")


def emergency_line(emergency: EmergencySettings) -> str:
    """For any message that cannot be read or will not be served."""
    return f"In an emergency, call {_contact(emergency, 'number')}."


def urgent_notice(urgent: Urgency, emergency: EmergencySettings) -> str:
    number = _contact(emergency, "number")
    if urgent == "emergency":
        return f"This may be an emergency. Call {number} now. Do not wait for an answer here."
    return (
        "If you or someone else may be thinking of suicide or self-harm, you do not have to face it alone."
        f" Call {_contact(emergency, 'crisis_line')}."
        f" If anyone is in danger, or has taken something, call {number} now."
    )


def no_answer(reply: Reply, emergency: EmergencySettings) -> str:
    """Why there is no answer. It is empty when the urgent notice says all that is needed."""
    reason = reply.reason or "not_covered"
    if reply.urgent and reason != "crisis":
        return ""
    sentences = [REASONS[reason]]
    if reason in _UNREAD:
        sentences.append(emergency_line(emergency))
    if reply.topics:
        sentences.append(f"The nearest topics I have: {'; '.join(reply.topics)}.")
    return " ".join(sentences)


def notes(reply: Reply) -> list[str]:
    return [NOTES[note] for note in reply.notes]


def mark(step: Step) -> str:
    if step.role == "decision":
        return DECISION_MARK
    return MARKS[step.status] if step.status else CONTEXT_MARK


def fact(step: Step) -> str:
    """What stands beside a premise: the person's own words, or nothing."""
    return f"you said: {step.fact}" if step.fact else ""


def source(cited: Citation) -> str:
    """The title, section, publisher, page and date, without the link."""
    place = " › ".join(dict.fromkeys(filter(None, (cited.title, cited.section))))
    details = ", ".join(filter(None, (cited.source, f"page {cited.page}" if cited.page else "", cited.date)))
    return f"{place} ({details})" if details else place


def _contact(emergency: EmergencySettings, kind: str) -> str:
    return str(getattr(emergency, kind) or _numbers()[emergency.country][kind])


@cache
def _numbers() -> dict[str, dict[str, str]]:
    numbers: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_name("emergency_numbers.yaml").read_bytes())
    return numbers
