"""Rewrite Markdown as people and converters write it, so that CommonMark finds the blocks that they meant."""

import re
from collections.abc import Iterator
from html import escape

from markdown_it.rules_block.table import escapedSplit

from engine.documents.markup import TITLE
from engine.documents.plain import is_unfinished

_FENCED_BOX = re.compile(r"\s*+:{3,}+ *+(?:\{(?P<braces>[^}]*)\}|(?P<kind>[\w-]+))? *(?P<title>.*)")
_INDENTED_BOX = re.compile(
    r"""(?P<indent> *+)(?:(?:!!!|\?\?\?\+?) +(?P<kind>[\w-]++)[\w ]*+|===[+!]? +(?="))(?:"(?P<title>.*)")? *"""
)
_ALERT = re.compile(r"( {0,3}> *)\[!(\w+)\][+-]? *(.*)")
_RULE = re.compile(r"[ >]*+(?=.*\|)\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *")
_ITEM = re.compile(r" *(?:[-*+]|\d{1,3}[.)]) +\S")
_HEADING = re.compile(r" {0,3}#{1,6}(?: |$)")
_NOT_SHOWN = re.compile(r"import .* from ['\"].*['\"];?|\[\[?_?TOC_?\]\]?|\{:[^}]*\}|\{/\*.*\*/\}")
_SHORT_LINE, _LONG_LINE = 50, 140  # Text is wrapped between these widths.


def open_boxes(lines: list[str]) -> Iterator[str]:
    """Admonitions and tabs, as Docusaurus, Pandoc, MkDocs and GitHub write them."""
    indents: list[int] = []
    fenced = 0
    for line in lines:
        while indents and line.strip() and len(line) - len(line.lstrip()) <= indents[-1]:
            indents.pop()
            yield from ("", "</aside>", "")
        inner = line.removeprefix("    " * len(indents))
        if box := _INDENTED_BOX.fullmatch(line):
            indents.append(len(box["indent"]))
            yield from _opening(box["title"] or (box["kind"] or "").capitalize())
        elif (box := _FENCED_BOX.fullmatch(line)) and (box["kind"] or box["braces"]):
            fenced += 1
            stated = re.search(r'title="([^"]*)"', line)
            yield from _opening(stated[1] if stated else box["title"].strip("[]: ") or (box["kind"] or "").capitalize())
        elif box and fenced and not box["title"]:
            fenced -= 1
            yield from ("", "</aside>", "")
        elif alert := _ALERT.fullmatch(inner):
            yield from (alert[1] + _title(alert[3] or alert[2].capitalize()), alert[1])
        elif not _NOT_SHOWN.fullmatch(line.strip()):
            yield re.sub(r"\{:? ?#[\w-]+ ?\} *$", "", inner) if _HEADING.match(inner) else inner


def _opening(title: str) -> tuple[str, ...]:
    return "", f"<aside>{_title(title)}", ""


def _title(text: str) -> str:
    return f'<p {TITLE}="0">{escape(text.replace("&lt;", "<").replace("**", ""))}</p>'


def mend_tables(lines: list[str]) -> Iterator[str]:
    """The parser drops the cells of a row that is longer than its header, so the header is widened."""
    at = 0
    while at < len(lines):
        if not ("|" in lines[at] and at + 1 < len(lines) and "-" in lines[at + 1] and _RULE.fullmatch(lines[at + 1])):
            yield lines[at]
            at += 1
            continue
        end = next((row for row in range(at + 2, len(lines)) if "|" not in lines[row]), len(lines))
        head, rule, *rows = lines[at:end]
        margin = rule[: len(rule) - len(rule.lstrip(" >"))]
        titles, *cells = (_cells(row.removeprefix(margin)) for row in (head, *rows))
        if (
            rule[len(margin)] == "|"
            and head.lstrip(" >")[0] != "|"
            and len(titles) == len(_cells(rule.removeprefix(margin))) + 1
        ):
            yield from (margin, margin + titles.pop(0), margin)  # A caption that a converter ran into the header.
        longest = max(cells, key=len, default=[])
        width = max(len(titles), len(longest))
        yield f"{margin}|{'|'.join(title.replace('|', '&#124;') for title in titles)}|{' |' * (width - len(titles))}"
        yield from (f"{margin}|{'-|' * width}", *rows, margin)
        at = end


def _cells(row: str) -> list[str]:
    cells = escapedSplit(row.strip())
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def fill_headings(lines: list[str]) -> list[str]:
    """Converters leave a heading's words on the lines after its marks."""
    filled: list[str] = []
    is_open = False
    for line in lines:
        is_empty = is_open and not filled[-1].strip("# ")
        if line and not _HEADING.match(line) and (is_empty or (is_open and filled[-1][1] == " " == line[0])):
            filled[-1] += f" {line.strip()}"
            is_open = len(filled[-1]) < _LONG_LINE
        else:
            filled.append(line)
            is_open = bool(_HEADING.match(line)) and not line.strip("# ")
    return filled


def part_blocks(lines: list[str]) -> Iterator[str]:
    """Where no blank line was left, text after a list is no part of its last item.

    In a file with long lines and no blank ones, each line is a paragraph.
    """
    pairs = list(zip(["", *lines], lines, strict=False))
    above_headings = [before for before, line in pairs if _HEADING.match(line)]
    is_compact = 2 * sum(bool(line.strip()) for line in above_headings) > len(above_headings) > 2
    is_unwrapped = is_compact and any(len(line) > _LONG_LINE for line in lines)
    items = 0
    for before, line in pairs:
        opens = re.match(r"[*_\[]{0,3}[A-Z]|©", line.lstrip() if is_unwrapped else line) and not is_unfinished(before)
        is_open = before.endswith("  ") or before.count("[") > before.count("]")
        if opens and not is_open and (is_unwrapped or (items > 1 and len(before) < _SHORT_LINE)):
            yield ""
        items = items + 1 if _ITEM.match(line) else 0
        yield line
