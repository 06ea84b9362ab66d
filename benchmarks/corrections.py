"""Corrects the misses on a case file as an operator would, then asks fresh paraphrases of them.

python -m benchmarks.corrections HOME [--cases FILE...] [--paraphrases FILE] [--limit N]

It works on a copy of the library, with a journal of its own.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from engine.answering.composing.quoting import Citations, answer_of
from engine.answering.reply import Reply, Step
from engine.api import Engine
from engine.evaluation.cases import Case, read_cases
from engine.evaluation.measures import flaw
from engine.evaluation.running import Result, run_case, summarise
from engine.library.library import Library
from engine.settings import load_settings

CASES = Path(__file__).with_name("cases")
SHARED = Path(__file__).parents[2] / "shared/eval/cases"
OPERATOR = "benchmark"
MEASURES = ("right", "wrong", "asked", "declined")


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


def correct(engine: Engine, results: Sequence[Result]) -> list[Case]:
    """Returns the cases that were pointed to a path. Those that should have been declined are marked so."""
    pointed = []
    for case in (result.case for result in results if result.flaw):
        path = right_path(case, engine.library) if case.expect == "answer" else None
        if path or case.expect == "no_answer":
            for text in case.turns:
                engine.ask(text, chat=f"correcting {case.id}", role=case.role, keep_text=True)
            if path and case.document:
                engine.review.point([engine.journal.last_id()], case.document, path, operator=OPERATOR)
                pointed.append(case)
            else:
                engine.review.unanswerable([engine.journal.last_id()], operator=OPERATOR)
    return pointed


def measure(engine: Engine, cases: Sequence[Case], paraphrases: Path) -> dict[str, object]:
    before = [run_case(engine, case) for case in cases]
    missed = [result.case for result in before if result.flaw and result.case.expect == "answer"]
    fresh = paraphrased(missed, paraphrases)
    untaught = [run_case(engine, case) for case in fresh]
    pointed = correct(engine, before)
    after = [run_case(engine, case) for case in cases]
    taught = [run_case(engine, case) for case in fresh]

    def figures(results: Sequence[Result]) -> dict[str, float]:
        return {name: value for name, value in summarise(results).items() if name in MEASURES} if results else {}

    return {
        "misses": len(missed),
        "without_a_right_path": [case.id for case in missed if case not in pointed],
        "paraphrases_before": figures(untaught),
        "paraphrases_after": figures(taught),
        "paraphrases_still_missed": [result.case.id for result in taught if result.flaw],
        "cases_before": figures(before),
        "cases_after": figures(after),
        "broken": [old.case.id for old, new in zip(before, after, strict=True) if new.flaw and not old.flaw],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path)
    parser.add_argument("--cases", type=Path, nargs="+", default=[SHARED / "decisions.jsonl"])
    parser.add_argument("--paraphrases", type=Path, default=CASES / "paraphrases.jsonl")
    parser.add_argument("--limit", type=int, help="use only this many cases")
    arguments = parser.parse_args()
    with engine_on_copy(arguments.home) as engine:
        print(json.dumps(measure(engine, read_cases(arguments.cases)[: arguments.limit], arguments.paraphrases)))


if __name__ == "__main__":
    main()
