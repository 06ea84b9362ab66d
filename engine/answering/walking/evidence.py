"""What a person is told that they meet. A loose fit may help to find a branch, but a tick needs words that show it."""

import re
from dataclasses import replace

from engine.answering.finding.candidates import Candidate
from engine.answering.walking.examiner import GENERIC, UNKNOWN
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import ANYWHERE, TAKEN, concept
from engine.language.scope import polarity
from engine.language.terms import terms
from engine.trees.dimensions import DATA, values_in
from engine.trees.model import Premise
from engine.trees.verdicts import Verdict, check

WHO = GENERIC | frozenset(terms("age aged old older young younger year month adult baby infant under over only give"))
ANY_PLACE = frozenset(terms(" ".join((*ANYWHERE, "painful sore swollen red tender"))))
EITHER = re.compile(r",(?! (?:and|with)\b)|;|\b(?<!with )or\b|\n|\s–\s")
DESCRIBED = re.compile(r"(?P<thing>[^,;\n]+) (?:that|which)(?:['’]s| is| are) (?:\w+, )*\w+ or \w+")
FAILED = re.compile(r"(?:\bnot|n['’]t) (?:work|help)\w*\W*$|\band no other\b")
LONGEST_LABEL = 6  # Terms. In a longer premise, "oral" or "loading" is said in passing.


def evident(candidate: Candidate, premise: Premise) -> Verdict:
    """Its verdict, but met only if the person's words show the whole of one alternative."""
    verdict = candidate.verdict(premise)
    if verdict.status != "met" or premise.exception:
        return verdict
    if lacks_a_denial(candidate, premise):
        return UNKNOWN
    if dict(candidate.verdicts).get(premise, UNKNOWN).status == "met":
        return _by_numbers(candidate, premise, verdict)
    return verdict if _by_label(candidate, premise) or _is_told(candidate, premise.node.text) else UNKNOWN


def is_partly_met(candidate: Candidate) -> bool:
    """Their numbers fit one of its conditions, but the rest of that condition has not been shown."""
    fitting = (premise for premise, verdict in candidate.verdicts if verdict.status == "met")
    return any(evident(candidate, premise).status != "met" for premise in fitting if premise.origin != "heading")


def lacks_a_denial(candidate: Candidate, premise: Premise) -> bool:
    """Naming a remedy does not tell that it has not worked, nor naming a sign that there is no other."""
    question = candidate.source.question
    return bool(FAILED.search(premise.node.text)) and not (
        premise.ranges or question.denied or "not" in question.stated
    )


def _by_numbers(candidate: Candidate, premise: Premise, verdict: Verdict) -> Verdict:
    examiner, text = candidate.source.examiner, premise.node.text
    marks = {words: f"§{n}§" for n, words in enumerate(dict.fromkeys(r.text for r in premise.ranges))}
    for words in sorted(marks, key=len, reverse=True):
        text = text.replace(words, marks[words])
    for part in EITHER.split(_less_unhad(candidate, text)) if "§" in text else [text]:
        ranges = [bounds for bounds in premise.ranges if marks[bounds.text] in part or "§" not in text]
        rest = re.sub(r"§\d+§|\bwith or without\b.*", " ", part)
        if ranges and check(ranges, examiner.quantities, part).status == "met":
            if any(bounds.measure != "age" for bounds in ranges):
                kinds = (*TAKEN, "symptom") if candidate.path.urgency and ranges[0].measure == "duration" else TAKEN
                lacking = map(concept, _lacking(candidate, rest))
                if not any(each.kind in kinds and not each.is_general for each in lacking):
                    return verdict
            elif _is_told(candidate, rest) or _names_met(candidate, rest):
                said = (examiner.words_for(premise), *([verdict.fact] if any(r.unit for r in ranges) else ()))
                return replace(verdict, fact=", ".join(dict.fromkeys(filter(None, said))))
            elif not set(terms(rest)) - WHO or (candidate.is_acted_on and not _lacking(candidate, rest)):
                return verdict
        elif not ranges and _is_told(candidate, rest):
            return replace(verdict, fact=examiner.words_for(premise))
    return Verdict("unknown", verdict.fact)


def _by_label(candidate: Candidate, premise: Premise) -> bool:
    """ "Oral" is the route in "Oral dosing", and not in "Oral contraceptives"."""
    met = {choice.dimension for choice, v in candidate.choices if choice.premise == premise and v.status == "met"}
    told, own = candidate.source.question.values, values_in(premise.node.text)
    met = {each for each in met if each not in own or each not in DATA.values or own[each] & told.get(each, {}).keys()}
    is_label = premise.origin != "lead_in" or len(terms(premise.node.text)) <= LONGEST_LABEL
    takes_another = any(concept(name).kind in TAKEN for name in _lacking(candidate, premise.node.text))
    return bool(met - DATA.values.keys()) or (bool(met) and is_label and not takes_another)


def _lacking(candidate: Candidate, text: str) -> set[str]:
    source = candidate.source
    return {mention.concept for mention in named_in(text)} - source.met.keys() - source.own_concepts


def _names_met(candidate: Candidate, text: str) -> bool:
    return any(mention.concept in candidate.source.met for mention in named_in(text))


def _less_unhad(candidate: Candidate, text: str) -> str:
    """Without "vomit that is green or yellow" for someone who has not vomited, whatever else of theirs is yellow."""
    return DESCRIBED.sub(lambda m: "" if named_in(m["thing"]) and not _names_met(candidate, m["thing"]) else m[0], text)


def _is_told(candidate: Candidate, text: str) -> bool:
    examiner, question, text = candidate.source.examiner, candidate.source.question, _less_unhad(candidate, text)
    wanted = set(terms(text)) - WHO - candidate.source.index.title
    for part in (part for part in EITHER.split(text) if examiner.status(part) == "met"):
        said, denied = polarity(part)
        lacks_denial = denied - WHO and question.denied.isdisjoint(denied - WHO)
        lacks_failure = "not" in said - question.stated and question.denied.isdisjoint(said)
        is_enough = len(wanted) <= 2 or len(wanted & (question.stated | question.denied)) > 1
        named = {mention.concept for mention in named_in(part) if not concept(mention.concept).is_general}
        is_named = not named.isdisjoint(candidate.source.met)
        # "Blood pressure" and "a cough" have the words of "coughing up blood", and any ache those of a bare "pain".
        is_another = not is_named and any(concept(name).kind == "symptom" for name in named & _lacking(candidate, part))
        is_bare = len(wanted) > 2 and said - WHO <= ANY_PLACE and not denied
        if (is_enough or is_named) and not (lacks_denial or lacks_failure or is_another or is_bare):
            return True
    return False
