from engine.api import Engine
from tests.answering.talking import Chat, assert_answer
from tests.documents.test_labels import DAY, NIGHT, PACKS


def test_each_medicine_of_a_pack_answers_only_for_itself(settings, models, tmp_path):
    (tmp_path / "pack.xml").write_text(PACKS["one label after another"], encoding="utf-8")
    with Engine(settings, models=models) as engine:
        engine.add_documents(tmp_path / "pack.xml")
        for name, directions in (("nighttime", NIGHT), ("night", NIGHT), ("daytime", DAY)):
            assert_answer(Chat(engine).say(f"How much Coldex {name} should I take?"), directions, DAY, NIGHT)
