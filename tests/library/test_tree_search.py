import re

import pytest

from engine.library.library import open_library
from engine.library.tree_search import find_trees


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("paracetamol dosing", "Paracetamol: dose"),
        ("how much Calpol", "Paracetamol: dose"),
        ("acetaminophen dosage", "Paracetamol: dose"),
        ("ibupro dose", "Ibuprofen: dose"),
        ("antihistamine dose", "Cetirizine: dose"),
        ("cough doctor", "Cough: when to get help"),
        ("see a GP about a UTI", "Urinary tract infection: when to get help"),
    ],
)
def test_everyday_words_find_the_tree(settings, words, first):
    assert re.sub(r" \(.*\)", "", find_trees(open_library(settings), words)[0].name) == first


def test_every_tree_is_found_by_its_own_name_and_none_by_a_word_that_it_lacks(settings):
    library = open_library(settings)
    assert {tree.id for tree in find_trees(library, " ")} == {tree.id for tree in library.trees()}
    for tree in library.trees():
        assert tree in find_trees(library, tree.name), tree.name
    assert not find_trees(library, "cough carburettor")
