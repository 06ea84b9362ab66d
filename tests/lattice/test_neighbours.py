from bot.console.lattice import concepts_around
from tests.library.building import document, library_of


def test_neighbours_share_concepts_and_not_words(settings):
    library = library_of(
        settings,
        document("nosebleed", "woman weak: lean forward", "Coumadin makes it likelier"),
        document("warfarin", "Epistaxis is common"),
        document("metformin", "woman weak: lean forward"),
    )
    around = concepts_around(library, library.tree_of("nosebleed", "nosebleed/Coumadin makes it likelier"))
    nearest = around.broader[0]
    assert [tree.documents for tree in nearest.trees] == [("warfarin",)]
    assert set(nearest.words[:2]) == {"nosebleed", "warfarin"}
    assert around.own.words[0] == "nosebleed"
