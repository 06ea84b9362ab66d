"""How right each path of a document is for a case."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.answering.composing.quoting import answer_of
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.walking.follow_up import Split
from engine.answering.walking.unknowns import unknowns_of
from engine.evaluation.measures import ANSWER_WORDS, words
from engine.library.compiled import Compiled, Vectors
from training.asking import Labelled

RIGHT, RIGHT_BY_CONTEXT, DECIDING, SAME_SUBJECT = 1.0, 0.7, 0.55, 0.2
LIKELY = 16


def labels_of(case: Labelled, source: Source) -> Vectors:
    """In a case with `also`, as for whole prose answers, another sentence of a fitting record earns a little."""
    document, labels = source.compiled.document.id, np.zeros(len(source.compiled.paths), np.float32)
    if "grades" in case:
        return np.full_like(labels, case["grades"].get(document, 0) / 3)
    if case["expect"] != "answer" or document not in (case["document"], *case.get("also", ())):
        return labels
    labels += SAME_SUBJECT * ("also" in case)
    for row, (answer, own, chain) in enumerate(_wordings(source.compiled)):
        if _is_right(case, own, chain):
            labels[row] = RIGHT
        elif _is_right(case, answer, chain):
            labels[row] = RIGHT_BY_CONTEXT
    return labels


def labels_among(case: Labelled, pool: Sequence[Candidate]) -> Vectors:
    """Where a fact should be asked for, the right paths are the likely ones that hang on it."""
    if case.get("expect") == "follow_up":
        splits = ([Split(c, u) for u in unknowns_of(c, pool) if u.tested or u.rivals] for c in pool[:LIKELY])
        hanging = [DECIDING * any(asks_aptly(case, split) for split in found) for found in splits]
        return np.pad(np.array(hanging, np.float32), (0, len(pool) - len(hanging)))
    labels = {source: labels_of(case, source) for source in {each.source for each in pool}}
    return np.array([labels[each.source][each.row] for each in pool], np.float32)


def asks_aptly(case: Labelled, split: Split) -> bool:
    asked = " ".join((split.follow_up.text, *split.follow_up.options)).lower()
    is_apt = any(re.search(rf"\b{re.escape(stem.lower())}", asked) for stem in case["asks"])
    return is_apt and split.candidate.path.document == case["document"]


@lru_cache(maxsize=64)
def _wordings(compiled: Compiled) -> list[tuple[str, str, str]]:
    """Of each path: its answer, its own pieces and its premises."""
    return [
        (
            _padded(answer_of(compiled, path), ANSWER_WORDS),
            _padded(" ".join(span.of(compiled.document.text) for span in path.quote)),
            _padded(" ".join(premise.node.text for premise in path.premises)),
        )
        for path in compiled.paths
    ]


def is_right(case: Labelled, answer: str, chain: str = "", most: int = ANSWER_WORDS) -> bool:
    return _is_right(case, _padded(answer, most), _padded(chain))


def _is_right(case: Labelled, answer: str, chain: str) -> bool:
    """As the scorer has it. `same` holds fragments of further statements that were judged to give the same answer."""

    def holds(text: str, key: str) -> bool:
        return any(_fragment(fragment) in text for fragment in case.get(key, ()))

    is_accepted = holds(answer, "accept") and (not case.get("premise") or holds(answer + chain, "premise"))
    return (is_accepted or holds(answer, "same")) and not holds(answer, "reject")


def _padded(text: str, most: int | None = None) -> str:
    return f" {' '.join(words(text)[:most])} "


_fragment = lru_cache(64)(_padded)


def warnings_of(case: Labelled, source: Source) -> Vectors:
    """Whether each path is a statement that this person must be told."""
    wanted = case.get("warn", [])
    wanted = [*wanted, *case.get("same", ())] if wanted and set(case.get("accept", ())) <= set(wanted) else wanted
    is_its, fragments = source.compiled.document.id == case.get("document"), [*map(_fragment, wanted)]
    return np.array(
        [is_its and any(f in own for f in fragments) for _, own, _ in _wordings(source.compiled)], np.float32
    )
