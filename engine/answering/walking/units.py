"""Ask for the unit of a value that could be in two, such as a blood sugar of 15, before anything hangs on it."""

import re

from engine.answering.composing.quoting import Citations
from engine.answering.deciding import Decision
from engine.answering.finding.sources import Source
from engine.answering.reply import WHICH_UNIT, FollowUp, Reply
from engine.case.meeting import measure_behind
from engine.language.measures import MEASURES


def unit_question(source: Source) -> Decision | None:
    """If the document is about that measure, or branches on it."""
    question, index = source.question, source.index
    for value in question.quantities:
        number = None if value.unit else re.search(r"\d+(?:\.\d+)?", value.text)
        is_subject = value.measure in map(measure_behind, index.subjects)
        if number and value.measure in MEASURES and (is_subject or value.measure in index.measuring):
            units = MEASURES[value.measure].likely_units([float(number[0])])
            citations = Citations()
            citations.cite(source.compiled, source.compiled.paths[index.measuring.get(value.measure, [0])[0]])
            follow_up = FollowUp(WHICH_UNIT, tuple(f"{number[0]} {unit}" for unit in units))
            return Decision(
                Reply("follow_up", passages=citations.passages, follow_up=follow_up), waiting_for=value.measure
            )
    return None
