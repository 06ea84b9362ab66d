"""What the label of a person's other medicine says of an answer's illness, or of the medicines in that answer."""

from collections.abc import Iterable, Iterator, Sequence

from engine.answering.candidates import Candidate, Source
from engine.answering.cautions import BARS
from engine.answering.consultation import Consultation
from engine.answering.parts import subject_named
from engine.answering.quoting import answer_of
from engine.language.terms import terms
from engine.question.names import ingredients
from engine.question.question import Question
from engine.question.wording import classes_of

MOST_DOCUMENTS = 3
MOST_TESTED = 2
LONGEST_MENTION = 70  # Words.
ON_MEDICINES = ("interaction", "warning", *BARS)

Name = frozenset[str]


def mentions_by_medicines(consultation: Consultation, question: Question, chosen: Candidate) -> Iterator[Candidate]:
    own, names = chosen.source, consultation.names
    others = sorted(question.medicines - own.medicines)
    if not others:
        return
    taken = frozenset().union(*(clause.affirmed for clause in question.clauses if not clause.past))
    # A leaflet may suggest a painkiller that does not go with what the person takes.
    medicines = (
        own.medicines or ingredients(names.medicines_in(answer_of(own.compiled, chosen.path))) - question.medicines
    )
    illness = _names([] if own.medicines else [subject_named(own.compiled.document)])
    for medicine in others:
        positions = names.documents.get(medicine, [])[:MOST_DOCUMENTS] if taken.issuperset(terms(medicine)) else []
        found = (consultation.source(question, consultation.library.entries[n].id) for n in positions)
        sources = [source for source in found if source and source.medicines.isdisjoint(own.medicines)]
        on_medicines = _mentions(sources, _names([*medicines, *classes_of(medicines)]), consultation)
        yield from [c for c in on_medicines if c.path.purpose in ON_MEDICINES and not c.gives_dose][:1]
        yield from _on_symptom(_mentions(sources, illness, consultation), consultation)


def _names(phrases: Iterable[str]) -> list[Name]:
    return [name for phrase in phrases if (name := frozenset(terms(phrase)))]


def _mentions(sources: Sequence[Source], wanted: Sequence[Name], consultation: Consultation) -> list[Candidate]:
    """The paths that name one of them in their own last piece; those in the reader's own wording first."""
    near = (
        Candidate(source, row)
        for source in sources
        for row, found in enumerate(source.index.terms if wanted else ())
        if any(name <= found for name in wanted)
    )
    mentions = [
        mention
        for mention in near
        if len(mention.words.split()) <= LONGEST_MENTION
        and any(
            name.issubset(terms(mention.path.quote[-1].of(mention.source.compiled.document.text))) for name in wanted
        )
        and not mention.ruled_out
        and consultation.allowed(mention)
    ]
    is_patient = consultation.role == "patient"
    return sorted(mentions, key=lambda c: (c.path.for_patients != is_patient, -c.source.meaning[c.row]))


def _on_symptom(mentions: list[Candidate], consultation: Consultation) -> list[Candidate]:
    """A reason to get help that the person meets, or else the symptom's listing as a side effect."""
    referrals = [mention for mention in mentions if mention.path.urgency and mention.conditions]
    for referral in sorted(referrals, key=lambda mention: -mention.path.urgency)[:MOST_TESTED]:
        if consultation.examiner(referral.source.question).innermost(referral).status == "met":
            return [referral]
    return [m for m in mentions if m.path.purpose == "side_effect" and not m.path.urgency and not m.gives_dose][:1]
