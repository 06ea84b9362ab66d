import random

import pytest

from engine.documents.files import File
from tests.documents.reading import lines, read, refusal

WORDS = ["Take", "one", "tablet", "mg", "below", "25", "\n"]
WINDOWS_SIGNS = ["50 µg", "25 °C", "½", "2–5", "—", "don’t", "±2", "m²", "Ménière", "×2", "•"]
ENCODINGS = [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("cp1252", "")]


@pytest.mark.parametrize(("encoding", "mark"), ENCODINGS)
def test_signs_survive_in_short_files(encoding, mark):
    chance = random.Random(1)
    signs = WINDOWS_SIGNS if encoding == "cp1252" else [*WINDOWS_SIGNS, "≤ 30", "≥ 4", "μg"]
    for _ in range(200):
        text = " ".join(chance.choices(WORDS, k=chance.randrange(12)) + chance.choices(signs, k=2))
        assert File("a.txt", "a.txt", (mark + text).encode(encoding)).text() == text


@pytest.mark.parametrize("suffix", ["txt", "md", "html"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_text_saved_by_windows_is_read(suffix, encoding):
    assert lines(read(f"a.{suffix}", "Take ½ tablet (50 µg).\r\n".encode(encoding))) == ["Take ½ tablet (50 µg)."]


def test_what_is_not_text_is_refused():
    assert "UTF-8" in refusal("a.txt", b"\x89PNG\r\n\x1a\n\x00\x00")
