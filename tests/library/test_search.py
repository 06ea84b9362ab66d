import random
from concurrent.futures import ThreadPoolExecutor

import bm25s
import numpy as np
import pytest

from engine.documents.model import Product
from engine.language.terms import terms
from engine.library.signals import SHORTLIST
from tests.library.building import add, compile, document, embed, library_of

COUGH = document("cough", "Rest and drink fluids", "cough bloody: see a doctor")
RASH = document("rash", "Keep the skin cool", aliases=("prickly heat",))


def ask(library, question):
    return library.signals(terms(question), embed(question))


def test_a_compiled_document_comes_back_whole(settings):
    loaded, made = library_of(settings, COUGH).compiled("cough"), compile(COUGH)
    assert (loaded.document, loaded.passages, loaded.paths) == (made.document, made.passages, made.paths)
    assert loaded.vectors.dtype == np.float32
    assert np.allclose(loaded.passage_vectors, made.passage_vectors, atol=1e-3)


def test_titles_are_found_by_alias_and_by_product_name(settings):
    label = document("label", "Swallow whole", product=Product("Zorvex", ("zorvexamine",)))
    library = library_of(settings, COUGH, RASH, label)
    for question, expected in (("prickly", "rash"), ("zorvexamine", "label"), ("coughing", "cough")):
        assert np.flatnonzero(ask(library, question).title_keywords).tolist() == [library.position(expected)]


def test_signals_agree_with_bm25s_and_with_exact_cosines(settings):
    chance = random.Random(0)
    words = ["".join(chance.choices("bcdfgklmnprt", k=5)) for _ in range(300)]
    documents = [
        document(f"d{n:03}", *(" ".join(chance.choices(words, k=6)) for _ in range(chance.randint(1, 5))), title="x")
        for n in range(6 * SHORTLIST)
    ]
    library = library_of(settings, *documents)
    oracle = bm25s.BM25(k1=1.2, b=0.75, method="lucene")
    oracle.index([terms(f"{each.title} {each.text}") for each in documents], show_progress=False)
    vectors = [compile(each).passage_vectors for each in documents]
    for _ in range(10):
        question = " ".join(chance.sample(chance.choice(documents).text.split(), 3))
        signals = ask(library, question)
        assert np.allclose(signals.text_keywords, oracle.get_scores(sorted(set(terms(question)))), atol=1e-4)
        exact = np.array([(own @ embed(question)).max() for own in vectors])
        best = np.argsort(-exact)[:5]
        assert np.allclose(signals.passage_meaning[best], exact[best], atol=1e-3)
        assert {array.dtype for array in vars(signals).values()} == {np.dtype(np.float32)}


def test_a_document_without_passages_and_a_question_without_terms(settings):
    library = library_of(settings, COUGH, document("empty"), RASH)
    assert not ask(library, "").passage_keywords.any()
    assert library.entries[ask(library, "skin").passage_keywords.argmax()].id == "rash"
    assert library.idf("unheard") > library.idf("skin") > 0


def test_the_reserve_is_searched_but_not_compiled(settings):
    add(settings, document("gout", "A sore toe", audience="clinician"), reserve=True, compile=None)
    library = library_of(settings, COUGH, RASH, reserve=True, compile=None)
    assert (library.entries, library.is_sample) == ((), False)
    assert len(ask(library, "cough").passage_meaning) == 0
    assert library.reserve(terms("coughing with cool fluids"), 5) == [COUGH, RASH]
    assert [found.id for found in library.reserve(["toe"], 5)] == ["gout"]
    assert library.reserve(["toe"], 5, clinician_documents=False) == []


@pytest.mark.parametrize("odd", [[], ['"'], ["a OR", "NEAR("], ["*"], ["title:"], [""], ["2.5"]])
def test_reserve_terms_stay_terms(settings, odd):
    assert library_of(settings, COUGH, reserve=True).reserve(odd, 5) == []


def test_threads_share_a_snapshot(settings):
    library = library_of(settings, COUGH, RASH)
    with ThreadPoolExecutor(4) as pool:
        found = set(pool.map(lambda _: library.tree_of("rash", "rash/Keep the skin cool").name, range(100)))
    assert found == {"Rash: overview"}
