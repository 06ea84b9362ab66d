"""The buttons under an excerpt can be told apart, and say something by themselves."""

from types import SimpleNamespace as Stub

from engine.conversation.labels import labels_of


def branch(sentence, heading, supposed=None):
    conditions = [Stub(origin="clause", node=Stub(text=supposed), exception=False, ranges=())] if supposed else []
    path = Stub(passage=0, urgency=0, premises=conditions)
    source = Stub(compiled=Stub(passages=[Stub(headings=[heading])]))
    return Stub(last_piece=sentence, conditions=conditions, gives_dose=False, path=path, source=source)


def test_sentences_that_open_alike_go_by_their_headings():
    opening = "The safety and effectiveness of marbofen have not been established in"
    branches = [branch(f"{opening} children.", "8.4 Pediatric use"), branch(f"{opening} the old.", "8.5 Geriatric use")]
    assert labels_of(branches) == ["Pediatric use", "Geriatric use"]


def test_a_supposition_keeps_its_if_and_a_fragment_gives_way_to_its_sentence():
    whole = branch("If the rash spreads to the face, see a GP.", "Help", "If the rash spreads to the face")
    fragment = branch("Lie down if you take too many.", "Overdose", "if you take")
    assert labels_of([whole, fragment]) == ["If the rash spreads to the face", "Lie down if you take too many"]
