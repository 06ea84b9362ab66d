"""A tree as nested boxes of its documents' own words, which a page can lay out at any width."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.trees.forest import Branch, Tree
from engine.trees.model import Path
from engine.trees.open_branches import Negation
from engine.trees.steps import TOPIC, Step


@dataclass(frozen=True)
class Box:
    step: Step
    style: Literal["topic", "test", "outcome", "retired"]
    path: Path  # Where it leads.
    notes: tuple[str, ...]
    quoted: int  # How often the paths that end here were.
    retired: str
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

    def box(branch: Branch) -> Box:
        own = next((member for member in branch.through if member.path.id == taken), None)
        ending = [member.path.id for member in branch.ending]
        gone = sum(path in retired for path in ending)
        # A test's colour already says "condition", so only the other relations are named.
        relations = ", ".join(dict.fromkeys(e.relation for e in branch.edges if e.relation not in (TOPIC, "condition")))
        sources = dict.fromkeys(f"From {member.title}" for member in branch.ending if several)
        is_test = branch.role == "premise" or branch.step.types
        return Box(
            step=branch.step,
            style=("retired" if gone == len(ending) else "outcome") if ending else "test" if is_test else "topic",
            path=(own or (*branch.ending, *branch.through)[0]).path,
            notes=(*([f"Linked by {relations}"] if relations else ()), *sources),
            quoted=sum(traffic.get(path, 0) for path in ending),
            retired="" if not gone else "Retired" if gone == len(ending) else f"{gone} of {len(ending)} lines retired",
            taken=own is not None,
            gaps=tuple(gap.label for gap in gaps.get(branch.id, ())),
            children=tuple(map(box, branch.children)),
        )

    return [box(branch) for branch in tree.branches]
