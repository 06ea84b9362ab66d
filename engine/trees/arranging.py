"""Lays a drawing out like an indented list, so that no line crosses and each box is plainly under its parent."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygraphviz

POINTS = 72  # In an inch.
INDENT, GAP, BESIDE, ARROW, FIRST_LINE = 36, 7, 40, 7, 13
Point = tuple[float, float]


@dataclass
class Box:
    width: float
    height: float
    left: float = 0
    top: float = 0  # Measured downwards.


def arrange(graph: pygraphviz.AGraph, parents: dict[str, str]) -> None:
    """`parents` has each node but the root, after its parent. Boxes that end their branches stand beside their test."""
    graph.node_attr.update(pos="0,0")
    graph.layout(prog="nop")  # Only to measure the boxes.
    boxes = {str(n): Box(float(n.attr["width"]) * POINTS, float(n.attr["height"]) * POINTS) for n in graph.nodes()}
    children: dict[str, list[str]] = {name: [] for name in boxes}
    for name, parent in parents.items():
        children[parent].append(name)

    def place(name: str, left: float, top: float) -> float:
        """Returns where the next box may start."""
        box = boxes[name]
        box.left, box.top = left, top
        graph.get_node(name).attr["pos"] = _position((left + box.width / 2, top + box.height / 2))
        is_beside = name in parents and not any(children[child] for child in children[name])
        below = top + box.height + GAP
        start, free = (left + box.width + BESIDE, top) if is_beside else (left + INDENT, below)
        for child in children[name]:
            end = start, free + FIRST_LINE
            if is_beside:
                corners = [(start - BESIDE, top + FIRST_LINE), (start - BESIDE / 2, top + FIRST_LINE)]
            else:
                corners = [(left + INDENT / 3, top + box.height)]
            graph.get_edge(name, child).attr["pos"] = _line([*corners, (corners[-1][0], end[1])], end)
            free = place(child, start, free)
        return max(free, below)

    place(next(name for name in boxes if name not in parents), 0, 0)
    graph.graph_attr["bb"] = ""


def _line(corners: list[Point], end: Point) -> str:
    """Straight pieces, written as the curves that Graphviz expects."""

    def controls() -> Iterator[Point]:
        yield corners[0]
        for one, other in zip(corners, [*corners[1:], (end[0] - ARROW, end[1])], strict=True):
            yield from (one, other, other)

    return f"e,{_position(end)} {' '.join(map(_position, controls()))}"


def _position(point: Point) -> str:
    return f"{point[0]:.1f},{-point[1]:.1f}"
