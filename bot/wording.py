"""All of our own words about a reply, as plain text. Each front end escapes and styles them."""

import calendar
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import yaml

from engine.answering.reply import (
    MAX_QUESTION_CHARACTERS,
    Citation,
    Known,
    Note,
    Quote,
    Reason,
    Reply,
    Role,
    Status,
    Step,
    Urgency,
)
from engine.choosing.model import Consulted
from engine.language.doses import gives_dose
from engine.settings import EmergencySettings, PracticeSettings

DISCLAIMER = "I quote documents. This is information, not a diagnosis, and it does not replace a clinician."
WHY = "Why"
BECAUSE = "Because"
UNCHECKED = "Check that this applies"
ANSWER = "Answer"
LIMITS = "Limits"
ALSO = "Also"
CAUTIONS = "Take care"
LIKELY_CAUTIONS = "Check whether this applies"
MET_CAUTIONS = "Read this first"
SOURCE = "Source"
PASSAGES = "Supporting passages"
HELD = "Getting help comes first. If it has come, or I misread you, say “start over”."
DECIDED: dict[Consulted | None, str] = {
    None: "The built-in result. The large model was not asked.",
    "answer": "The large model chose this branch.",
    "lacking": "The large model found that a fact is lacking.",
    "unsure": "The large model chose these excerpts.",
    "none": "The large model found no branch that answers.",
    "overruled": "The built-in rules overruled the large model's choice.",
    "slow": "The built-in result. The large model was too slow.",
    "down": "The built-in result. The large model was out of use.",
    "nonsense": "The built-in result. The large model gave no valid choice.",
}
WORDS_NOT_KEPT = "(words not kept)"

MARKS: dict[Status, str] = {"met": "✓", "not_met": "✗", "unknown": "?"}
DECISION_MARK = "→"
CONTEXT_MARK = "•"
QUOTE_MARK = "▸"

