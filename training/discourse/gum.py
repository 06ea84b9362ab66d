"""Reads the GUM corpus as paragraphs of raw text, each with the part of its document's tree that lies within it."""

import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine.discourse.paragraph import Tree
from engine.documents.model import Span

ARCHIVE = Path(__file__).resolve().parents[3] / "shared" / "discourse" / "gum.tar.xz"
NODE = re.compile(r"^( *)\( (Root|Nucleus|Satellite) \((?:leaf (\d+)|span \d+ \d+)\)(?: \(rel2par (\S+)\))?", re.M)


@dataclass(frozen=True, slots=True)
class Sample:
    document: str
    text: str
    tree: Tree
    roles: dict[int, str]  # The dependency relation of the word that starts at each offset.


@dataclass(slots=True)
class _Block:
    """Offsets count from the start of the document."""

    start: int
    text: str = ""
    roles: dict[int, str] = field(default_factory=dict)


def read_split(split: str) -> Iterator[Sample]:
    files: dict[str, str] = {}
    with tarfile.open(ARCHIVE) as tar:
        for member in tar:
            path = Path(member.name)
            if path.parent.name == split and path.suffix in {".conllu", ".dis"} and (file := tar.extractfile(member)):
                files[path.name] = file.read().decode()
    for name in sorted({Path(name).stem for name in files}):
        blocks, units = _read_words(files[f"{name}.conllu"])
        whole = _read_tree(files[f"{name}.dis"], units)
        for block in blocks:
            text = block.text.rstrip()
            if tree := restrict(whole, Span(block.start, block.start + len(text))):
                yield Sample(name, text, tree, block.roles)


def restrict(tree: Tree, window: Span) -> Tree | None:
    """The tree over the units that reach into `window`, with offsets counted from its start."""
    start, end = max(tree.span.start, window.start), min(tree.span.end, window.end)
    if start >= end:
        return None
    if not tree.children:
        return Tree(Span(start - window.start, end - window.start))
    kept = tuple(part for child in tree.children if (part := restrict(child, window)))
    if len(kept) < 2:
        return kept[0] if kept else None
    return Tree(Span(kept[0].span.start, kept[1].span.end), tree.relation, tree.nuclearity, kept)


def _read_words(conllu: str) -> tuple[list[_Block], list[Span]]:
    blocks: list[_Block] = []
    units: list[Span] = []
    joined, joined_notes = range(0), ""
    for line in conllu.splitlines():
        if line == "# newpar" or not blocks:
            blocks.append(_Block(blocks[-1].start + len(blocks[-1].text) if blocks else 0))
        if not line:
            joined = range(0)
        if not line[:1].isdigit():
            continue
        number, form, *_, role, _, notes = line.split("\t")
        if "-" in number:  # One written word, such as "don't", whose parts follow.
            first, last = map(int, number.split("-"))
            joined, joined_notes = range(first, last + 1), notes
        if not number.isdigit():
            continue
        block = blocks[-1]
        start = block.start + len(block.text)
        opened = start if re.search(r"(^|\|)Discourse=", notes) else units.pop().start
        units.append(Span(opened, start + len(form)))
        block.roles[len(block.text)] = role
        tight = "SpaceAfter=No" in (joined_notes if int(number) in joined else notes) or int(number) in joined[:-1]
        block.text += form if tight else f"{form} "
    return blocks, units


def _read_tree(brackets: str, units: list[Span]) -> Tree:
    """Nodes come parents first and every parent has two children, so backwards they are in postfix order."""
    built: list[tuple[Tree, str, str]] = []
    for _, status, leaf, relation in reversed(NODE.findall(brackets)):
        if leaf:
            tree = Tree(units[int(leaf) - 1])
        else:
            (left, left_status, left_relation), (right, right_status, right_relation) = built.pop(), built.pop()
            named = right_relation if left_relation == "span" else left_relation
            tree = Tree(Span(left.span.start, right.span.end), named, left_status + right_status, (left, right))
        built.append((tree, status[0], relation))
    [(root, _, _)] = built
    return root
