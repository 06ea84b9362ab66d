"""Which tree each path belongs to. A tree is one entity within one scope: a medicine, form and population."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path as File
from typing import Any

from engine.documents.model import Document
from engine.language.doses import gives_dose
from engine.language.terms import terms, words
from engine.language.vocabulary import load_yaml
from engine.trees.forest import conditions
from engine.trees.model import Passage, Path

ASIDE = re.compile(r"\([^)]*\)|^[\d.]+\s")
QUALIFYING = ("concession", "contrast")
LONGEST_SLUG = 28


@dataclass(frozen=True, slots=True)
class Planting:
    """The paths that one document gives to one tree."""

    tree: str
    name: str
    scope: str
    paths: tuple[Path, ...]

    @property
    def chains(self) -> int:
        return sum(bool(conditions(path)) for path in self.paths)


def plant(document: Document, passages: Sequence[Passage], paths: Sequence[Path]) -> list[Planting]:
    """A chain joins the tree of the entity that it first asks about, and sibling branches stay together.

    Plain statements, and siblings that ask about different things, join the tree of the document's subject.
    """
    medicine = _medicine(document)
    siblings: dict[object, list[Path]] = defaultdict(list)
    for path in paths:
        siblings[path.choice if path.choice >= 0 else path.id].append(path)
    entities: dict[str, str] = {}
    for group in siblings.values():
        entities |= dict.fromkeys((path.id for path in group), _shared_entity(group))
    # "However, ..." qualifies the chain before it, and belongs beside it.
    chains = [path for path in paths if conditions(path)]
    for before, path in pairwise(chains):
        if path.passage == before.passage and path.choice < 0 and conditions(path)[0].relation in QUALIFYING:
            entities[path.id] = entities[before.id]
    trees: dict[str, tuple[str, str, list[Path]]] = {}
    for path in paths:
        headings = passages[path.passage].headings
        # A label is too long to be one tree, and its medicine is already in the scope.
        name = entities[path.id] or _plain(headings[0] if document.product and headings else document.title)
        scope = _scope(medicine, document.title, headings, labelled=bool(document.product))
        trees.setdefault(_tree_id(name, scope), (name, scope, []))[2].append(path)
    return [Planting(tree, name, scope, tuple(members)) for tree, (name, scope, members) in trees.items()]


def subject_of(document: Document) -> str:
    return " ".join((document.product.name, *document.product.ingredients)) if document.product else document.title


def _shared_entity(siblings: Sequence[Path]) -> str:
    entities = {_first_entity(path) for path in siblings}
    return entities.pop() if len(entities) == 1 else ""


def _first_entity(path: Path) -> str:
    for premise in conditions(path)[:1]:
        if premise.ranges and premise.origin in ("row", "column"):
            return premise.ranges[0].measure
        entity = premise.node.entity
        # A phrase with no noun has a verb or an adverb for its entity, which names no thing to merge on.
        tagged = set(re.split("[ |]", path.phrases))
        other_word = f"n{entity}" not in tagged and any(tag + entity in tagged for tag in "varp")
        if any(term.isalpha() for term in terms(entity)) and entity not in _cues()["vague"] and not other_word:
            return entity
    return ""


def _medicine(document: Document) -> str:
    """A document that gives doses is kept apart even when its medicine is not one that we know by name."""
    if product := document.product:
        names = [product.name, *(name for name in product.ingredients if name.lower() not in product.name.lower())]
        return ", ".join(filter(None, (*names, product.form, product.route))).lower()
    about_one = _medicines(document.title) or _named("forms", document.title) or gives_dose(document.text)
    return document.title.lower() if about_one else ""


@lru_cache(maxsize=1024)
def _scope(medicine: str, title: str, headings: tuple[str, ...], *, labelled: bool) -> str:
    below = " ; ".join(headings)
    # A heading narrows the form only if the medicine comes in several, or in some other.
    forms, own = _named("forms", below), _named("forms", medicine)
    forms = [] if " or " not in medicine and set(forms) <= set(own) else forms
    named = [medicine, *([] if labelled else _medicines(below)), *forms]
    return "; ".join(filter(None, (*named, *_named("populations", f"{title} ; {below}"))))


def _medicines(text: str) -> list[str]:
    from drug_named_entity_recognition import find_drugs

    return sorted({drug["name"].lower() for drug, *_ in find_drugs(re.findall(r"\w+|;", text))})


def _named(kind: str, text: str) -> list[str]:
    found = set(words(text))
    return [name for name, cues in _cues()[kind].items() if found.intersection(cues)]


@cache
def _cues() -> Any:
    return load_yaml(File(__file__).with_name("scopes.yaml"))


def _plain(title: str) -> str:
    return " ".join(ASIDE.sub("", title).lower().split()) or title


def _tree_id(name: str, scope: str) -> str:
    stems = "-".join(terms(name) or words(name))
    return f"{stems[:LONGEST_SLUG].strip('-') or 'tree'}-{hashlib.sha256(f'{stems}|{scope}'.encode()).hexdigest()[:8]}"
