"""Raised text: a power (10⁹), an ordinal ending, or a footnote mark."""

import re
from collections.abc import Collection

_PLAIN = "0123456789+-−()abcdefghijklmnoprstuvwxyz"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
_RAISE = str.maketrans(_PLAIN, _RAISED)
_LOWER = str.maketrans(_RAISED[::-1], _PLAIN[::-1])
_SYMBOL = r"\*{1,4}|†{1,3}|‡{1,3}|§{1,3}|¶{1,3}"
_TAGGED = re.compile(r"\[\^([^\[\]\n]{1,40})\]")
_ANY_MARK = re.compile(rf"{_TAGGED.pattern}|([{_RAISED}]+|{_SYMBOL})")
_NOTE = re.compile(rf"(?:{_TAGGED.pattern}:?|([{_RAISED}]+|{_SYMBOL}))\s*(?=\S)")
_PIECE = re.compile(rf"{_SYMBOL}|[^,\s*†‡§¶]+")
_TAKES_POWER = re.compile(r"(?:(?<![A-Za-z])[cmdkµμ]?m|(?<![\d.])10|x10) ?$")
_DEGREE = re.compile(r"\[\^[oO0º°]\](?= ?[CF]\b)")
_ON_THE_LINE = {"st", "nd", "rd", "th"}


def tagged(text: str) -> str:
    """How a reader writes raised text."""
    inner = " ".join(text.split())
    if not inner or inner in _ON_THE_LINE or inner in "®™©" or not _TAGGED.fullmatch(f"[^{inner}]"):
        return text
    return f"[^{inner}]" + " " * text[-1].isspace()


def grouped(text: str) -> str:
    """A part of a formula that is written on one line, in brackets unless it is a single term."""
    return text if re.fullmatch(r"[\d.]*|[^\W\d]+|\([^()]*\)", text) else f"({text})"


def settle(text: str) -> str:
    """Write raised text in Unicode, so that it cannot be read as part of the number or word before it."""
    return _TAGGED.sub(lambda match: _raise(match[1]), _DEGREE.sub("°", text)) if "[^" in text else text


def _raise(inner: str) -> str:
    raised = inner.translate(_RAISE)
    return f"^({inner})" if re.search(r"[A-Za-z.]", raised) and any(map(str.isalnum, inner)) else raised


def split_note(text: str) -> tuple[str, str]:
    """A footnote's mark, which may be empty, and its text."""
    match = _NOTE.match(text)
    return (match[1] or match[2].translate(_LOWER), text[match.end() :]) if match else ("", text)


def take_marks(text: str, defined: Collection[str]) -> tuple[str, tuple[str, ...]]:
    """A cell's text without its footnote marks, and those marks."""
    if not _ANY_MARK.search(text):
        return text, ()
    marks: list[str] = []
    text = _DEGREE.sub("°", text)

    def take(match: re.Match[str]) -> str:
        inner = match[1] or match[2].translate(_LOWER)
        pieces = _PIECE.findall(inner)
        if inner.isdigit() and _TAKES_POWER.search(text[max(0, match.start() - 6) : match.start()]):
            return match[0]
        if not all(piece in defined or (match[1] and re.fullmatch(rf"[a-z]|{_SYMBOL}", piece)) for piece in pieces):
            return match[0]
        marks.extend(pieces)
        return ""

    return settle(_ANY_MARK.sub(take, text)), tuple(dict.fromkeys(marks))
