"""A tree as JSON, Mermaid, DOT, SVG or FHIR."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import msgspec

from engine.trees.fhir import to_fhir
from engine.trees.forest import Branch, Tree, is_negative, normal_form
from engine.trees.open_branches import Negation
from engine.trees.steps import TOPIC


def to_json(tree: Tree, negations: Sequence[Negation]) -> bytes:
    walked = list(tree.walk())
    described = {
        "id": tree.id,
        "name": tree.name,
        "scope": tree.scope,
        "documents": sorted({member.path.document for member in tree.members}),
        "nodes": [{"id": "root", "role": "root", "form": tree.name}, *(_node(branch) for _, branch in walked)],
        "edges": [
            {"from": parent.id if parent else "root", "to": branch.id, **msgspec.to_builtins(edge)}
            for parent, branch in walked
            for edge in branch.edges
        ],
        "negations": [
            {
                "parent": negation.parent or "root",
                "sibling": negation.sibling,
                "form": negation.form,
                "text": negation.label,
                "status": negation.status,
                "support": [{"document": m.path.document, "path": m.path.id} for m in negation.support],
            }
            for negation in negations
        ],
    }
    return msgspec.json.format(msgspec.json.encode(described)) + b"\n"


def to_mermaid(tree: Tree, negations: Sequence[Negation]) -> bytes:
    lines = ["flowchart LR", f"  root([{_quoted(tree.title)}])"]
    for parent, branch in tree.walk():
        relation = branch.edges[0].relation
        arrow = "-->" if relation == TOPIC else f"-->|{_quoted(relation)}|"
        lines.append(f"  {parent.id if parent else 'root'} {arrow} {branch.id}[{_quoted(' '.join(branch.step.lines))}]")
    lines += [f"  {n.parent or 'root'} -.-> {n.id}[{_quoted(f'{n.label}: open')}]" for n in negations if not n.support]
    return "".join(f"{line}\n" for line in lines).encode()


def _drawn(format: Literal["dot", "svg"], tree: Tree, negations: Sequence[Negation]) -> bytes:
    from engine.trees.drawing import draw

    return draw(tree, format, open_branches=negations)


def _node(branch: Branch) -> dict[str, object]:
    step, premise = branch.step, branch.step.premise
    return {
        "id": branch.id,
        "role": branch.role,
        "form": normal_form(premise.node, negative=is_negative(premise)),
        "modality": premise.node.modality,
        "ranges": premise.ranges,
        "types": step.types,
        "items": step.items,
        "needs": step.needs,
        "texts": branch.wordings,
        "ends": [{"document": m.path.document, "path": m.path.id, "headings": m.headings} for m in branch.ending],
    }


def _quoted(text: str) -> str:
    return '"{}"'.format(
        "".join(c if c.isalnum() or c in " ,.:/-'’()" else f"#{ord(c)};" for c in " ".join(text.split()))
    )


EXPORTERS: dict[str, Callable[[Tree, Sequence[Negation]], bytes]] = {
    "json": to_json,
    "dot": partial(_drawn, "dot"),
    "svg": partial(_drawn, "svg"),
    "mermaid": to_mermaid,
    "fhir": to_fhir,
}
