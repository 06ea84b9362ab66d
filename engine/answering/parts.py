"""Cut a message that asks several things into questions that can each stand alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.answering.consultation import Consultation
from engine.documents.model import Document
from engine.language.quantities import PERSON_MEASURES
from engine.language.terms import terms
from engine.language.vocabulary import any_of, load_yaml
from engine.library.catalogue import Entry
from engine.question.clauses import Clause, clauses
from engine.question.cues import has, plain
from engine.question.names import Names, ingredients, subject_of
from engine.question.question import Question

CUES = load_yaml(Path(__file__).with_name("parts.yaml"))
NEXT_QUESTION = re.compile(rf"\s+(?=(?:and|also) (?:also |for )?(?:{'|'.join(CUES['openers'])})\b)", re.I)
CONNECTIVE = re.compile(rf"^(?:(?:{'|'.join(CUES['connectives'])})\b[, ]*)+|\s+(?:and|also)$", re.I)
ELLIPSIS, OWN_SAKE = any_of(CUES["ellipses"]), any_of(CUES["for_oneself"])
UNFINISHED = re.compile("|".join(CUES["unfinished"]), re.I)
FILLERS = frozenset(terms(" ".join(CUES["fillers"])))
MOST_PARTS = 3


@dataclass(frozen=True)
class Part:
    told: tuple[str, ...]  # What leads up to the question.
    asked: str
    documents: frozenset[int]  # Those whose subject or medicine it names.
    point: frozenset[str]  # The terms that say what is wanted.


def named_documents(text: str, names: Names) -> frozenset[int]:
    spelt = " ".join(map(names.corrected, text.lower().split()))
    medicines = ingredients(names.medicines_in(spelt))
    by_medicine = (position for medicine in medicines for position in names.documents.get(medicine, ()))
    return frozenset((*names.subjects_in(Clause.of(spelt).affirmed), *by_medicine))


def parts_of(messages: Sequence[str], names: Names) -> list[Part]:
    """The questions of the last message that has any. "What should I do?" only asks about whatever was told."""
    parts: list[Part] = []
    told: list[str] = []
    asking = (message for message in reversed(messages) if any(clause.asks for clause in clauses(message)))
    for piece in _pieces(next(asking, "")):
        clause = Clause.of(piece)
        if not clause.asks:
            told += [piece] if terms(piece) else []
        elif point := (clause.affirmed | clause.denied) - FILLERS:
            documents = named_documents(piece, names) or named_documents(" ".join(told), names)
            parts.append(Part(tuple(told), piece, documents, point))
            told = []
        elif not parts and (told or named_documents(piece, names)):
            parts.append(Part(tuple(told), piece, named_documents(" ".join((*told, piece)), names), point))
            told = []
    return parts[:MOST_PARTS]


def subject_named(document: Document | Entry) -> str:
    return document.product.name if document.product else subject_of(document.title).partition(" (")[0]


def is_about_illness(part: Part, names: Names) -> bool:
    """The question itself names an illness and no medicine."""
    named = named_documents(part.asked, names)
    return bool(named) and not names.medicines_in(part.asked) and not any(names.medicines[n] for n in named)


def _pieces(message: str) -> list[str]:
    pieces: list[str] = []
    for piece in (piece for clause in clauses(message) for piece in NEXT_QUESTION.split(clause.text)):
        words = CONNECTIVE.sub("", piece)
        if pieces and _continues(pieces[-1], piece):
            pieces[-1] += f" {piece.removesuffix(' and')}"
        elif words:
            pieces.append(words)
    return pieces


def _continues(before: str, piece: str) -> bool:
    """As "can I use it" does "how long", "do they work" does "what about candles", and "and will need it." a fact."""
    if before[-1] in ".?!":
        return False
    if piece.lower().startswith(("and ", "also ")):
        return piece.endswith(".") and not Clause.of(before).asks
    refers_back = has("pronouns", piece) and len(terms(piece)) <= 1
    is_tail = piece.endswith("?") and not has("asking", piece)
    return Clause.of(before).asks and (bool(UNFINISHED.search(before)) or refers_back or is_tail)


def standing_alone(
    part: Part, parts: list[Part], whole: Question, subject: str, consultation: Consultation
) -> Question:
    """With the subject that it leaves unsaid, and all that was told of the same person."""
    names, earlier = consultation.names, parts[: parts.index(part)]
    own = (*part.told, part.asked)
    if not part.documents:
        last = next((other.documents for other in reversed(earlier) if other.documents), ())
        entries = [consultation.library.entries[position] for position in sorted(last)]
        subjects = dict.fromkeys(map(subject_named, entries))
        own = (*(subjects or [subject]), *own)
    elif earlier and ELLIPSIS.search(plain(part.asked)) and len(part.point) == 1:
        before = earlier[-1].asked.split()
        own = (" ".join(word for word in before if not named_documents(word.strip("?.,"), names)), *own)
    if earlier and _is_about_someone_else(" ".join(own), whole):
        return consultation.read(own)
    facts = [
        said
        for said, clause in zip(whole.said, whole.clauses, strict=True)
        if not clause.asks and not any(piece in said for piece in own) and _bears_on(part, said, consultation)
    ]
    question = consultation.read([". ".join((*facts, *own))])
    given = {quantity.measure for quantity in question.quantities}
    carried = tuple(q for q in whole.quantities if q.measure in PERSON_MEASURES - given)
    is_child = whole.about_child if any(quantity.measure == "age" for quantity in carried) else question.about_child
    return replace(question, quantities=(*question.quantities, *carried), about_child=is_child)


def _bears_on(part: Part, said: str, consultation: Consultation) -> bool:
    """Anything may bear on a medicine. A leaflet is not asked about what another document covers."""
    if any(consultation.names.medicines[position] for position in part.documents) or not part.documents:
        return bool(terms(said))
    return bool(terms(said)) and named_documents(said, consultation.names) <= part.documents


def _is_about_someone_else(text: str, whole: Question) -> bool:
    return (
        has("others", text) or has("new_people", text) or (not whole.about_self and bool(OWN_SAKE.search(plain(text))))
    )
