"""Decodes a voice note: Opus packets (RFC 6716) in Ogg pages (RFC 7845).

Some of Telegram's apps have written wrong positions and end marks into the pages, which players that check them refuse.
None of that is needed to get the sound, so the packets go straight to libopus.
"""

import ctypes
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.models.conda import install

PACKAGE = "libopus 1.*"
RATE = 16_000
PAGE_HEADER_BYTES = 27  # The last one counts the segments, whose sizes follow.
FULL_SEGMENT = 255  # Its packet goes on in the next.
HEADER_PACKETS = 2
MOST_PACKET_SAMPLES = RATE * 120 // 1000
Samples = NDArray[np.float32]


class Damaged(Exception):
    pass


class Opus:
    def __init__(self, programs: Path) -> None:
        name = "libopus.0.dylib" if sys.platform == "darwin" else "libopus.so.0"
        self._library = ctypes.CDLL(str(install(PACKAGE, programs, dependencies=False) / "lib" / name))

    def decode(self, ogg: bytes, most_seconds: float) -> Samples:
        """Mono, at RATE. It stops just past `most_seconds`, since a small file can hold hours of silence."""
        packets = _packets(ogg)
        headers = list(islice(packets, HEADER_PACKETS))
        if not headers or not headers[0].startswith(b"OpusHead"):
            raise Damaged
        state = ctypes.create_string_buffer(self._library.opus_decoder_get_size(1))
        self._library.opus_decoder_init(state, RATE, 1)
        frame = (ctypes.c_float * MOST_PACKET_SAMPLES)()
        pieces, total = [np.zeros(0, np.float32)], 0
        for packet in filter(None, packets):
            count = self._library.opus_decode_float(state, packet, len(packet), frame, MOST_PACKET_SAMPLES, 0)
            if count < 0:
                raise Damaged
            pieces.append(np.ctypeslib.as_array(frame)[:count].copy())
            total += count
            if total > most_seconds * RATE:
                break
        return np.concatenate(pieces)


def _packets(ogg: bytes) -> Iterator[bytes]:
    at, packet = 0, bytearray()
    while at < len(ogg):
        sizes_at = at + PAGE_HEADER_BYTES
        if not ogg.startswith(b"OggS", at) or sizes_at > len(ogg):
            raise Damaged
        at = sizes_at + ogg[sizes_at - 1]
        for size in ogg[sizes_at:at]:
            packet += ogg[at : at + size]
            at += size
            if size < FULL_SEGMENT and at <= len(ogg):
                yield bytes(packet)
                packet.clear()
    if at > len(ogg):  # What is missing may have been the word "not".
        raise Damaged
