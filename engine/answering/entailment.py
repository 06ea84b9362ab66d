"""Test a worded premise against what the person said."""

import re

from engine.answering.candidates import Candidate, Source
from engine.answering.numbers import OPPOSITE, OR, Verdict, both, check_premise
from engine.answering.reply import Status
from engine.answering.signals import overlaps, word_overlap
from engine.language.terms import terms
from engine.models.models import Models
from engine.trees.model import Premise

SAME_WORDS = 0.65
OPPOSITE_WORDS = 0.6
ENTAILED = 0.5
CONTRADICTED = 0.9
RELATED = 0.3
MOST_WORDS = 36
CUE = re.compile(r"^.*?\b(?:if|when|unless|while|who|whenever)\b:? ?", re.I | re.S)
PEOPLE = re.compile(
    r"^(?:(?:in|for|except in) )?(?:\w+ )?(?:patients|people|those|adults|children|women|men)\b:? ?", re.I
)
AND = re.compile(r",? and (?=(?:the|you|your|it|they|have|are|is)\b)", re.I)
SUBJECT = re.compile(r"(?:you|your|they|their|it|its|the|there|this|he|she)\b", re.I)
VERB = re.compile(
    r"(?:have|has|had|are|is|feel|get|take|can|can.t|cannot|don.t|do|keep|find|notice|develop|\w+ed)\b", re.I
)
FIRST_PERSON = {"you are": "I am", "you’re": "I am", "you're": "I am", "your": "my", "you": "I", "they": "I"}
THIRD_PERSON = {"your child is": "they are", "your child has": "they have", "your": "their", "you": "they"}


def statement(candidate: Candidate, premise: Premise) -> str:
    """The premise as the person would say it: "See a GP if you have:" and "a fever" give "I have a fever"."""
    text = premise.node.text
    if (
        premise.origin == "item"
        and not SUBJECT.match(text)
        and (cue := CUE.match(lead := candidate.path.decision.text))
    ):
        tail = re.sub(r"\b(?:any|one|of|the|following|these)\b.*|:$", "", lead[cue.end() :])
        text = f"{tail} {text}" if len(tail.split()) <= 4 else text
    elif premise.origin != "item" or text.lower().startswith("if "):
        text = CUE.sub("", text)
    text = PEOPLE.sub("", text.strip())
    if not SUBJECT.match(text):
        text = re.sub(r"(?i)^with ", "have ", text)
        verb = "" if VERB.match(text) else "are " if re.match(r"(?i)\w+ing\b|on ", text) else "have "
        text = f"you {verb}{text}"
    person = FIRST_PERSON if candidate.source.question.about_self else THIRD_PERSON
    said = re.sub(rf"\b(?:{'|'.join(person)})\b", lambda match: person[match[0].lower()], text, flags=re.I)
    return " ".join(said.split()[:MOST_WORDS]).rstrip(":.,") + "."


def nearest_clause(candidate: Candidate, premise: Premise) -> int:
    question, wanted = candidate.source.question, set(terms(premise.node.text)) - candidate.source.index.title
    meaning = candidate.source.clause_meaning[candidate.row]
    shared = [len(wanted & (clause.affirmed | clause.denied)) for clause in question.clauses]
    return max(range(len(shared)), key=lambda index: meaning[index] + 0.15 * shared[index])


def evidence(candidate: Candidate, premise: Premise) -> str:
    question = candidate.source.question
    if len(question.gist.split()) <= MOST_WORDS:
        return question.gist
    index = nearest_clause(candidate, premise)
    return ", ".join(clause.text for clause in question.clauses[max(0, index - 1) : index + 2])


def _fact(candidate: Candidate, premise: Premise) -> str:
    return candidate.source.question.said[nearest_clause(candidate, premise)].strip(" .,?!")


def _plain_status(text: str, source: Source) -> Status:
    """One alternative is enough to meet a premise; to fail it, the person must deny them all."""
    found = overlaps(text, source)
    if any(agreeing >= SAME_WORDS and opposed < RELATED for agreeing, opposed in found):
        return "met"
    return (
        "not_met" if found and all(opposed >= OPPOSITE_WORDS > agreeing for agreeing, opposed in found) else "unknown"
    )


def check_words(candidate: Candidate, premise: Premise) -> Verdict:
    status = both(_plain_status(part, candidate.source) for part in AND.split(premise.node.text))
    status = OPPOSITE[status] if premise.exception else status
    return Verdict(status, _fact(candidate, premise) if status != "unknown" else None)


class Examiner:
    """Tests the premises of one question's candidates. The model runs only where numbers and words leave doubt."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._chances: dict[tuple[str, str], list[float]] = {}

    def plainly(self, candidate: Candidate, premise: Premise) -> Verdict:
        """By numbers, or by the person's own words."""
        by_numbers = check_premise(premise, candidate.source.question.quantities)
        if by_numbers is None:
            return check_words(candidate, premise)
        if by_numbers.status == "met" or by_numbers.firm:
            return by_numbers
        # "Elderly, or with heart disease": the numbers fail, but the words may hold.
        rest = premise.node.text
        for bounds in premise.ranges:
            rest = rest.replace(bounds.text, "|")
        worded = [part for part in re.split(r",|\bor\b", rest) if "|" not in part]
        if not premise.exception and any(_plain_status(part, candidate.source) == "met" for part in worded):
            return Verdict("met", _fact(candidate, premise))
        open_parts = [p for p in worded if not all(no > RELATED > yes for yes, no in overlaps(p, candidate.source))]
        return Verdict("unknown") if open_parts else by_numbers

    def verdict(self, candidate: Candidate, premise: Premise) -> Verdict:
        plain = self.plainly(candidate, premise)
        if plain.status != "unknown" or premise.ranges:
            return plain
        agreeing, opposed = word_overlap(premise, candidate.source)
        contradiction, entailment = self._entail(candidate, premise)
        if entailment >= ENTAILED and (not premise.exception or agreeing >= RELATED):
            return Verdict("met", _fact(candidate, premise))
        # The model often calls unrelated statements contradictory, and an unknown must not pass for an absence.
        parts = [_plain_status(part, candidate.source) for part in AND.split(premise.node.text)]
        is_related = opposed >= RELATED or "met" in parts
        if contradiction >= CONTRADICTED and is_related and not OR.search(premise.node.text):
            return Verdict("not_met", _fact(candidate, premise))
        return plain

    def innermost(self, candidate: Candidate) -> Verdict:
        return self.verdict(candidate, candidate.conditions[-1]) if candidate.conditions else Verdict("unknown")

    def is_entailed(self, candidate: Candidate) -> bool:
        """Shared words are not enough to overrule the ranker: numbers or the model must agree."""
        premise = candidate.conditions[-1]
        if self.innermost(candidate).status != "met":
            return False
        return bool(premise.ranges) or self._entail(candidate, premise)[1] >= ENTAILED

    def _entail(self, candidate: Candidate, premise: Premise) -> tuple[float, float]:
        pair = evidence(candidate, premise), statement(candidate, premise)
        if pair not in self._chances:
            self._chances[pair] = self._models.entail([pair])[0].tolist()
        contradiction, entailment, _ = self._chances[pair]
        return (entailment, contradiction) if premise.exception else (contradiction, entailment)
