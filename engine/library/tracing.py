"""Compares two analyses of a document, to find the paths that its words have moved to."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from engine.documents.model import Span
from engine.library.compiled import Compiled
from engine.library.compiled_files import Earlier
from engine.library.moves import Moves

WORD = re.compile(r"\d+(?:[.,]\d+)+|\w+|[<>≤≥]")


def path_moves(earlier: Earlier, compiled: Compiled) -> Moves:
    old = {path.id: path.quote for path in earlier.paths}
    new = {path.id: path.quote for path in compiled.paths if path.id not in old}
    lost = old.keys() - {path.id for path in compiled.paths}
    if not new:
        return Moves()
    if earlier.document.text == compiled.document.text:
        return _by_place(earlier.document.text, old, new, lost)
    return _by_words(
        {path: _pieces(earlier.document.text, old[path]) for path in lost},
        {path: _pieces(compiled.document.text, quote) for path, quote in new.items()},
    )


def tree_moves(before: Mapping[str, str], after: Mapping[str, str], moves: Moves) -> Moves:
    """`before` and `after` give each path's tree."""
    kept = set(after.values())
    went: dict[str, Counter[str]] = defaultdict(Counter)
    for path, tree in before.items():
        if tree not in kept:
            went[tree].update(after[each] for each in (path, *moves.heirs.get(path, ())) if each in after)
    return Moves(trees={tree: counts.most_common(1)[0][0] for tree, counts in went.items() if counts})


def _by_place(text: str, old: Mapping[str, Sequence[Span]], new: Mapping[str, Sequence[Span]], lost: set[str]) -> Moves:
    old_words, new_words = ({path: _places(text, quote) for path, quote in each.items()} for each in (old, new))
    uses = Counter(place for places in old_words.values() for place in places)
    quoted_by = defaultdict(list)
    for path, places in new_words.items():
        for place in places:
            quoted_by[place].append(path)
    moves = Moves()
    for path, places in old_words.items():
        # Its own words are those that it shares least. Retiring one item must not retire all under the same lead-in.
        least = min((uses[place] for place in places), default=0)
        if heirs := sorted({heir for place in places if uses[place] == least for heir in quoted_by[place]}):
            moves.heirs[path] = heirs
        whole = [heir for heir in heirs if places <= new_words[heir]]
        closest = [heir for heir in whole if places == new_words[heir]] or whole
        if path in lost and len(closest) == 1:
            moves.successors[path] = closest[0]
    return moves


def _by_words(lost: Mapping[str, list[str]], new: Mapping[str, list[str]]) -> Moves:
    """In a changed text the same words may mean something else, so they have heirs but no successor.

    Only whole pieces count, since a sentence that has gained a word may be the correction.
    """
    wordings = {path: {*pieces, " ".join(pieces)} for path, pieces in new.items()}
    heirs = {
        path: [heir for heir, said in wordings.items() if whole in said or said.issuperset(pieces)]
        for path, pieces in lost.items()
        for whole in [" ".join(pieces)]
    }
    return Moves(heirs={path: found for path, found in heirs.items() if found})


def _places(text: str, quote: Sequence[Span]) -> frozenset[int]:
    """Where its words start, or its pieces if they have only signs."""
    starts = [word.start() for span in quote for word in WORD.finditer(text, span.start, span.end)]
    return frozenset(starts or [span.start for span in quote])


def _pieces(text: str, quote: Sequence[Span]) -> list[str]:
    return [" ".join(WORD.findall(span.of(text).casefold())) for span in quote]
