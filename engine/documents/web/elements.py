"""Small things that every step does with a page's elements."""

import re
from functools import lru_cache
from pathlib import Path

import yaml

from engine.documents.drafts import tidy
from engine.documents.markup import Element, raw_text

_WORDS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())
NAMES, CLASSES, TEXTS = (
    {kind: frozenset(words) for kind, words in _WORDS[part].items()} for part in ("names", "classes", "texts")
)
REMOVED = "removed"


def names(element: Element) -> frozenset[str]:
    """The words of its classes and id."""
    return words_of(f"{element.get('class', '')} {element.get('id', '')}")


@lru_cache(maxsize=4_096)
def words_of(name: str) -> frozenset[str]:
    return frozenset(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name))


def text(element: Element) -> str:
    return tidy(raw_text(element))


def phrase(shown: str) -> str:
    """As `TEXTS` writes it. Empty if it is too long to be one of them."""
    return " ".join(re.findall(r"\w+", shown.lower())) if len(shown) < 80 else ""


def remove(element: Element) -> None:
    """It stays in the tree, empty, so that a walk over the tree can go on."""
    element.clear(keep_tail=True)
    element.tag = REMOVED


def neighbour(element: Element, *, before: bool) -> Element | None:
    """The sibling on one side, if nothing that is read lies between them."""
    other = element.getprevious() if before else element.getnext()
    if other is None or ((other if before else element).tail or "").strip():
        return None
    return other
