"""From text to discourse trees."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from engine.discourse.builder import build_tree
from engine.discourse.network import Network
from engine.discourse.paragraph import Paragraph, Tree
from engine.discourse.windows import analyse
from engine.documents.model import Span
from engine.models.syntax import load_pipeline


class Parser:
    def __init__(self, folder: Path) -> None:
        self._pipeline = load_pipeline(folder)
        self._network = Network()

    def parse(self, texts: Iterable[str]) -> Iterator[Paragraph]:
        """Parse each block: a paragraph, a list item, a heading or a cell."""
        for sentences, windows in analyse(self._pipeline, texts):
            parts = [window.text for window in windows]
            trees = [
                build_tree(self._network, window, offset)
                for window, part, offset in zip(windows, parts, accumulate(map(len, parts), initial=0), strict=False)
                if part.strip()
            ]
            tree = _join(trees) if trees else Tree(Span(0, 0))
            edus = tuple(node.span for node in tree.walk() if not node.children) if trees else ()
            doc = windows[0].from_docs(windows, ensure_whitespace=False) if len(windows) > 1 else windows[0]
            yield Paragraph("".join(parts), doc, sentences, edus, tree)


def _join(trees: list[Tree]) -> Tree:
    """The windows of a long block, as equals."""
    if len(trees) == 1:
        return trees[0]
    left, right = _join(trees[: len(trees) // 2]), _join(trees[len(trees) // 2 :])
    return Tree(Span(left.span.start, right.span.end), "joint-other", "NN", (left, right))
