"""Turn cases into labelled candidates, with the signals that the engine computes for them.

Usage: python -m training.ranker.examples HOME CASES.jsonl OUT.npz
"""

import argparse
import re
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from engine.answering.candidates import Candidate, find_candidates
from engine.answering.consultation import Consultation
from engine.answering.follow_up import Split
from engine.answering.quoting import answer_of
from engine.answering.signals import signals_of
from engine.answering.unknowns import unknown_signals, unknowns_of
from engine.evaluation.measures import ANSWER_WORDS
from engine.question.question import Question
from training.asking import holds, questions
from training.ranker.data import FOLDS, Example, save_examples

Case = dict[str, Any]
RIGHT, RIGHT_BY_CONTEXT, DECIDING, SAME_SUBJECT = 1.0, 0.7, 0.55, 0.2


def label(case: Case, candidate: Candidate, pool: list[Candidate], *, lenient: bool) -> float:
    """With `lenient`, as for whole prose answers, another sentence of a fitting record earns a little."""
    path = candidate.path
    if "grades" in case:
        return float(case["grades"].get(path.document, 0)) / 3
    if case["expect"] == "follow_up" and path.document == case["document"]:
        # The right paths are those that hang on the fact which should be asked for.
        splits = (Split(candidate, u).follow_up for u in unknowns_of(candidate, pool) if u.tested or u.rivals)
        asked = " ".join(" ".join((split.text, *split.options)) for split in splits).lower()
        return DECIDING if any(re.search(rf"\b{re.escape(stem)}", asked) for stem in case["asks"]) else 0.0
    if case["expect"] != "answer" or path.document not in (case["document"], *case.get("also", ())):
        return 0.0
    answer = answer_of(candidate.source.compiled, path)
    chain = " ".join(premise.node.text for premise in path.premises)
    if (
        holds(answer, case["accept"], ANSWER_WORDS)
        and not holds(answer, case.get("reject", []), ANSWER_WORDS)
        and (not case.get("premise", []) or holds(f"{answer} {chain}", case.get("premise", [])))
    ):
        is_own = holds(candidate.words, case["accept"])
        is_own &= not case.get("premise", []) or holds(f"{candidate.words} {chain}", case.get("premise", []))
        return RIGHT if is_own else RIGHT_BY_CONTEXT
    return SAME_SUBJECT if lenient else 0.0


def example_of(case: Case, consultation: Consultation, question: Question) -> Example | None:
    pool = [candidate for candidate in find_candidates(consultation.sources(question)) if not candidate.ruled_out]
    if not pool or case.get("expect") == "engage" or not str(case["id"]).startswith("train-"):
        return None
    subject = case.get("document") or str(case["id"]).removeprefix("train-").rpartition("-")[0]
    is_spread = subject in ("offtopic", "uncovered")
    lenient = "also" in case
    subject = str(case["id"]).removeprefix("train-").rpartition("-")[0] if lenient else subject
    return Example(
        case=str(case["id"]),
        kind=case["kind"],
        expect=case.get("expect", "answer"),
        fold=zlib.crc32((str(case["id"]) if is_spread else subject).encode()) % FOLDS,
        question=question.gist,
        paths=[candidate.described for candidate in pool],
        labels=np.array([label(case, candidate, pool, lenient=lenient) for candidate in pool], np.float32),
        signals=signals_of(pool, case.get("role", "patient")),
        unknowns=unknown_signals(pool, pool),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("home", "cases", "output"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--every", type=int, default=1)
    arguments = parser.parse_args()
    examples = (example_of(*asked) for asked in questions(arguments.home, arguments.cases, arguments.every))
    save_examples([*filter(None, examples)], arguments.output)


if __name__ == "__main__":
    main()
