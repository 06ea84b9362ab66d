"""What the lattice knows of a tree: the concepts that it is about and names, what it tests, and whether it warns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import TAKEN, concept, concepts
from engine.documents.model import Document
from engine.language.terms import terms
from engine.trees.acts import act_of
from engine.trees.aspects import BARRED, HELP, STUDIES, WARNINGS
from engine.trees.model import Passage, Path
from engine.trees.planting import Planting

# A tree on warfarin has the subject warfarin, and the subject kinds warfarin, anticoagulant and so on.
Role = Literal["subject", "subject kind", "named", "named kind", "measure", "warns"]

WIDEST_KIND = 50  # Concepts under it.
WARNING_ACTS = ("forbid", "warn", "refer", "stop")
WARNING_ASPECTS = (BARRED, HELP, WARNINGS, "interactions", "side effects")  # Their bare list items warn too.


class Attribute(NamedTuple):
    role: Role
    name: str


WARNS = Attribute("warns", "")


def subjects_of(document: Document) -> set[str]:
    """A subject that the vocabulary lacks is a concept of its own, under its name in lower case."""
    if product := document.product:
        ingredients = product.ingredients or (product.name,)
        found = {each for name in ingredients for each in _medicines_in(name) or [name.lower()]}
    else:
        head = document.title.partition(":")[0]
        found = next(filter(None, map(concepts_in, (head, document.title, *document.aliases))), {head.lower()})
        found = found - wide_kinds() or found
    return {part for name in found for part in _parts(name)}


@cache
def wide_kinds() -> frozenset[str]:
    """Such as pain or infection: a page on one pain says nothing of another."""
    sizes = Counter(upper for each in concepts().values() if each.kind not in TAKEN for upper in each.above)
    return frozenset(name for name, size in sizes.items() if size > WIDEST_KIND)


def own_names(attributes: Iterable[Attribute]) -> dict[str, str]:
    """The subjects of one word that the vocabulary lacks, such as a new medicine, by their terms."""
    unknown = {name: terms(name) for role, name in attributes if role == "subject" and name not in concepts()}
    return {said[0]: name for name, said in unknown.items() if len(said) == 1}


def concepts_in(*texts: str) -> set[str]:
    return {mention.concept for text in texts for mention in named_in(text)}


def words_of(paths: Iterable[Path], text: str) -> set[str]:
    """The pieces of some statements, with the headings above them."""
    return {
        piece
        for path in paths
        for piece in (*(span.of(text) for span in path.quote), *(premise.node.text for premise in path.premises))
    }


def attributes_of(planting: Planting, document: Document, passages: Sequence[Passage]) -> list[Attribute]:
    paths = (*planting.paths, *planting.borrowed)
    subjects = subjects_of(document)
    named = subjects | concepts_in(*words_of(paths, document.text))
    found = {
        *_with_kinds(subjects, "subject", "subject kind"),
        *_with_kinds(named, "named", "named kind"),
        *(Attribute("measure", bounds.measure) for path in paths for each in path.premises for bounds in each.ranges),
    }
    return sorted(found | {WARNS} if _warns(planting, document, passages) else found)


def _with_kinds(names: Iterable[str], role: Role, role_of_kinds: Role) -> Iterator[Attribute]:
    for name in names:
        yield from (Attribute(role, part) for part in (name, *_parts(name)))
        yield from (Attribute(role_of_kinds, kind) for kind in concept(name).above)


def _parts(name: str) -> list[str]:
    """The ingredients of a combination, or else the concept itself."""
    return [part for part, steps in concept(name).above.items() if not steps and part != name] or [name]


def _medicines_in(text: str) -> list[str]:
    return [name for name in concepts_in(text) if concept(name).kind in ("medicine", "substance")]


def _warns(planting: Planting, document: Document, passages: Sequence[Passage]) -> bool:
    aspect, paths = planting.name.rpartition(": ")[2], (*planting.paths, *planting.borrowed)
    acts = (act_of(path, document.text, passages[path.passage]) for path in paths)
    return aspect in WARNING_ASPECTS or (aspect != STUDIES and any(act in WARNING_ACTS for act in acts))