IF_WORSE = "If it is severe, getting worse or worrying you, ask a pharmacist or doctor today."
REASONS: dict[Reason, str] = {
    "not_covered": "My documents do not answer that, and I will not guess. A pharmacist or doctor can help.",
    "unsure": "This is the closest I found. I could not tell whether it applies to you.",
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
    "noted": "What would you like to ask?",
    "known": "This is what I hold, until the conversation ends. To correct something, just tell me.",
    "person": "I am a program, and cannot book anything or pass a message on. A person can help:",
    "misread": "Sorry about that. Did you mean one of these? If not, try asking in other words.",
    "no_more": "I found nothing more on this. You can ask about something in particular.",
    "unmatched": f"I could not match that to my documents, which rules nothing out. {IF_WORSE}",
    "undecided": "Nothing in my documents settled it. More detail may help, such as an age or how long it has lasted.",
}
NOTHING_KNOWN = "I hold no facts about you in this conversation."
NO_OTHER_TREE = "Sorry about that. I found nothing closer. Try other words, and name the medicine or symptom."
SUMMARY = "A summary to pass on"
TOTAL = "total: "
NEXT = "Next"
FORGET = "Forget"
NOTES: dict[Note, str] = {
    "no_sign": "That does not rule anything out: get advice if it gets worse or you are worried.",
    "closest": "This is my closest topic. It may not be what the trouble is.",
    "which_sign": "Please choose the one that applies.",
    "unsure_of_signs": "If you cannot tell, it is safest to ask a person now.",
    "like_a_sign": "I cannot tell whether this is what you describe, so please check:",
    "new_symptom": f"I cannot judge a new symptom. {IF_WORSE}",
    "why": "This is how the source gets there:",
    "why_asked": "The source's advice depends on it.",
    "contact": "I cannot book anything or pass a message on. A person can help:",
    "sample": "This is from a model-written sample library that no clinician has reviewed.",
    "confirm_dose": "Confirm this dose with your prescriber or pharmacist, and change nothing on your own.",
    "side_by_side": "Which of these applies depends on something I do not know, so each is shown with its condition.",
    "sources_differ": "The sources differ on this. Ask a pharmacist or doctor which applies to you.",
    "local_first": "This is local guidance. National guidance, which differs, is shown beside it.",
    "other_source": "I do not have that source, or it does not say. This comes from another.",
    "crisis_line": "If you or someone else is having such thoughts, call {crisis_line}.",
    "also_emergency": "This may also be a medical emergency. Call {number} now if you have not.",
}
# In place of the words above, which send the reader to a pharmacist or doctor.
FOR_CLINICIANS: dict[Reason | Note, str] = {
    "not_covered": "My documents do not answer that, and I will not guess.",
    "unsure": "Closest passages. I could not tell which, if any, fits this case.",
    "person": "I cannot pass a message on. Contacts:",
    "unknown_medicine": "I have no document about that medicine, and will not use another's. Check the spelling.",
    "crisis": "After a sign of suicide or self-harm, I give no dose or overdose text in this conversation.",
    "confirm_dose": "Check this dose against the source before prescribing.",
    "sources_differ": "The sources differ on this.",
    "unmatched": "I could not match that to my documents, which rules nothing out.",
    "new_symptom": "I cannot judge a new symptom.",
    "also_emergency": "Also flagged as time-critical.",
}
# With an excerpt, in place of words about "this dose".
NO_DOSE_CHOSEN: dict[Role, str] = {
    "patient": "Do not pick a dose from it: a line may be meant for someone else.",
    "clinician": "No dose has been selected: check each line's indication and population.",
}
CONFIRM_ANY_DOSE = "Ask your prescriber or pharmacist which dose is yours, and change nothing on your own."
ASK_WHICH = "A pharmacist or doctor can tell you."
_PREFACES: tuple[Note, ...] = (
    "side_by_side",
    "closest",
    "like_a_sign",
    "no_sign",
    "which_sign",
    "unsure_of_signs",
    "why",
    "why_asked",
)
_STATUSES = {"past": "in the past", "family": "in the family", "allergy": "allergy"}
_UNREAD: tuple[Reason, ...] = ("language", "too_long")
_COURTESIES: tuple[Reason, ...] = ("greeting", "thanks")
_DOSE = re.compile(r"\bdos(?:e|age|ing)", re.IGNORECASE)
# The words of a fact may run on into the next phrase, as in "my jaw aches when I".
_LOOSE_END = re.compile(r"^of |(?: (?:an|and|are|but|for|getting|has|have|[iI]|is|my|of|or|the|to|was|when|with))+$")
_FILE_OR_ADDRESS = re.compile(
    r"://|\.(?:md|markdown|txt|html?|xml|(?:nd)?jsonl?|pdf|[ct]sv|docx|xlsx|zip)$", re.IGNORECASE
)


def emergency_line(emergency: EmergencySettings) -> str:
    """For any message that cannot be read or will not be served."""
    return f"In an emergency, call {_contact(emergency, 'number')}."


def urgent_notice(urgent: Urgency, emergency: EmergencySettings, role: Role = "patient") -> str:
    number, crisis_line = _contact(emergency, "number"), _contact(emergency, "crisis_line")
    if urgent == "emergency":
        if role == "clinician":
            return "Possibly time-critical: do not delay assessment or escalation for this answer."
        return f"This may be an emergency. Call {number} now. Do not wait for an answer here."
    if role == "clinician":
        return f"Possible suicide or self-harm: assess the risk now. If this is about you, call {crisis_line}."
    return (
        "If you or someone else may be thinking of suicide or self-harm, you do not have to face it alone."
        f" Call {crisis_line}. If anyone is in danger, or has taken something, call {number} now."
    )


def notice(reply: Reply, emergency: EmergencySettings) -> str:
    """The urgent notice with what raised it, or one line once it has been given. It is empty if none is due."""
    if reply.urgent is None:
        return ""
    said = ", ".join(f"“{words}”" for words in reply.raised_by)
    if not reply.reminder:
        return urgent_notice(reply.urgent, emergency, reply.role) + (f" You said: {said}." if said else "")
    if reply.urgent == "crisis":
        return f"You can call {_contact(emergency, 'crisis_line')} at any time."
    cause = f" ({said})" if said else ""
    if reply.role == "clinician":
        return f"Still flagged as time-critical{cause}."
    return f"Still urgent{cause}: call {_contact(emergency, 'number')} now if you have not."


