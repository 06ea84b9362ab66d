"""The transformer models that the engine runs."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

Head = Literal["embedding", "classification", "span", "tagging", "speech"]


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    revision: str  # A commit, since our adapters and thresholds are fitted to exactly those weights.
    head: Head
    max_tokens: int
    adapter: Path | None = None  # Our own low-rank changes to its weights, merged in before export.

    @cached_property
    def folder_name(self) -> str:
        """Changes with the adapter, so that an upgrade never runs an old export. A new revision needs a new name."""
        identity = self.repository.encode() + (self.adapter.read_bytes() if self.adapter else b"")
        return f"{self.name}-{hashlib.sha256(identity).hexdigest()[:10]}"


_HERE = Path(__file__).parent
_MINILM = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_MS_MARCO = "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a"

EMBEDDER = Model("embedder", *_MINILM, "embedding", 128)
RANKER = Model("ranker", *_MS_MARCO, "classification", 176, _HERE / "ranker.safetensors")
TAGGER = Model("tagger", *_MINILM, "tagging", 256, _HERE / "tagger.safetensors")
FINDER = Model("finder", *_MINILM, "tagging", 160, _HERE / "finder.safetensors")
READER = Model("reader", "deepset/tinyroberta-squad2", "12b287c9df677e28b07f0a023850dba68c997dbf", "span", 256)
WHISPERS = {
    "base": Model("whisper-base", "openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb", "speech", 448),
    "small": Model("whisper-small", "openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d", "speech", 448),
}
MODELS = {model.name: model for model in (EMBEDDER, TAGGER, FINDER, RANKER, READER, *WHISPERS.values())}
