"""A tree as a draft FHIR R4 PlanDefinition. Its conditions are the source's words, for a person to judge."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from engine.trees.forest import Branch, Member, Tree
from engine.trees.open_branches import Negation

Element = dict[str, Any]

PLAN_TYPES = "http://terminology.hl7.org/CodeSystem/plan-definition-type"
PRIORITIES = {2: "urgent", 3: "stat"}
DESCRIPTION = (
    "Mined by machine from the documents cited, and not reviewed by a clinician. An action applies only under its own"
    " conditions and those of the actions that hold it. A condition that is not met is no advice to do the opposite."
)


def to_fhir(tree: Tree, negations: Sequence[Negation]) -> bytes:
    titles = {member.path.document: member.title for member in tree.members}
    # An open branch is a gap, so it must not become an action.
    gaps = "; ".join(dict.fromkeys(negation.label for negation in negations if not negation.support))
    plan = _element(
        resourceType="PlanDefinition",
        id=re.sub(r"[^A-Za-z0-9.-]", "-", tree.id)[-64:],
        title=tree.title,
        type={"coding": [{"system": PLAN_TYPES, "code": "clinical-protocol", "display": "Clinical Protocol"}]},
        status="draft",
        experimental=True,
        description=DESCRIPTION,
        usage=gaps and f"The documents say nothing about: {gaps}.",
        relatedArtifact=[_element(type="derived-from", label=id, display=title) for id, title in titles.items()],
        action=list(_actions(tree.branches)),
    )
    return msgspec.json.format(msgspec.json.encode(plan)) + b"\n"


def _actions(branches: Sequence[Branch]) -> Iterator[Element]:
    for branch in branches:
        # A node can end one chain and be a premise of another. As a decision, it is not its own condition.
        yield from map(_decision, branch.ending)
        if branch.children:
            words = " ".join(branch.step.lines)
            yield _element(
                id=branch.id,
                title=words,
                condition=bool(branch.role == "premise" or branch.step.types) and [_condition(words)],
                action=list(_actions(branch.children)),
            )


def _decision(member: Member) -> Element:
    path = member.path
    start, end = min(span.start for span in path.quote), max(span.end for span in path.quote)
    citation = _element(
        type="citation",
        label=f"{path.document}#char={start},{end}",
        display=" › ".join(dict.fromkeys((member.title, *member.headings))),
        citation=re.sub(r"[\\`*_\[\]<>&#|~]", r"\\\g<0>", member.quote),  # This field alone is Markdown.
    )
    return _element(
        title=" ".join(member.steps[-1].lines),
        textEquivalent=member.quote,
        priority=PRIORITIES.get(path.urgency),
        documentation=[citation],
    )


def _condition(words: str) -> Element:
    return {"kind": "applicability", "expression": {"language": "text/plain", "expression": words}}


def _element(**fields: Any) -> Element:
    """FHIR forbids empty values."""
    return {name: value for name, value in fields.items() if value}
