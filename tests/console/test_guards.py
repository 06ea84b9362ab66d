import random
import re
import signal
import subprocess
import sys

import httpx
import pytest

from bot.console import actions, documents, queue, reports, sources, trees, trying, writing
from bot.console.templating import local, runs
from engine.errors import DecTSupError
from tests.conftest import ROOT
from tests.console.conftest import asked, branch_with, running, sign_in

ROUTES = [
    (method, route.path.format(id=1, kind="approve", what="undo"))
    for module in (queue, actions, documents, sources, trees, reports, trying, writing)
    for route in module.router.routes
    for method in route.methods
]


def test_every_page_needs_the_login_and_every_form_its_token(client, engine):
    form = {"entries": asked(engine, "a private question")}
    for secret in (client.access.api_key, "é", ""):
        assert "set-cookie" not in client.post("/login", data={"token": secret, "operator": "Nurse"}).headers
    for method, path in ROUTES:
        response = client.request(method, path, data=form, headers={"Authorization": f"Bearer {client.access.api_key}"})
        assert (response.status_code, "private" in response.text) == (401, False), path
    earlier = sign_in(client)
    sign_in(client)
    for path in (path for method, path in ROUTES if method == "POST"):
        for token in ({}, {"csrf": earlier}):
            assert client.post(path, data=form | token).status_code == 403, path
    assert not engine.review.history()


def test_other_sites_and_other_names_are_refused(client, engine):
    form = {"entries": asked(engine, "a private question"), "csrf": sign_in(client)}
    for headers in (
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example:80"},
    ):
        assert client.post("/actions/approve", data=form, headers=headers).status_code == 403
        assert client.get("/", headers=headers).status_code == 403
    assert not engine.review.history()
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).status_code == 200
    done = client.post("/actions/approve", data=form | {"onward": "//elsewhere.example"})
    assert (done.headers["location"], len(engine.review.history())) == ("/", 1)


def test_a_session_ends_on_signing_out_or_with_time(client, monkeypatch):
    csrf, cookies = sign_in(client), dict(client.cookies)
    client.post("/logout", data={"csrf": csrf})
    client.cookies.update(cookies)
    refused = client.post("/actions/supply", data={"csrf": csrf, "text": "A <long> passage"})
    assert (refused.status_code, "A &lt;long&gt; passage" in refused.text) == (401, True)
    monkeypatch.setattr("bot.console.access.SESSION_SECONDS", -1)
    client.cookies.clear()
    assert client.get("/login", params={"token": client.access.token}, follow_redirects=True).status_code == 401


def test_behind_a_proxy_it_takes_the_public_name_and_a_secure_cookie(engine):
    with running(engine, url="https://console.example.org") as client:
        headers = {"Host": "console.example.org", "Origin": "https://console.example.org"}
        response = client.post("/login", data={"token": client.access.token, "operator": "A"}, headers=headers)
    assert {"HttpOnly", "Secure", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))


def test_bad_addresses_get_a_plain_page_and_all_pages_work_when_empty(client):
    sign_in(client)
    expected = dict.fromkeys(
        (
            "/",
            "/gaps",
            "/trees",
            "/activity",
            "/journal",
            "/history",
            "/try",
            "/docs",
            "/documents",
            "/proposals",
            "/write",
            "/wording",
            "/history/documents",
        ),
        200,
    )
    expected |= dict.fromkeys(
        (
            "/?entry=9",
            "/?entry=x",
            "/?need=x",
            "/activity?days=0",
            "/journal?outcome=x",
            "/journal?since=x",
            "/source?entry=9",
        ),
        400,
    )
    expected |= dict.fromkeys(
        (
            "/nowhere",
            "/trees/none",
            "/source?document=none",
            "/document?id=none",
            "/passage?id=none",
            "/preview/none",
            "/static/none.css",
        ),
        404,
    )
    for path, status in expected.items():
        response = client.get(path)
        assert (response.status_code, response.headers["content-type"]) == (status, "text/html; charset=utf-8"), path
        assert "default-src 'none'" in response.headers["content-security-policy"]


def test_forgotten_words_leave_the_pages_at_once(client, engine):
    for _ in range(2):
        asked(engine, "a private question")
    sign_in(client)
    assert client.get("/").headers["cache-control"] == "no-store"
    assert "a private question" in client.get("/").text
    engine.journal.forget("asker")
    assert "a private question" not in client.get("/").text + client.get("/journal").text


def test_one_secret_cannot_serve_for_both(engine):
    with pytest.raises(DecTSupError, match="a key of its own"), running(engine, token="x" * 16, api_key="x" * 16):
        pass


def test_the_command_prints_a_working_link_on_loopback_and_stops_on_interrupt(engine):
    command = [sys.executable, "-m", "bot.cli.main", "console", "--port"]
    with subprocess.Popen(
        [*command, "0"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=ROOT
    ) as server:
        try:
            link, port = re.search(
                r"(http://127\.0\.0\.1:(\d+)/login\?token=\w{48})", server.stdout.readline()
            ).groups()
            with httpx.Client(follow_redirects=True, timeout=120, trust_env=False) as visitor:
                assert "Your name" in visitor.get(link).text and not visitor.cookies
                form = {"token": link.partition("=")[2], "operator": "Nurse"}
                assert "Nothing is waiting" in visitor.post(link.partition("?")[0], data=form).text
            second = subprocess.run([*command, port], capture_output=True, text=True, cwd=ROOT, timeout=120)
            assert (second.returncode, second.stderr.count("\n"), "--port" in second.stderr) == (1, 1, True)
        finally:
            server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=120)[1] == ""


@pytest.mark.parametrize(
    "address", ["//a.example", "/\\a.example", "https://a.example", "/\t/a.example", "/a\r\nb", ""]
)
def test_redirects_stay_on_the_site(address):
    assert local(address) == "/"


def test_marking_keeps_the_text_and_marks_just_the_spans():
    chance, text = random.Random(0), "abcdefghijklmnopqrstuvwxyz"
    for _ in range(300):
        (start, end), *marks = (sorted(chance.sample(range(27), 2)) for _ in range(chance.randint(1, 5)))
        pieces = list(runs(text, sorted(marks), start, end))
        assert "".join(piece for piece, _ in pieces) == text[start:end]
        wanted = [text[n] for n in range(start, end) if any(low <= n < high for low, high in marks)]
        assert [letter for piece, on in pieces if on for letter in piece] == wanted


def test_a_large_tree_is_drawn_in_parts_and_opens_at_the_path(client, engine, monkeypatch):
    monkeypatch.setattr(trees, "PATHS_DRAWN", 1)
    row = branch_with(engine, "10 ml twice")
    address = f"/trees/{engine.library.tree_id(row.document, row.path)}"
    sign_in(client)
    pages = [client.get(address, params=query).text for query in ({}, {"path": row.path}, {"part": 9})]
    assert [("5 ml twice" in page, "10 ml twice" in page) for page in pages] == [(True, False), *[(False, True)] * 2]
    gaps = re.findall(r'class="box open">([^<]*)', client.get(address, params={"gaps": 1}).text)
    assert gaps == ["Age &lt; 2 years", "Age ≥ 12 years"]  # What another part covers is no gap.
