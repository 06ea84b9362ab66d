"""Each sentence marks its conditions with brackets, as the parser would find them."""

import re

import pytest

from engine.documents.model import Span
from engine.trees.clauses import cut
from engine.trees.model import Node, Premise


def boxes(marked):
    text = re.sub(r"[\[\]]", "", marked)
    found = enumerate(re.finditer(r"\[(.*?)\]", marked))
    spans = [Span(match.start() - 2 * n, match.end() - 2 * n - 2) for n, match in found]
    conditions = [Premise(Node(span, span.of(text)), "condition", "clause") for span in spans]
    parts = cut(text, Span(0, len(text)), Span(0, len(text)), conditions)
    return [premise.node.text for premise in (*parts.tests, *parts.items)], parts.rest.of(text)


def test_an_opening_condition_gets_its_own_box():
    assert boxes("[If you are over 80], take 2 mg.") == (["If you are over 80"], "take 2 mg.")


@pytest.mark.parametrize(
    "marked",
    [
        "Take 5 mg, or 2 mg [if you are over 80].",
        "[For adults], give 5 mg; [for children], give 2 mg.",
        "Give it to anyone except [children under 5].",
        "[Children under 12] or pregnant women need advice.",
        "[With at least 2 of these]: [age over 80], [weight under 60 kg], or a past bleed, take 2 mg.",
    ],
)
def test_a_sentence_stays_whole_where_a_test_would_govern_only_part_of_it(marked):
    assert boxes(marked) == ([], re.sub(r"[\[\]]", "", marked))


def test_a_counted_list_does_not_lose_whom_it_is_for():
    tests, rest = boxes("[In children with at least 2 of these]: [fever], [rash], or [cough], give 2 mg.")
    assert tests[1:] == ["fever", "rash", "cough"]
    assert rest.startswith("In children")
