"""Compiled documents, one file each, named after all that went into them."""

from dataclasses import dataclass
from typing import TypeVar

import msgspec
import numpy as np

from engine.documents.model import Document, Span
from engine.errors import DecTSupError
from engine.library.compiled import Compiled, Vectors
from engine.library.folder import Folder, write_whole
from engine.library.recipes import compiler_recipe, fingerprint
from engine.models.catalogue import EMBEDDER
from engine.models.models import DIMENSIONS
from engine.trees.model import Passage, Path

Layout = TypeVar("Layout")
FIRST_EMBEDDER = "embedder-e9e2c8815f"  # It made the vectors of the files that name none.


@dataclass(frozen=True)
class Stored:
    document: Document
    passages: tuple[Passage, ...]
    paths: tuple[Path, ...]
    texts: tuple[str, ...]
    vectors: bytes
    passage_vectors: bytes
    embedder: str = FIRST_EMBEDDER


@dataclass(frozen=True)
class EarlierPath:
    id: str
    quote: tuple[Span, ...]


@dataclass(frozen=True)
class Earlier:
    """The part of a file that every version writes alike, however its paths differ from today's."""

    document: Document
    paths: tuple[EarlierPath, ...]
    texts: tuple[str, ...]
    vectors: bytes
    embedder: str = FIRST_EMBEDDER

    def known_vectors(self) -> dict[str, Vectors]:
        return dict(zip(self.texts, unpack(self.vectors), strict=True)) if self.embedder == EMBEDDER.folder_name else {}


def save(folder: Folder, key: str, compiled: Compiled) -> None:
    vectors = pack(compiled.vectors), pack(compiled.passage_vectors), EMBEDDER.folder_name
    stored = Stored(compiled.document, compiled.passages, compiled.paths, compiled.texts, *vectors)
    write_whole(folder.compiled / key, msgspec.msgpack.encode(stored))


def load(folder: Folder, key: str) -> Compiled:
    stored = _read(folder, key, Stored)
    vectors = unpack(stored.vectors), unpack(stored.passage_vectors)
    return Compiled(stored.document, stored.passages, stored.paths, stored.texts, *vectors)


def document(folder: Folder, key: str) -> Document:
    return _read(folder, key, Earlier).document


def earlier(folder: Folder, key: str | None) -> Earlier | None:
    """None for a damaged file too, so that adding the document again can replace it."""
    try:
        return _read(folder, key, Earlier) if key else None
    except DecTSupError:
        return None


def _read(folder: Folder, key: str, layout: type[Layout]) -> Layout:
    try:
        return msgspec.msgpack.decode((folder.compiled / key).read_bytes(), type=layout)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise folder.damaged(f"compiled/{key}: {error}") from None


def pack(vectors: Vectors) -> bytes:
    return vectors.astype("<f2").tobytes()


def unpack(packed: bytes) -> Vectors:
    return np.frombuffer(packed, "<f2").astype(np.float32).reshape(-1, DIMENSIONS)


def key_of(document: Document) -> str:
    return fingerprint(compiler_recipe(), document)


def content_hash(document: Document) -> str:
    return fingerprint((document.as_read or document).title, document.text, document.blocks, document.product)
