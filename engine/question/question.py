"""Read a person's messages into what is asked, what it is about, and the facts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.language.generalisation import phrases
from engine.language.quantities import YEAR, age_groups, groups_of, is_plausible, measured, read_quantities
from engine.language.ranges import Range
from engine.language.terms import stem, terms, words
from engine.library.compiled import Vectors
from engine.library.library import Library
from engine.models.models import Models
from engine.models.syntax import load_pipeline
from engine.question.clauses import Clause, clauses
from engine.question.cues import CUES, INTENTS, MENTIONS, has, plain
from engine.question.names import Names, ingredients
from engine.question.wording import classes_named, classes_of, explained

GIST_WORDS = 56
MOST_CLAUSES = 12
REVISION = re.compile(r"\b(?:meant?|to|it.?s|it (?:is|was)|now|about|if|actually|oops|sorry),? (?=\d)", re.I)
FORM_DENIAL = re.compile(r"^([\w ]{1,40}): ?no\W*$", re.I)  # The models know "not pregnant" better than "Pregnant: no".
ADULT = 18 * YEAR


@dataclass(frozen=True, eq=False)
class Question:
    gist: str  # What the models read: corrected, explained, and cut to the clauses that matter.
    said: tuple[str, ...]  # Each clause in the person's own words.
    clauses: tuple[Clause, ...]  # The same clauses, explained.
    weights: dict[str, float]  # How much each of its terms tells.
    affirmed: frozenset[str]
    denied: frozenset[str]
    stated: frozenset[str]  # The affirmed terms that are true of this person now.
    focus: frozenset[str]  # The terms of the clauses that ask.
    quantities: tuple[Range, ...]
    medicines: frozenset[str]
    classes: frozenset[str]  # Terms for the classes of those medicines.
    kinds: dict[str, list[str]]  # The classes of medicine that it names, with their members.
    groups: frozenset[str]  # Terms such as "elderly" that its quantities imply.
    uncommon: frozenset[str]  # Terms that may name a medicine which we do not know.
    has_strange_word: bool
    unmeasured: frozenset[str]  # Measures that it mentions without a value.
    intents: frozenset[str]
    about_child: bool
    about_self: bool
    vector: Vectors
    clause_vectors: Vectors
    phrases: str

    @property
    def facts(self) -> tuple[str, ...]:
        measured = (f"{quantity.measure}: {quantity.text}" for quantity in self.quantities)
        denials = (f"denied: {said}" for said, clause in zip(self.said, self.clauses, strict=True) if clause.denied)
        return (*measured, *(f"medicine: {name}" for name in sorted(self.medicines)), *denials)


def read_question(messages: Sequence[str], library: Library, names: Names, models: Models) -> Question:
    messages, quantities = _latest_quantities([_longhand(message) for message in messages])
    said = [clause.text for message in messages for clause in clauses(message)] or [" ".join(messages)]
    spelt = [re.sub(r"[^\W\d_]+", lambda word: _respelt(word[0], names), clause) for clause in said]
    named = names.medicines_in(" ".join(spelt))
    generics = {word: generic.replace("/", " ") for word, generic in named.items()}
    read = [Clause.of(explained(FORM_DENIAL.sub(r"not \1", clause), generics)) for clause in spelt]
    kept = _most_telling(read, library)
    if has("own_sake", " ".join(messages)):
        kept = [index for index in kept if read[index].asks or not _is_of_others_only(read[index], names)] or kept
    said, read = [said[index] for index in kept], [read[index] for index in kept]
    groups = [name for name in groups_of(quantities) if not any(name in clause.text for clause in read)]
    gist = " ".join((_gist(read, library), *(f"({name})" for name in groups)))
    affirmed = frozenset().union(*(clause.affirmed for clause in read))
    stated, denied = _standing(read, messages)
    whole = " ".join(messages)
    texts = list(dict.fromkeys([gist, *(clause.text for clause in read)]))
    vectors = models.embed(texts)
    named |= names.medicines_in(" ".join(clause.text for clause in read))
    medicines = ingredients(named) - ingredients(_not_taken(named, read, affirmed))
    about = frozenset(terms(" ".join(word for word, generic in named.items() if generic in medicines)))
    affirmed, denied = affirmed | about, denied - about
    ages = [quantity for quantity in quantities if quantity.measure == "age"]
    return Question(
        gist=gist,
        said=tuple(said),
        clauses=tuple(read),
        weights={term: library.idf(term) for term in sorted(affirmed | denied)},
        affirmed=affirmed,
        stated=stated,
        denied=denied,
        focus=frozenset().union(*(clause.affirmed for clause in read if clause.asks)),
        quantities=quantities,
        medicines=medicines,
        classes=frozenset(terms(" ".join(classes_of(medicines)))),
        kinds=classes_named(gist),
        groups=frozenset(terms(" ".join(groups))),
        uncommon=frozenset(stem(word) for word in words(" ".join(spelt)) if names.is_uncommon(word)),
        unmeasured=frozenset(m for m, cue in MENTIONS.items() if cue.search(plain(whole)))
        - {q.measure for q in quantities if q.unit},
        has_strange_word=any(map(names.is_strange, words(" ".join(spelt)))),
        intents=frozenset(intent for intent, cue in INTENTS.items() if cue.search(plain(whole))),
        about_child=any((age.low or 0) < ADULT for age in ages) if ages else has("children", whole),
        about_self=has("selves", whole) and not has("others", whole) and not has("children", whole),
        vector=vectors[0],
        clause_vectors=vectors[[texts.index(clause.text) for clause in read]],
        phrases=phrases(load_pipeline(models.folder)(gist)),
    )


def _is_of_others_only(clause: Clause, names: Names) -> bool:
    return has("others", clause.text) and not (names.subjects_in(clause.affirmed) or names.medicines_in(clause.text))


def _longhand(message: str) -> str:
    """Chart shorthand: "x3 days" and "T 38.5"."""
    message = re.sub(r"\bx ?(?=\d+ ?(?:d|h|w|m)[a-z]*\b)", "for ", message)
    return re.sub(r"\bT:? (?=(?:3[4-9]|4[0-3]|9[5-9]|10\d)\b)", "temp ", message)


def _not_taken(named: dict[str, str], read: list[Clause], affirmed: frozenset[str]) -> dict[str, str]:
    told = [plain(clause.text).lower() for clause in read if not clause.asks]
    starts = [text[cue.end() :].split()[:2] for text in told for cue in CUES["not_on"].finditer(text)]
    ruled_out = {stem(word) for start in starts for word in words(" ".join(start))} - affirmed
    return {word: generic for word, generic in named.items() if stem(word) in ruled_out}


def _standing(read: list[Clause], messages: Sequence[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that are stated of this person, and those that are denied."""
    is_own_case = has("own_case", " ".join(messages))
    about_them = [clause for clause in read if not (is_own_case and not clause.asks and has("others", clause.text))]
    stated = frozenset().union(*(clause.affirmed for clause in about_them))
    told = frozenset().union(*(clause.affirmed for clause in about_them if not clause.asks))
    denied = frozenset().union(*(clause.denied for clause in about_them)) - told
    overruled = [earlier.affirmed for earlier, later in pairwise(read) if has("unlike", later.text)]
    if len(messages) > 1 and has("corrections", messages[-1]):
        overruled += [clause.denied for clause in clauses(explained(messages[-1], {}))]
    denied = denied.union(*overruled)
    return stated - denied, denied


