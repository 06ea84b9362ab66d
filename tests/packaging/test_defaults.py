import os
import subprocess
import sys

import pytest
from langchain_core.documents import Document

from engine.answering.reply import Request
from engine.conversation.model import Conversation
from tests.conftest import ROOT

QUESTION = "What is the usual dose of vexatrine?"
PROTOCOL = "# Vexatrine\n\n## Dosage\n\nThe usual dose of vexatrine is 40 mg once a day."


def files_left_by(script, home, **variables):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, check=True)
    return [file.name for file in home.rglob("*") if file.is_file()]


@pytest.mark.parametrize("module", ["engine.api", "bot.cli.main", "engine.library.workers", "training"])
def test_onnx_runtime_keeps_no_device_id_or_events(module, tmp_path):
    script = f"import {module}; import onnxruntime; from engine.discourse.network import Network; Network()"
    assert files_left_by(script, tmp_path, ORT_DISABLE_TELEMETRY="0") == []


def test_model_downloads_say_nothing_of_this_machine(tmp_path):
    script = "import engine; from huggingface_hub import constants; assert constants.HF_HUB_DISABLE_TELEMETRY"
    assert files_left_by(script, tmp_path) == []


def test_words_are_kept_only_when_the_caller_says_so(sample_engine):
    sample_engine.ask("How long does a cold last?", chat="one")
    sample_engine.ask("How long does flu last?", keep_text=True)
    assert [entry.question for entry in sample_engine.journal.after(0)] == [None, "How long does flu last?"]


def test_clinician_documents_follow_the_role_unless_the_caller_says(sample_engine):
    sample_engine.add_documents([Document(PROTOCOL, metadata={"source": "vexatrine.md"})], audience="clinician")
    for reply in (
        sample_engine.ask(QUESTION),
        sample_engine.respond(Request(QUESTION), Conversation()).reply,
        sample_engine.ask(QUESTION, role="clinician", clinician_documents=False),
    ):
        assert (reply.kind, reply.passages, reply.topics) == ("no_answer", (), ())
    assert "40 mg" in sample_engine.ask(QUESTION, role="clinician").answer
    assert "40 mg" in sample_engine.ask(QUESTION, clinician_documents=True).answer
