"""Whisper, run with transformers. As a program, it serves engine/speech/transcriber.py until its input closes."""

import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
import transformers

from engine.speech.model import Heard
from engine.speech.opus import RATE, Damaged, Opus, Samples
from engine.speech.soundalikes import soundalikes

WINDOW = 30 * RATE  # All that Whisper takes in at once.
FRAME = RATE // 5
SILENCE = 1e-3  # The loudest frame's root mean square: 60 dB below full scale.
TOKENS_A_SECOND = 8  # Twice what a fast talker needs, so that a loop ends soon.
# These three are as in section 4.5 of the Whisper paper, https://arxiv.org/abs/2212.04356.
NO_SPEECH, LEAST_LOG_CHANCE, MOST_COMPRESSION = 0.6, -1.0, 2.4
LEAST_ENGLISH = 0.1  # Low, because an accent takes some of the chance.
LOW_PRIORITY = 10


class Whisper:
    def __init__(self, files: Path) -> None:
        self._processor: Any = transformers.WhisperProcessor.from_pretrained(files)
        exact = transformers.WhisperForConditionalGeneration.from_pretrained(files, dtype=torch.float32)
        self._network: Any = _quantised(exact)
        self._settings = self._network.generation_config

    def hear(self, samples: Samples) -> Heard:
        parts = [part for window in _windows(samples) if (part := self._hear(window)).verdict != "no_speech"]
        if not parts:
            return Heard("no_speech")
        worst = next((part for part in parts if part.verdict != "speech"), parts[0]).verdict
        return Heard(worst, " ".join(part.words for part in parts if part.words))

    @torch.inference_mode()
    def _hear(self, samples: Samples) -> Heard:
        if _loudness(samples).max(initial=0) < SILENCE:
            return Heard("no_speech")
        features = self._processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        sound = self._network.get_encoder()(features)
        # Whisper's first token names the language, or says that nobody speaks.
        start = torch.tensor([[self._settings.decoder_start_token_id]])
        first = self._network(encoder_outputs=sound, decoder_input_ids=start).logits[0, 0].softmax(-1)
        if first[self._settings.no_timestamps_token_id - 1] > NO_SPEECH:
            return Heard("no_speech")
        most_tokens = TOKENS_A_SECOND * (2 + len(samples) // RATE)
        words = self._write(sound, most_tokens)
        if words and first[self._settings.lang_to_id["<|en|>"]] < LEAST_ENGLISH:
            return Heard("foreign", words)
        if names := soundalikes(words):
            again = self._write(sound, most_tokens, hint=", ".join(reversed(names)) + ".")
            words = again if any(name.lower() in again.lower() for name in names) else words
        return Heard("speech", words) if words else Heard("unclear")

    def _write(self, sound: Any, most_tokens: int, hint: str = "") -> str:
        """Empty unless it is sure. Whisper takes the hint for what was said just before."""
        said = self._network.generate(
            encoder_outputs=sound,
            prompt_ids=self._processor.get_prompt_ids(hint, return_tensors="pt") if hint else None,
            language="en",
            task="transcribe",
            max_new_tokens=most_tokens,
            return_dict_in_generate=True,
            output_scores=True,
        )
        tokens = said.sequences[0, -len(said.scores) :]
        words: str = self._processor.decode(tokens, skip_special_tokens=True).strip()
        log_chance = torch.cat(said.scores).log_softmax(-1).gather(1, tokens[:, None]).mean()
        loops = len(words.encode()) > MOST_COMPRESSION * len(zlib.compress(words.encode()))
        is_whole = tokens[-1] == self._settings.eos_token_id and not loops
        return words if is_whole and log_chance >= LEAST_LOG_CHANCE and any(map(str.isalnum, words)) else ""


def _quantised(network: torch.nn.Module) -> Any:
    if "x86" not in torch.backends.quantized.supported_engines:
        torch.backends.quantized.engine = "qnnpack"
    quantise: Any = torch.ao.quantization.quantize_dynamic
    return quantise(network, {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}, inplace=True)


def _loudness(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    loudness: Samples = np.sqrt((frames**2).mean(axis=1))
    return loudness


def _windows(samples: Samples) -> Iterator[Samples]:
    """Cut at the quietest moment in each window's last third, so as not to halve a word."""
    while len(samples) > WINDOW:
        earliest = 2 * WINDOW // 3
        cut = earliest + FRAME * int(_loudness(samples[earliest:WINDOW]).argmin()) + FRAME // 2
        yield samples[:cut]
        samples = samples[cut:]
    yield samples


def serve(files: Path, programs: Path, most_seconds: float, threads: int) -> None:
    """Reads a line with a size and then that many bytes, and prints a line of JSON."""
    os.nice(LOW_PRIORITY)  # Typed questions come first.
    torch.set_num_threads(threads)
    opus, whisper = Opus(programs), Whisper(files)
    while size := sys.stdin.buffer.readline():
        try:
            samples = opus.decode(sys.stdin.buffer.read(int(size)), most_seconds)
            heard = Heard("too_long") if len(samples) > most_seconds * RATE else whisper.hear(samples)
        except Damaged:
            heard = Heard("damaged")
        sys.stdout.buffer.write(msgspec.json.encode(heard) + b"\n")
        sys.stdout.flush()


if __name__ == "__main__":
    serve(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4]))
