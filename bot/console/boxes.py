"""A tree as nested boxes of its documents' own words, which a page can lay out at any width."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.language.terms import words
from engine.trees.forest import Branch, Member, Tree
from engine.trees.model import Path
from engine.trees.open_branches import Negation
from engine.trees.steps import TOPIC, Step


@dataclass(frozen=True)
class Line:
    text: str
    path: Path  # Where it leads.
    quoted: str  # In how many replies, if any.
    retired: bool


@dataclass(frozen=True)
class Box:
    step: Step
    style: Literal["topic", "test", "outcome"]
    head: Line
    items: tuple[Line, ...]
    notes: tuple[str, ...]
    taken: bool
    gaps: tuple[str, ...]  # Its open siblings.
    children: tuple["Box", ...]


def boxes_of(
    tree: Tree,
    taken: str | None,
    traffic: Mapping[str, int],
    retired: Collection[str],
    gaps: Mapping[str, Sequence[Negation]],
) -> list[Box]:
    several = len({member.path.document for member in tree.members}) > 1

    def line(text: str, own: Sequence[Member], branch: Branch) -> Line:
        """`own` are the paths that end in these words. One reply may quote several, so their counts cannot be added."""
        paths = [member.path for member in own or branch.through]
        counts = [count for member in own if (count := traffic.get(member.path.id))]
        quoted = f"quoted {'at least ' * (len(counts) > 1)}{max(counts):,}×" if counts else ""
        path = min(paths, key=lambda path: (path.id != taken, path.id in retired))
        return Line(text, path, quoted, bool(own) and all(path.id in retired for path in paths))

    def box(branch: Branch) -> Box:
        step = branch.step
        # A test's colour already says "condition", so only the other relations are named.
        relations = ", ".join(dict.fromkeys(e.relation for e in branch.edges if e.relation not in (TOPIC, "condition")))
        sources = dict.fromkeys(f"From {member.title}" for member in branch.ending if several)
        return Box(
            step=step,
            style="outcome" if branch.ending else "test" if branch.role == "premise" or step.types else "topic",
            head=line(step.text, branch.ending, branch),
            items=tuple(line(item, _ending_in(item, branch), branch) for item in step.items),
            notes=(*([f"Linked by {relations}"] if relations else ()), *sources),
            taken=any(member.path.id == taken for member in branch.through),
            gaps=tuple(gap.label for gap in gaps.get(branch.id, ())),
            children=tuple(map(box, branch.children)),
        )

    return [box(branch) for branch in tree.branches]


def _ending_in(item: str, branch: Branch) -> list[Member]:
    said = words(item)
    return [member for member in branch.through if words(member.quote.rpartition(" … ")[2]) == said]
