import random

import concepts
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.lattice.context import Context

TABLES = st.integers(1, 7).flatmap(
    lambda width: st.lists(st.lists(st.booleans(), min_size=width, max_size=width), min_size=1, max_size=7)
)


def ours(concept):
    return tuple(f"o{n}" for n in concept.extent), tuple(f"a{n}" for n in concept.intent)


@settings(max_examples=80, derandomize=True, deadline=None)
@given(TABLES)
def test_concepts_and_neighbours_agree_with_the_concepts_package(table):
    width = len(table[0])
    context = Context.of([{n for n, held in enumerate(row) if held} for row in table], width)
    oracle = concepts.Context([f"o{n}" for n in range(len(table))], [f"a{n}" for n in range(width)], table).lattice
    assert ours(context.concept()) == (oracle.supremum.extent, oracle.supremum.intent)
    for expected in oracle:
        concept = context.concept(int(name[1:]) for name in expected.intent)
        assert ours(concept) == (expected.extent, expected.intent)
        for found, neighbours in (
            (context.lower_neighbours(concept), expected.lower_neighbors),
            (context.upper_neighbours(concept), expected.upper_neighbors),
        ):
            assert sorted(map(ours, found)) == sorted((each.extent, each.intent) for each in neighbours)


def test_neighbours_agree_with_it_on_more_objects_than_fit_in_a_word():
    chance = random.Random(0)
    table = [[chance.random() < 0.5 / (1 + n) for n in range(24)] for _ in range(150)]
    context = Context.of([{n for n, held in enumerate(row) if held} for row in table], 24)
    oracle = concepts.Context([f"o{n}" for n in range(150)], [f"a{n}" for n in range(24)], table).lattice
    for expected in oracle:
        found = context.lower_neighbours(context.concept(int(name[1:]) for name in expected.intent))
        assert sorted(map(ours, found)) == sorted((each.extent, each.intent) for each in expected.lower_neighbors)


def test_the_largest_lower_neighbour_comes_first():
    context = Context.of([{0}, {1}, {1}, {1, 2}, {2}], 3)
    assert [len(lower.extent) for lower in context.lower_neighbours(context.concept())] == [3, 2, 1]
