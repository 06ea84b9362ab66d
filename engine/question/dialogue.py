"""Decide which earlier words still count when a new message arrives."""

import re

from engine.answering.reply import Conversation
from engine.language.quantities import measured, read_quantities
from engine.language.terms import terms
from engine.library.library import Library
from engine.models.models import Models
from engine.question.clauses import clauses
from engine.question.cues import CUES, has, plain
from engine.question.names import Names, ingredients, subject_of
from engine.question.wording import explained

MOST_MESSAGES = 6
CLEARLY_NEARER = 0.15
ON_A_TOPIC = 0.45
FACT_TERMS = 6


def messages_that_count(
    conversation: Conversation, text: str, library: Library, names: Names, models: Models
) -> tuple[str, ...]:
    earlier, document = conversation.messages, conversation.document
    if not earlier or document is None or not library.is_compiled(document):
        return (text,)
    if conversation.waiting_for and (answer := _as_answer(conversation.waiting_for, text)):
        return (*earlier, answer)[-MOST_MESSAGES:]
    position = library.position(document)
    entry = library.entries[position]
    subject = entry.product.name if entry.product else subject_of(entry.title)
    told = [clause for message in earlier for clause in clauses(message)]
    asked = [clause.text for clause in told if clause.asks and not read_quantities(clause.text)]
    continues = has("continuations", text)
    if _changes_topic(text, earlier, position, library, names, models):
        repeats_question = continues and len(terms(text)) <= 2 and names.medicines_in(text)
        return (*(_without_medicines(words, names) for words in asked if repeats_question), text)
    asks_anew = any(clause.asks for clause in clauses(text)) and not continues
    if _changes_person(text, earlier):
        return (subject, *(() if asks_anew else (_impersonal(words) for words in asked)), text)
    if asks_anew or (continues and _is_new_question(text)):
        return (subject, *(clause.text for clause in told if not clause.asks and clause.text != subject), text)[
            -2 * MOST_MESSAGES :
        ]
    return (*earlier, text) if len(earlier) < MOST_MESSAGES else (earlier[0], *earlier[2:], text)


def _as_answer(measure: str, text: str) -> str | None:
    """A reply to our question, with its measure named so that a bare "7" can be read again later."""
    if measure.startswith("whether "):
        said = re.fullmatch(r"(?i)(?:(yes|yeah|yep|y)|no|nope|n)\W*", text)
        return said and f"{measure.removeprefix('whether ')}: {'yes' if said[1] else 'no'}"
    if measure == "choice":
        return None if any(clause.asks for clause in clauses(text)) else text
    if len(terms(text)) > FACT_TERMS:
        return None
    stated = any(quantity.measure == measure for quantity in read_quantities(text))
    return text if stated else measured(measure, text, "times" if measure == "count" else "")


def _is_new_question(text: str) -> bool:
    return any(clause.asks for clause in clauses(text)) and not re.search(
        r"(?i)\b(?:what|how) (?:about|if)\b|^and if", text
    )


def _changes_person(text: str, earlier: tuple[str, ...]) -> bool:
    def people(words: str) -> set[str]:
        return {match.lower().split()[-1] for match in CUES["others"].findall(plain(words))}

    before = " ".join(earlier)
    was_someone = people(before) or has("selves", before) or read_quantities(before)
    return has("new_people", text) or bool(was_someone and people(text) - people(before))


def _impersonal(words: str) -> str:
    return CUES["others"].sub("they", plain(words))


def _without_medicines(words: str, names: Names) -> str:
    named = names.medicines_in(words)
    return re.sub(r"\w+", lambda word: "" if word[0].lower() in named else word[0], words)


def _changes_topic(
    text: str, earlier: tuple[str, ...], position: int, library: Library, names: Names, models: Models
) -> bool:
    if has("new_topics", text):
        return True
    worded = explained(text, {})
    asked = frozenset(terms(worded))
    medicines = ingredients(names.medicines_in(" ".join(map(names.corrected, text.lower().split()))))
    subjects = names.subjects_in(asked)
    if position in subjects or medicines & names.medicines[position]:
        return False
    refers_back = has("pronouns", text)
    if medicines and not has("together", text) and has("switches", text):
        return any(medicine in names.documents for medicine in medicines) or bool(names.medicines[position])
    if medicines and names.medicines[position]:
        return not refers_back and not has("together", text)
    if has("continuations", text) and (refers_back or not subjects):
        return False
    if subjects and set(subjects) - set(names.subjects_in(frozenset(terms(" ".join(earlier))))):
        return True
    meaning = library.signals(sorted(asked), models.embed([worded])[0]).passage_meaning
    if meaning.max() > max(ON_A_TOPIC, meaning[position] + CLEARLY_NEARER):
        is_question = any(clause.asks for clause in clauses(text))
        is_long = len(asked) > (3 if is_question else FACT_TERMS) and (is_question or not names.medicines[position])
        return (bool(subjects) or is_long) and not refers_back
    return False
