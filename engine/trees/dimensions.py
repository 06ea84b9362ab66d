"""Typed tests other than ranges: which medicine, illness, route, severity and so on a branch is for."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path as File

import msgspec

from engine.concepts.mentions import Finder, named_in
from engine.concepts.vocabulary import ALLERGIES, TREATED, concept
from engine.language.lists import read
from engine.trees.model import Path, Premise

MEDICINE, INDICATION = "medicine", "indication"
MOST_IN_LABEL = 2
LONGEST_LABEL = 160  # Characters. A longer premise speaks of too much for one word in it to be its test.
Values = dict[str, frozenset[str]]  # By dimension.


class _Data(msgspec.Struct, forbid_unknown_fields=True):
    values: dict[str, dict[str, list[str]]]
    idioms: list[str]
    bare: dict[str, str]
    graded: dict[str, list[str]]
    questions: dict[str, str]


DATA = read(File(__file__).with_name("dimensions.yaml"), _Data)
# One value of these shuts out the others. Someone who asks about starting may want the maintenance dose too.
EXCLUSIVE = (INDICATION, *DATA.graded, "route", "severity", "sex", "schedule")
DIMENSIONS = (MEDICINE, INDICATION, *DATA.graded, *DATA.values)


@dataclass(frozen=True, slots=True)
class Choice:
    """A branch is for these values of one dimension."""

    dimension: str
    values: frozenset[str]
    premise: Premise | None  # None where the decision's own words say so.


@cache
def _finder() -> Finder:
    wordings = (
        (wording, f"{dimension}:{values}", False)
        for dimension, listed in DATA.values.items()
        for values, own in listed.items()
        for wording in own
    )
    return Finder((*wordings, *((idiom, "", False) for idiom in DATA.idioms)))


@lru_cache(maxsize=16_384)
def worded_values(text: str) -> Values:
    """ "Oral tablets" are tablets: a wording that only holds another's values adds nothing to it."""
    found: dict[str, set[frozenset[str]]] = {}
    for mention in _finder().find(text):
        dimension, _, values = mention.concept.partition(":")
        found.setdefault(dimension, set()).add(frozenset(values.split()))
    return {
        dimension: frozenset(value for one in sets if not any(other < one for other in sets) for value in one)
        for dimension, sets in found.items()
    }


def grades_of(name: str) -> Values:
    """The grade of kidney or liver disease that a concept is."""
    above = concept(name).above
    found = {organ: frozenset(grade for grade in grades[1:] if grade in above) for organ, grades in DATA.graded.items()}
    return {organ: grades for organ, grades in found.items() if grades}


@lru_cache(maxsize=16_384)
def values_in(text: str) -> Values:
    """Of a document's words. Every illness stands under INDICATION, for the caller to narrow."""
    found = dict(worded_values(text))
    if bare := DATA.bare.get(text.lower().partition("(")[0].strip()):
        found["severity"] = frozenset([bare])
    known = [concept(mention.concept) for mention in named_in(text)]
    organs = [organ for organ, grades in DATA.graded.items() if any(grades[0] in each.above for each in known)]
    for organ in organs:
        # "Mild or moderate renal impairment" grades the kidneys, and not the illness that is treated.
        worded = {f"{grade} {DATA.graded[organ][0]}" for grade in found.get("severity", ())}
        named = {grade for each in known for grade in grades_of(each.name).get(organ, ())}
        found[organ] = frozenset(named | worded.intersection(DATA.graded[organ]))
    if organs:
        found.pop("severity", None)
    wholes = [grades[0] for grades in DATA.graded.values()]
    illnesses = (each for each in known if each.kind in TREATED)
    found[INDICATION] = frozenset(each.name for each in illnesses if not any(whole in each.above for whole in wholes))
    is_allergy = any(each.name in ALLERGIES for each in known)
    found[MEDICINE] = frozenset(ingredient for each in known for ingredient in each.ingredients if not is_allergy)
    return {dimension: values for dimension, values in found.items() if values}


def label_of(dimension: str, values: frozenset[str]) -> str:
    """Words for a button, which read back as these values."""
    listed = {frozenset(key.split()): wordings[0] for key, wordings in DATA.values.get(dimension, {}).items()}
    named = [listed[values]] if values in listed else [listed.get(frozenset([each]), each) for each in sorted(values)]
    wider = {upper for each in values for upper in concept(each).above if upper != each}
    label = " or ".join([each for each in named if each not in wider][:MOST_IN_LABEL])
    return label[0].upper() + label[1:]


def choices_of(path: Path, words: str, subjects: Collection[str], indications: Collection[str] | None) -> list[Choice]:
    """`words` are the decision's own, and `subjects` the concepts that hold for the whole document.

    A medicine's document has `indications`: another illness that it names is a caution, and no rival branch.
    """
    premises = [p for p in reversed(path.premises) if _is_test(p)]
    found: dict[str, Choice] = {}
    for dimension, values, premise in _stated(words, premises):
        if dimension == INDICATION:
            values = frozenset(v for v in values if v not in subjects and (indications is None or v in indications))
        if values and dimension not in found and not (dimension == MEDICINE and indications is not None):
            found[dimension] = Choice(dimension, values, premise)
    return list(found.values())


def _is_test(premise: Premise) -> bool:
    is_plain = not (premise.exception or premise.node.negated) and len(premise.node.text) <= LONGEST_LABEL
    return is_plain and premise.relation in ("condition", "topic")


def _stated(words: str, premises: Sequence[Premise]) -> Iterator[tuple[str, frozenset[str], Premise | None]]:
    """The nearest premise speaks first, except that a cell's own medicine comes before its row's."""
    own = values_in(words)
    if MEDICINE in own:
        yield MEDICINE, own[MEDICINE], None
    for premise in premises:
        # As a heading, "ALS" is as likely to be advanced life support as an illness.
        is_initials = premise.origin == "heading" and premise.node.text.isupper() and len(premise.node.text) <= 3
        for dimension, values in () if is_initials else values_in(premise.node.text).items():
            # "5 mg for women and 10 mg for men" is for both.
            yield dimension, values.union(own.get(dimension, ()) if premise.origin == "clause" else ()), premise
    # "Twice daily" in a dose is what to do, and no test.
    yield from ((dimension, values, None) for dimension, values in own.items() if dimension != "schedule")
