"""Pictures of trees, drawn by Graphviz: the whole tree, or the part around one path at a size for a phone."""

import html
import textwrap
import threading
from collections.abc import Mapping, Sequence
from typing import Literal

import pygraphviz

from engine.errors import DecTSupError
from engine.trees.forest import TOPIC, Branch, Member, Tree, conditions, is_negative, normal_form, wording
from engine.trees.open_branches import Negation

Format = Literal["png", "svg", "dot"]
MOST_ROWS = 5
LONGEST_OTHER_ROW = 260  # In characters. A longer branch is left out: cut short, it could mislead.
LONGEST_ROW = 1500
FONT = "DejaVu Sans,Helvetica,sans-serif"
INK, MUTED, ACCENT, FILL = "#1c2530", "#7b8794", "#0b6b4f", "#e3f4ec"
TAKEN = {"color": ACCENT, "penwidth": 3}
_GRAPHVIZ = threading.Lock()  # It keeps global state.


def draw(
    tree: Tree,
    format: Format = "png",
    *,
    taken: str | None = None,
    whole: bool = False,
    traffic: Mapping[str, int] | None = None,
    open_branches: Sequence[Negation] = (),
) -> bytes:
    """`taken` is a path to highlight. Unless `whole` is set, only that path and its nearest siblings are drawn, in
    their document's own words: that is the picture for patients, and it never has open branches."""
    with _GRAPHVIZ:
        graph = pygraphviz.AGraph(directed=True, rankdir="LR", fontname=FONT, fontcolor=INK, pad=0.2)
        graph.node_attr.update(shape="box", style="rounded,filled", fillcolor="white", color=MUTED, margin="0.12,0.08")
        graph.node_attr.update(fontname=FONT, fontcolor=INK)
        graph.edge_attr.update(color=MUTED, fontname=FONT, fontsize=11, arrowsize=0.7)
        if taken and not whole:
            _add_neighbourhood(graph, tree, taken)
        else:
            _add_tree(graph, tree, taken, traffic or {}, open_branches)
        if format == "dot":
            return str(graph.string()).encode()
        return bytes(graph.draw(format=format, prog="dot", args="-Gdpi=144" if format == "png" and taken else ""))


def _add_tree(
    graph: pygraphviz.AGraph, tree: Tree, taken: str | None, traffic: Mapping[str, int], negations: Sequence[Negation]
) -> None:
    graph.add_node("root", label=_label(_lines(tree.name, 30, "b"), _lines(tree.scope, 30)), fillcolor="#e8edf2")
    for parent, branch in tree.walk():
        on_path = any(member.path.id == taken for member in branch.through)
        asked = sum(traffic.get(member.path.id, 0) for member in branch.through)
        fill = FILL if branch.ending else "white"
        graph.add_node(branch.id, label=_branch_label(branch), fillcolor=fill, **(TAKEN if on_path else {}))
        relations = dict.fromkeys(edge.relation for edge in branch.edges if edge.relation != TOPIC)
        label = _label(_lines(", ".join(relations), 20), _lines(f"asked {asked}×" if asked else "", 20, "b"))
        style = TAKEN if on_path else {"penwidth": min(1 + asked**0.5, 8)}
        graph.add_edge(parent.id if parent else "root", branch.id, label=label, **style)
    for negation in negations:
        if not negation.support:
            label = _label(_lines(negation.label, 36), _lines("open", 36, "i"))
            graph.add_node(negation.id, label=label, style="rounded,dashed", fontcolor=MUTED)
            graph.add_edge(negation.parent or "root", negation.id, style="dashed")


def _branch_label(branch: Branch) -> str:
    step = branch.step
    form = normal_form(step.node, negative=is_negative(step)) if step.node.entity and step.relation != TOPIC else ""
    form += f" [{step.node.modality}]" if step.node.modality else ""
    sources = dict.fromkeys(" › ".join((member.title, *member.headings[-1:])) for member in branch.ending)
    wordings = "".join(_lines(text, 44) for text in branch.wordings)
    return _label(_lines(form, 40, "b"), wordings, *(_lines(source, 44, "i") for source in sources))


def _add_neighbourhood(graph: pygraphviz.AGraph, tree: Tree, taken: str) -> None:
    own = next((member for member in tree.members if member.path.id == taken), None)
    if own is None:
        raise DecTSupError(f"The tree {tree.id} has no path {taken}.")
    siblings = [member for member in tree.members if member is not own and _is_sibling(member, own)]
    rows = _nearest(siblings, own)
    # What governs every row stands once, above them. A lone path keeps its last condition beside its decision.
    shared = [text for text in _premises(own) if all(text in _premises(row) for row in rows)]
    if len(rows) == 1 and conditions(own.path):
        shared.remove(wording(conditions(own.path)[-1]))
    notes = [f"(at least {own.path.needs} of these)"] if own.path.needs > 1 else []
    if left_out := len(siblings) + 1 - len(rows):
        notes.append(f"({left_out} more in the source)")
    above = *(_lines(text, 44) for text in shared), *(_lines(note, 44, "i") for note in notes)
    graph.graph_attr.update(label=_label(_lines(own.title, 40, "b"), *above, " <br/>"), labelloc="t", labeljust="l")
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


def _premises(member: Member) -> list[str]:
    return list(dict.fromkeys(wording(premise) for premise in member.path.premises))


def _decision(member: Member) -> str:
    """A clause cut from its sentence can mislead, so a decision within prose is drawn as it would be quoted."""
    in_prose = any(premise.origin == "clause" for premise in member.path.premises)
    return member.quote if in_prose else member.path.decision.text


def _place(member: Member) -> int:
    return max(node.span.start for node in (member.path.decision, *(premise.node for premise in member.path.premises)))


def _lines(text: str, width: int, tag: str = "") -> str:
    """Text for an HTML-like label, in which a backslash starts an escape too."""
    text = text if len(text) <= LONGEST_ROW else "(too long to draw: read it in the source)"
    lines = textwrap.wrap("".join(character if character.isprintable() else " " for character in text), width)
    escaped = (html.escape(line).replace("\\", "\\\\") for line in lines)
    return "".join(f'{f"<{tag}>{line}</{tag}>" if tag else line}<br align="left"/>' for line in escaped)


def _label(*parts: str) -> str:
    return f"<{''.join(parts) or ' '}>"
