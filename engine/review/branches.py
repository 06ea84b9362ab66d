"""Paths as an operator sees them, and the search for the right one."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from rapidfuzz import fuzz

from engine.answering.composing.quoting import answer_of
from engine.language.terms import terms
from engine.library.compiled import Compiled, Vectors, path_vectors
from engine.library.library import Library
from engine.models.models import Models
from engine.trees.forest import conditions
from engine.trees.model import Path

DOCUMENTS_SEARCHED = 5
REWORDED_FROM = 60  # Of 100, by edit distance.
MEANING_WEIGHT = 0.5  # Beside 1 for a path that has every word of the query.


@dataclass(frozen=True)
class QuotedBranch:
    document: str
    path: str
    title: str
    section: str
    premises: tuple[str, ...]  # Outermost first, without the headings that only name a topic.
    decision: str
    quote: str
    passage: str
    shown: str  # The quote with its neighbours, as an answer has it.


def branch_at(library: Library, document: str, path: str) -> QuotedBranch | None:
    if not library.is_compiled(document):
        return None
    compiled, now = library.compiled(document), library.path_now(document, path)
    return next((_branch(compiled, found) for found in compiled.paths if found.id == now), None)


def reworded(library: Library, document: str, path: str, text: str) -> QuotedBranch | None:
    """The branch that a changed document has in place of one that read `text`."""
    if not library.is_compiled(document):
        return None
    if same := branch_at(library, document, path):
        return same
    heirs, compiled = library.paths_from(document, path), library.compiled(document)
    found = [_branch(compiled, each) for each in compiled.paths if not heirs or each.id in heirs]
    best = max(found, key=lambda branch: fuzz.ratio(branch.quote, text), default=None)
    return best if best and (heirs or fuzz.ratio(best.quote, text) >= REWORDED_FROM) else None


def search(
    library: Library, models: Models, query: str, *, document: str | None, limit: int, retired: Collection[str]
) -> list[QuotedBranch]:
    """Rank by words and meaning alone: the operator is the judge of the premises."""
    weights = {term: library.idf(term) for term in terms(query)}
    if not weights or not library.entries:
        return []
    vector = models.embed([query])[0]
    signals = library.signals(list(weights), vector)
    keywords = signals.title_keywords + signals.passage_keywords
    fit = keywords / max(float(keywords.max()), 1e-6) + signals.passage_meaning
    leaders = [library.entries[position].id for position in np.argsort(-fit)[:DOCUMENTS_SEARCHED]]
    scored = []
    for name in filter(library.is_compiled, [document] if document else leaders):
        compiled = library.compiled(name)
        sought = models.embed([_beyond_title(query, compiled)])[0]
        for path, said, meaning in _searchable(compiled):
            if path.id not in retired:
                covered = sum(weights[term] for term in weights.keys() & said) / sum(weights.values())
                scored.append((covered + MEANING_WEIGHT * float(meaning @ sought), compiled, path))
    return [_branch(compiled, path) for _, compiled, path in sorted(scored, key=lambda one: -one[0])[:limit]]


def _beyond_title(query: str, compiled: Compiled) -> str:
    """Every branch is about its document's subject, so one that repeats the name is no nearer for that."""
    title = set(terms(compiled.document.title))
    return " ".join(word for word in query.split() if title.isdisjoint(terms(word))) or query


@lru_cache(2 * DOCUMENTS_SEARCHED)
def _searchable(compiled: Compiled) -> list[tuple[Path, frozenset[str], Vectors]]:
    """Each path with its words and its meaning."""
    terms_of = cache(terms)  # The paths of a table or a section share most of their words.
    said = (frozenset().union(*map(terms_of, _pieces(compiled, path))) for path in compiled.paths)
    return list(zip(compiled.paths, said, path_vectors(compiled)[0], strict=True)) if compiled.paths else []


def _pieces(compiled: Compiled, path: Path) -> tuple[str, ...]:
    document, premises = compiled.document, (premise.node.text for premise in conditions(path))
    quoted = (span.of(document.text) for span in path.quote)
    return document.title, *compiled.passages[path.passage].headings, *premises, *quoted


def _branch(compiled: Compiled, path: Path) -> QuotedBranch:
    document, passage = compiled.document, compiled.passages[path.passage]
    return QuotedBranch(
        document=document.id,
        path=path.id,
        title=document.title,
        section=" › ".join(passage.headings),
        premises=tuple(premise.node.text for premise in conditions(path)),
        decision=path.decision.text,
        quote=" … ".join(span.of(document.text) for span in path.quote),
        passage=passage.span.of(document.text),
        shown=answer_of(compiled, path),
    )
