"""The branches of one passage, joined to the heading or lead-in that its words complete."""

from collections.abc import Iterator
from dataclasses import replace

from engine.trees.mining import cues
from engine.trees.mining.lists import list_branches
from engine.trees.mining.mined_path import MinedPath, with_neighbours
from engine.trees.mining.outline import Group
from engine.trees.mining.prose import Prose
from engine.trees.mining.tables import table_branches
from engine.trees.model import Node


def passage_branches(prose: Prose, group: Group, *, by_row: bool) -> Iterator[MinedPath]:
    first, last = group.blocks[0], group.blocks[-1]
    opening = prose.branches(first.span) if first.kind == "paragraph" else []
    lead_ins: tuple[Node, ...] = ()
    if opening and last is not first and not opening[-1].quote[-1].of(prose.text).endswith((".", "!")):
        lead_ins = (prose.node(first.span, opening.pop().quote[-1]),)
        opening = [replace(b, context=tuple(s for s in b.context if s != lead_ins[0].span)) for b in opening]
    heading = prose.node(group.headings[-1].span) if group.headings else None
    if heading and _completes(group, heading, prose.text):
        lead_ins = (heading, *lead_ins)
        opening = [_completing(prose, heading, branch, opening[0]) for branch in opening]
    elif heading and group.opens_section and cues.ADVISING_HEADING.search(heading.text):
        yield with_neighbours(
            prose.text, MinedPath(heading, (heading.span,), phrases=prose.phrases(heading.span)), opening
        )
    following = prose.branches(group.following.span) if group.following else []
    if last is first and opening and group.following and group.following.span.of(prose.text).endswith("."):
        opening[-1] = with_neighbours(prose.text, opening[-1], following)
    yield from opening
    if last.table:
        governing = [prose.premise(lead, "topic", "lead_in") for lead in lead_ins]
        for branch in table_branches(prose, last.span, last.table, by_row=by_row):
            yield replace(branch, premises=(*governing, *branch.premises))
    elif last.kind == "item":
        remarks = [branch for branch in following[:1] if cues.POINTER.search(branch.quote[0].of(prose.text))]
        for branch in list_branches(prose, lead_ins, [block for block in group.blocks if block.kind == "item"]):
            yield with_neighbours(prose.text, branch, remarks)


def _completes(group: Group, heading: Node, text: str) -> bool:
    """ "See a doctor if:" governs all up to the end of its first list; other open headings, what comes next."""
    opening, is_open = group.blocks[0].span.of(text), bool(cues.OPEN_HEADING.search(heading.text))
    sends_for_help = cues.urgency_of(heading.text) > 0
    if group.blocks[0].kind == "item":
        return is_open or sends_for_help or bool(cues.CONDITIONAL_LEAD_IN.search(heading.text))
    if sends_for_help:
        is_condition = is_open or opening.lower().startswith("if ")
        return is_condition and not group.after_list and not cues.urgency_of(opening)
    return is_open and group.opens_section


def _completing(prose: Prose, heading: Node, branch: MinedPath, first: MinedPath) -> MinedPath:
    """A sentence that finishes its heading is the condition of "See a doctor", or the decision of "If pregnant"."""
    if cues.urgency_of(heading.text) and branch is first and not branch.is_conditional:
        premise = prose.premise(branch.decision, "condition", "item")
        return replace(branch, decision=heading, premises=(premise,), quote=(heading.span, *branch.quote))
    relation = "condition" if cues.CONDITIONAL_HEADING.search(heading.text) else "topic"
    return branch.under(prose.premise(heading, relation, "lead_in"))
