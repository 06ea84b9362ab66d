"""Take out a page's references and the marks that point to them. Other footnotes go beside their text."""

from itertools import islice

from engine.documents.back_matter import is_citation, is_dated
from engine.documents.footnotes import place_footnotes
from engine.documents.markup import Element
from engine.documents.web.elements import NAMES, names, remove, text

_ROLES = ("doc-bibliography", "doc-endnotes")


def remove_citations(article: Element) -> None:
    """Only those in a list that is named for them. The builder finds others by their heading or their wording."""
    notes: dict[str, str] = {}
    holders: dict[str, Element] = {}
    for listing in list(article.iter("ol", "ul")):
        around = [listing, *islice(listing.iterancestors(), 2)]
        if not any(names(each) & NAMES["notes"] or each.get("role") in _ROLES for each in around):
            continue
        entries = {entry: text(entry) for entry in listing.iterchildren("li")}
        dated = {entry for entry, said in entries.items() if is_dated(said)}
        for entry, said in entries.items():
            key = entry.get("id", "")
            if is_citation(said) or (entry in dated and len(dated) * 2 > len(entries)):
                notes[key] = ""
                remove(entry)
            elif key:
                notes[key], holders[key] = said, entry
    _replace_marks(article, notes, holders)


def _replace_marks(article: Element, notes: dict[str, str], holders: dict[str, Element]) -> None:
    references = []
    for link in list(article.iter("a")) if notes else []:
        key, parent = link.get("href", "").removeprefix("#"), link.getparent()
        if not key or key not in notes or parent is None or len(text(link)) > 8:
            continue
        mark = parent if parent.tag == "sup" and text(parent).strip("[]") == text(link).strip("[]") else link
        if not notes[key]:
            _close_up(mark)
        elif next(mark.iterancestors("p", "li", "table"), None) is not None:
            references.append((mark, notes[key]))
            remove(holders[key])
    place_footnotes(references, outside_tables=("p", "li"))


def _close_up(mark: Element) -> None:
    previous, parent = mark.getprevious(), mark.getparent()
    if not (mark.tail or " ")[0].isalnum():
        if previous is not None:
            previous.tail = (previous.tail or "").rstrip()
        elif parent is not None:
            parent.text = (parent.text or "").rstrip()
    remove(mark)
