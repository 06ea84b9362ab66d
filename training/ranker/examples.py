"""Turn cases into questions with labelled paths, for the ranking model to learn from.

Usage: python -m training.ranker.examples HOME CASES.jsonl OUT.jsonl [--every N]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from engine.answering.finding.ranking import Shortlist
from training.asking import questions
from training.folds import ASIDE, fold_of
from training.labels import labels_among

MOST_WRONG = 32


@dataclass(frozen=True)
class Example:
    question: str
    paths: list[str]  # In the finder's order.
    labels: list[float]


def examples(home: Path, cases: Path, every: int) -> Iterator[Example]:
    """Of the cases that have a right path in their shortlist, or should have none."""
    for case, consultation, question in questions(home, cases, every, lambda *found: fold_of(*found) not in ASIDE):
        sources = consultation.sources(question)
        pool = Shortlist(sources, consultation.role, consultation.models).candidates if sources else ()
        labels = labels_among(case, pool).tolist()
        if pool and (max(labels) > 0.5 or case.get("expect") == "no_answer"):
            pairs = enumerate(zip(pool, labels, strict=True))
            kept = {
                c.described: label for n, (c, label) in pairs if (n < MOST_WRONG or label > 0.5) and not c.is_denied
            }
            if kept and (max(kept.values()) > 0.5) == (max(labels) > 0.5):
                yield Example(question.telling, list(kept), list(kept.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("home", "cases", "output"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--every", type=int, default=1)
    arguments = parser.parse_args()
    found = list(examples(arguments.home, arguments.cases, arguments.every))
    arguments.output.write_bytes(msgspec.json.Encoder().encode_lines(found))


if __name__ == "__main__":
    main()
