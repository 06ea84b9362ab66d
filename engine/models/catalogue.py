"""The transformer models that the engine runs."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

Head = Literal["embedding", "classification", "span", "tagging"]


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    head: Head
    max_tokens: int
    adapter: Path | None = None  # Our own low-rank changes to its weights, merged in before export.

    @cached_property
    def folder_name(self) -> str:
        """Changes with the weights, so that an upgrade never runs an old export."""
        identity = self.repository.encode() + (self.adapter.read_bytes() if self.adapter else b"")
        return f"{self.name}-{hashlib.sha256(identity).hexdigest()[:10]}"


EMBEDDER = Model("embedder", "sentence-transformers/all-MiniLM-L6-v2", "embedding", 128)
RANKER = Model(
    "ranker",
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "classification",
    176,
    Path(__file__).with_name("ranker.safetensors"),
)
TAGGER = Model("tagger", EMBEDDER.repository, "tagging", 256, Path(__file__).with_name("tagger.safetensors"))
FINDER = Model("finder", EMBEDDER.repository, "tagging", 160, Path(__file__).with_name("finder.safetensors"))
READER = Model("reader", "deepset/tinyroberta-squad2", "span", 256)
MODELS = {model.name: model for model in (EMBEDDER, TAGGER, FINDER, RANKER, READER)}
