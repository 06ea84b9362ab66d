"""Find the structure that authors type or style rather than mark up: bullets, subheadings, captions and notes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.documents.drafts import Draft, Grid, Line, Style, ends_sentence, is_item
from engine.documents.lists import BULLET, find_lists
from engine.documents.sections import UNSECTIONED, resume_after_boxes
from engine.documents.superscripts import split_note
from engine.documents.unstyled_headings import style_unstyled_headings

CAPTION = re.compile(r"table\s+[\dIVX]+[a-z]?\s*(?:[.:–—-]|$|(?-i:[A-Z]))", re.IGNORECASE)
_CLAUSE = re.compile(
    r"\b(?:if|you|your|is|are|was|were|may|can|should|must|include[sd]?|including|following|follows|see|not)\b", re.I
)
_REFERENCE = re.compile(r"\s*[\[(]\s*see\b[^\]]{0,300}[\])]\.?$", re.IGNORECASE)
_NOT_A_HEADING = re.compile(r"[\[(]|(?:figure|fig\.|see|or|and|revised|rx only|manufactured|distributed)\b", re.I)
_MAX_HEADING_WORDS = 24
_RANKS = ("question", "title", "bold", "underline", "italics", "plain")


def outline(drafts: Iterable[Draft], title: str) -> list[Draft]:
    kept = [draft for draft in drafts if isinstance(draft, Grid) or draft.text or draft.kind == "break"]
    listed = list(find_lists(_attach_to_tables(_mend_lines(kept))))
    return list(resume_after_boxes(_subheadings(style_unstyled_headings(listed)), title))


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


def _subheading(line: Line) -> str:
    """The text of a paragraph that is styled and worded as a heading."""
    text = _REFERENCE.sub("", line.text) if len(line.text) < 400 else line.text
    if line.kind != "paragraph" or not line.style or line.styled < len(text.rstrip(":?")):
        return ""
    if "title" in line.style:
        return text
    if line.text.endswith(("].", ").")) and text != line.text:  # A sentence, whose full stop follows its reference.
        return ""
    if _NOT_A_HEADING.match(text) or len(text.split()) > _MAX_HEADING_WORDS or not re.search(r"[^\W\d]{2}", text):
        return ""
    if text.endswith((".", "!", ",", ";")) or (text.endswith(":") and _CLAUSE.search(text)) or text[0].islower():
        return ""
    return text


def _rank(style: Style) -> tuple[int, int]:
    return min(_RANKS.index(name) for name in style), len(style) if "italics" in style else -len(style)


@dataclass
class _Nesting:
    """Nests styled subheadings under the last true heading, and among themselves by style."""

    section: Line | None = None
    floor: int = UNSECTIONED
    opened: tuple[tuple[int, Style], ...] = ()
    bare: bool = False  # The last subheading has no text yet.
    leads_in: bool = False  # The last subheading only opens a list, as "Stop use if" does, and has no others under it.
    awaits_title: bool = False  # A box has opened. Its title goes under all that is open.

    def read(self, line: Line, following: Draft | None) -> Iterator[Line]:
        text, rest = _subheading(line), ""
        is_box_title = "title" in line.style and self.awaits_title
        key = (line.level, frozenset({"question"}) if text.endswith("?") and not is_box_title else line.style)
        if not text and key in self.opened and (label := _run_in_label(line)):
            text, rest = label, line.text[len(label) :].strip()
        is_last = following is None or (isinstance(following, Line) and following.edge == "closes")
        if not text or (not rest and (is_last or _is_name_in_a_list(line, following))):
            self.bare = False
            yield line
            return
        opened = list(self.opened[:-1] if self.leads_in and not self.bare else self.opened)
        if is_box_title:
            self.floor, opened, self.awaits_title = self.floor + len(opened), [], False
        _open(opened, key, self.bare)
        self.opened, self.bare = tuple(opened), not rest
        self.leads_in = not text.endswith("?") and bool(_CLAUSE.search(text)) and is_item(following)
        yield Line("heading", text, self.floor + len(opened), page=line.page)
        if rest:
            yield Line("paragraph", rest, page=line.page)


def _subheadings(drafts: list[Draft]) -> Iterator[Draft]:
    nesting = _Nesting()
    outside: list[_Nesting] = []
    for draft, following in zip(drafts, [*drafts[1:], None], strict=False):
        if isinstance(draft, Grid):
            nesting.bare = False
            yield draft
        elif draft.kind == "heading":
            nesting = _Nesting(draft, draft.level)
            yield draft
        elif draft.edge == "opens":
            outside.append(replace(nesting, bare=False))
            nesting.awaits_title = True
            yield draft
        elif draft.edge == "closes":
            nesting = outside.pop() if outside else nesting
            yield draft
        elif draft.kind == "break":
            goes_on = isinstance(following, Grid) or (
                following and following.kind in ("paragraph", "item") and not _subheading(following)
            )
            if nesting.section and nesting.opened and goes_on and not nesting.bare:
                nesting.opened = ()
                yield nesting.section
        else:
            yield from nesting.read(draft, following)


def _is_name_in_a_list(line: Line, following: Draft | None) -> bool:
    """Species are listed in italics, one to a line."""
    is_alike = isinstance(following, Line) and following.style == line.style and bool(_subheading(following))
    return is_alike and line.style == {"italics"} and bool(re.fullmatch(r"[A-Z][a-z]+ [a-z]+\b.*", line.text))


def _run_in_label(line: Line) -> str:
    label = line.text[: line.text.find(":") + 1]
    whole = label and len(label) - 1 <= line.styled <= len(label)
    return _subheading(replace(line, text=label)) if whole else ""


def _open(opened: list[tuple[int, Style]], key: tuple[int, Style], bare: bool) -> None:
    depth, style = key
    if bare and opened[-1:] == [key] and opened.count(key) == 1 and "question" not in style:
        pass  # Two in a row: the first is over the second.
    elif key in opened:
        del opened[opened.index(key) :]
    elif "plain" in style and not bare:
        del opened[-1:]  # Most likely a sibling whose style was forgotten.
    elif not bare or "question" in style:
        while opened and (_rank(opened[-1][1]), opened[-1][0]) >= (_rank(style), depth):
            opened.pop()
    opened.append(key)
