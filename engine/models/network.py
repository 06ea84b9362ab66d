"""One exported model with its tokenizer, fetched on first use."""

import hashlib
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from cachetools import LRUCache, cached
from filelock import FileLock
from numpy.typing import NDArray
from rich.console import Console
from tokenizers import Encoding, Tokenizer

from engine.errors import DecTSupError
from engine.models.catalogue import Model
from engine.models.runtime import open_session

BATCH_TOKENS = 512  # Larger batches fall out of the processor's cache, and run no faster.
MOST_PADDING = 1.2
BATCHES_REMEMBERED = 10  # About one turn's.


def fetch(model: Model, folder: Path) -> Path:
    target = folder / model.folder_name
    if target.exists():
        return target
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{model.name}.lock"):
        if not target.exists():
            _export(model, target)
    return target


def _export(model: Model, target: Path) -> None:
    console = Console(stderr=True)
    console.print(f"Fetching the {model.name} model, {model.repository} (first use only)", markup=False)
    with console.status("Downloading and converting"), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        staged = Path(scratch, "model")
        staged.mkdir()
        command = [sys.executable, "-m", "engine.models.export", model.name, str(staged)]
        done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], check=False)
        if done.returncode:
            errors = [line for line in done.stderr.splitlines() if "Error: " in line]
            cause = errors[-1].partition("Error: ")[2] if errors else f"exit status {done.returncode}"
            raise DecTSupError(
                f"Could not download the model {model.repository}: {cause[:200]} "
                "Check the connection to huggingface.co and the free disk space, then try again."
            )
        staged.rename(target)


class Network:
    def __init__(self, model: Model, folder: Path, threads: int) -> None:
        files = fetch(model, folder)
        self._tokenizer = Tokenizer.from_file(str(files / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(model.max_tokens)
        self._session = open_session(files / "model.onnx", threads)
        self._inputs = {argument.name for argument in self._session.get_inputs()}
        # A tap asks again about the facts and the telling of the message before it.
        self._remembered = cached(LRUCache(BATCHES_REMEMBERED), key=_hashed, lock=threading.Lock())(self._output)

    def has_token(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, texts: Sequence[str] | Sequence[tuple[str, str]]) -> list[Encoding]:
        return [self._tokenizer.encode(*((text,) if isinstance(text, str) else text)) for text in texts]

    def run(self, encodings: Sequence[Encoding]) -> list[NDArray[np.float32]]:
        """One output for each encoding, in order."""
        outputs: dict[int, NDArray[np.float32]] = {}
        for batch in _batches([len(encoding) for encoding in encodings]):
            ids, mask, types = inputs = np.zeros((3, len(batch), len(encodings[batch[-1]])), dtype=np.int64)
            for row, index in enumerate(batch):
                encoding = encodings[index]
                ids[row, : len(encoding)] = encoding.ids
                mask[row, : len(encoding)] = 1
                types[row, : len(encoding)] = encoding.type_ids
            outputs.update(zip(batch, self._remembered(inputs).copy(), strict=True))
        return [outputs[index] for index in range(len(encodings))]

    def _output(self, inputs: NDArray[np.int64]) -> NDArray[np.float32]:
        feed = dict(zip(("input_ids", "attention_mask", "token_type_ids"), inputs, strict=True))
        (output,) = self._session.run(None, {name: feed[name] for name in self._inputs})
        return np.asarray(output)


def _hashed(inputs: NDArray[np.int64]) -> object:
    """So that nobody's words are kept."""
    return inputs.shape, hashlib.sha256(inputs.tobytes()).digest()


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Indexes grouped by length, so that little time goes on padding."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        length = lengths[index]
        if batch and (length * (len(batch) + 1) > BATCH_TOKENS or length > MOST_PADDING * lengths[batch[0]] + 2):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