def no_answer(reply: Reply, emergency: EmergencySettings) -> str:
    """Why there is no answer. It is empty when the urgent notice says all that is needed."""
    if reply.excerpts:
        return _unsure(reply)
    reason = "not_covered" if reply.reason is None or reply.reason == "unsure" else reply.reason
    is_own_business = reason in ("crisis", "known") or (reason, reply.urgent) == ("person", "crisis")
    if reply.urgent and not is_own_business and reply.role == "patient":
        return HELD if reply.reminder and reply.urgent == "emergency" and reason not in _COURTESIES else ""
    if reason == "known" and not reply.known:
        return NOTHING_KNOWN
    if reason == "misread" and all(offer.action == "person" for offer in reply.offers):
        return NO_OTHER_TREE
    sentences = [_worded(reason, REASONS[reason], reply.role)]
    if reason in _UNREAD and reply.role == "patient":
        sentences.append(emergency_line(emergency))
    if reply.topics:
        sentences.append(f"The nearest topics I have: {'; '.join(reply.topics)}.")
    return " ".join(sentences)


def notes(reply: Reply, emergency: EmergencySettings) -> list[str]:
    lines = {"number": _contact(emergency, "number"), "crisis_line": _contact(emergency, "crisis_line")}
    usual = NOTES | {"confirm_dose": CONFIRM_ANY_DOSE} if reply.excerpts or "side_by_side" in reply.notes else NOTES
    return [_worded(note, usual[note], reply.role).format(**lines) for note in reply.notes]


def contacts(reply: Reply, emergency: EmergencySettings, practice: PracticeSettings | None) -> list[str]:
    """The ways to a person, if they were asked for. Under an emergency notice there is only one."""
    if (reply.reason != "person" and "contact" not in reply.notes) or (reply.urgent, reply.role) == (
        "emergency",
        "patient",
    ):
        return []
    numbers = _numbers()[emergency.country]
    lines = {
        "The practice": practice and practice.contact,
        "Open": practice and practice.hours,
        "Out of hours": practice and practice.out_of_hours,
        "Not an emergency": numbers["advice"] if reply.role == "patient" else None,
        "Poisoning, or too much of a medicine": numbers["poisons"],
        "Emergency": _contact(emergency, "number"),
    }
    return [f"{name}: {value}" for name, value in lines.items() if value]


def remembered(reply: Reply) -> str:
    """One line on the facts that this message added."""
    if reply.reason in ("known", "person") or "contact" in reply.notes or reply.urgent:
        return ""
    said_back = {*(step.fact for step in reply.chain), *(quote.fact for quote in reply.cautions)}
    new = [each for each in reply.known if each.is_new and each.words not in said_back]
    whose = f" ({whom(new[0].person).lower()})" if new and new[0].person not in ("me", "patient") else ""
    return f"Noted{whose}: {', '.join(map(told, new))}." if new else ""


def known_by_person(reply: Reply) -> dict[str, list[str]]:
    """For /me and for a summary. A summary is read by someone else, so it says "me" and "my son"."""
    is_summary = reply.reason == "person" or "contact" in reply.notes
    people: dict[str, list[str]] = {}
    for each in reply.known if is_summary or reply.reason == "known" else ():
        name = whom(each.person)
        name = f"About {name.replace('Your', 'my').replace('You', 'me').lower()}" if is_summary else name
        people.setdefault(name, []).append(told(each))
    return people


def whom(person: str) -> str:
    names = {"me": "You", "": "You", "someone": "Someone else"}
    return names.get(person) or (person.capitalize() if person.startswith("patient") else f"Your {person}")


def told(known: Known) -> str:
    words = f"{known.measure} “{_LOOSE_END.sub('', known.words)}”".strip()
    return f"{words} ({_STATUSES[known.status]})" if known.status in _STATUSES else words


def notes_by_place(reply: Reply, emergency: EmergencySettings) -> tuple[str, list[str], str]:
    """What is said before the quotes, what after them, and the small print."""
    worded = dict(zip(reply.notes, notes(reply, emergency), strict=True))
    before = [remembered(reply), *(worded.pop(note, "") for note in _PREFACES)]
    before += [no_answer(reply, emergency)] if reply.kind == "no_answer" else []
    small_print, contact = worded.pop("sample", ""), worded.pop("contact", "")
    after = [*filter(None, (*worded.values(), contact))]
    return " ".join(filter(None, before)), after, small_print if reply.passages or reply.topics else ""


