"""Finds trees by everyday words: their subject under any of its names, and their aspect as people put it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.concepts.mentions import finder
from engine.concepts.vocabulary import concept
from engine.language.terms import stem, terms, words
from engine.library.catalogue import TreeListing
from engine.library.library import Library
from engine.trees.aspects import DATA

# What a word is worth, by where it is found.
SUBJECT, ASPECT, OTHER_NAME, KIND, ASPECT_WORD = 8, 4, 4, 2, 2
SHORTEST_START = 4  # Letters of a word that find the rest of it.
ORDER = {aspect: place for place, aspect in enumerate(DATA.aspects)}


@dataclass(frozen=True)
class _Wanted:
    """A concept as it was worded, or else a single word."""

    terms: tuple[str, ...]
    concept: str | None = None


def subject_of(tree: TreeListing) -> str:
    return tree.name.rpartition(": ")[0] or tree.name


def aspect_of(tree: TreeListing) -> str:
    return tree.name.rpartition(": ")[2]


def in_order(tree: TreeListing) -> tuple[str, str, int]:
    return subject_of(tree).casefold(), tree.scope, ORDER.get(aspect_of(tree), len(ORDER))


def find_trees(library: Library, query: str) -> list[TreeListing]:
    """Those that answer to every word, best first. With no words, all of them."""
    wanted, subjects = list(_wanted(query)), _subjects(library)
    scored = []
    for (name, scope, documents), trees in subjects.items():
        own = [_as_subject(each, _about(library, name, scope, documents)) for each in wanted]
        for tree in trees:
            worth = [score or _as_aspect(each, aspect_of(tree)) for each, score in zip(wanted, own, strict=True)]
            if all(worth):
                scored.append((sum(worth), tree))
    return [tree for _, tree in sorted(scored, key=lambda pair: -pair[0])]


def _wanted(query: str) -> Iterator[_Wanted]:
    rest = query
    for mention in finder().find(query):
        yield _Wanted(tuple(terms(query[mention.start : mention.end])), mention.concept)
        rest = rest[: mention.start] + " " * (mention.end - mention.start) + rest[mention.end :]
    yield from (_Wanted((term,)) for term in terms(rest))


@dataclass(frozen=True)
class _About:
    name: frozenset[str]
    other_names: frozenset[str]
    concepts: frozenset[str]
    kinds: frozenset[str]


def _about(library: Library, name: str, scope: str, documents: tuple[str, ...]) -> _About:
    names = [scope]
    for entry in filter(None, map(library.entry, documents)):
        names += [entry.title, *entry.aliases, *(entry.product.brands if entry.product else ())]
    return _read(name, "\n".join(names))


@lru_cache(50_000)
def _read(name: str, other_names: str) -> _About:
    concepts = frozenset(mention.concept for mention in finder().find(name))
    kinds = frozenset(upper for each in concepts for upper in concept(each).above)
    return _About(frozenset(terms(name)), frozenset(terms(other_names)), concepts, kinds)


@lru_cache(1)
def _subjects(library: Library) -> dict[tuple[str, str, tuple[str, ...]], list[TreeListing]]:
    grouped: dict[tuple[str, str, tuple[str, ...]], list[TreeListing]] = {}
    for tree in sorted(library.trees(), key=in_order):
        grouped.setdefault((subject_of(tree), tree.scope, tree.documents), []).append(tree)
    return grouped


def _as_subject(wanted: _Wanted, about: _About) -> int:
    if wanted.concept in about.concepts or _has(about.name, wanted):
        return SUBJECT
    return OTHER_NAME if _has(about.other_names, wanted) else KIND * (wanted.concept in about.kinds)


@lru_cache(1000)
def _as_aspect(wanted: _Wanted, aspect: str) -> int:
    if _has(frozenset(terms(aspect)), wanted):
        return ASPECT
    return ASPECT_WORD * _has(_plain_words(aspect), wanted)


@cache
def _plain_words(aspect: str) -> frozenset[str]:
    return frozenset(map(stem, words(DATA.aspects[aspect].plain if aspect in DATA.aspects else "")))


def _has(known: frozenset[str], wanted: _Wanted) -> bool:
    return bool(wanted.terms) and all(
        term in known or (len(term) >= SHORTEST_START and any(each.startswith(term) for each in known))
        for term in wanted.terms
    )
