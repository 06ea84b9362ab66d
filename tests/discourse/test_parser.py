import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.discourse.windows import WINDOW
from engine.language.generalisation import phrases, similarity
from engine.trees.chains import links

WORDS = (
    "if If unless when while after in In for For to patients children adults who that which with under 6 2.5 mg you "
    "have take see should must may not no and or but then otherwise even despite Through because causes leads helps "
    'This fever dose is are only , , . . ; : ( ) [ ] - — < e.g. ? " Advise pregnancy \n \t é 😀'
)


@pytest.mark.parametrize(
    "sentences",
    [
        ["H. pylori is common, e.g. in older people.", "Take 2.5 mg vs. 5 mg."],
        ["Take vitamin D.", "Calcium helps too."],
        ["It is approved in the U.S.", "The U.S. Food and Drug Administration checks it."],
        ["Avoid St. John's wort (It is a herb. It is sold freely) with this medicine.", "Ask Dr. Lee."],
        ["1. Wash your hands.", "Dry them."],
        ["Stop if a rash appears. (5.2)", "Is it serious?", "It can be."],
        ["The interval rose by 12 ms.", "Nobody fainted."],
        ["Store below 25 C.", "Keep it dry."],
        ["Take 20 mg b.i.d. with food.", "Do not crush it."],
        ["headache, sickness and a stiff neck see a doctor the same day you notice them"],
    ],
)
def test_sentences_are_whole(parse, sentences):
    paragraph = parse(" ".join(sentences))
    assert [span.of(paragraph.text) for span in paragraph.sentences] == sentences


def test_a_stop_that_lost_its_space_still_ends_a_sentence(parse):
    assert len(parse("It often starts at home.Others get it at work.").sentences) == 2


def test_the_tree_has_units_nuclearity_and_relations(parse):
    paragraph = parse("If the pain lasts, take a tablet to ease it.")
    units = [unit.of(paragraph.text) for unit in paragraph.edus]
    assert units == ["If the pain lasts,", "take a tablet", "to ease it."]
    labels = [(node.nuclearity, node.relation) for node in paragraph.tree.walk() if node.children]
    assert labels == [("SN", "contingency-condition"), ("NS", "purpose-goal")]


def check_shape(paragraph, text):
    assert paragraph.text == paragraph.doc.text == text
    for spans in (paragraph.sentences, paragraph.edus):
        assert "".join("".join(span.of(text).split()) for span in spans) == "".join(text.split())
        assert all(one.end <= other.start for one, other in pairwise(spans))
    assert {span.start for span in paragraph.sentences} <= {span.start for span in paragraph.edus}
    for node in paragraph.tree.walk():
        if node.children:
            left, right = node.children
            assert (node.span.start, node.span.end) == (left.span.start, right.span.end)
            assert node.nuclearity in {"NS", "SN", "NN"}
    for link in links(paragraph):
        assert link.premise.span != link.decision.span
        for node in (link.premise, link.decision):
            assert node.text == node.span.of(text) == node.text.strip() != ""
    encoded = phrases(paragraph.doc)
    assert similarity(encoded, encoded) == pytest.approx(1 if encoded else 0)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=25).map(" ".join) | st.text(max_size=30))
def test_any_text_gives_a_full_tree_and_verbatim_links(parse, text):
    check_shape(parse(text), text)


@pytest.mark.parametrize(
    ("text", "sentences"),
    [("If it hurts, rest. " * 300, 300), ("if you cough, " * 400, 1), ("(" * 50_000, 1), (" \n" * 500, 0)],
    ids=["many sentences", "one sentence", "no spaces", "blank"],
)
def test_a_giant_block_is_parsed_in_windows(parse, text, sentences):
    paragraph = parse(text)
    check_shape(paragraph, text)
    assert len(paragraph.sentences) == sentences
    assert all(len(part) <= WINDOW for part in paragraph.doc.sents)


def test_blocks_come_back_one_for_one(parser):
    texts = ["Rest.", "", "Rest.", "Rest. " * WINDOW, "Drink water."]
    assert [paragraph.text for paragraph in parser.parse(texts)] == texts


def test_parsing_needs_no_torch_and_leaves_it_importable():
    script = """
import importlib.util, sys
from engine.discourse.parser import Parser
from engine.settings import load_settings
list(Parser(load_settings().models.folder).parse(["If it hurts, rest."]))
assert "torch" not in sys.modules and importlib.util.find_spec("torch")
"""
    subprocess.run([sys.executable, "-c", script], check=True)
