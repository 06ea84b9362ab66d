"""Which of a person's facts decide, given the document that is likeliest to answer."""

from dataclasses import replace

from engine.answering.finding.sources import Source
from engine.case.model import Fact
from engine.concepts.vocabulary import ALLERGIES, concept
from engine.language.quantities import PERSON_MEASURES
from engine.question.question import DECIDING, LIKELY, SET_ASIDE, is_brief
from engine.trees.aspects import DOSE

ON_SUITING = ("interaction", "suitability", "pregnancy", "cause", "side_effects", "none")
USED_FOR = ("illness", "procedure")
MAYBE_DECIDING = 0.03
LEAST_LIKENESS = 0.2


def reweighed(source: Source) -> tuple[Fact, ...]:
    """The person's facts. A clause of their story goes with the facts in it, if all of those are set aside."""
    facts = source.question.facts
    aside = [fact for fact in facts if _is_aside(fact, source)]

    def is_kept(clause: Fact) -> bool:
        inside = [fact for fact in facts if (fact.concept or fact.value) and fact.words in clause.words]
        return not (clause.is_story and inside and all(fact in aside for fact in inside))

    return tuple(
        replace(fact, weight=SET_ASIDE) if fact in aside else _promoted(fact, source) for fact in filter(is_kept, facts)
    )


def is_displaced(fact: Fact, source: Source) -> bool:
    """After "and if it were for DVT?", the illness that came first no longer says what the medicine is for."""
    illnesses = [f for f in source.question.facts if _is_named_now(f, source) and concept(f.concept).kind in USED_FOR]
    if fact not in illnesses:
        return False
    *earlier, last = illnesses
    if fact not in earlier or last.status != "supposed" or fact.concept == last.concept:
        return False
    is_use = any(
        use in concept(fact.concept).above or fact.concept in concept(use).above for use in source.index.indications
    )
    return is_use and not any(fact.words in ask.words and last.words in ask.words for ask in source.question.case.asks)


def _promoted(fact: Fact, source: Source) -> Fact:
    """An illness that the document names may decide after all, and so may a value that its doses depend on."""
    if source.is_own_subject(fact):
        return replace(fact, weight=max(fact.weight, LIKELY))
    if fact.value and source.question.aspect == "dose" and fact.concept in PERSON_MEASURES and fact.weight < DECIDING:
        acts = source.index.acts[source.index.measuring.get(fact.concept, [])]
        return replace(fact, weight=DECIDING) if "dose" in acts and is_brief(source.question.case) else fact
    may_decide = MAYBE_DECIDING <= fact.weight < DECIDING and is_brief(source.question.case)
    if not (may_decide and _is_named_now(fact, source)):
        return fact
    is_named = any(met.fact == fact and met.steps <= 1 for met in source.met.values())
    return replace(fact, weight=DECIDING) if is_named and not concept(fact.concept).ingredients else fact


def _is_aside(fact: Fact, source: Source) -> bool:
    """A medicine or lasting illness that the document never speaks of, unless the ask is whether that suits."""
    question = source.question
    if is_displaced(fact, source):
        return True
    if question.aspect in ON_SUITING:
        return False
    if fact.status == "denied" and fact.concept and question.aspect == "dose":
        # To deny a contraindication would draw the search by its very words.
        return all(source.index.aspects[row] != DOSE for row in source.index.naming.get(fact.concept, ()))
    if not _is_named_now(fact, source):
        return question.aspect == "dose" and _is_far(fact, source)
    ingredients, asks = concept(fact.concept).ingredients, question.case.asks
    is_another = ingredients and question.subjects.isdisjoint(ingredients) and any(ask.subjects for ask in asks)
    is_spoken_of = any(met.fact == fact for met in source.met.values())
    return bool(is_another and not is_spoken_of) or _is_unrelated_illness(fact, source)


def _is_far(fact: Fact, source: Source) -> bool:
    """Words that name no concept, and are like nothing in the document."""
    question = source.question
    if fact.concept or fact.is_story or fact.words not in question.said or not source.is_named:
        return False
    return bool((source.index.own @ question.clause_vectors[question.said.index(fact.words)]).max() < LEAST_LIKENESS)


def _is_named_now(fact: Fact, source: Source) -> bool:
    return bool(fact.concept) and not fact.value and fact.topic == source.question.case.topic


def _is_unrelated_illness(fact: Fact, source: Source) -> bool:
    known, asks = concept(fact.concept), source.question.case.asks
    is_standing = (known.kind == "illness" and known.lasting) or (known.kind == "state" and not source.is_medicine)
    if not (is_standing and (source.is_medicine or source.is_named)) or any(fact.words in ask.words for ask in asks):
        return False
    # Nearly every medicine's document speaks of allergy.
    named = source.index.naming.keys() - ALLERGIES
    return not any(name in known.above or known.name in concept(name).above for name in named)
