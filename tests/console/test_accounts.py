import re

import httpx
import pytest

from tests.console.conftest import asked


@pytest.fixture
def visit(client):
    """Signs in, as another browser would. Returns the visitor and the page that it led to."""
    visitors = []

    def sign_in(name, token):
        visitors.append(httpx.Client(base_url=client.base_url, follow_redirects=True, timeout=120, trust_env=False))
        return visitors[-1], visitors[-1].post("/login", data={"operator": name, "token": token})

    yield sign_in
    for visitor in visitors:
        visitor.close()


def add(dectsup, name):
    return dectsup("console", "accounts", "--add", name).out.split()[-1]


def test_the_shared_token_needs_a_name(client, visit):
    for name in ("", "  ", "x" * 81, "a\x07b"):
        _, page = visit(name, client.access.token)
        assert page.status_code == 401 and "name" in re.search(r'role="alert">(.*?)<', page.text)[1]


def test_an_account_decides_under_its_own_name_and_nobody_elses(client, engine, dectsup, visit):
    locum, page = visit("Locum", client.access.token)
    assert page.is_success
    lead, nurse = add(dectsup, "Clinical lead"), add(dectsup, "Night nurse")
    assert locum.get("/").status_code == 401
    for name, token in (("Clinical lead", nurse), ("Clinical lead", client.access.token), ("Locum", lead)):
        assert visit(name, token)[1].status_code == 401
    visitor, page = visit("night  NURSE", nurse)
    form = {"csrf": re.search(r'name="csrf" value="(\w+)"', page.text)[1], "entries": asked(engine, "a question")}
    visitor.post("/actions/approve", data=form | {"operator": "Clinical lead"})
    assert [action.operator for action in engine.review.history()] == ["Night nurse"]
    listed = dectsup("console", "accounts", "--remove", "Night nurse").out
    assert "Clinical lead" in listed and "nurse" not in listed
    assert visitor.get("/").status_code == 401
    (stored,) = engine.journal.redis.hvals("dectsup:console:accounts")
    assert lead.encode() not in stored


def test_adding_a_name_again_takes_back_its_earlier_token(dectsup, visit):
    visitor, page = visit("Night nurse", add(dectsup, "Night nurse"))
    assert page.is_success
    add(dectsup, "Night nurse")
    assert visitor.get("/").status_code == 401
