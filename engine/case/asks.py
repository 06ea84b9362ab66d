"""What a message asks and of which subject, with what it leaves unsaid taken from the case."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.case.cues import cues_in
from engine.case.facts import Told
from engine.case.model import Ask, Aspect, Case, Subject
from engine.case.people import Reference
from engine.case.tagging import Tags
from engine.concepts.vocabulary import concept
from engine.documents.model import Span
from engine.language.terms import terms

ON_MEDICINES: tuple[Aspect, ...] = (
    *("dose", "how_to_take", "missed_dose", "stopping", "overdose", "interaction", "side_effects", "storage"),
)
NEXT_QUESTION = re.compile(
    r"(?<=\?)\s+|,?\s+(?:and also|and|also),? (?=(?:whats?|how|when|where|why|which|who|can|should|will|is|does|do)\b)",
    re.I,
)
MOST_ASKS = 3
MAYBE_SUBJECT = 0.15
FILLERS = frozenset(terms("instead same now then one other"))


def is_medicine(subject: Subject) -> bool:
    return bool(subject.concept) and concept(subject.concept).kind == "medicine"


def same_subject(one: Subject, other: Subject) -> bool:
    if one.concept and other.concept:
        first, second = concept(one.concept), concept(other.concept)
        return first.name in second.above or second.name in first.above
    return not set(terms(one.words)).isdisjoint(terms(other.words))


def asks_of(
    case: Case, tags: Tags, titled: Sequence[Span], told: Sequence[Told], spoken_of: Sequence[Reference]
) -> tuple[tuple[Ask, ...], bool]:
    """The asks that stand after this message, and whether they open a new topic."""
    text, cues = tags.text, cues_in(tags.text)
    named = _subjects(tags, told, titled)
    before = case.asks[-1] if case.asks and "new_topic" not in cues else Ask("none", (), "")
    spans = [piece for span in tags.asks() for piece in _questions(text, span)][-MOST_ASKS:]
    is_new = bool(named) and not any(same_subject(one, other) for _, one in named for other in before.subjects)
    if is_new and before.subjects and _only_adds(cues, asks=bool(spans), was_medicine=is_medicine(before.subjects[0])):
        named, is_new = [], False
    if (
        is_new
        and len(named) == 1
        and any(map(is_medicine, before.subjects))
        and {tags.aspect(span) for span in spans} == {"interaction"}
    ):
        named, is_new = [*named, *((named[0][0], subject) for subject in before.subjects)], True
    opens = (is_new and bool(before.subjects)) or "new_topic" in cues
    subjects = _distinct(subject for _, subject in named) if is_new else before.subjects
    said = [*(each.span for each in told if not each.fact.is_story), *(Span(r.start, r.end) for r in spoken_of)]
    if before.words and (
        all(_borrows(text, span, said, before.words) for span in spans) if spans else not opens or "borrowing" in cues
    ):
        words = without(before.words, (subject.words for subject in before.subjects)) if opens else before.words
        return (Ask(before.aspect, subjects, words),), opens
    asks = [
        Ask(tags.aspect(span), (_own_subjects(span, named) if len(spans) > 1 else ()) or subjects, span.of(text))
        for span in spans
    ]
    if not named:
        asks = [_of_the_last_medicine(ask, case) for ask in asks]
    elif len({ask.aspect for ask in asks}) == 1 and not all(_is_within(s, spans) for s, _ in named):
        asks = [replace(ask, subjects=subjects) for ask in asks]
    return tuple(asks) or (Ask("none", subjects, ""),), opens


def without(words: str, parts: Iterable[str]) -> str:
    for part in parts:
        words = words.replace(part, "")
    return " ".join(words.split())


def _subjects(tags: Tags, told: Sequence[Told], titled: Sequence[Span]) -> list[tuple[Span, Subject]]:
    """`titled` are the words that only the library knows, as a document's subject."""
    found = []
    for span in (*tags.subjects(), *(span for span in titled if not _is_within(span, tags.subjects()))):
        inside = (each.fact for each in told if each.span.start < span.end and span.start < each.span.end)
        names = [fact.concept for fact in inside if fact.concept and fact.value is None]
        medicines = [name for name in names if concept(name).kind == "medicine"]
        found += [(span, Subject(name, span.of(tags.text))) for name in medicines or names[:1] or [""]]
    if any(is_medicine(subject) and _is_within(span, tags.asks()) for span, subject in found):
        return found
    # Among several medicines the model may waver, and the library will show which of them it can speak for.
    dosing = [ask for ask in tags.asks() if tags.aspect(ask) == "dose"]
    for each in told:
        subject = Subject("" if each.fact.value else each.fact.concept, each.span.of(tags.text))
        least = 0 if _is_within(each.span, dosing) else MAYBE_SUBJECT / (1 + 2 * _is_within(each.span, tags.asks()))
        if is_medicine(subject) and tags.chance(each.span, "subject") >= least:
            found.append((each.span, subject))
    return found


def _is_within(span: Span, others: Iterable[Span]) -> bool:
    return any(other.start <= span.start < other.end for other in others)


def _distinct(subjects: Iterable[Subject]) -> tuple[Subject, ...]:
    first: dict[str, Subject] = {}
    for subject in subjects:
        first.setdefault(subject.concept or subject.words.lower(), subject)
    return tuple(first.values())


def _questions(text: str, span: Span) -> list[Span]:
    cuts = list(NEXT_QUESTION.finditer(text, span.start, span.end))
    starts, ends = (span.start, *(cut.end() for cut in cuts)), (*(cut.start() for cut in cuts), span.end)
    return [
        Span(start, end + (text[end : end + 1] == "?")) for start, end in zip(starts, ends, strict=True) if start < end
    ]


def _own_subjects(span: Span, named: Sequence[tuple[Span, Subject]]) -> tuple[Subject, ...]:
    """Of one question among several: those in it, or else the last before it."""
    inside = _distinct(subject for place, subject in named if span.start <= place.start < span.end)
    return inside or tuple(subject for place, subject in named if place.start < span.start)[-1:]


def _only_adds(cues: set[str], *, asks: bool, was_medicine: bool) -> bool:
    """ "Oh and I have asthma" and "with alcohol?" name something new, but stay with the subject."""
    return "adding" in cues and "borrowing" not in cues and (not asks or (was_medicine and "together" in cues))


def _borrows(text: str, ask: Span, said: Sequence[Span], before: str) -> bool:
    """ "And for his sister?" asks the last question again."""
    rest = without(ask.of(text), (span.of(text) for span in said if span.end - span.start > 2))
    cues = cues_in(text[max(0, ask.start - 4) : ask.end])
    if "together" in cues or not set(terms(rest)) <= FILLERS.union(terms(before)):
        return False
    return "adding" in cues if set(terms(rest)) - FILLERS else "borrowing" in cues or "asking" not in cues


def _of_the_last_medicine(ask: Ask, case: Case) -> Ask:
    """ "Should I keep giving it?" is about the medicine, though a rash was spoken of since."""
    if ask.aspect not in ON_MEDICINES or any(map(is_medicine, ask.subjects)):
        return ask
    taken = [
        Subject(f.concept, f.words)
        for f in case.person.facts
        if f.value is None and f.status in ("present", "supposed")
    ]
    return replace(ask, subjects=tuple(filter(is_medicine, taken))[-1:] or ask.subjects)
