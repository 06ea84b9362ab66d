"""More conditions than `train` has (about 200), made by joining its own sentences: "If <one>, <another>."."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from engine.discourse.paragraph import CONDITION, Tree
from engine.discourse.sentences import sentence_starts
from engine.documents.model import Span
from training.discourse.gum import Sample, restrict

PLAIN = re.compile(r"(?!.*\b(?:[Ii]f|unless|but|like|know|said)\b)[A-Z][\w'’,-]*(?: [\w'’,()-]+){2,17}\.")
SUBJECT = re.compile(r"(?:You|Your|It|They|We|He|She|The|There|This|A|An|Some|People)\b")
CUES = ("if",) * 7 + ("unless", "as long as", "only if")


def spliced(samples: list[Sample], count: int) -> Iterator[Sample]:
    chance = random.Random(0)
    clauses = [clause for sample in samples for clause in _clauses(sample)]
    statements = [one for one in clauses if SUBJECT.match(one.text) and "nsubj" in one.roles.values()]
    commands = [one for one in clauses if one.roles.get(0) == "root" and "obj" in one.roles.values()]
    for _ in range(count):
        cue, premise = chance.choice(CUES), _lowered(chance.choice(statements))
        decision = chance.choice(commands if chance.random() < 0.4 else statements)
        # After several units it is unclear which of them a condition governs, so such a decision always comes last.
        if decision.tree.children or chance.random() < 0.4:
            comma = "," if chance.random() < 0.75 else ""
            yield _join(_wrap(f"{cue.capitalize()} ", premise, comma), _wrap("", _lowered(decision), "."), "SN")
        else:
            comma = "," if chance.random() < 0.15 else ""
            yield _join(_wrap("", decision, comma), _wrap(f"{cue} ", premise, "."), "NS")


def _clauses(sample: Sample) -> Iterator[Sample]:
    """Short sentences, less their full stops."""
    for start, end in pairwise([0, *sentence_starts(sample.text), len(sample.text)]):
        text = sample.text[start:end].rstrip()
        if PLAIN.fullmatch(text) and (tree := restrict(sample.tree, Span(start, start + len(text) - 1))):
            roles = {at - start: role for at, role in sample.roles.items() if 0 <= at - start < len(text) - 1}
            yield Sample(sample.document, text[:-1], tree, roles)


def _lowered(clause: Sample) -> Sample:
    return replace(clause, text=clause.text[0].lower() + clause.text[1:])


def _wrap(before: str, clause: Sample, after: str) -> Sample:
    """The first unit takes in the words before it, and the last those after it."""

    def moved(offset: int) -> int:
        return offset and offset + len(before) + (len(after) if offset == len(clause.text) else 0)

    def stretch(tree: Tree) -> Tree:
        span = Span(moved(tree.span.start), moved(tree.span.end))
        return replace(tree, span=span, children=tuple(map(stretch, tree.children)))

    roles = {at + len(before): role for at, role in clause.roles.items() if role != "root"}
    return Sample(clause.document, before + clause.text + after, stretch(clause.tree), roles)


def _join(left: Sample, right: Sample, nuclearity: str) -> Sample:
    text, offset = f"{left.text} {right.text}", len(left.text) + 1
    shifted = restrict(right.tree, Span(-offset, len(right.text)))
    assert shifted is not None
    roles = left.roles | {at + offset: role for at, role in right.roles.items()}
    return Sample(left.document, text, Tree(Span(0, len(text)), CONDITION, nuclearity, (left.tree, shifted)), roles)
