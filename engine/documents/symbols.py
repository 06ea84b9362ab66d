"""Fonts that show a sign in the place of a letter, as Symbol shows µ for "m"."""

import re
from functools import cache

UNDERLINED_SIGNS = {"<": "≤", ">": "≥", "+": "±"}
UNREADABLE = "\ufffd"  # What a reader writes for a character that it cannot name. Text that holds it is never quoted.
COVERED = "\ufdd0"  # What it puts in text that a shape may cover, which is left out in the same way.

_FONT = re.compile(r"(?:[A-Z]{6}\+)?(Symbol|Webdings|Wingdings)[ -]?([23])?(?:MT|PS)?(?:[-,]\w+)?", re.IGNORECASE)
_PRIVATE_CODES = 0xF000  # Where Word and its PDFs put the 256 codes of such a font.


def in_font(text: str, font: str) -> str:
    """What `text` looks like in `font`."""
    return text.translate(_signs(font))


def underlined(text: str) -> str:
    """What `text` looks like when it alone is underlined, which is a typist's way to write ≤, ≥ and ±."""
    return text.translate(str.maketrans(UNDERLINED_SIGNS)) if text.strip() in UNDERLINED_SIGNS else text


@cache
def _signs(font: str) -> dict[int, str]:
    match = _FONT.fullmatch(font.strip())
    if not match:
        return {}
    from mammoth.docx.dingbats import dingbats  # type: ignore[import-untyped]

    family = " ".join(filter(None, (match[1].capitalize(), match[2])))
    signs = {code: chr(sign).replace("μ", "µ") for (name, code), sign in dingbats.items() if name == family}
    return signs | {_PRIVATE_CODES + code: sign for code, sign in signs.items()}
