import subprocess

from engine.api import Engine
from engine.library.samples import LEAFLETS
from engine.settings import load_settings
from tests.journal.test_embedded import wait_until_free

QUESTION = "I have had a cough for a month. What should I do?"


def test_a_home_archived_as_the_manual_says_keeps_its_library_and_journal(settings, models, tmp_path):
    with Engine(settings, models=models) as engine:
        engine.add_documents(LEAFLETS / "cough.md")
        before = engine.ask(QUESTION, keep_text=True)
    for lock in ("server.lock", "watchdog.lock"):
        wait_until_free(settings.home / "redis" / lock)
    archive, restored = tmp_path / "backup.tar.gz", tmp_path / "restored"
    restored.mkdir()
    subprocess.run(["tar", "-C", settings.home, "-czf", archive, "."], check=True)
    subprocess.run(["tar", "-C", restored, "-xzf", archive], check=True)
    with Engine(load_settings(restored), models=models) as engine:
        assert [entry.question for entry in engine.journal.newest()] == [QUESTION]
        assert not engine.library.is_sample and engine.ask(QUESTION).answer == before.answer
