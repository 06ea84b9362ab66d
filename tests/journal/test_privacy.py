import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.errors import DecTSupError
from engine.journal.connection import key
from engine.journal.journal import Journal
from engine.journal.vault import Vault, open_vault
from engine.journal.words import erase_all
from tests.journal.turns import record, turn

SECRET, OWNER = "my zebra rash", 7770001112


def on_disk(settings):
    return b"".join(file.read_bytes() for file in settings.home.rglob("*") if file.is_file())


@pytest.fixture
def journal(journal):
    journal.redis.config_set("rdbcompression", "no")  # So that a search of the files means something.
    journal.redis.set(key("journal", "compacted"), 1)
    return journal


def test_without_consent_neither_words_nor_identity_are_kept(journal, settings):
    entry = journal.get(record(journal, turn(SECRET), keep_text=False, owner=OWNER))
    assert (entry.question, entry.facts, entry.reply.chain[0].fact) == (None, (), None)
    assert entry.reply.chain[0].status == "met"
    disk = on_disk(settings)
    assert b"See a GP" in disk
    assert not any(private.encode() in disk for private in (SECRET, str(OWNER), journal.vault.pseudonym(OWNER)))


def test_with_consent_words_are_encrypted_and_expire(journal, settings):
    number = record(journal, turn(SECRET), owner=OWNER)
    assert journal.get(number).question == SECRET
    assert SECRET.encode() not in on_disk(settings) and str(OWNER).encode() not in on_disk(settings)
    for name in (key("words", number), key("owned", journal.vault.pseudonym(OWNER))):
        assert journal.redis.ttl(name) == pytest.approx(settings.privacy.text_days * 86_400, abs=60)


def test_forget_erases_one_person_from_the_disk_too(journal, settings):
    mine, theirs = record(journal, turn(SECRET), owner=OWNER), record(journal, turn("theirs"), owner=2)
    traces = [journal.redis.get(key("words", mine)), journal.vault.pseudonym(OWNER).encode()]
    assert all(trace in on_disk(settings) for trace in traces)
    journal.redis.config_set("rdb-key-save-delay", 5000)
    journal.redis.bgrewriteaof()  # One that is under way still holds the words.
    assert journal.forget(OWNER) == 1
    assert not any(trace in on_disk(settings) for trace in traces)
    assert (journal.get(mine).question, journal.get(mine).reply.path) == (None, "p1")
    assert journal.get(theirs).question == "theirs"


def test_another_key_is_refused_until_the_words_are_erased(journal, settings):
    number = record(journal, owner=OWNER)
    with pytest.raises(DecTSupError, match="another encryption key"):
        Journal(journal.redis, Vault("x" * 32), settings.privacy)
    assert erase_all(journal.redis) == 1
    assert Journal(journal.redis, Vault("x" * 32), settings.privacy).get(number).question is None


def test_racing_commands_make_one_private_key(settings, tmp_path):
    file = tmp_path / "new" / "key"
    settings = replace(settings, privacy=replace(settings.privacy, key_file=file))
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: open_vault(settings).pseudonym(1), range(8)))) == 1
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.iterdir()) == [file]


def test_the_key_decides_pseudonyms_and_decryption():
    one, other = Vault("a" * 32), Vault("b" * 32)
    assert one.pseudonym(5) == one.pseudonym("5") != other.pseudonym(5)
    assert one.encrypt(b"words") != one.encrypt(b"words")
    assert one.decrypt(one.encrypt(b"words")) == b"words"
    with pytest.raises(DecTSupError, match="another key"):
        other.decrypt(one.encrypt(b"words"))
