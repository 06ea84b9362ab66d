"""The abbreviations that a document defines, as in "panic disorder (PD)" (after Schwartz and Hearst, 2003)."""

import re

DEFINED = re.compile(r"\(([A-Z][A-Za-z]{0,4}[A-Z])s?\)")
SHORT_FORM = re.compile(r"\b[A-Z][A-Za-z]{0,4}[A-Z]\b")
LOOK_BEHIND = 70


def abbreviations(text: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for match in DEFINED.finditer(text):
        before = re.split(r"[\n,;:()]", text[max(0, match.start() - LOOK_BEHIND) : match.start()])[-1]
        if match[1] not in found and (meaning := _long_form(match[1].lower(), before.lower().split())):
            found[match[1]] = meaning
    return found


def _long_form(letters: str, words: list[str]) -> str | None:
    """The fewest last words that begin with the first letter and hold the others in order."""
    pattern = re.compile(".*?".join(letters))
    phrases = (" ".join(words[-count:]) for count in range(1, min(len(words), len(letters) + 2) + 1))
    return next((phrase for phrase in phrases if pattern.match(phrase) and len(phrase) > 2 * len(letters)), None)


def spelt_out(text: str, meanings: dict[str, str]) -> str:
    """The text with each abbreviation followed by its meaning, unless that is already there."""
    lower = text.lower()

    def explain(match: re.Match[str]) -> str:
        meaning = meanings.get(match[0])
        return f"{match[0]} {meaning}" if meaning and meaning not in lower else match[0]

    return SHORT_FORM.sub(explain, text) if meanings else text
