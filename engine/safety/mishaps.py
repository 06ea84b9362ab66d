"""What a patient must read if they mean to stop a medicine or have taken too much, whatever the answer says."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.concepts.vocabulary import TAKEN, concept
from engine.language.terms import terms
from engine.language.vocabulary import any_of, load_yaml
from engine.question.question import Question
from engine.safety.urgency import ROUTINE
from engine.trees.aspects import STUDIES

CUES = {name: any_of(patterns) for name, patterns in load_yaml(Path(__file__).with_suffix(".yaml")).items()}
STOPPING = frozenset(terms("stop stopped stopping discontinue discontinued discontinuation withdrawal cessation"))


def called_for(
    question: Question, decision: Decision, sources: Sequence[Source], allowed: Callable[[Candidate], bool]
) -> Candidate | None:
    """None if the reply has it already. `sources` are the documents that the question is about."""
    asked = question.case.asks[0].words if question.case.asks else ""
    days = (value.low or 0 for value in question.quantities if value.measure == "duration" and value.text in asked)
    aspect = "stopping" if question.aspect == "missed_dose" and max(days, default=0) >= 2 else question.aspect
    find = {"stopping": _against_stopping, "overdose": _after_too_much}.get(aspect)
    quoted = (each.source for each in (*filter(None, [decision.chosen]), *decision.excerpts))
    source = next(iter((*quoted, *sources)), None)
    if find is None or source is None or (aspect == "stopping" and any(map(_ends_it, decision.answers))):
        return None
    found = [*filter(allowed, find(source))]
    if any(each.last_piece in (decision.reply.answer or "") for each in found):
        return None
    return min(found, key=lambda each: (not each.path.for_patients, len(each.conditions), each.row), default=None)


def _ends_it(answer: Candidate) -> bool:
    """They have a reason to stop, beside which "do not stop" would mislead."""
    return answer.path.urgency > ROUTINE or (answer.act in ("forbid", "stop") and answer.status == "met")


def _against_stopping(source: Source) -> Iterator[Candidate]:
    statements = [Candidate(source, row) for row, own in enumerate(source.index.terms) if own & STOPPING]
    statements = [each for each in statements if not (each.is_cell or _is_a_report(each) or _names_another(each))]
    for cue in ("do_not_stop", "harm_of_stopping"):
        if found := [each for each in statements if CUES[cue].search(each.words)]:
            yield from found
            return


def _is_a_report(statement: Candidate) -> bool:
    return statement.source.index.aspects[statement.row] in (STUDIES, "side effects")


def _names_another(statement: Candidate) -> bool:
    source = statement.source
    others = source.index.named[statement.row].keys() - source.own_concepts
    return source.is_medicine and any(concept(name).kind in TAKEN for name in others)


def _after_too_much(source: Source) -> Iterator[Candidate]:
    statements = (Candidate(source, row) for row, aspect in enumerate(source.index.aspects) if aspect == "overdose")
    return (each for each in statements if each.path.urgency or CUES["get_help"].search(each.words))
