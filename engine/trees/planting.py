"""Which trees each path belongs to. A tree is one subject and one aspect, within one scope."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path as File
from typing import Any

from engine.documents.model import Document
from engine.language.terms import words
from engine.language.vocabulary import load_yaml
from engine.trees.acts import Act, act_of
from engine.trees.aspects import DIAGNOSIS, DOSE, HELP, OVERVIEW, aspects_of
from engine.trees.dimensions import worded_values
from engine.trees.forest import conditions
from engine.trees.mining.cues import purpose_of
from engine.trees.model import Passage, Path
from engine.trees.scope import scope_of
from engine.trees.scores import scores_of
from engine.trees.steps import is_listed, unnumbered

TITLE_PARTS = (
    re.compile(r"what (?:is|are) (?:the (?P<aspect>\w+) (?:of|for) )?(?P<subject>.+?) ?\?", re.I),
    re.compile(r"(?P<subject>[^:(]+?)(?:: | \()(?P<aspect>[^:()]+)\)?"),
)
LONGEST_ASPECT = 3  # Words, at the end of a title.
LONGEST_SLUG = 40
LARGEST = 80  # Paths. A larger tree is split by its document's chapters, unless it is a label's.


@dataclass(frozen=True, slots=True)
class Planting:
    """The paths that one document gives to one tree."""

    tree: str
    name: str
    scope: str
    paths: tuple[Path, ...]  # Those whose home it is.
    borrowed: tuple[Path, ...]  # Those of other trees that bear on it too.

    @property
    def chains(self) -> int:
        return sum(bool(conditions(path)) for path in self.paths)


def plant(document: Document, passages: Sequence[Passage], paths: Sequence[Path]) -> list[Planting]:
    subject, purpose = _subject(document)
    scope = _scope(document, paths)
    acts = [act_of(path, document.text, passages[path.passage]) for path in paths]
    aspects = [
        aspects_of(path if path.purpose or not purpose else replace(path, purpose=purpose), act, document.text)
        for path, act in zip(paths, acts, strict=True)
    ]
    _keep_together(paths, aspects)
    rows: dict[str, list[int]] = defaultdict(list)
    for row, found in enumerate(aspects):
        for aspect in found:
            rows[aspect].append(row)
    scores = scores_of(document.text, document.title, passages, paths)
    related = _Related(passages, paths, acts)
    graded = [row for row in rows.get(DIAGNOSIS, ()) if _is_graded(paths[row])]
    plantings = []
    for aspect, gathered in rows.items():
        for chapter, part in _chapters(gathered, passages, paths, whole=bool(document.product)).items():
            tested = {bounds.measure for row in part for premise in paths[row].premises for bounds in premise.ranges}
            needed = {*part, *(item.row for score in scores if score.measure in tested for item in score.items)}
            if aspect == DOSE:
                needed.update(related.exceptions(part))
            if aspect in (DOSE, HELP):
                needed.update(related.rest_of_tables(part))
            if aspect in (DOSE, HELP) and any(_is_graded(paths[row]) for row in part):
                needed.update(graded)
            own = [row for row in part if aspects[row][0] == aspect]
            name = f"{', '.join(filter(None, (subject, chapter)))}: {aspect}"
            members = (tuple(paths[row] for row in some) for some in (own, sorted(needed.difference(own))))
            plantings.append(Planting(_tree_id(name, scope), name, scope, *members))
    return plantings


def subject_of(document: Document) -> str:
    return " ".join((document.product.name, *document.product.ingredients)) if document.product else document.title


def _keep_together(paths: Sequence[Path], aspects: list[list[str]]) -> None:
    """A table's row, and a list of conditions, is one rule: each part of it is wherever any part is."""
    rules: dict[object, list[int]] = defaultdict(list)
    for row, path in enumerate(paths):
        if headers := tuple(premise.node.span for premise in path.premises if premise.origin == "row"):
            rules[headers].append(row)
        elif is_listed(path):
            rules[path.passage, path.decision.span].append(row)
    for rule in rules.values():
        shared = list(dict.fromkeys(aspect for row in rule for aspect in aspects[row] if aspect != OVERVIEW))
        homes = {aspects[row][0] for row in rule}
        home = DOSE if DOSE in homes else homes.pop() if len(homes) == 1 else aspects[rule[0]][-1]
        for row in rule:
            aspects[row] = list(dict.fromkeys((home, *shared)))


