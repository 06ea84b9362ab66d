"""Voice notes made with the synthesiser flite and the encoder opusenc."""

import io
import shutil
import subprocess
import wave
from functools import cache

import numpy as np
import pytest

RATE = 16_000
needs_a_voice = pytest.mark.skipif(
    not (shutil.which("flite") and shutil.which("opusenc")), reason="needs the packages flite and opus-tools"
)


@cache
def speak(text, voice="rms"):
    wav = subprocess.run(["flite", "-voice", voice, "-t", text, "-o", "/dev/stdout"], capture_output=True, check=True)
    with wave.open(io.BytesIO(wav.stdout)) as sound:
        assert sound.getframerate() == RATE
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16) / 2**15


def noise(seconds, level=0.1, seed=0):
    return np.random.default_rng(seed).normal(0, level, int(seconds * RATE))


def ogg(samples, channels=1):
    command = ["opusenc", "--quiet", "--bitrate", "24", "--raw", "--raw-rate", str(RATE), "--raw-chan", str(channels)]
    raw = (np.repeat(samples, channels).clip(-1, 1) * (2**15 - 1)).astype("<i2").tobytes()
    return subprocess.run([*command, "-", "-"], input=raw, capture_output=True, check=True).stdout
