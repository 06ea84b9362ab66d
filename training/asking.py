"""Read training cases as the engine would."""

import json
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from engine.answering.assembly import leading_asks
from engine.answering.consultation import Consultation
from engine.answering.ranking import Ranker
from engine.case.model import Case
from engine.evaluation.measures import words
from engine.library.library import open_library
from engine.models.models import Models
from engine.question.names import Names
from engine.question.question import Question
from engine.settings import load_settings

Labelled = dict[str, Any]


def questions(home: Path, file: Path, every: int = 1) -> Iterator[tuple[Labelled, Consultation, Question]]:
    """Of the cases that name no document, or one that this home has."""
    threadpool_limits(1)
    settings = load_settings(home)
    library, models = open_library(settings), Models(settings.models.folder, threads=1)
    names, ranker = Names(library, models), Ranker(models)
    for labelled in map(json.loads, file.read_bytes().splitlines()[::every]):
        if not labelled.get("document") or library.is_compiled(labelled["document"]):
            role = labelled.get("role", "patient")
            consultation = Consultation(library, names, models, ranker, 0, role, True, retired=(), crisis=False)
            case = reduce(consultation.read, labelled["turns"], Case())
            yield labelled, consultation, consultation.question(case, leading_asks(case))


def holds(text: str, fragments: list[str], limit: int | None = None) -> bool:
    padded = f" {' '.join(words(text)[:limit])} "
    return any(f" {' '.join(words(fragment))} " in padded for fragment in fragments)
