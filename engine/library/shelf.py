"""Compiled documents, one file each, named after all that went into them."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path as File

import msgspec
import numpy as np

from engine.documents.model import Document
from engine.library.compiled import Compiled, Vectors
from engine.library.folder import FORMAT, Folder, write_whole
from engine.models.models import DIMENSIONS
from engine.trees.model import Passage, Path

# The code and data under engine/ that decide what a document compiles to.
COMPILER_FILES = (
    "discourse/**/*",
    "language/*",
    "library/compiler.py",
    "trees/chains.*",
    "trees/mining/**/*",
    "trees/model.py",
    "trees/normal_form.*",
)
# Those that decide which trees it joins and what is indexed.
PLANTER_FILES = ("library/digest.py", "trees/planting.py", "trees/scopes.yaml")


@dataclass(frozen=True)
class Stored:
    document: Document
    passages: tuple[Passage, ...]
    paths: tuple[Path, ...]
    texts: tuple[str, ...]
    vectors: bytes
    passage_vectors: bytes


def save(folder: Folder, key: str, compiled: Compiled) -> None:
    vectors = pack(compiled.vectors), pack(compiled.passage_vectors)
    stored = Stored(compiled.document, compiled.passages, compiled.paths, compiled.texts, *vectors)
    write_whole(folder.compiled / key, msgspec.msgpack.encode(stored))


def load(folder: Folder, key: str) -> Compiled:
    try:
        stored = msgspec.msgpack.decode((folder.compiled / key).read_bytes(), type=Stored)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise folder.damaged(f"compiled/{key}: {error}") from None
    vectors = unpack(stored.vectors), unpack(stored.passage_vectors)
    return Compiled(stored.document, stored.passages, stored.paths, stored.texts, *vectors)


def pack(vectors: Vectors) -> bytes:
    return vectors.astype("<f2").tobytes()


def unpack(packed: bytes) -> Vectors:
    return np.frombuffer(packed, "<f2").astype(np.float32).reshape(-1, DIMENSIONS)


def key_of(document: Document) -> str:
    return fingerprint(recipe(COMPILER_FILES), document)


def content_hash(document: Document) -> str:
    return fingerprint((document.as_read or document).title, document.text, document.blocks, document.product)


def fingerprint(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values)).hexdigest()[:32]


@cache
def recipe(patterns: tuple[str, ...]) -> str:
    """Changes with the files, so that adding a document after an upgrade does their work afresh."""
    engine = File(__file__).parents[1]
    files = sorted(file for pattern in patterns for file in engine.glob(pattern))
    return fingerprint(FORMAT, [file.read_bytes() for file in files if file.is_file() and file.suffix != ".pyc"])
