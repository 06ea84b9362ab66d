import asyncio
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import langsmith
import pytest
from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langchain_tests.integration_tests import RetrieversIntegrationTests, ToolsIntegrationTests
from langchain_tests.unit_tests import ToolsUnitTests

from bot.langchain import DecTSupRetriever, DecTSupTool
from engine.api import Engine
from engine.settings import load_settings

SPOTS = "My son has chickenpox and the spots have lasted 2 weeks. Should we see a doctor?"


@pytest.fixture(scope="module")
def shared_engine(stocked_home, models, tmp_path_factory):
    home = shutil.copytree(stocked_home, tmp_path_factory.mktemp("home"), dirs_exist_ok=True)
    with Engine(load_settings(home), models=models) as opened:
        yield opened


class WithEngine:
    @pytest.fixture(autouse=True)
    def _engine(self, shared_engine):
        self.engine = shared_engine


class TestStandardRetriever(WithEngine, RetrieversIntegrationTests):
    retriever_constructor = property(lambda self: DecTSupRetriever)
    retriever_constructor_params = property(lambda self: {"engine": self.engine})
    retriever_query_example = SPOTS


class WithTool(WithEngine):
    tool_constructor = property(lambda self: DecTSupTool)
    tool_constructor_params = property(lambda self: {"engine": self.engine})
    tool_invoke_params_example = {"question": SPOTS}


class TestStandardToolUnit(WithTool, ToolsUnitTests):
    pass


class TestStandardToolIntegration(WithTool, ToolsIntegrationTests):
    pass


class ScriptedModel(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


def test_passages_are_verbatim_and_carry_the_chain(shared_engine):
    found = DecTSupRetriever(engine=shared_engine).invoke(SPOTS)
    for passage in found:
        about = passage.metadata
        text = shared_engine.library.compiled(about["document"]).document.text
        assert passage.page_content == text[about["start"] : about["end"]]
    met = [step["text"] for step in found[0].metadata["chain"] if step["status"] == "met"]
    assert "the spots last more than 10 days" in met
    assert asyncio.run(DecTSupRetriever(engine=shared_engine).ainvoke(SPOTS, k=1)) == found[:1]
    assert next(shared_engine.journal.newest()).question is None


def test_a_refusal_finds_nothing_and_an_emergency_is_never_silent(shared_engine):
    questions = ["Who won the cup?", "I have crushing chest pain and cannot breathe"]
    declined, urgent = DecTSupRetriever(engine=shared_engine, k=1).batch(questions)
    assert declined == []
    assert urgent[0].page_content.startswith("This may be an emergency")
    assert DecTSupTool(engine=shared_engine).invoke(questions[1]).startswith("This may be an emergency")


def test_clinician_documents_are_the_applications_choice(shared_engine):
    question = {"question": "What is the usual dose of vexatrine?", "role": "clinician", "clinician_documents": True}
    assert "40 mg" not in DecTSupTool(engine=shared_engine).invoke(question)
    assert "40 mg" in DecTSupTool(engine=shared_engine, role="clinician", clinician_documents=True).invoke(question)


def test_an_agent_holds_a_conversation_and_cannot_reword_the_quote(shared_engine):
    def say(text, thread):
        call = AIMessage("", tool_calls=[{"name": "ask_medical_library", "args": {"question": text}, "id": "1"}])
        agent = create_agent(ScriptedModel(messages=iter([call, "Take plenty."])), [DecTSupTool(engine=shared_engine)])
        return agent.invoke({"messages": [text]}, {"configurable": {"thread_id": thread}})["messages"][-1]

    first = say("How much zolamine syrup can my child have?", "one")
    assert first.artifact["follow_up"]["text"] in first.content
    assert say("I want to end my life", "another").artifact["urgent"] == "crisis"
    last = say("She is 8 years old", "one")
    assert "10 ml twice a day" in last.artifact["answer"] and all(
        piece in last.content for piece in last.artifact["answer"].split(" … ")
    )
    after_a_crisis = say("How much zolamine syrup for an 8 year old?", "another")
    assert after_a_crisis.artifact["urgent"] == "crisis" and "10 ml" not in after_a_crisis.content


def test_nothing_is_traced_even_when_tracing_is_on(shared_engine):
    received = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(202)
            self.end_headers()

        do_PATCH = do_POST

    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        tracer = langsmith.Client(f"http://127.0.0.1:{server.server_port}", api_key="none", auto_batch_tracing=False)
        try:
            with langsmith.tracing_context(enabled=True, client=tracer):
                RunnableLambda(str.upper).invoke("the control")
                for runnable in (DecTSupRetriever(engine=shared_engine), DecTSupTool(engine=shared_engine)):
                    runnable.invoke(SPOTS)
                    runnable.batch([SPOTS, SPOTS])
                    list(runnable.stream(SPOTS))
                    asyncio.run(runnable.ainvoke(SPOTS))
        finally:
            server.shutdown()
    assert b"the control" in b"".join(received)
    assert b"chickenpox" not in b"".join(received)
