from dataclasses import replace

from engine.answering.reply import Citation
from engine.journal.connection import key
from tests.journal.turns import record, turn


def rendering(number):
    return lambda reply: f"Call {number}. {reply.answer} (you said: {reply.chain[0].fact or '…'})"


def test_what_was_typed_and_sent_is_kept_and_the_words_in_it_only_with_consent(journal):
    kept = record(journal, turn("a secret"), owner=7, typed="  a secret\n", render=rendering(999))
    unkept = record(journal, turn("a secret"), keep_text=False, typed="a secret", render=rendering(999))
    said = "Call 999. See a GP if the cough lasts more than 3 weeks (you said: {})"
    assert (journal.get(kept).typed, journal.get(kept).sent) == ("  a secret\n", said.format("a secret"))
    assert (journal.get(unkept).typed, journal.get(unkept).sent) == (None, said.format("…"))
    assert not any(b"secret" in record for record in journal.redis.hvals(key("journal", "entries")))
    journal.forget(7)
    assert (journal.get(kept).typed, journal.get(kept).sent) == (None, said.format("…"))


def test_an_entry_is_found_by_each_document_that_it_quotes_even_if_format_1_filed_it(journal):
    made = turn()
    passages = (*made.reply.passages, Citation("flu", "Flu", "", "Rest", 0, 4))
    number = record(journal, replace(made, reply=replace(made.reply, passages=passages)))
    for _ in range(2):
        assert [entry.id for entry in journal.newest(document="flu")] == [number]
        assert journal.documents() == {"cough": "Cough", "flu": "Flu"}
        journal.redis.delete(*(key("journal", name) for name in ("document:flu", "titles", "all-documents-indexed")))
