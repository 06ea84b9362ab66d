"""Test a worded premise against what the person said."""

import re

from engine.answering.candidates import Candidate
from engine.answering.numbers import Verdict, check_premise
from engine.answering.signals import word_overlap
from engine.language.terms import terms
from engine.models.models import Models
from engine.trees.model import Premise

SAME_WORDS = 0.75
ENTAILED = 0.5
CONTRADICTED = 0.9
RELATED = 0.3
MOST_WORDS = 36
CUE = re.compile(r"^.*?\b(?:if|when|unless|while|who|whenever)\b:? ?", re.I | re.S)
PEOPLE = re.compile(
    r"^(?:(?:in|for|except in) )?(?:\w+ )?(?:patients|people|those|adults|children|women|men)\b:? ?", re.I
)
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


def check_wording(candidate: Candidate, premise: Premise, models: Models) -> Verdict:
    """The model runs only where the words themselves leave doubt."""
    agreeing, opposed = word_overlap(premise, candidate.source)
    fact = candidate.source.question.said[nearest_clause(candidate, premise)].strip(" .,?!")
    if max(agreeing, opposed) >= SAME_WORDS and min(agreeing, opposed) < RELATED:
        return Verdict("met" if agreeing > opposed else "not_met", fact)
    contradiction, entailment, _ = models.entail([(evidence(candidate, premise), statement(candidate, premise))])[0]
    if premise.exception:
        contradiction, entailment = entailment, contradiction
    if entailment >= ENTAILED and (not premise.exception or agreeing >= RELATED):
        return Verdict("met", fact)
    # The model often calls unrelated statements contradictory, and an unknown must not pass for an absence.
    return Verdict("not_met", fact) if contradiction >= CONTRADICTED and opposed >= RELATED else Verdict("unknown")


class Examiner:
    """Tests the premises of one question's candidates, each at most once."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._verdicts: dict[tuple[str, Premise], Verdict] = {}

    def verdict(self, candidate: Candidate, premise: Premise) -> Verdict:
        key = (candidate.path.document, premise)
        if key not in self._verdicts:
            by_numbers = check_premise(premise, candidate.source.question.quantities)
            if by_numbers and (by_numbers.status == "met" or by_numbers.firm):
                self._verdicts[key] = by_numbers
            else:
                by_words = check_wording(candidate, premise, self._models)
                is_stated = by_numbers is None or word_overlap(premise, candidate.source)[0] >= SAME_WORDS
                self._verdicts[key] = by_words if is_stated or by_numbers is None else by_numbers
        return self._verdicts[key]

    def innermost(self, candidate: Candidate) -> Verdict:
        return self.verdict(candidate, candidate.conditions[-1]) if candidate.conditions else Verdict("unknown")
