import struct
from contextlib import suppress

import numpy as np
import pytest

from engine.speech.opus import RATE, Damaged, Opus
from engine.speech.soundalikes import soundalikes
from tests.speech.speaking import needs_a_voice, noise, ogg

TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(3 * RATE) / RATE)


@pytest.fixture(scope="module")
def opus(models):
    return Opus(models.folder)


@needs_a_voice
@pytest.mark.parametrize("channels", [1, 2])
def test_a_note_decodes_to_the_sound_that_was_recorded(opus, channels):
    samples = opus.decode(ogg(TONE, channels), 60)
    assert len(samples) / RATE == pytest.approx(3, abs=0.05)
    assert np.abs(np.fft.rfft(samples[RATE : 2 * RATE])).argmax() == 440
    assert samples[RATE : 2 * RATE].std() == pytest.approx(TONE.std(), rel=0.1)


@needs_a_voice
def test_wrong_positions_and_end_marks_cost_nothing(opus):
    note = ogg(TONE)
    pages = [b"OggS\0\x04" + struct.pack("<q", 1) + page[10:] for page in note.split(b"OggS")[1:]]
    assert np.array_equal(opus.decode(b"".join(pages), 60), opus.decode(note, 60))


@needs_a_voice
def test_decoding_stops_just_past_the_limit(opus):
    assert 2 * RATE < len(opus.decode(ogg(np.zeros(20 * RATE)), 2)) < 2.2 * RATE


@needs_a_voice
def test_what_is_cut_short_or_is_no_opus_is_refused(opus):
    note = ogg(TONE)
    for file in (b"", b"ID3 an MP3", b"OggS", note[:-40], note.replace(b"OpusHead", b"\x01vorbis\0")):
        with pytest.raises(Damaged):
            opus.decode(file, 60)


@needs_a_voice
def test_any_damage_gives_sound_or_a_refusal(opus):
    note, random, decoded = np.frombuffer(ogg(noise(1)), np.uint8), np.random.default_rng(0), 0
    for _ in range(200):
        damaged = note.copy()
        damaged[random.integers(len(note), size=5)] = random.integers(256, size=5)
        with suppress(Damaged):
            assert np.isfinite(opus.decode(damaged.tobytes(), 60)).all()
            decoded += 1
    assert 0 < decoded < 200


def test_a_name_that_was_broken_up_is_offered_with_its_look_alikes():
    assert soundalikes("How much prednis alone?")[:2] == ["prednisolone", "prednisone"]
    assert {"citalopram", "escitalopram"} <= set(soundalikes("I take Cetolopram"))
    assert soundalikes("sertraline") == soundalikes("") == soundalikes("12 34") == []
