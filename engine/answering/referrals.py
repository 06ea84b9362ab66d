"""A second symptom: other reasons to get help that the person has stated in so many words or numbers."""

import re
from collections.abc import Iterable, Iterator

from engine.answering.candidates import Candidate
from engine.answering.consultation import Consultation
from engine.answering.signals import word_overlap
from engine.language.terms import terms
from engine.trees.model import Premise

RELATED = 0.35
EXAMPLES = re.compile(r"\b(?:such as|for example|like)\b", re.I)
ASIDE = re.compile(r"\([^)]*\)")


def met_referrals(consultation: Consultation, chosen: Candidate, pool: Iterable[Candidate]) -> Iterator[Candidate]:
    source = chosen.source
    examiner = consultation.examiner(source.question)
    covered = source.index.title.union(terms(chosen.words))
    for other in pool:
        is_referral = other.source is source and other.path.urgency and other.conditions and other.path.needs == 1
        is_stated = is_referral and other.row != chosen.row and _is_stated(other, other.conditions[-1], covered)
        if is_stated and all(examiner.verdict(other, premise).status == "met" for premise in other.conditions):
            yield other


def _is_stated(referral: Candidate, premise: Premise, covered: frozenset[str]) -> bool:
    """A matching number is not enough: eight bouts of diarrhoea are not "vomited more than 3 times"."""
    question, text = referral.source.question, ASIDE.sub("", premise.node.text)
    told = question.stated & frozenset().union(*(clause.affirmed for clause in question.clauses if not clause.asks))
    numbers = [bounds for bounds in premise.ranges if bounds.unit]
    wanted = set(terms(text)) - covered - {term for bounds in numbers for term in terms(bounds.text)}
    if numbers and len(wanted - told) <= all(bounds.measure == "age" for bounds in numbers):
        return any(tested is premise and verdict.status == "met" for tested, verdict in referral.verdicts)
    stated = wanted & told
    if not stated or (len(stated) < len(wanted) / 2 and stated.isdisjoint(terms(" ".join(EXAMPLES.split(text)[1:])))):
        return False
    agreeing, opposed = word_overlap(premise, referral.source)
    return agreeing >= RELATED and not opposed
