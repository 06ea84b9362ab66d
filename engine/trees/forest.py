"""Supported decision trees: paths merged where their steps say the same."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.trees.model import Node, Path, Premise
from engine.trees.steps import DECISION, TOPIC, Step


@dataclass(frozen=True, slots=True)
class Member:
    """A path, with where it is from."""

    path: Path
    title: str
    headings: tuple[str, ...]
    quote: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Edge:
    """The four labels: an entity, the phrase for its attribute, a relation, and the discourse units at both ends."""

    entity: str
    phrase: str
    relation: str
    units: tuple[str, str]
    document: str


@dataclass(frozen=True, slots=True)
class Branch:
    """A merged node, with all that lies below it."""

    id: str
    step: Step  # As the first of its paths words it.
    wordings: tuple[str, ...]
    edges: tuple[Edge, ...]  # From its parent: one for each wording, document, and premise within its words.
    through: tuple[Member, ...]
    ending: tuple[Member, ...]
    children: tuple["Branch", ...]

    @property
    def role(self) -> str:
        relation = self.step.premise.relation
        return relation if relation in (TOPIC, DECISION) else "premise"


@dataclass(frozen=True)
class Tree:
    id: str
    name: str
    scope: str
    members: tuple[Member, ...]

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.name, self.scope)))

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        return self._merge(self.members, 0, self.id)

    def walk(self) -> Iterator[tuple[Branch | None, Branch]]:
        """Each branch with its parent, which comes before it. The root's children have none."""
        waiting: list[tuple[Branch | None, Branch]] = [(None, branch) for branch in reversed(self.branches)]
        while waiting:
            parent, branch = waiting.pop()
            yield parent, branch
            waiting.extend((branch, child) for child in reversed(branch.children))

    def _merge(self, members: Sequence[Member], depth: int, above: str) -> tuple[Branch, ...]:
        groups = defaultdict(list)
        for member in members:
            if depth < len(member.steps):
                groups[member.steps[depth].key].append(member)
        branches = []
        for key, group in groups.items():
            name = "n" + hashlib.sha256(f"{above}{key}".encode(errors="replace")).hexdigest()[:10]
            steps = [member.steps[depth] for member in group]
            # Where one chain ends and another goes on, the node is also a premise.
            step = max(steps, key=lambda step: step.premise.relation != DECISION)
            wordings = tuple(dict.fromkeys(" ".join(step.lines) for step in steps))
            edges = tuple(dict.fromkeys(edge for member in group for edge in self._edges(member, depth)))
            ending = tuple(member for member in group if len(member.steps) == depth + 1)
            children = self._merge(group, depth + 1, name)
            branches.append(Branch(name, step, wordings, edges, tuple(group), ending, children))
        return tuple(branches)

    def _edges(self, member: Member, depth: int) -> Iterator[Edge]:
        def edge(node: Node, relation: str, start: str, end: str) -> Edge:
            labels = node.entity or self.name, node.attribute or node.text, relation
            return Edge(*labels, (start, end), member.path.document)

        step, before = member.steps[depth], member.steps[max(depth - 1, 0)]
        relation, start = (before.premise.relation, " ".join(before.lines)) if depth else (TOPIC, member.title)
        yield edge(before.premise.node, relation, start, " ".join(step.lines))
        yield from (edge(link.node, link.relation, link.node.text, step.premise.node.text) for link in step.links)


def conditions(path: Path) -> tuple[Premise, ...]:
    return tuple(premise for premise in path.premises if premise.relation != TOPIC)


def is_negative(premise: Premise) -> bool:
    return premise.node.negated != premise.exception


def normal_form(node: Node, *, negative: bool) -> str:
    form = f"{node.entity}({node.attribute})" if node.entity and node.attribute else node.entity or node.text
    return f"not {form}" if negative else form
