from engine.api import Engine
from engine.assembly.reserve import MOST_CHARACTERS
from engine.growth.grow import grow
from engine.growth.preparing import prepare_all, prepare_next
from engine.library.compiler import Compiler
from engine.library.importing import remove_documents
from engine.library.prepared import Prepared
from tests.assembly.conftest import DOCUMENTS, ask

QUESTION = "How long do chilblains last?"


def test_the_reserve_answers_what_the_library_cannot_and_growth_takes_it_in(own):
    assert ask(own, QUESTION).kind == "no_answer"
    own.add_documents(DOCUMENTS / "reserve", reserve=True)
    reply = own.ask(QUESTION, keep_text=True)
    assert "2 to 3 weeks" in reply.answer
    assert {cited.level for cited in reply.passages} == {"reserve"}
    growth = grow(own.settings, own.journal)
    assert (growth.compiled, growth.new) == (1, 1)
    again = ask(own, QUESTION)
    assert (again.path, again.passages[0].level) == (reply.path, "passage")


def test_a_document_that_growth_took_in_does_not_answer_for_another_illness(settings, models, tmp_path):
    texts = {
        "Scoliosis": "Scoliosis is a sideways curve of the spine. It can run in families.",
        "Celiac disease": "Celiac disease harms the small intestine. Celiac disease runs in families.",
    }
    with Engine(settings, models=models) as engine:
        for title, text in texts.items():
            (tmp_path / f"{title}.md").write_text(f"# {title}\n\n{text}\n")
            engine.add_documents(tmp_path / f"{title}.md", reserve=title != "Scoliosis")
        assert "Celiac" in ask(engine, "My sister has coeliac. Does it run in families?").answer


def test_a_library_of_reserve_documents_alone(settings, models):
    with Engine(settings, models=models) as engine:
        engine.add_documents(DOCUMENTS / "reserve", reserve=True)
        assert "you have diabetes" in ask(engine, "I have chilblains and I have diabetes, what should I do?").answer
        assert "skip it" in ask(engine, "What if I miss a dose of citalopram?").answer
        assert ask(engine, "What if I miss a dose of escitalopram?").kind == "no_answer"
        assert ask(engine, "How long does the last train take?").kind == "no_answer"
        assert ask(engine, "What if I miss a dose of citalopram?", crisis=True).kind == "no_answer"


def test_a_hidden_reserve_document_stays_hidden(own):
    own.add_documents(DOCUMENTS / "reserve", reserve=True, audience="clinician")
    assert ask(own, QUESTION, clinician_documents=False).kind == "no_answer"
    assert ask(own, QUESTION).kind == "answer"


def test_a_second_question_is_answered_from_the_reserve(own):
    own.add_documents(DOCUMENTS / "reserve", reserve=True)
    reply = ask(own, "What do I do if I miss a dose of warfarin? Also, how long do chilblains last?")
    levels = {cited.document: cited.level for cited in reply.passages}
    assert (levels["chilblains"], "warfarin" in levels) == ("reserve", True)


def test_of_a_long_reserve_document_only_a_part_is_compiled_for_a_question(own, tmp_path, monkeypatch):
    filler = "".join(
        f"## Trial {n}\n\nIn trial {n}, volunteers wore gloves through a cold winter.\n\n" for n in range(900)
    )
    (file := tmp_path / "long.md").write_text(f"# Chilblains\n\n{filler}## Outlook\n\nChilblains last 2 to 3 weeks.\n")
    own.add_documents(file, reserve=True)
    compiled, real = [], Compiler.compile
    monkeypatch.setattr(Compiler, "compile", lambda self, document: compiled.append(document) or real(self, document))
    assert "2 to 3 weeks" in ask(own, QUESTION).answer
    assert sum(block.span.end - block.span.start for block in compiled[0].blocks) <= MOST_CHARACTERS


def test_a_reserve_document_is_compiled_once_for_all_workers_or_ahead_of_any_question(
    own, models, tmp_path, monkeypatch
):
    filler = "".join(f"## Trial {n}\n\nIn trial {n}, volunteers wore gloves.\n\n" for n in range(300))
    (file := tmp_path / "frostnip.md").write_text(f"# Frostnip\n\n{filler}## Outlook\n\nFrostnip lasts 2 hours.\n")
    own.add_documents([DOCUMENTS / "reserve", file], reserve=True)
    first = ask(own, QUESTION)
    monkeypatch.setattr("engine.growth.preparing.BYTES_A_ROUND", 1)
    assert prepare_next(own.settings) == 1 and Prepared(own.library).has("frostnip")
    assert (prepare_next(own.settings), prepare_next(own.settings), prepare_all(own.settings)) == (1, 0, 0)
    monkeypatch.setattr(Compiler, "compile", None)
    with Engine(own.settings, models=models) as other:
        assert ask(other, QUESTION).answer == first.answer
        assert "2 hours" in ask(other, "How long does frostnip last?").answer
        assert "skip it" in ask(other, "What if I miss a dose of citalopram?").answer
    remove_documents(own.settings, ["frostnip"])
    prepare_next(own.settings)
    assert len(list((own.settings.home / "library/reserve/compiled").iterdir())) == 2
