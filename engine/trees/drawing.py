"""Pictures of trees, drawn by Graphviz: the whole tree, or the part around one path at a size for a phone."""

import html
import textwrap
import threading
from collections.abc import Sequence
from typing import Literal

import pygraphviz

from engine.errors import DecTSupError
from engine.language.terms import words
from engine.trees.arranging import arrange
from engine.trees.forest import Branch, Member, Tree
from engine.trees.open_branches import Negation, by_sibling
from engine.trees.steps import TOPIC, Step

Format = Literal["png", "svg", "dot"]
MOST_ROWS = 5
LONGEST_OTHER_ROW = 260  # In characters. A longer branch is left out: cut short, it could mislead.
LONGEST_ROW = 1500
FONT = "DejaVu Sans,Helvetica,sans-serif"
INK, MUTED, ACCENT, FILL = "#1c2530", "#7b8794", "#0b6b4f", "#e3f4ec"
TEST = "#fdf6e3"
TAKEN = {"color": ACCENT, "penwidth": 3}
_GRAPHVIZ = threading.Lock()  # It keeps global state.


def draw(
    tree: Tree,
    format: Format = "png",
    *,
    taken: str | None = None,
    open_branches: Sequence[Negation] = (),
) -> bytes:
    """With `taken`, only that path and its nearest siblings are drawn, in their document's own words: that is the
    picture for patients, and it never has open branches."""
    with _GRAPHVIZ:
        graph = pygraphviz.AGraph(directed=True, rankdir="LR", fontname=FONT, fontcolor=INK, pad=0.2)
        graph.node_attr.update(shape="box", style="rounded,filled", fillcolor="white", color=MUTED, margin="0.12,0.08")
        graph.node_attr.update(fontname=FONT, fontcolor=INK)
        graph.edge_attr.update(color=MUTED, fontname=FONT, fontsize=11, arrowsize=0.7)
        if taken:
            _add_neighbourhood(graph, tree, taken)
            program = "dot"
        else:
            parents = _add_tree(graph, tree, open_branches)
            program = "nop2"  # It keeps the positions that it is given.
            if format != "dot":
                arrange(graph, parents)
        if format == "dot":
            return str(graph.string()).encode()
        return bytes(graph.draw(format=format, prog=program, args="-Gdpi=144" if format == "png" and taken else ""))


def _add_tree(graph: pygraphviz.AGraph, tree: Tree, negations: Sequence[Negation]) -> dict[str, str]:
    """Returns the parent of each node, in reading order."""
    graph.node_attr.update(height=0.3, margin="0.12,0.05")
    graph.add_node("root", label=_label(_lines(tree.name, 70, "b"), _lines(tree.scope, 80)), fillcolor="#e8edf2")
    several = len({member.path.document for member in tree.members}) > 1
    gaps = by_sibling(negation for negation in negations if not negation.support)
    parents: dict[str, str] = {}
    for parent, branch in tree.walk():
        above = parents[branch.id] = parent.id if parent else "root"
        fill = FILL if branch.ending else TEST if branch.role == "premise" or branch.step.types else "white"
        label = _branch_label(branch, with_sources=several)
        graph.add_node(branch.id, label=label, fillcolor=fill)
        graph.add_edge(above, branch.id)
        for gap in gaps[branch.id]:
            parents[gap.id] = above
            label = _label(_lines(f"{gap.label}: open", 90, "i"))
            graph.add_node(gap.id, label=label, style="rounded,dashed", fontcolor=MUTED, fontsize=11)
            graph.add_edge(above, gap.id, style="dashed")
    return parents


def _branch_label(branch: Branch, *, with_sources: bool) -> str:
    """A test's colour already says "condition", so only the other relations are named."""
    step, is_beside_its_decisions = branch.step, branch.children and not any(c.children for c in branch.children)
    notes = [*dict.fromkeys(edge.relation for edge in branch.edges if edge.relation not in (TOPIC, "condition"))]
    notes += dict.fromkeys(member.path.document for member in branch.ending if with_sources)
    box = _box(step, 52 if is_beside_its_decisions else 72)
    return _label(_small(", ".join(step.types).upper()), box, _small(", ".join(notes)))


def _box(step: Step, width: int) -> str:
    items = (_lines(f"• {item}", width) for item in step.items)
    notes = (_lines(note, width, "i") for note in step.notes)
    return "".join((_lines(step.text, width, "b" if step.items else ""), *items, *notes))


