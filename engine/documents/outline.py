"""Find the structure that authors type or style rather than mark up: bullets, subheadings, captions and notes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.documents.drafts import Draft, Grid, Line, Style, ends_sentence
from engine.documents.superscripts import split_note

BULLET = re.compile(
    r"(?:(?P<bullet>[•·●▪■◦○‣⁃∙□❑➢►▶✓\ue000-\uf8ff])\s*|(?P<dash>[-–—*+~]|o(?= ))\s+(?!or\b)"
    r"|(?P<number>\d{1,2}[.)]|\(\d{1,2}\))\s+)(?=\S)"
)
CAPTION = re.compile(r"table\s+[\dIVX]+[a-z]?\s*(?:[.:–—-]|$|(?-i:[A-Z]))", re.IGNORECASE)
_CLAUSE = re.compile(
    r"\b(?:if|you|your|is|are|was|were|may|can|should|must|include[sd]?|including|following|follows|see|not)\b", re.I
)
_REFERENCE = re.compile(r"\s*[\[(]\s*see\b[^\]]{0,300}[\])]\.?$", re.IGNORECASE)
_NOT_A_HEADING = re.compile(r"[\[(]|(?:figure|fig\.|see|or|and|revised|rx only|manufactured|distributed)\b", re.I)
_INNER_BULLETS = "◦○o–-"
_MAX_HEADING_WORDS = 24
_RANKS = ("question", "title", "bold", "underline", "italics")


def outline(drafts: Iterable[Draft]) -> list[Draft]:
    kept = [draft for draft in drafts if isinstance(draft, Grid) or draft.text or draft.kind == "break"]
    return list(_nest_items(_subheadings(list(_typed_bullets(_attach_to_tables(_mend_lines(kept)))))))


def _mend_lines(drafts: list[Draft]) -> list[Draft]:
    """Undo line breaks that fall inside a sentence."""
    groups: list[list[Line] | Grid] = []
    for draft in drafts:
        if isinstance(draft, Grid):
            groups.append(draft)
        elif groups and isinstance(last := groups[-1], list) and _runs_on(last[-1], draft):
            last.append(draft)
        else:
            groups.append([draft])
    return [group if isinstance(group, Grid) else _joined(group) for group in groups]


def _runs_on(before: Line, line: Line) -> bool:
    if not line.after_break or ends_sentence(before.text) or BULLET.match(line.text):
        return False
    if before.styled == len(before.text) and before.style != line.style:
        return False
    return line.text[0].islower() or bool(re.search(r"(?:,|\b(?:the|of|to|and|or|with|in|than))$", before.text[-6:]))


def _joined(lines: list[Line]) -> Line:
    if len(lines) == 1:
        return lines[0]
    text = " ".join(line.text for line in lines)
    whole = all(line.styled == len(line.text) for line in lines)
    return replace(lines[0], text=text, styled=len(text) if whole else lines[0].styled)


def _attach_to_tables(drafts: list[Draft]) -> list[Draft]:
    """Move "Table 1. ..." before a table, and the marked notes after it, into the table."""
    result: list[Draft] = []
    for draft in drafts:
        last = result[-1] if result else None
        if isinstance(draft, Grid):
            if isinstance(last, Line) and not draft.caption and CAPTION.match(last.text):
                draft = replace(draft, caption=last.text)
                result.pop()
        elif isinstance(last, Grid) and draft.kind == "paragraph" and split_note(draft.text)[0]:
            result[-1] = replace(last, notes=(*last.notes, draft.text))
            continue
        result.append(draft)
    return result


def _typed_bullets(drafts: list[Draft]) -> Iterator[Draft]:
    outer = ""
    for draft in drafts:
        match = BULLET.match(draft.text) if isinstance(draft, Line) and draft.kind != "heading" else None
        if isinstance(draft, Grid) or not match:
            outer = ""
            yield draft
        elif draft.kind == "item":
            marked = match["bullet"] or match["number"]
            yield replace(draft, text=draft.text[match.end() :]) if marked else draft
        else:
            sign = "1" if match["number"] else match["bullet"] or match["dash"]
            outer = outer or sign
            inner = sign != outer and (sign in _INNER_BULLETS or outer == "1")
            text = draft.text[match.end() :]
            yield Line("item", text, 2 if inner else 1, ordered=sign == "1", page=draft.page)


def _subheading(line: Line) -> str:
    """The text of a paragraph that is styled and worded as a heading."""
    text = _REFERENCE.sub("", line.text) if len(line.text) < 400 else line.text
    if line.kind != "paragraph" or not line.style or line.styled < len(text.rstrip(":?")):
        return ""
    if "title" in line.style:
        return text
    if _NOT_A_HEADING.match(text) or len(text.split()) > _MAX_HEADING_WORDS or not re.search(r"[^\W\d]{2}", text):
        return ""
    if text.endswith((".", "!", ",", ";")) or (text.endswith(":") and _CLAUSE.search(text)) or text[0].islower():
        return ""
    return text


def _rank(style: Style) -> tuple[int, int]:
    return min(_RANKS.index(name) for name in style), len(style) if "italics" in style else -len(style)


def _subheadings(drafts: list[Draft]) -> Iterator[Draft]:
    """Nest styled subheadings under the last true heading, and among themselves by style."""
    section: Line | None = None
    opened: list[tuple[int, Style]] = []
    bare = False  # The last subheading has no text yet.
    for draft, following in zip(drafts, [*drafts[1:], None], strict=False):
        if isinstance(draft, Grid):
            bare = False
            yield draft
        elif draft.kind == "heading":
            section, opened = draft, []
            yield draft
        elif draft.kind == "break":
            goes_on = isinstance(following, Grid) or (
                following and following.kind in ("paragraph", "item") and not _subheading(following)
            )
            if section and opened and goes_on and not bare:
                opened = []
                yield section
        else:
            text, rest = _subheading(draft), ""
            key = (draft.level, frozenset({"question"}) if text.endswith("?") else draft.style)
            if not text and key in opened and (label := _run_in_label(draft)):
                text, rest = label, draft.text[len(label) :].strip()
            if not text or (following is None and not rest):
                bare = False
                yield draft
                continue
            _open(opened, key, bare)
            bare = not rest
            yield Line("heading", text, (section.level if section else 0) + len(opened), page=draft.page)
            if rest:
                yield Line("paragraph", rest, page=draft.page)


def _run_in_label(line: Line) -> str:
    label = line.text[: line.text.find(":") + 1]
    whole = label and len(label) - 1 <= line.styled <= len(label)
    return _subheading(replace(line, text=label)) if whole else ""


def _open(opened: list[tuple[int, Style]], key: tuple[int, Style], bare: bool) -> None:
    depth, style = key
    if key in opened:
        del opened[opened.index(key) :]
    elif not bare or "question" in style:
        while opened and (opened[-1][0], _rank(opened[-1][1])) >= (depth, _rank(style)):
            opened.pop()
    opened.append(key)


def _nest_items(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """Number the levels of each list from 1, without gaps."""
    levels: list[int] = []
    for draft in drafts:
        if isinstance(draft, Line) and draft.kind == "item":
            while levels and levels[-1] >= draft.level:
                levels.pop()
            levels.append(draft.level)
            yield replace(draft, level=len(levels))
        else:
            levels = []
            yield draft
