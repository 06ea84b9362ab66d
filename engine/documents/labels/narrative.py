"""Mend SPL's text markup, so that it can be read as HTML is."""

import re

from engine.documents.drafts import tidy
from engine.documents.footnotes import place_footnotes
from engine.documents.markup import Element, text_of
from engine.documents.symbols import UNDERLINED_SIGNS

_INLINE = ("content", "linkHtml", "sup", "sub", "footnote", "footnoteRef")


def mend_narrative(root: Element) -> None:
    _restore_spaces(root)
    _lift_bullets(root)
    _move_footnotes(root)


def _restore_spaces(root: Element) -> None:
    """Some labelling tools drop the space after inline markup, and break the line before it."""
    for element in root.iter(*_INLINE):
        inner = "".join(map(str, element.itertext()))
        _close_up(element, inner)
        tail = element.tail or ""
        if tail[:1].isalnum() or tail[:1] in ("(", "[", "“"):
            splits_word = element.tag == "content" and re.search(r"(?<![^\s(])[^\W\d]$", inner) and tail[0].islower()
            is_formula = element.tag == "sub" and re.match(r"(?:[A-Z][a-z]?){1,4}(?![a-z])", tail)
            is_operator = inner.strip()[-1:] in ("", "-", "/", "(", "[", "<", ">")
            if not (splits_word or is_formula or is_operator):
                element.tail = f" {tail}"
        # An underlined "<" or ">" is the typist's way to write "or equal to".
        if "underline" in element.get("styleCode", "") and len(element) == 0:
            element.text = UNDERLINED_SIGNS.get(inner.strip(), element.text)


def _close_up(element: Element, inner: str) -> None:
    """Remove the line break before raised text and after a lone first letter."""
    previous, parent = element.getprevious(), element.getparent()
    if parent is None:
        return
    before = (parent.text if previous is None else previous.tail) or ""
    is_raised = element.tag in ("sup", "sub") and before.strip() and not before.rstrip().endswith((".", ";"))
    after_letter = previous is not None and not before.strip() and re.fullmatch("[B-HJ-Z]", previous.text or "")
    if is_raised or (after_letter and inner[:1].islower()):
        if previous is None:
            parent.text = before.rstrip()
        else:
            previous.tail = before.rstrip()


def _lift_bullets(root: Element) -> None:
    for caption in root.findall(".//item/caption"):
        sign, item = tidy("".join(map(str, caption.itertext()))), caption.getparent()
        if item is not None and (len(sign) <= 4 or re.fullmatch(r"step \d+[.:]?", sign, re.IGNORECASE)):
            item.set("sign", sign)
            caption.clear(keep_tail=True)


def _move_footnotes(root: Element) -> None:
    texts = {note: text_of(note) for note in root.iter("footnote")}
    by_id = {note.get("ID"): text for note, text in texts.items()}
    marks = root.iter("footnote", "footnoteRef")
    references = [(mark, texts.get(mark) or by_id.get(mark.get("IDREF", ""), "")) for mark in marks]
    place_footnotes(references, outside_tables=("text",))