def _small(text: str) -> str:
    return f'<font point-size="9" color="{MUTED}">{_lines(text, 60)}</font>' if text.strip() else ""


def _add_neighbourhood(graph: pygraphviz.AGraph, tree: Tree, taken: str) -> None:
    own = next((member for member in tree.members if member.path.id == taken), None)
    if own is None:
        raise DecTSupError(f"The tree {tree.id} has no path {taken}.")
    # The conditions of one list are one row.
    others = {tuple(_rows(member)): member for member in tree.members if _is_sibling(member, own)}
    siblings = [member for row, member in others.items() if row != tuple(_rows(own))]
    rows = _nearest(siblings, own)
    # What governs every row stands once, above them. A lone path keeps its last condition beside its decision.
    shared = [text for text in _premises(own) if all(text in _premises(row) for row in rows)]
    if len(rows) == 1 and shared and own.steps[-2].premise.relation != TOPIC:
        shared.pop()
    scope = "" if set(words(tree.scope)) <= set(words(own.title)) else tree.scope
    notes = []
    if left_out := len(siblings) + 1 - len(rows):
        notes.append(f"({left_out} more in the source)")
    above = *(_lines(text, 44) for text in shared), *(_lines(note, 44, "i") for note in notes)
    graph.graph_attr.update(
        label=_label(_lines(own.title, 40, "b"), _lines(scope, 44, "i"), *above, " <br/>"),
        labelloc="t",
        labeljust="l",
    )
    graph.graph_attr.update(fontsize=16, ranksep=0.3, nodesep=0.18, ordering="out")
    graph.node_attr.update(fontsize=16)
    graph.add_node("root", shape="point", width=0.12, fillcolor=ACCENT, color=ACCENT)
    width = 21 if any(set(_premises(row)) - set(shared) for row in rows) else 40
    decisions: dict[str, str] = {}
    for number, row in enumerate(rows):
        line = TAKEN if row is own else {}
        box = {**line, "fillcolor": FILL} if row is own else {}
        start = "root"
        if premises := [_lines(text, width) for text in _premises(row) if text not in shared]:
            start = f"premise{number}"
            graph.add_node(start, label=_label(*premises), **box)
            graph.add_edge("root", start, **line)
        end = decisions.setdefault(_decision(row), f"decision{number}")
        graph.add_node(end, label=_label(_lines(_decision(row), width)), **box)
        graph.add_edge(start, end, **line)


def _is_sibling(member: Member, own: Member) -> bool:
    one, other = member.path, own.path
    together = one.passage == other.passage and _premises(member) == _premises(own)
    return (one.document, one.choice) == (other.document, other.choice) and (one.choice >= 0 or together)


def _nearest(siblings: Sequence[Member], own: Member) -> list[Member]:
    """The path and its closest siblings, in the order of their document."""

    def unshared(member: Member) -> list[str]:
        return [text for text in _premises(member) if text not in _premises(own)]

    short = [member for member in siblings if len("".join([*unshared(member), _decision(member)])) <= LONGEST_OTHER_ROW]
    short.sort(key=lambda member: (len(unshared(member)), abs(_place(member) - _place(own))))
    return sorted([own, *short[: MOST_ROWS - 1]], key=_place)


def _rows(member: Member) -> list[str]:
    return ["\n".join(step.lines) for step in member.steps]


def _premises(member: Member) -> list[str]:
    return _rows(member)[:-1]


def _decision(member: Member) -> str:
    return _rows(member)[-1]


def _place(member: Member) -> int:
    return max(node.span.start for node in (member.path.decision, *(premise.node for premise in member.path.premises)))


def _lines(text: str, width: int, tag: str = "") -> str:
    """Text for an HTML-like label, in which a backslash starts an escape too."""
    text = text if len(text) <= LONGEST_ROW else "(too long to draw: read it in the source)"
    printable = ("".join(c if c.isprintable() else " " for c in row) for row in text.split("\n"))
    lines = [line for row in printable for line in textwrap.wrap(row, width, break_on_hyphens=False)]
    escaped = (html.escape(line).replace("\\", "\\\\") for line in lines)
    return "".join(f'{f"<{tag}>{line}</{tag}>" if tag else line}<br align="left"/>' for line in escaped)


def _label(*parts: str) -> str:
    return f"<{''.join(parts) or ' '}>"
