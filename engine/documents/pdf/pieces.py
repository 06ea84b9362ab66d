"""From a page's glyphs to pieces of text: runs on one baseline, with no wide gap."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from engine.documents.drafts import Style
from engine.documents.lists import BULLET
from engine.documents.superscripts import tagged

Shape = dict[str, Any]  # A glyph, line or curve as pdfplumber gives it. Distances are in points, from the top left.

_WORD_GAP = 0.15  # These three are shares of the font size.
_COLUMN_GAP = 1.1
_RISE = 0.2
_MAX_RAISED = 12  # Characters.
# The Symbol font's signs, as they come out when the file gives no Unicode for them.
_SYMBOL_FONT = str.maketrans("£³‡m", "≤≥≥µ")


@dataclass(frozen=True, slots=True)
class Piece:
    runs: tuple[tuple[str, Style], ...]
    left: float
    right: float
    top: float
    bottom: float
    size: float

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    @property
    def is_bold(self) -> bool:
        return all("bold" in style for text, style in self.runs if any(map(str.isalnum, text)))


def pieces_of(glyphs: Iterable[Shape], underlines: Sequence[Shape] = ()) -> list[Piece]:
    groups: list[list[Shape]] = []
    last: Shape | None = None
    for glyph in glyphs:
        if glyph["text"].isspace():
            if last and _follows(last, glyph):
                groups[-1].append(glyph)
        elif last and _is_overprint(last, glyph):
            continue
        else:
            if not (last and _follows(last, glyph)):
                groups.append([])
            groups[-1].append(glyph)
            last = glyph
    rows = rows_of(_piece(group, underlines) for group in _with_small_text(groups))
    return [piece for row in rows for piece in _join_near(row)]


def _with_small_text(groups: list[list[Shape]]) -> list[list[Shape]]:
    """Raised and lowered text may be drawn apart from its line; put it back in its place."""
    hosts: list[list[Shape]] = []
    for group in sorted(groups, key=lambda each: -each[0]["size"]):
        first, middle = group[0], (group[0]["top"] + group[0]["bottom"]) / 2
        for host in hosts if len(group) < _MAX_RAISED else ():
            size = max(host[0]["size"], host[-1]["size"])
            is_level = host[0]["top"] - size * _RISE < middle < host[0]["bottom"] + size * _RISE
            if (
                first["size"] < size * 0.9
                and is_level
                and host[0]["x0"] - size < group[-1]["x1"]
                and first["x0"] < host[-1]["x1"] + size / 2
            ):
                host[:] = sorted([*host, *group], key=lambda glyph: glyph["x0"])
                break
        else:
            hosts.append(group)
    return hosts


def rows_of(pieces: Iterable[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda each: each.top + each.bottom):
        first = rows[-1][0] if rows else None
        if first and piece.top + piece.bottom - first.top - first.bottom < max(min(piece.size, first.size), 1) * 1.1:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def joined(row: Sequence[Piece]) -> Piece:
    main = max(row, key=lambda piece: len(piece.text))
    runs = list(row[0].runs)
    for before, piece in zip(row, row[1:], strict=False):
        if piece.left - before.right > main.size * _WORD_GAP:
            runs.append((" ", frozenset()))
        runs += piece.runs
    return replace(main, runs=tuple(runs), left=row[0].left, right=max(piece.right for piece in row))


def _is_overprint(last: Shape, glyph: Shape) -> bool:
    """Bold is sometimes faked by printing each letter twice."""
    close = abs(glyph["x0"] - last["x0"]) + abs(glyph["top"] - last["top"]) < glyph["width"] * 0.3
    return bool(glyph["text"] == last["text"] and close)


def _follows(last: Shape, glyph: Shape) -> bool:
    size = max(last["size"], glyph["size"])
    return bool(
        abs(glyph["bottom"] - last["bottom"]) < size * 0.75 and -size < glyph["x0"] - last["x1"] < size * _COLUMN_GAP
    )


def _join_near(row: list[Piece]) -> list[Piece]:
    """Join pieces that nearly touch, and a bullet or step number to its text."""
    groups = [[row[0]]]
    for piece in row[1:]:
        last = groups[-1][-1]
        marker = BULLET.match(f"{last.text} x") if len(last.text) <= 4 else None
        is_marker = marker and marker.end() > len(last.text) and piece.text != "•"
        if piece.left - last.right < piece.size * (4 if is_marker else 0.6):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return list(map(joined, groups))


def _piece(glyphs: list[Shape], underlines: Sequence[Shape]) -> Piece:
    inked = [glyph for glyph in glyphs if not glyph["text"].isspace()]
    main = max(inked, key=lambda glyph: (glyph["text"].isalnum(), round(glyph["size"], 1)))
    size, bottom = main["size"], main["bottom"]
    beneath = [line for line in underlines if -0.3 * size < line["top"] - bottom < 0.15 * size]
    beneath = [line for line in beneath if line["x0"] > inked[0]["x0"] - 2 and line["x1"] < inked[-1]["x1"] + size]
    marked: list[tuple[str, Style, bool]] = []
    for before, glyph in zip([glyphs[0], *glyphs], glyphs, strict=False):
        raised = glyph["size"] < size * 0.9 and glyph["bottom"] < bottom - size * _RISE
        style = _style(glyph, beneath)
        if glyph["x0"] - before["x1"] > size * _WORD_GAP:
            marked.append((" ", style, False))
        marked.append((_character(glyph, is_first=glyph is glyphs[0]), style, raised))
    runs = []
    for (style, raised), group in groupby(marked, key=lambda each: each[1:]):
        text = "".join(character for character, _, _ in group)
        runs.append((tagged(text) if raised else text, style))
    runs[-1] = (runs[-1][0].rstrip(), runs[-1][1])
    return Piece(tuple(runs), inked[0]["x0"], inked[-1]["x1"], main["top"], bottom, size)


def _character(glyph: Shape, *, is_first: bool) -> str:
    text: str = glyph["text"]
    font = str(glyph["fontname"])
    if text.startswith("(cid:") or "Dingbats" in font or "Wingdings" in font:
        # An unknown sign that opens a line is a bullet if it has that code, or is from a font of ornaments.
        is_bullet = text == "(cid:127)" or "ding" in font.lower()
        return "•" if is_first and is_bullet else "\ufffd"
    return text.translate(_SYMBOL_FONT) if re.search(r"Symbol(?:MT)?$", font) else text


def _style(glyph: Shape, underlines: Sequence[Shape]) -> Style:
    font = str(glyph["fontname"]).lower()
    found = {
        "bold": any(name in font for name in ("bold", "black", "heavy", "demi", "cmbx")),
        "italics": "ital" in font or "oblique" in font,
        "underline": any(line["x0"] - 1 < glyph["x0"] < line["x1"] for line in underlines),
    }
    return frozenset(name for name, present in found.items() if present)
