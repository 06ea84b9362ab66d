"""Which medicine, illness, route, severity and so on a question is about, each with the person's words for it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.case.meeting import concept_of
from engine.case.model import ME, Ask, Case, Fact
from engine.case.people import kind_of, sex_of
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept
from engine.language.scope import polarity
from engine.trees.dimensions import DATA, INDICATION, MEDICINE, grades_of, values_in, worded_values

Told = dict[str, dict[str, str]]  # By dimension, then by value.
ON_GIVING = ("dose", "how_to_take", "duration")
NOUNS = {"female": ("woman", "girl", "lady", "female"), "male": ("man", "boy", "male")}
PRONOUNS = {"female": ("she", "her"), "male": ("he", "him", "his")}
AGE_AND_SEX = re.compile(r"\d ?(?:yo|y/o|y)? ?([FM])\b")


def values_told(case: Case, asks: Sequence[Ask], deciding: Sequence[Fact]) -> Told:
    told: Told = defaultdict(dict)
    for dimension, value, words in (*_worded(case, asks, deciding), *_named(case, asks, deciding)):
        told[dimension].setdefault(value, words)
    return dict(told)


def _worded(case: Case, asks: Sequence[Ask], deciding: Sequence[Fact]) -> Iterator[tuple[str, str, str]]:
    said = [fact.words for fact in deciding if fact.status == "present"]
    said += (words for ask in asks for words in (*(subject.words for subject in ask.subjects), ask.words))
    # "Moderate croup" is read as one clause, though only the croup is a fact.
    clauses = [clause for clause in case.person.said if any(words and words in clause for words in said)]
    for words in (words for words in (*said, *clauses) if not polarity(words)[1]):
        for dimension, values in values_in(words).items():
            is_worded = dimension in (*DATA.values, *DATA.graded) and dimension != "sex"
            is_worded = is_worded and not (dimension == "severity" and _is_of_a_symptom(words, asks))
            yield from ((dimension, value, words) for value in sorted(values) if is_worded)
    yield from (("sex", sex, words) for sex, words in _sexes(case, asks))


def _is_of_a_symptom(words: str, asks: Sequence[Ask]) -> bool:
    """In "severe vomiting", it is not the illness that is severe."""
    subjects = {s.concept for ask in asks for s in ask.subjects if s.concept and not concept(s.concept).ingredients}
    symptoms = (m for m in named_in(words) if concept(m.concept).kind == "symptom" and {m.concept} != subjects)
    return any(
        "severity" in worded_values(" ".join((*words[: m.start].split()[-1:], words[m.start : m.end])))
        for m in symptoms
    )


def _sexes(case: Case, asks: Sequence[Ask]) -> Iterator[tuple[str, str]]:
    if sex := sex_of(case.about):
        yield sex, kind_of(case.about)
        return
    text = " ".join((*case.person.said, *(ask.words for ask in asks)))
    ages = (AGE_AND_SEX.search(fact.words) for fact in case.person.facts if fact.concept == "age")
    yield from (("female" if age[1] == "F" else "male", age.string) for age in ages if age)
    # Someone who speaks of themselves does not say "he".
    for listed in (NOUNS,) if case.about == ME else (NOUNS, PRONOUNS):
        yield from ((sex, word) for sex, own in listed.items() for word in own if re.search(rf"\b{word}\b", text, re.I))


def _named(case: Case, asks: Sequence[Ask], deciding: Sequence[Fact]) -> Iterator[tuple[str, str, str]]:
    barred = {fact.concept for fact in case.person.facts if fact.status in ("allergy", "denied", "past")}
    subjects = [subject for ask in asks for subject in ask.subjects if subject.concept not in ("", *barred)]
    medicines = [(each.concept, each.words) for each in subjects if concept(each.concept).ingredients]
    # Unless the ask itself names one, any medicine that has come up may be the one meant.
    asked = [(name, words) for name, words in medicines if any(words in ask.words for ask in asks)]
    others = [(f.concept, f.words) for f in case.person.facts if f.concept and not f.value and f.topic == case.topic]
    # In "On ramipril and simvastatin. What should I start?" none of them is.
    is_listing = not asked and sum(bool(concept(name).ingredients) for name in dict(others)) > 1
    is_meant = medicines and asks[0].aspect in ON_GIVING and not is_listing
    for name, words in (asked or [*medicines, *others]) if is_meant else ():
        yield from ((MEDICINE, ingredient, words) for ingredient in concept(name).ingredients if name not in barred)
    held = [(concept_of(fact), fact.words) for fact in deciding if fact.status in ("present", "supposed")]
    for name, words in (*held, *((subject.concept, subject.words) for subject in subjects)):
        yield from ((INDICATION, upper, words) for upper in (concept(name).above if name else ()))
    for fact in (fact for fact in case.person.facts if fact.status == "present" and concept_of(fact)):
        for organ, grades in grades_of(concept_of(fact)).items():
            yield from ((organ, grade, fact.words) for grade in sorted(grades))
