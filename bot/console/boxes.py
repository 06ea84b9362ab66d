"""A tree as nested boxes of its documents' own words, which a page can lay out at any width."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.language.terms import words
from engine.trees.forest import Branch, Member, Tree
from engine.trees.model import Path
from engine.trees.open_branches import Negation
from engine.trees.steps import TOPIC, Step


@dataclass(frozen=True)
class Box:
    step: Step
    style: Literal["topic", "test", "outcome", "retired"]
    path: Path  # Where it leads.
    notes: tuple[str, ...]
    quoted: str  # In how many replies, if any.
    items: tuple[tuple[str, str], ...]  # The lines of its list, each with the same.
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

    def quoted(members: Iterable[Member]) -> str:
        """One reply may quote several of the paths, so their counts cannot be added."""
        counts = [count for member in members if (count := traffic.get(member.path.id))]
        return f"quoted {'at least ' * (len(counts) > 1)}{max(counts):,}×" if counts else ""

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
            quoted=quoted(branch.ending),
            items=tuple((item, quoted(m for m in branch.through if _is_line(m, item))) for item in branch.step.items),
            retired="" if not gone else "Retired" if gone == len(ending) else f"{gone} of {len(ending)} lines retired",
            taken=own is not None,
            gaps=tuple(gap.label for gap in gaps.get(branch.id, ())),
            children=tuple(map(box, branch.children)),
        )

    return [box(branch) for branch in tree.branches]


def _is_line(member: Member, item: str) -> bool:
    return words(member.quote.rpartition(" … ")[2]) == words(item)
