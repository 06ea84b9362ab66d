import pytest

from engine.api import Engine
from engine.documents.reading import read_paths
from engine.library.importing import add_documents
from engine.settings import load_settings
from tests.documents.leaflet import BODY, FORMATS, TITLE
from tests.documents.reading import lines, read

QUESTIONS = ("I have had marsh fever for 8 days, should I see a doctor?", "What dose of examplol for a child of 15 kg?")


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_blocks(suffix):
    document = read(f"leaflet.{suffix.upper()}", FORMATS[suffix]())
    assert document.title == TITLE
    page_break = ["note b: Give it with food.", "head | Weight | Dose of examplol"] if suffix == "pdf" else []
    assert lines(document) == [
        BODY[0][1].replace("<sup>9</sup>", "⁹"),
        "# See a doctor if:",
        "- you have had the fever for more than 5 days",
        "- you have a rash that:",
        "  - spreads quickly",
        "  - does not fade under a glass",
        f"- {BODY[6][1]}",
        "# Treatment",
        "## Mixing the medicine",
        "1. Shake the bottle.",
        "1. Add water up to the line.",
        "## How much to take",
        "head | Weight | Dose of examplol",
        "row | less than 20 kg | 125 mg twice a day (b)",
        *page_break,
        "row | 20 kg to 40 kg | 250 mg twice a day",
        "row | more than 40 kg | 500 mg twice a day",
        "note b: Give it with food.",
        "If you miss a dose, take it as soon as you remember.",
    ]


def test_every_format_gives_the_same_answers_and_chains(tmp_path, models):
    replies = {}
    for suffix, write in FORMATS.items():
        path = tmp_path / f"leaflet.{suffix}"
        path.write_bytes(write())
        settings = load_settings(tmp_path / suffix)
        add_documents(settings, read_paths([path]))
        with Engine(settings, models=models) as engine:
            replies[suffix] = [(reply.answer, reply.chain) for reply in map(engine.ask, QUESTIONS)]
    assert "more than 5 days" in replies["md"][0][0]
    assert "125 mg twice a day" in replies["md"][1][0]
    assert all(each == replies["md"] for each in replies.values())
