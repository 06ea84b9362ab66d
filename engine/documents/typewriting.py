"""How plain text is bolded, struck and ruled by the programs that write it."""

import re
from itertools import groupby

from engine.documents.symbols import UNREADABLE, underlined

# A character with a stroke laid over it. A slanting stroke over a sign negates it, as in ≠.
STRUCK = re.compile(".[\u0335\u0336]|[\\w .,][\u0337\u0338]")

_OVERTYPED = re.compile("[^\b\n](?:\b[^\b\n])+")
_TERMINAL_CODE = re.compile("\x1b\\[([\\d;]*)m")
_STYLE_CODE = re.compile(r"[34]8;(?:5;\d+|2(?:;\d+){3})|\d+")  # A colour takes several numbers.
_HIDING = {"8": "28", "9": "29"}  # The codes that conceal and strike, and those that end them.
_RULES = str.maketrans(dict.fromkeys("│┃║", "|") | dict.fromkeys("─━═", "-"))
_CORNER = re.compile("[┌-╋╒-╰]")
_GRID_RULE = re.compile(r" *\+(?:[-=:]{2,}\+){2,} *")


def unstruck(text: str) -> str:
    return text if text.isascii() else STRUCK.sub("", text)


def as_printed(text: str) -> str:
    text = _OVERTYPED.sub(_overtyped, text) if "\b" in text else text
    return _as_on_a_terminal(text) if "\x1b" in text else text


def _overtyped(strokes: re.Match[str]) -> str:
    """A letter that is typed twice is bold, and one typed with "_" is underlined."""
    letters = set(strokes[0][::2])
    shown = letters - {"_", " "} or {min(letters)}
    if len(shown) > 1:
        return UNREADABLE
    return underlined(shown.pop()) if "_" in letters else shown.pop()


def _as_on_a_terminal(text: str) -> str:
    first, *rest = _TERMINAL_CODE.split(text)
    shown, awaited = [first], set[str]()
    for codes, piece in zip(rest[::2], rest[1::2], strict=True):
        for code in (each.lstrip("0") for each in _STYLE_CODE.findall(codes or "0")):
            awaited = awaited | {_HIDING[code]} if code in _HIDING else awaited - {code} if code else set()
        shown.append(re.sub(r"\S", "", piece) if awaited else piece)
    return "".join(shown)


def without_grids(lines: list[str]) -> list[str]:
    """Write each table that is drawn with rules and corners as Markdown does, with one line for a row."""
    redrawn = [line if line.isascii() else _CORNER.sub("+", line.translate(_RULES)) for line in lines]
    written: list[str] = []
    for is_barred, pairs in groupby(zip(lines, redrawn, strict=True), lambda pair: pair[1].lstrip()[:1] in ("+", "|")):
        typed, grid = zip(*pairs, strict=True)
        written += _rows(grid) if is_barred and _GRID_RULE.fullmatch(grid[0]) else typed
    return written


def _rows(grid: tuple[str, ...]) -> list[str]:
    bands = [
        [line.strip()[1:].removesuffix("|").split("|") for line in band]
        for is_rule, band in groupby(grid, lambda line: bool(_GRID_RULE.fullmatch(line)))
        if not is_rule
    ]
    rows: list[list[str]] = []
    for band in bands:
        # Where rules part the rows, the lines between two of them are one row, unless each has its own figures.
        has_rows = sum(all(re.search(r"\d", cell) for cell in line[1:]) and bool(line[0].strip()) for line in band) > 1
        is_one_row = len(bands) > 2 and len(set(map(len, band))) == 1 and not has_rows
        rows += [[" ".join(map(str.strip, cell)) for cell in zip(*band, strict=True)]] if is_one_row else band
    lines = [f"|{'|'.join(row)}|" for row in rows]
    return ["", lines[0], "|" + "---|" * len(rows[0]), *lines[1:], ""] if len(rows) > 1 else list(grid)
