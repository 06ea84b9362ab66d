"""Supported decision trees: paths merged on the normal forms of their nodes."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.language.terms import terms, words
from engine.trees.model import Node, Path, Premise

NUMBER = re.compile(r"[<>≤≥]|\d+(?:\.\d+)?")
TOPIC = "topic"
DECISION = "decision"


@dataclass(frozen=True, slots=True)
class Member:
    """A path, with where it is from."""

    path: Path
    title: str
    headings: tuple[str, ...]
    quote: str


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
    step: Premise  # As the first of its paths words it. A decision has the relation DECISION.
    edges: tuple[Edge, ...]  # From its parent: one for each different wording or document.
    through: tuple[Member, ...]
    ending: tuple[Member, ...]
    children: tuple["Branch", ...]

    @property
    def wordings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(edge.units[1] for edge in self.edges))


@dataclass(frozen=True)
class Tree:
    id: str
    name: str
    scope: str
    members: tuple[Member, ...]

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        return self._merge([(member, self._steps(member)) for member in self.members], 0, self.id)

    def walk(self) -> Iterator[tuple[Branch | None, Branch]]:
        """Each branch with its parent, which comes before it. The root's children have none."""
        waiting: list[tuple[Branch | None, Branch]] = [(None, branch) for branch in reversed(self.branches)]
        while waiting:
            parent, branch = waiting.pop()
            yield parent, branch
            waiting.extend((branch, child) for child in reversed(branch.children))

    def _steps(self, member: Member) -> tuple[Premise, ...]:
        """A chain on the tree's own entity starts at the root, so that it merges with those under other headings."""
        asked = conditions(member.path)
        own = asked and terms(self.name) in [terms(asked[0].node.entity), *([r.measure] for r in asked[0].ranges)]
        return (*(asked if own else member.path.premises), Premise(member.path.decision, DECISION, "clause"))

    def _merge(self, walks: Sequence[tuple[Member, tuple[Premise, ...]]], depth: int, above: str) -> tuple[Branch, ...]:
        groups = defaultdict(list)
        for member, steps in walks:
            if depth < len(steps):
                groups[merge_key(steps[depth])].append((member, steps))
        branches = []
        for key, group in groups.items():
            name = "n" + hashlib.sha256(f"{above}{key}".encode()).hexdigest()[:10]
            # Where one chain ends and another goes on, the node is also a premise.
            step = max((steps[depth] for _, steps in group), key=lambda step: step.relation != DECISION)
            edges = tuple(dict.fromkeys(self._edge(member, steps, depth) for member, steps in group))
            ending = tuple(member for member, steps in group if len(steps) == depth + 1)
            through = tuple(member for member, _ in group)
            branches.append(Branch(name, step, edges, through, ending, self._merge(group, depth + 1, name)))
        return tuple(branches)

    def _edge(self, member: Member, steps: Sequence[Premise], depth: int) -> Edge:
        node = steps[max(depth - 1, 0)].node
        relation, start = (steps[depth - 1].relation, wording(steps[depth - 1])) if depth else (TOPIC, member.title)
        units = start, wording(steps[depth])
        return Edge(node.entity or self.name, node.attribute or node.text, relation, units, member.path.document)


def conditions(path: Path) -> tuple[Premise, ...]:
    return tuple(premise for premise in path.premises if premise.relation != TOPIC)


def is_negative(step: Premise) -> bool:
    return step.node.negated != step.exception


def wording(step: Premise) -> str:
    marked = re.search(r"\b(unless|except)\b", step.node.text, re.IGNORECASE)
    return f"(unless) {step.node.text}" if step.exception and not marked else step.node.text


def normal_form(node: Node, *, negative: bool) -> str:
    form = f"{node.entity}({node.attribute})" if node.entity and node.attribute else node.entity or node.text
    return f"not {form}" if negative else form


def claim(step: Premise) -> tuple[object, ...]:
    """What a node says, whether it affirms or denies it. Nodes that differ in any number are different claims."""
    node = step.node
    amounts = tuple(replace(bounds, text="") for bounds in step.ranges) or tuple(NUMBER.findall(node.text))
    form = (node.entity, node.attribute) if node.entity else tuple(words(node.text))
    return form, amounts


def merge_key(step: Premise) -> tuple[object, ...]:
    return claim(step), is_negative(step), step.node.modality
