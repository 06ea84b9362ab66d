"""Which paths of other documents become branches of a tree. Only library text decides."""

from collections.abc import Iterator
from dataclasses import replace

from engine.concepts.mentions import named_in
from engine.documents.model import Document
from engine.journal.entry import Entry
from engine.journal.quoted import branches_in
from engine.language.doses import gives_dose
from engine.language.quantities import read_premise
from engine.language.ranges import Range
from engine.language.terms import terms
from engine.library.catalogue import Entry as Listed
from engine.library.library import Library
from engine.names.names import subject_of
from engine.trees.forest import conditions
from engine.trees.model import Path

MOST_FROM_RESERVE, MOST_NAMESAKES = 3, 8


def path_in(library: Library, document: str, path: str | None) -> Path | None:
    now = library.path_now(document, path) if path and library.is_compiled(document) else None
    return next(each for each in library.compiled(document).paths if each.id == now) if now else None


def joined_to(host: Path, entry: Entry, library: Library) -> Iterator[Path]:
    """Those that the answer took from other documents. Two questions in one message need have nothing in common, so
    each must be on the host's subject, or else speak of it and give no dose."""
    own = library.entry(host.document)
    for quoted in branches_in(entry.reply.also, entry.reply, library):
        other, path = library.entry(quoted.document), path_in(library, quoted.document, quoted.path)
        if own and other and path and other.id != own.id:
            said = " ".join(span.of(library.compiled(other.id).document.text) for span in path.quote)
            speaks_of_it = not _concepts(own).isdisjoint(mention.concept for mention in named_in(said))
            if _is_on_subject(other, own) or (speaks_of_it and not gives_dose(said)):
                yield path


def reserve_for(gap: Path, library: Library) -> Iterator[str]:
    """The reserve's documents on the same subject that best match an open branch, and give a number on its side."""
    if own := library.entry(gap.document):
        words = terms(" ".join((subject_of(own.title), *(premise.node.text for premise in conditions(gap)))))
        sides = [side for premise in conditions(gap) for bounds in premise.ranges for side in bounds.complement()]
        for document in library.reserve(words, MOST_FROM_RESERVE):
            stated = _ranges_in(document)
            covers = (
                one.unit and one.measure == side.measure and one.overlaps(side) for one in stated for side in sides
            )
            if _is_on_subject(Listed.of(document), own) and (not sides or any(covers)):
                yield document.id


def namesakes_of(document: str, library: Library) -> Iterator[str]:
    """The reserve's other documents on its subject, which the next question about it may reach."""
    if own := library.entry(document):
        found = library.reserve(terms(subject_of(own.title)), MOST_NAMESAKES)
        yield from (other.id for other in found if _is_on_subject(Listed.of(other), own))


def support_for(gap: Path, library: Library) -> Iterator[Path]:
    """Other documents' paths that speak of the other side of its premises, in whole or in part."""
    if tree := library.tree_of(gap.document, gap.id):
        # The rows of a table share the sides that they leave open.
        forks = {
            b.id: (above and above.id, {r.measure for r in b.step.premise.ranges} or b.id) for above, b in tree.walk()
        }
        own = [forks[b.id] for _, b in tree.walk() if any(each.path.id == gap.id for each in b.through)]
        sides = (negation for negation in library.negations(tree) if forks[negation.sibling] in own)
        beside = [
            member for _, b in tree.walk() if forks[b.id] in own and b.step.premise.ranges for member in b.through
        ]
        members = (*beside, *(member for side in sides for member in (*side.support, *side.partly)))
        found = {member.path.id: member.path for member in members}
        yield from (path for path in found.values() if path.document != gap.document)


def _ranges_in(document: Document) -> Iterator[Range]:
    """In a table, only the header tells an age from a duration."""
    for block in document.blocks:
        for bounds in read_premise(block.span.of(document.text)):
            yield bounds
            if block.table and bounds.measure == "duration":
                yield replace(bounds, measure="age")


def _concepts(entry: Listed) -> set[str]:
    names = " ".join(entry.product.ingredients) if entry.product else subject_of(entry.title)
    return {mention.concept for mention in named_in(names)}


def _is_on_subject(other: Listed, own: Listed) -> bool:
    if (
        own.product
        and other.product
        and (own.product.form, own.product.route) != (other.product.form, other.product.route)
    ):
        return False
    ours, theirs = (set(terms(subject_of(each.title))) for each in (own, other))
    return ours == theirs or (ours <= theirs or bool(_concepts(own))) and _concepts(own) == _concepts(other)
