"""Measure the discourse parser from raw text: GUM's test sets, ShARC's premises, and speed on MedQuAD.

Usage: python -m benchmarks.discourse [--splits dev ...] [--speed-words 100000]
"""

import argparse
import json
import re
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import islice

from engine.discourse.paragraph import CONDITION, Paragraph, Tree
from engine.discourse.parser import Parser
from engine.documents.files import File
from engine.documents.model import Document, Span
from engine.documents.reading import read_file, read_paths
from engine.settings import load_settings
from engine.trees.chains import links
from engine.trees.mining.miner import mine
from training.discourse.gum import ARCHIVE, read_split

SHARC = ARCHIVE.with_name("sharc-rules.jsonl")
MEDQUAD = ARCHIVE.parents[1] / "corpora" / "medquad.zip"
COMMONEST = ("elaboration-additional", "NS")
WORD = re.compile(r"\w+")

Items = Callable[[Tree], set[Hashable]]


@dataclass
class Tally:
    right: int = 0  # Of those predicted.
    predicted: int = 0
    found: int = 0  # Of those in the gold standard.
    gold: int = 0

    @property
    def precision(self) -> float:
        return self.right / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.found / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)

    def __str__(self) -> str:
        return f"F1 {self.f1:.3f}  precision {self.precision:.3f}  recall {self.recall:.3f}  ({self.gold} in gold)"


def compare(items: Items, predicted: list[Tree], gold: list[Tree]) -> Tally:
    ours, theirs = (
        {(at, item) for at, tree in enumerate(trees) for item in items(tree)} for trees in (predicted, gold)
    )
    return Tally(len(ours & theirs), len(ours), len(ours & theirs), len(theirs))


def unit_starts(tree: Tree) -> set[Hashable]:
    return {node.span.start for node in tree.walk()}


def inner_unit_starts(tree: Tree) -> set[Hashable]:
    return unit_starts(tree) - {tree.span.start}


def spans(tree: Tree) -> set[Hashable]:
    return {node.span for node in tree.walk() if node.children}


def full(tree: Tree) -> set[Hashable]:
    """Original Parseval, on GUM's 15 classes of relation."""
    return {(node.span, node.nuclearity, node.relation.partition("-")[0]) for node in tree.walk() if node.children}


def _conditions(tree: Tree) -> Iterator[tuple[Tree, str]]:
    for node in tree.walk():
        if node.relation == CONDITION:
            yield node.children[node.nuclearity.index("S")], node.nuclearity


def condition_heads(tree: Tree) -> set[Hashable]:
    """The most central unit of each condition, and the side that its decision is on."""
    heads: set[Hashable] = set()
    for satellite, side in _conditions(tree):
        while satellite.children:
            satellite = satellite.nucleus
        heads.add((satellite.span, side))
    return heads


def whole_conditions(tree: Tree) -> set[Hashable]:
    return {(satellite.span, side) for satellite, side in _conditions(tree)}


def right_branching(paragraph: Paragraph) -> Tree:
    """Over the parser's own units, with the commonest label."""
    tree = Tree(paragraph.edus[-1])
    for unit in reversed(paragraph.edus[:-1]):
        tree = Tree(Span(unit.start, tree.span.end), *COMMONEST, (Tree(unit), tree))
    return tree


def measure_gum(parser: Parser, split: str) -> dict[str, Tally]:
    samples = list(read_split(split))
    paragraphs = list(parser.parse(sample.text for sample in samples))
    gold, parsed = [sample.tree for sample in samples], [paragraph.tree for paragraph in paragraphs]
    baseline = [right_branching(paragraph) for paragraph in paragraphs]
    return {
        "segmentation": compare(unit_starts, parsed, gold),
        "  without paragraph starts": compare(inner_unit_starts, parsed, gold),
        "conditions": compare(condition_heads, parsed, gold),
        "  whole satellite": compare(whole_conditions, parsed, gold),
        "Parseval Span": compare(spans, parsed, gold),
        "  right-branching Span": compare(spans, baseline, gold),
        "Parseval Full": compare(full, parsed, gold),
        "  right-branching Full": compare(full, baseline, gold),
    }


def _words_of(quoted: str, text: str) -> set[int]:
    """Where the words of a gold span start in the text as it was read, which has lost its markup."""
    match = re.search(r"\W+".join(WORD.findall(quoted)), text)
    return _words_in(Span(*match.span()), text) if match else set()


def _words_in(span: Span, text: str) -> set[int]:
    return {word.start() for word in WORD.finditer(text, span.start, span.end)}


def _premises(document: Document, parser: Parser) -> dict[str, set[Span]]:
    """Ever wider notions of a premise."""
    found = {premise for path in mine(document, parser)[1] for premise in path.premises}
    tested = {premise.node.span for premise in found if premise.relation == "condition"}
    steps = tested | {premise.node.span for premise in found if premise.relation != "topic"}
    return {
        "conditions in clauses": tested & {premise.node.span for premise in found if premise.origin == "clause"},
        "and in layout": tested,
        "and the other relations": steps,
        "and every list item": steps | {block.span for block in document.blocks if block.kind == "item"},
    }


def measure_sharc(parser: Parser) -> dict[str, Tally]:
    """A premise matches a gold span when they share half the words of the shorter; many spans are whole sentences."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for line in SHARC.read_text().splitlines():
        rule = json.loads(line)
        quoted = {_closest(quotes, question) for question, quotes in rule["conditions"].items() if quotes}
        [document] = read_file(File("rule.md", rule["id"], rule["text"].encode()))
        assert isinstance(document, Document), document
        gold = [_words_of(quote, document.text) for quote in quoted]
        for name, chosen in _premises(document, parser).items():
            predicted = [_words_in(span, document.text) for span in chosen]
            tally = tallies[name]
            tally.right += sum(any(_match(words, other) for other in gold) for words in predicted)
            tally.found += sum(any(_match(words, other) for other in predicted) for words in gold)
            tally.predicted += len(predicted)
            tally.gold += len(gold)
    return tallies


def _match(one: set[int], other: set[int]) -> bool:
    return 2 * len(one & other) >= min(len(one), len(other)) > 0


def _closest(quotes: list[str], question: str) -> str:
    """A condition's spans often include its list's lead-in; its own is the one that the question repeats."""
    asked = set(WORD.findall(question.lower()))
    return max(reversed(quotes), key=lambda quote: len(asked.intersection(WORD.findall(quote.lower()))))


def measure_speed(parser: Parser, words: int) -> float:
    """Words a second of CPU time through `parse` and `links`, on every 20th MedQuAD document."""
    documents = (found for found in read_paths([MEDQUAD]) if isinstance(found, Document))
    texts, count = [], 0
    for document in islice(documents, 0, None, 20):
        texts += [block.span.of(document.text) for block in document.blocks]
        if (count := count + len(document.text.split())) >= words:
            break
    started = time.process_time()
    for paragraph in parser.parse(texts):
        links(paragraph)
    return count / (time.process_time() - started)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--splits", nargs="*", default=["test", "test-instructions", "test-medical"])
    arguments.add_argument("--speed-words", type=int, default=100_000)
    options = arguments.parse_args()
    parser = Parser(load_settings().models.folder)
    results = {f"GUM {split}": measure_gum(parser, split) for split in options.splits}
    for title, tallies in (results | {"ShARC premises": measure_sharc(parser)}).items():
        print(title, *(f"  {name:32}{tally}" for name, tally in tallies.items()), sep="\n")
    print(f"Speed: {measure_speed(parser, options.speed_words):,.0f} words a second of CPU time")


if __name__ == "__main__":
    main()
