"""What the engine asks of its transformer models. Each loads when it is first needed."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.documents.model import Span
from engine.models.catalogue import EMBEDDER, FINDER, RANKER, READER, TAGGER, Model
from engine.models.network import Network, fetch

DIMENSIONS = 384
LONGEST_ANSWER_TOKENS = 40
Pairs = Sequence[tuple[str, str]]


class Models:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        """`threads=0` uses every core."""
        self.folder = folder
        self._threads = threads
        self._networks: dict[str, Network] = {}

    def load_all(self) -> None:
        """All that a reply needs. The reader serves only the baseline methods, so it is just fetched."""
        fetch(READER, self.folder)
        for model in (EMBEDDER, TAGGER, FINDER, RANKER):
            self._network(model)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text."""
        return self._run(EMBEDDER, texts).reshape(len(texts), DIMENSIONS)

    def rank(self, pairs: Pairs) -> NDArray[np.float32]:
        """For each (question, path), the log odds that the path answers the question."""
        return self._run(RANKER, pairs).reshape(len(pairs))

    def read(self, question: str, passage: str) -> tuple[Span, float]:
        """The span of `passage` that best answers, and its log odds against there being no answer."""
        network = self._network(READER)
        (encoding,) = network.encode([(question, passage)])
        ((starts, ends),) = network.run([encoding])
        inside = np.flatnonzero([sequence == 1 for sequence in encoding.sequence_ids])
        scores = starts[inside, None] + ends[None, inside]
        length = inside[None, :] - inside[:, None]
        scores[(length < 0) | (length > LONGEST_ANSWER_TOKENS)] = -np.inf
        first, last = np.unravel_index(scores.argmax(), scores.shape)
        span = Span(encoding.offsets[inside[first]][0], encoding.offsets[inside[last]][1])
        return span, float(scores[first, last] - starts[0] - ends[0])

    def tag(self, context: str, message: str) -> tuple[list[int], NDArray[np.float32]]:
        """The offset of each of the message's tokens, and its log odds for every label."""
        return self._by_token(TAGGER, context, message)

    def seek(self, context: str, telling: str) -> tuple[list[int], NDArray[np.float32]]:
        """The offset of each token, and the finder's outputs for it."""
        return self._by_token(FINDER, context, telling)

    def _by_token(self, model: Model, context: str, message: str) -> tuple[list[int], NDArray[np.float32]]:
        network = self._network(model)
        (encoding,) = network.encode([(context, message)])
        inside = [token for token, sequence in enumerate(encoding.sequence_ids) if sequence == 1]
        offsets = encoding.offsets
        return [offsets[token][0] for token in inside], network.run([encoding])[0][inside]

    def is_common_word(self, word: str) -> bool:
        """Frequent enough in English to have a token of its own."""
        return self._network(EMBEDDER).has_token(word)

    def _run(self, model: Model, texts: Sequence[str] | Pairs) -> NDArray[np.float32]:
        network = self._network(model)
        return np.array(network.run(network.encode(texts)), dtype=np.float32)

    def _network(self, model: Model) -> Network:
        if model.name not in self._networks:
            self._networks[model.name] = Network(model, self.folder, self._threads)
        return self._networks[model.name]
