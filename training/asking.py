"""Read training cases as the engine would."""

import json
from collections.abc import Callable, Iterator
from functools import cache, reduce
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from engine.answering.consultation import Consultation
from engine.assembly.assembly import leading_asks
from engine.case.model import Case
from engine.library.library import Library, open_library
from engine.models.models import Models
from engine.names.names import Names
from engine.question.question import Question
from engine.settings import load_settings

Labelled = dict[str, Any]


def questions(
    home: Path, file: Path, every: int = 1, is_wanted: Callable[[Labelled, Consultation], bool] = lambda *_: True
) -> Iterator[tuple[Labelled, Consultation, Question]]:
    """Of the cases that name no document, or one that this home has. A bare opening has no right path."""
    library, names, models = _opened(home)
    for labelled in map(json.loads, file.read_bytes().splitlines()[::every]):
        role = labelled.get("role", "patient")
        consultation = Consultation(library, names, models, {}, 0, role, True, retired=(), crisis=False)
        is_here = not labelled.get("document") or library.is_compiled(labelled["document"])
        if is_here and labelled.get("expect") != "engage" and is_wanted(labelled, consultation):
            case = reduce(consultation.read, labelled["turns"], Case())
            yield labelled, consultation, consultation.question(case, leading_asks(case))


@cache
def _opened(home: Path) -> tuple[Library, Names, Models]:
    threadpool_limits(1)
    settings = load_settings(home)
    library, models = open_library(settings), _models(settings.models.folder)
    return library, Names(library, models), models


@cache
def _models(folder: Path) -> Models:
    return Models(folder, threads=1)
