import re
import shutil
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from bot.console.server import listen, web_server
from bot.console.services import Services
from engine.answering.reply import Citation, Reply, Step
from engine.api import Engine
from engine.conversation.model import Considered, Conversation, Turn
from engine.documents.reading import read_paths
from engine.library.importing import add_documents
from engine.settings import load_settings
from tests.cli.conftest import dectsup  # noqa: F401 - a fixture
from tests.journal.turns import record
from tests.review.conftest import LEAFLETS

MARKUP = """<img src="/planted" onerror="document.title='ran'"><script>document.title='ran'</script> {{ 7*7 }}"""
MARKED_UP = f"# Rash `{MARKUP}`\n\n## Help\n\nIf the rash `{MARKUP}` spreads, see a doctor.\n"
PROTOCOL = "# Vexatrine infusion\n\n## Dosage\n\nThe usual dose of vexatrine is 40 mg once a day.\n"
CHICKENPOX = """# Chickenpox

## Getting help

See a doctor if:

- the spots last more than 10 days
- the skin around the spots is hot and painful

## Warnings

Do not give ibuprofen for chickenpox.

## Urgent help

Call an ambulance if your child has trouble breathing.

## When to get urgent advice

Get urgent medical advice if your child has signs of dehydration.
"""
DESKTOP, PHONE = 1440, 390
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def stocked_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("console")
    texts = {**LEAFLETS, "rash": MARKED_UP, "chickenpox": CHICKENPOX, "vexatrine": PROTOCOL}
    for name, text in texts.items():
        (folder / f"{name}.md").write_text(text)
    special = {"vexatrine": {"audience": "clinician"}, "rash": {"url": "javascript:document.title='ran'"}}
    documents = [replace(read, **special.get(read.id, {})) for read in read_paths(sorted(folder.glob("*.md")))]
    assert not add_documents(load_settings(folder / "home"), documents).failed
    return folder / "home"


@pytest.fixture
def engine(stocked_home, settings, models):
    shutil.copytree(stocked_home, settings.home, dirs_exist_ok=True)
    with Engine(settings, models=models, channel="api") as opened:
        yield opened


@contextmanager
def running(engine, **changes):
    """The real server on a loopback port. It yields a client that has not signed in, with the secrets on it."""
    engine.settings = replace(engine.settings, console=replace(engine.settings.console, **changes))
    services = Services(engine, "Duty pharmacist")
    server, listener = web_server(services), listen("127.0.0.1", 0)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        with httpx.Client(base_url=address, timeout=120, trust_env=False, verify=False) as client:
            client.access = services.access
            yield client
    finally:
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(engine):
    with running(engine) as opened:
        yield opened


def sign_in(client):
    """Return the session's CSRF token."""
    page = client.get("/login", params={"token": client.access.token}, follow_redirects=True)
    return re.search(r'name="csrf" value="(\w+)"', page.text)[1]


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)


@pytest.fixture
def operator(browser, client):
    """Signs someone in, in a browser of their own. The test fails if a script errs, the content policy blocks
    anything, a request goes astray, or the server fails."""
    faults, own = [], re.compile(rf"{re.escape(str(client.base_url))}/(?!planted)")

    def sign_in_as(name, width=DESKTOP, token=None):
        size = {"width": width, "height": 900}
        opened = contexts.enter_context(browser.new_context(base_url=str(client.base_url), viewport=size)).new_page()
        opened.on("pageerror", faults.append)
        opened.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        opened.on("request", lambda request: own.match(request.url) or faults.append(request.url))
        opened.on("response", lambda response: response.status < 500 or faults.append(response.url))
        opened.goto("/login")
        opened.get_by_label("Your name").fill(name)
        opened.get_by_label("Login token").fill(token or client.access.token)
        click(opened, "Sign in")
        return opened

    with ExitStack() as contexts:
        yield sign_in_as
    assert not faults


@pytest.fixture
def page(operator):
    return operator("Duty pharmacist")


@pytest.fixture(params=[DESKTOP, PHONE])
def width(request):
    return request.param


def press(page, *keys):
    """The last key leads to another page."""
    with page.expect_navigation():
        for key in keys:
            page.keyboard.press(key)


def click(page, name, within=None):
    """The first button or link whose name starts so. It leads to another page, which must fit the screen."""
    scope, name = within or page, re.compile(f"^{re.escape(name)}")
    with page.expect_navigation():
        scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).first.click()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def submit(client, kind, **fields):
    """A decision by its form, and then Save on its preview if it has one. Returns the last page."""
    form = {"csrf": re.search(r'name="csrf" value="(\w+)"', client.get("/").text)[1]}
    page = client.post(f"/actions/{kind}", data=form | fields, follow_redirects=True)
    if page.url.path.startswith("/preview/"):
        page = client.post(page.url, data=form | {"do": "save"}, follow_redirects=True)
    return page


def branch_with(engine, words):
    return next(found for found in engine.review.search(words) if words in found.quote)


def asked(engine, question, taken=None, *, others=(), gap=None, keep_text=True, **fields):
    """Journal a doubtful answer on a chosen branch, or a refusal, whatever the ranking would make of the question."""
    reply = Reply("no_answer", reason="not_covered", **fields)
    if taken:
        chain = (
            *(Step("premise", text, 0, "condition", "met", question) for text in taken.premises),
            Step("decision", taken.decision, 0),
        )
        cited = Citation(taken.document, taken.title, taken.section, taken.passage, 0, len(taken.passage))
        reply = Reply("answer", None, taken.quote, chain, (cited,), confidence=0.4, path=taken.path)
    considered = tuple(Considered(each.document, each.path, 0.4) for each in (taken, gap, *others) if each)
    turn = Turn(reply, Conversation(), question, (f"fact of {question}",), considered, gap and gap.path)
    return record(engine.journal, turn, keep_text=keep_text, owner="asker")
