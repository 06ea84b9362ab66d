"""The engine in a process that lives long, or whose Redis is down."""

import gc

import psutil
import pytest
from langchain_core.documents import Document

from bot.cli.main import main
from engine.answering.reply import Request
from engine.conversation.model import Conversation


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_ask_gives_the_emergency_notice_while_redis_is_down(monkeypatch, tmp_path, capsys, form):
    monkeypatch.setenv("DECTSUP_REDIS__URL", f"unix://{tmp_path}/none")
    assert main(["ask", *form, "I have crushing chest pain spreading to my arm"]) == 1
    said = capsys.readouterr().err
    assert said.index("This may be an emergency") < said.index("Cannot use Redis")
    assert main(["ask", *form, "How long does a cold last?"]) == 1
    assert "may be an emergency" not in capsys.readouterr().err


def test_open_files_and_snapshots_stay_flat_as_the_library_changes(sample_engine, settings):
    def change(number):
        text = f"# Cough\n\nSee a GP if your cough lasts more than {number + 2} weeks."
        sample_engine.add_documents([Document(text, metadata={"source": "cough.md"})])
        sample_engine.respond(Request("I have a cough"), Conversation())
        return psutil.Process().num_fds(), len(list((settings.home / "library" / "snapshots").iterdir()))

    gc.disable()  # In a large process, a full collection can be hours away.
    try:
        counts = [change(number) for number in range(9)]
    finally:
        gc.enable()
    assert all(last <= earlier for last, earlier in zip(counts[-1], counts[3], strict=True)), counts
