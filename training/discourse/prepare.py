"""Step 1: run spaCy over GUM's `train` and `dev`. Usage: python -m training.discourse.prepare WORK_FOLDER"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc

from engine.discourse.features import feature_ids, feature_keys
from engine.discourse.paragraph import Tree
from engine.discourse.windows import analyse
from engine.documents.model import Span
from engine.models.syntax import load_pipeline
from engine.settings import load_settings
from training.discourse.examples import Example, save_examples
from training.discourse.gum import Sample, read_split, restrict

FEWEST_SIGHTINGS = 4


@dataclass(frozen=True, slots=True)
class Window:
    doc: Doc
    tree: Tree
    roles: list[str | None]


def windows(pipeline: Language, samples: list[Sample]) -> Iterator[Window]:
    for sample, (_, docs) in zip(samples, analyse(pipeline, (sample.text for sample in samples)), strict=True):
        offset = 0
        for doc in docs:
            if tree := restrict(sample.tree, Span(offset, offset + len(doc.text))):
                yield Window(doc, tree, [sample.roles.get(offset + token.idx) for token in doc])
            offset += len(doc.text)


def label(node: Tree) -> str:
    return f"{node.nuclearity} {node.relation}"


def example(window: Window, vocabulary: NDArray[np.uint64], labels: list[str], roles: list[str]) -> Example:
    doc, nodes = window.doc, list(window.tree.walk())
    offsets = doc.to_array("IDX").astype(np.int64)

    def token_at(offset: int) -> int:
        return min(int(np.searchsorted(offsets, offset)), len(doc) - 1)

    starts = sorted({token_at(node.span.start) for node in nodes})
    splits = []
    for node in nodes:
        if node.children and label(node) in labels:
            last = [leaf for leaf in node.walk() if not leaf.children][-1]
            first, middle, end = (starts.index(token_at(part.span.start)) for part in (node, node.children[1], last))
            if first < middle <= end:
                splits.append((first, middle, end + 1, labels.index(label(node))))
    return Example(
        ids=feature_ids(feature_keys(doc), vocabulary).astype(np.int16),
        vectors=np.asarray(doc.tensor, dtype=np.float16),
        roles=np.array([roles.index(role) if role in roles else -1 for role in window.roles], dtype=np.int16),
        starts=np.array(starts, dtype=np.int16),
        sentences=np.cumsum(doc.to_array("SENT_START") == 1, dtype=np.int16)[starts],
        splits=np.array(splits, dtype=np.int16).reshape(-1, 4),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    pipeline = load_pipeline(load_settings().models.folder)
    train, dev = (list(windows(pipeline, list(read_split(split)))) for split in ("train", "dev"))
    keys, counts = np.unique(np.concatenate([feature_keys(window.doc) for window in train]), return_counts=True)
    vocabulary = keys[counts >= FEWEST_SIGHTINGS]
    labels = sorted({label(node) for window in train for node in window.tree.walk() if node.children})
    roles = sorted({role for window in train for role in window.roles if role})
    np.save(folder / "vocabulary.npy", vocabulary)
    (folder / "labels.txt").write_text("\n".join(labels) + "\n")
    for name, split in (("train", train), ("dev", dev)):
        save_examples([example(window, vocabulary, labels, roles) for window in split], folder / f"{name}.safetensors")
    print(f"{len(train)} windows, {len(vocabulary)} features, {len(labels)} labels, {len(roles)} roles")


if __name__ == "__main__":
    main()
