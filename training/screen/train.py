"""Trains the screen's classifier, and prints its leave-one-out figures.

python -m training.screen.train
"""

import json
import random
import re
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save
from scipy.sparse import csr_array

from benchmarks.screen import is_referred
from engine.evaluation.cases import read_cases
from engine.models.models import Models
from engine.screen.classifier import BUCKETS, CLASSES, WEIGHTS, Floats, features, likeness
from engine.screen.redflags import Findings, RedFlags
from engine.screen.screen import meaning, verdict
from engine.settings import load_settings

DATA = Path(__file__).parents[1] / "data"
ORDINARY_FILES = ("labels", "leaflets", "leaflets-indirect", "prose", "mixed")
ORDINARY_QUESTIONS = 1200
URGENT_ADVICE = re.compile(r"999|911|111|A&E|ambulance|emergency|urgent|immediate|right away|straight away", re.I)
RIDGE = 0.2
ALARMING = 0.15
SUSPECT = 0.55

Rows = NDArray[np.intp]


def labelled_messages() -> dict[str, str]:
    files = sorted(DATA.glob("screen/*.jsonl"))
    return {case.turns[-1]: str(case.expect) for case in read_cases(files)}


def referred_questions() -> list[str]:
    """Questions written for other purposes, to which a leaflet's answer is an ambulance or A&E."""
    cases = read_cases(DATA / f"answers/{name}.jsonl" for name in ORDINARY_FILES)
    return [case.turns[0] for case in cases if is_referred(case)]


def busy_messages() -> set[str]:
    """Every turn of half the rambling and ward conversations. The other half measures false alarms."""
    files = [*sorted(DATA.glob("readings/busy-*.jsonl")), DATA / "readings/talk.jsonl"]
    cases = (json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines())
    return {
        turn
        for case in cases
        if zlib.crc32(case["id"].encode()) % 2 == 0
        and not URGENT_ADVICE.search(" ".join(case.get("accept", []) + case.get("warn", [])))
        for turn in case["turns"]
    }


def conversation_turns() -> dict[str, bool]:
    """Whether each is an emergency. What follows one in its conversation is neither that nor calm."""
    turns = {}
    for case in map(json.loads, (DATA / "readings/conversations.jsonl").read_bytes().splitlines()):
        urgent = case.get("emergencies", [])
        turns |= dict.fromkeys(case["turns"][: min(urgent, default=None)], False)
        turns |= {case["turns"][number]: True for number in urgent[:1]}
    return turns


def ordinary_questions(flags: RedFlags) -> list[str]:
    """Questions written for other purposes. Some are emergencies, so any with a hint of one stays out."""
    cases = read_cases(DATA / f"answers/{name}.jsonl" for name in ORDINARY_FILES)
    questions = {case.turns[0] for case in cases if not URGENT_ADVICE.search(" ".join(case.accept))}
    calm = [question for question in sorted(questions | busy_messages()) if not flags.find(question).met]
    return random.Random(0).sample(calm, len(calm))


def feature_matrix(findings: list[Findings]) -> csr_array:
    cells = [(value, row, column) for row, each in enumerate(findings) for column, value in features(each).items()]
    values, rows, columns = zip(*cells, strict=True)
    return csr_array((values, (rows, columns)), shape=(len(findings), BUCKETS))


def fit(kernel: Floats, targets: Floats) -> tuple[Floats, Floats]:
    """Kernel ridge regression: each example's weights, and its scores had it been left out."""
    inverse = np.linalg.inv(kernel + RIDGE * np.eye(len(kernel)))
    weights = inverse @ targets
    return weights, targets - weights / np.diag(inverse)[:, None]


def main() -> None:
    flags, models = RedFlags(), Models(load_settings().models.folder)
    turns = conversation_turns()
    labelled = dict.fromkeys((*referred_questions(), *filter(turns.get, turns)), "emergency") | labelled_messages()
    others = dict.fromkeys(ordinary_questions(flags), "ordinary") | dict.fromkeys(turns, "everyday")
    labels = labelled | {text: name for text, name in others.items() if text not in labelled}
    findings = [flags.find(text) for text in labels]
    vectors = np.array([meaning(models, text) for text in labels], dtype=np.float16).astype(np.float32)
    sparse = feature_matrix(findings)
    names = np.array(list(labels.values()))
    targets = (names[:, None] == np.array(CLASSES)).astype(np.float32)

    def kernel(rows: Rows, columns: Rows) -> Floats:
        shared_features: Floats = (sparse[rows] @ sparse[columns].T).toarray()
        return likeness(vectors[rows], vectors[columns]) + shared_features

    # Every example adds to the size of the weights, so most ordinary questions join only if they look alarming.
    first, rest = np.split(np.arange(len(names)), [len(labelled) + ORDINARY_QUESTIONS])
    weights, scores = fit(kernel(first, first), targets[first])
    alarm = np.concatenate([scores, kernel(rest, first) @ weights]).sum(axis=1)
    wanted = (np.arange(len(names)) < len(first)) | (alarm > ALARMING)
    # An ordinary question that looks like an emergency to all the other examples probably is one.
    kept = np.flatnonzero(wanted & ((names != "ordinary") | (alarm < SUSPECT)))
    weights, scores = fit(kernel(kept, kept), targets[kept])
    arrays = {"anchors": vectors[kept], "anchor_weights": weights, "feature_weights": sparse[kept].T @ weights}
    halved = {name: np.ascontiguousarray(array, dtype=np.float16) for name, array in arrays.items()}
    WEIGHTS.write_bytes(save(halved))

    outcomes = Counter(
        f"{names[row]} -> {verdict(findings[row], score)}" for row, score in zip(kept, scores, strict=True)
    )
    print(json.dumps(dict(sorted(outcomes.items())), indent=2))


if __name__ == "__main__":
    main()