def because(marks: Iterable[str]) -> str:
    """The heading over premises with these marks."""
    return UNCHECKED if set(marks) == {MARKS["unknown"]} else BECAUSE


def met_cautions(reply: Reply) -> list[Quote]:
    """These stand before the answer, and are never folded."""
    return [quote for quote in reply.cautions if quote.met]


def other_cautions(reply: Reply) -> list[Quote]:
    return [quote for quote in reply.cautions if not quote.met]


def mark(step: Step) -> str:
    if step.role == "decision":
        return DECISION_MARK
    return MARKS[step.status] if step.status else CONTEXT_MARK


def fact(part: Step | Quote, known: Iterable[Known] = ()) -> str:
    """What stands beside a premise or a caution: the person's own words, or nothing."""
    if not part.fact:
        return ""
    is_earlier = any(each.words == part.fact and not each.is_new for each in known)
    if len(part.fact.split()) > 2 and " ".join(part.text.split()).rstrip(".").endswith(part.fact.rstrip(".")):
        return "you said so earlier" if is_earlier else "you said so"
    return f"you said{' earlier' * is_earlier}: {_LOOSE_END.sub('', part.fact)}"


def points(step: Step, chain: Sequence[Step]) -> str:
    """A score's total comes after its items."""
    if step.points is None:
        return ""
    before, after = chain[: chain.index(step)], chain[chain.index(step) + 1 :]
    is_last = not any(each.points is not None or each.status == "unknown" for each in after)
    is_total = is_last and step.points == sum(each.points or 0 for each in before)
    return f"{TOTAL * is_total}{step.points:g} point{'s' * (abs(step.points) != 1)}"


def source(cited: Citation) -> str:
    """The title, section, publisher, page and date, without the link."""
    place = " › ".join(dict.fromkeys(filter(None, (cited.title, cited.section))))
    details = ", ".join(filter(None, (cited.source, f"page {cited.page}" if cited.page else "", cited.date)))
    return f"{place} ({details})" if details else place


def credit(cited: Citation, *, titled: bool = True) -> str:
    """The source as a reader needs it: who wrote it and when, and no file name. Without a publisher it is titled."""
    publisher = "" if _FILE_OR_ADDRESS.search(cited.source) else cited.source
    parts = (
        cited.title if titled or not publisher else "",
        publisher,
        f"page {cited.page}" if cited.page else "",
        _day(cited.date) if cited.date else "undated",
    )
    return ", ".join(dict.fromkeys(filter(None, parts)))


def overdue(title: str, review_date: str, role: Role) -> str:
    if role == "clinician":
        return f"“{title}” is past its review date ({_day(review_date)})."
    return f"“{title}” is past its review date ({_day(review_date)}), so it may be out of date."


def overdue_briefly(review_date: str) -> str:
    """Right under its source."""
    return f"It is past its review date ({_day(review_date)})."


def _day(iso: str) -> str:
    """As exact as the document states it."""
    parts = re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])(?:-0?(\d+))?", iso)
    return f"{parts[3] or ''} {calendar.month_name[int(parts[2])]} {parts[1]}".strip() if parts else iso


def _unsure(reply: Reply) -> str:
    sentences = [_worded("unsure", REASONS["unsure"], reply.role)]
    if "confirm_dose" in reply.notes or any(gives_dose(q.text) or _DOSE.search(q.text) for q in reply.excerpts):
        sentences.append(NO_DOSE_CHOSEN[reply.role])
    if reply.role == "patient" and not (reply.urgent or reply.offers) and "confirm_dose" not in reply.notes:
        sentences.append(ASK_WHICH)
    return " ".join(sentences)


def _worded(code: Reason | Note, usual: str, role: Role) -> str:
    return FOR_CLINICIANS.get(code, usual) if role == "clinician" else usual


def _contact(emergency: EmergencySettings, kind: str) -> str:
    return str(getattr(emergency, kind) or _numbers()[emergency.country][kind])


@cache
def _numbers() -> dict[str, dict[str, str]]:
    numbers: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_name("emergency_numbers.yaml").read_bytes())
    return numbers
