"""Find another document that gives a different figure for the same premises."""

from collections import defaultdict
from collections.abc import Iterable

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.language.quantities import PERSON_MEASURES, read_quantities
from engine.language.terms import terms
from engine.names.names import subject_of
from engine.trees.dimensions import MEDICINE, values_in

SAME_POINT = 0.8  # The cosine between two paths that say the same thing, whatever their figures.

Figures = dict[str, set[tuple[float | None, float | None]]]


def dissenter(chosen: Candidate, pool: Iterable[Candidate]) -> Candidate | None:
    meaning = chosen.source.index.whole[chosen.row]
    nearest: dict[Source, tuple[float, Candidate]] = {}
    for other in pool:
        if other.source is not chosen.source and other.path.urgency == chosen.path.urgency:
            closeness = float(other.source.index.whole[other.row] @ meaning)
            if closeness > nearest.get(other.source, (SAME_POINT,))[0] and _same_premises(chosen, other):
                nearest[other.source] = closeness, other
    # Only a document's nearest path speaks for it: if that agrees, its other figures are about something else.
    rivals = (other for _, other in nearest.values() if _subject(other.source) == _subject(chosen.source))
    return next((other for other in rivals if _differ(_figures(chosen), _figures(other))), None)


def differs(local: Candidate, national: Candidate) -> bool:
    """Unless both give figures, and those and the medicines agree, only the same words are sure to say the same."""
    figures = _figures(local), _figures(national)
    if not figures[0].keys() & figures[1].keys():
        return terms(local.last_piece) != terms(national.last_piece)
    medicines = [values_in(each.words).get(MEDICINE) for each in (local, national)]
    return _differ(*figures) or local.act != national.act or (all(medicines) and medicines[0] != medicines[1])


def _subject(source: Source) -> object:
    """Two forms or salts of a medicine have different doses without disagreeing."""
    document = source.compiled.document
    if product := document.product:
        return frozenset(map(str.casefold, product.ingredients)), product.form, product.route
    return frozenset(terms(subject_of(document.title)))


def _same_premises(one: Candidate, other: Candidate) -> bool:
    def tested(candidate: Candidate) -> set[tuple[str, str]]:
        return {(bounds.measure, v.status) for premise, v in candidate.verdicts for bounds in premise.ranges}

    return tested(one) == tested(other) and all(status == "met" for _, status in tested(one))


def _figures(candidate: Candidate) -> Figures:
    figures: Figures = defaultdict(set)
    for quantity in read_quantities(candidate.words):
        if quantity.unit and quantity.measure not in PERSON_MEASURES:
            figures[quantity.measure].add((quantity.low, quantity.high))
    return figures


def _differ(one: Figures, other: Figures) -> bool:
    """One source may say more than the other, but not something else."""
    return any(one[measure] - other[measure] and other[measure] - one[measure] for measure in one.keys() & other.keys())