def _respelt(word: str, names: Names) -> str:
    corrected = names.corrected(word.lower())
    return word if corrected == word.lower() else corrected


def _latest_quantities(messages: Sequence[str]) -> tuple[list[str], tuple[Range, ...]]:
    """A later value replaces an earlier one, which is also struck from the words."""
    kept: list[str] = []
    quantities: list[Range] = []
    for message in reversed(_with_measures_named(messages)):
        settled = {quantity.measure for quantity in quantities if quantity.unit}
        for quantity in _stated(message):
            if quantity.measure not in settled:
                quantities.append(quantity)
            elif quantity.unit:
                message = message.replace(quantity.text, "", 1)
        kept.insert(0, message)
    return kept, tuple(quantities)


def _with_measures_named(messages: Sequence[str]) -> list[str]:
    """In "and if it drops to 35?" or "I meant 4 months", the number measures what the one before it did."""
    named: list[str] = []
    for message in messages:
        is_correction = has("corrections", message)
        for cue in reversed(list(REVISION.finditer(message))) if named or is_correction else ():
            before, number = " ".join((*named, message[: cue.start()])), message[cue.end() :]
            earlier = sorted((q for q in read_quantities(before) if q.unit), key=lambda q: -before.rfind(q.text))
            already = [q.measure for q in read_quantities(message) if q.unit and number.startswith(q.text)]
            if not already or (is_correction and already == ["duration"]):
                readings = (worded for q in earlier if (worded := measured(q.measure, number, q.unit)))
                message = message[: cue.end()] + next(readings, number)
        named.append(message)
    return named


def _stated(message: str) -> list[Range]:
    found = [
        q
        for q in read_quantities(message)
        if is_plausible(q) and not re.search(rf"\bnot {re.escape(q.text)}", message, re.I)
    ]
    if corrections := list(CUES["corrections"].finditer(message)):
        later = {q.measure for q in read_quantities(message[corrections[-1].end() :])}
        found = [q for q in found if q.measure not in later or q.text in message[corrections[-1].end() :]]
    ages = [quantity for quantity in found if quantity.measure == "age"]
    if (
        ages
        and all((age.low or 0) >= ADULT for age in ages)
        and re.search(r"(?i)\b(?:my|our) (?:baby|toddler)", message)
    ):
        found += age_groups(message)  # The age given is the parent's.
    return found


def _telling(clause: Clause, library: Library) -> float:
    unseen = library.idf("")
    known = sorted((weight for term in clause.affirmed if (weight := library.idf(term)) < unseen), reverse=True)
    return sum(known[:3]) * (0.5 if clause.past else 1) + unseen * clause.asks


def _most_telling(read: list[Clause], library: Library) -> list[int]:
    ranked = sorted(range(len(read)), key=lambda index: (index > 0, -_telling(read[index], library)))
    return sorted(ranked[:MOST_CLAUSES])


def _gist(read: list[Clause], library: Library) -> str:
    room, kept = GIST_WORDS, {}
    for index in sorted(range(len(read)), key=lambda index: (index > 0, -_telling(read[index], library))):
        tokens = read[index].text.split()
        if len(tokens) <= room or room > GIST_WORDS // 3:
            kept[index] = " ".join(tokens[:room])
            room -= len(tokens[:room])
    joined = " ".join(text if text[-1:] in ".?!;" else f"{text}," for _, text in sorted(kept.items()))
    return joined.replace(", and ", " and ").rstrip(",")
