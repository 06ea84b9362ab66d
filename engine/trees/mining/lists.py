"""Branches from lists. After "See a doctor if:" each item is a premise; after any other lead-in, a decision."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.documents.model import Block, Span
from engine.trees.mining.cues import CONDITIONAL_LEAD_IN, urgency_of
from engine.trees.mining.mined_path import MinedPath, with_neighbours
from engine.trees.mining.prose import Prose
from engine.trees.model import Node, Premise

STEP = re.compile(r"(?:step|days?|weeks?) \d", re.I)
AT_LEAST = re.compile(
    r"\b(?:(?:at least|any) (\d|two|three)|(\d|two|three) or more) of\b|\b(all|both) of\b(?! your| their| the patient)",
    re.I,
)
COUNTED_CONDITIONS = re.compile(r"\w (?:with|ha(?:s|ve)) (?:at least|any|\w+ or more) ", re.I)
OPEN_CONDITION = re.compile(r"(?:if|when|while|for|in|during|after|before|unless)\b", re.I)
NEIGHBOURS = 12
MOST_QUOTED_TOGETHER = 200  # A longer list is no one procedure or rule.

Item = tuple[Block, Sequence[Block]]  # With the items nested under it.


def list_branches(prose: Prose, lead_ins: tuple[Node, ...], blocks: Sequence[Block]) -> Iterator[MinedPath]:
    items = _top_items(blocks)
    decision = next((lead for lead in lead_ins if _takes_conditions(lead, lead_ins)), None)
    if decision:
        yield from _condition_items(prose, lead_ins, decision, items)
    else:
        yield from _decision_items(prose, lead_ins, items)
    for item, nested in items:
        if nested:
            yield from list_branches(prose, (*lead_ins, _lead_in(prose, item.span)), nested)


def _takes_conditions(lead: Node, lead_ins: tuple[Node, ...]) -> bool:
    """Also true of "See a doctor" when "If you have a lump and:" follows it."""
    is_continued = lead_ins[-1].text.lower().startswith("if ") and lead != lead_ins[-1] and urgency_of(lead.text) > 0
    is_counted = bool(AT_LEAST.search(lead.text) and COUNTED_CONDITIONS.search(lead.text))
    return is_continued or is_counted or CONDITIONAL_LEAD_IN.search(lead.text) is not None


def _top_items(blocks: Sequence[Block]) -> list[Item]:
    items: list[tuple[Block, list[Block]]] = []
    for block in blocks:
        if items and block.level > items[-1][0].level:
            items[-1][1].append(block)
        else:
            items.append((block, []))
    return list(items)


def _lead_in(prose: Prose, item: Span) -> Node:
    """The whole of a short item, and the last sentence of a long one."""
    return prose.node(item, item if item.end - item.start < 160 else prose.sentences(item)[-1])


def _governing(prose: Prose, lead_in: Node) -> Premise:
    return prose.premise(lead_in, "condition" if OPEN_CONDITION.match(lead_in.text) else "topic", "lead_in")


def _needed(lead_ins: tuple[Node, ...], items: list[Item], text: str) -> int:
    if match := AT_LEAST.search(lead_ins[-1].text):
        count = (match[1] or match[2] or str(len(items))).lower()
        return int({"two": "2", "three": "3"}.get(count, count))
    joined_by_and = any(re.search(r"[,;] and$| AND$", item.span.of(text)) for item, _ in items[:-1])
    return len(items) if joined_by_and else 1


def _condition_items(
    prose: Prose, lead_ins: tuple[Node, ...], decision: Node, items: list[Item]
) -> Iterator[MinedPath]:
    outer = [_governing(prose, lead) for lead in lead_ins if lead != decision]
    outer += prose.range_premises(decision)
    needs = _needed(lead_ins, items, prose.text)
    jointly = items[:MOST_QUOTED_TOGETHER] if needs > 1 else []
    leads = tuple(lead.span for lead in lead_ins)
    for item, nested in items:
        if nested:
            continue
        premise = prose.premise(prose.node(item.span, prose.sentences(item.span)[0]), "condition", "item")
        premise = replace(premise, exception=bool(re.search(r"\b(?:unless|except)\b", decision.text)))
        together = tuple(other.span for other, _ in jointly if other is not item)
        quote, phrases = (*leads, item.span), prose.phrases(item.span)
        yield MinedPath(decision, quote, (*outer, premise), together, lead_ins[-1].span, needs, phrases)


def _is_procedure(prose: Prose, items: list[Item]) -> bool:
    numbered = [item for item, _ in items if item.ordered or STEP.match(item.span.of(prose.text))]
    short = sum(item.span.end - item.span.start for item in numbered) < 700
    return 1 < len(numbered) <= MOST_QUOTED_TOGETHER and (
        short or 2 * sum(prose.is_instruction(item.span) for item in numbered) >= len(numbered)
    )


def _with_bare_if(prose: Prose, branch: MinedPath) -> MinedPath:
    """An item that is only "if it lasts 2 weeks" is a condition of the lead-in above it."""
    if branch.is_conditional or not branch.decision.text.lower().startswith("if "):
        return branch
    return replace(branch, premises=(*branch.premises, prose.premise(branch.decision, "condition", "item")))


def _decision_items(prose: Prose, lead_ins: tuple[Node, ...], items: list[Item]) -> Iterator[MinedPath]:
    governing = [_governing(prose, lead) for lead in lead_ins]
    mined = [[_with_bare_if(prose, branch) for branch in prose.branches(item.span)] for item, _ in items]
    wholes = [
        MinedPath(
            branches[0].decision, (item.span,), tuple(premise for branch in branches for premise in branch.premises)
        )
        for (item, nested), branches in zip(items, mined, strict=True)
        if branches and not nested
    ]
    plain = [whole for whole in wholes if not whole.is_conditional]
    spans = [whole.quote[0] for whole in plain]
    steps = tuple(block.span for item, nested in items for block in (item, *nested))
    is_procedure = _is_procedure(prose, items)
    for (item, nested), branches in zip(items, mined, strict=True):
        start, end = bisect_left(spans, item.span), bisect_right(spans, item.span)
        before, after = plain[max(0, start - NEIGHBOURS) : start], plain[end : end + NEIGHBOURS]
        for branch in branches[:-1] if nested else branches:
            choice = branch.choice or (steps[0] if branch.is_conditional else None)
            placed = replace(branch.under(*governing), choice=choice)
            if lead_ins and any(premise.node == branch.decision for premise in branch.premises):
                placed = replace(placed, decision=lead_ins[-1], premises=(*governing[:-1], *branch.premises))
            if is_procedure:
                yield replace(placed, context=steps)
            else:
                yield placed if branch.is_conditional else with_neighbours(prose.text, placed, after, before[::-1])