@dataclass(frozen=True)
class _Related:
    """The rows that go with some others. The document is read once, however many trees it has."""

    passages: Sequence[Passage]
    paths: Sequence[Path]
    acts: Sequence[Act]

    def exceptions(self, doses: Sequence[int]) -> Iterator[int]:
        """What forbids or stops in a section that gives a dose."""
        sections = {self._section(row) for row in doses if self.acts[row] == "dose"}
        return (row for section in sections for row in self._stops.get(section, ()))

    def rest_of_tables(self, rows: Sequence[int]) -> Iterator[int]:
        """A table that is largely in a tree is there whole, with its notes."""
        for passage, inside in Counter(self.paths[row].passage for row in rows).items():
            whole = self._by_passage[passage]
            cells = sum(any(premise.origin == "row" for premise in self.paths[row].premises) for row in whole)
            yield from whole if 0 < cells <= 2 * inside else ()

    def _section(self, row: int) -> tuple[str, ...]:
        return self.passages[self.paths[row].passage].headings

    @cached_property
    def _stops(self) -> dict[tuple[str, ...], list[int]]:
        found = defaultdict(list)
        for row in (row for row, act in enumerate(self.acts) if act in ("forbid", "stop")):
            found[self._section(row)].append(row)
        return found

    @cached_property
    def _by_passage(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for row, path in enumerate(self.paths):
            found[path.passage].append(row)
        return found


def _is_graded(path: Path) -> bool:
    labels = (premise.node.text for premise in path.premises if premise.origin != "clause")
    return any("severity" in worded_values(label) for label in labels)


def _chapters(
    rows: list[int], passages: Sequence[Passage], paths: Sequence[Path], *, whole: bool
) -> dict[str, list[int]]:
    """The rows by the outermost heading in which they differ."""
    if whole or len(rows) <= LARGEST:
        return {"": rows}
    headings = {row: passages[paths[row].passage].headings for row in rows}
    for depth in range(max(map(len, headings.values()))):
        chapters: dict[str, list[int]] = defaultdict(list)
        names: dict[tuple[str, ...], str] = {}  # Two that differ only in their spelling would share an id.
        for row in rows:
            name = unnumbered("".join(headings[row][depth : depth + 1])).rstrip(":")
            chapters[names.setdefault(tuple(words(name)), name if words(name) else "")].append(row)
        if len(chapters) > 1:
            return chapters
    return {"": rows}


def _subject(document: Document) -> tuple[str, str]:
    """With the purpose of the whole document, if its title names one, as "Gout (Treatment)" does."""
    name, purpose = document.title, ""
    if document.product:
        name = " and ".join(document.product.ingredients) or document.product.name
    elif parts := next(filter(None, (pattern.fullmatch(name) for pattern in TITLE_PARTS)), None):
        aspect = parts["aspect"] or ""
        purpose = purpose_of([aspect]) if len(aspect.split()) <= LONGEST_ASPECT else ""
        if not aspect or purpose not in ("", "pregnancy", "population"):
            name = parts["subject"]
    return name[:1].upper() + name[1:], purpose


def _scope(document: Document, paths: Sequence[Path]) -> str:
    """The product, and whom the document says that it is for."""
    if product := document.product:
        brand = "" if any(name.lower() in product.name.lower() for name in product.ingredients) else product.name
        named = [", ".join(filter(None, (brand if product.ingredients else "", product.form, product.route)))]
    else:
        named = [", ".join(_named("forms", document.title))]
    if stated := scope_of(document.text, paths):
        named.append(paths[stated.row].quote[-1].of(document.text))
    elif whom := _named("populations", document.title):
        named.append(f"for {' and '.join(whom)}")
    return "; ".join(filter(None, named))


def _named(kind: str, text: str) -> list[str]:
    found = set(words(text))
    return [name for name, cues in _cues()[kind].items() if found.intersection(cues)]


@cache
def _cues() -> Any:
    return load_yaml(File(__file__).with_name("scopes.yaml"))


def _tree_id(name: str, scope: str) -> str:
    subject, _, aspect = name.rpartition(": ")
    slug = "-".join(("-".join(words(subject))[:LONGEST_SLUG].strip("-") or "tree", *words(aspect)))
    key = f"{words(subject) or subject}|{aspect}|{scope.lower()}"
    return f"{slug}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:8]}"
