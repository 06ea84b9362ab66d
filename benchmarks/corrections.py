"""A simulated operator, who knows the right answers. It works on a copy of a library, with a journal of its own."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from engine.answering.composing.quoting import Citations, answer_of
from engine.answering.reply import Reply, Step
from engine.api import Engine
from engine.evaluation.cases import Case
from engine.evaluation.measures import flaw
from engine.evaluation.running import Result
from engine.journal.actions import Correction
from engine.library.library import Library
from engine.review.preview import NoEffect
from engine.settings import load_settings

CASES = Path(__file__).with_name("cases")
SHARED = Path(__file__).parents[2] / "shared/eval/cases"
OPERATOR = "benchmark"


@contextmanager
def engine_on_copy(home: Path) -> Iterator[Engine]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(home / "library", Path(folder, "library"))
        settings = load_settings(Path(folder))
        with Engine(replace(settings, redis=replace(settings.redis, url=None))) as engine:
            yield engine


def paraphrased(cases: Sequence[Case], file: Path) -> list[Case]:
    """Each paraphrase takes the labels of the case that it rewords."""
    texts = {line["of"]: line["text"] for line in map(json.loads, file.read_text().splitlines())}
    return [replace(case, turns=(texts[case.id],)) for case in cases if case.id in texts]


def right_path(case: Case, library: Library) -> str | None:
    """What an operator who knows the answer would point to: a path that holds it itself, in the role's wording."""
    compiled = library.compiled(case.document or "")
    found = []
    for path in compiled.paths:
        citations = Citations()
        citations.cite(compiled, path)
        chain = (*(Step("premise", p.node.text, 0) for p in path.premises), Step("decision", path.decision.text, 0))
        reply = Reply("answer", answer=answer_of(compiled, path), chain=chain, passages=citations.passages)
        if flaw(case, reply) is None:
            own = " ".join(span.of(compiled.document.text) for span in path.quote)
            leans_on_context = flaw(case, replace(reply, answer=own)) is not None
            found.append((leans_on_context, path.for_patients != (case.role == "patient"), len(own), path.id))
    return min(found)[-1] if found else None


def correct(engine: Engine, results: Sequence[Result]) -> None:
    """Each miss is asked again, and pointed to its branch or marked as not answerable."""
    for case in (result.case for result in results if result.flaw):
        for text in case.turns:
            engine.ask(text, chat=f"correcting {case.id}", role=case.role, keep_text=True)
        correct_entry(engine, case, engine.journal.last_id())


def correct_entry(engine: Engine, case: Case, entry: int) -> bool:
    """Returns whether a correction was saved."""
    if engine.library.entry(case.document or "") and not engine.library.is_compiled(case.document or ""):
        engine.review.bring_in(case.document or "")
    path = right_path(case, engine.library) if engine.library.is_compiled(case.document or "") else None
    if path or case.expect == "no_answer":
        with suppress(NoEffect):
            correction = Correction("point" if path else "unanswerable", (entry,), case.document, path)
            return bool(engine.review.decide(correction, operator=OPERATOR))
    return False
