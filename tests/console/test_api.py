import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from jsonschema import validate
from openapi_spec_validator import validate as validate_specification
from redis import ConnectionError as RedisConnectionError

from engine.library.importing import remove_documents
from tests.console.conftest import running, sign_in

REQUESTS = [
    b'{"text": "How much zolamine syrup can my child have?", "chat": 7}',
    b'{"text": "She is 4 years old", "chat": "7"}',
    b'{"text": "I have crushing chest pain and cannot breathe"}',
    b'{"text": "Who won the cup?", "role": "clinician"}',
    b'{"text": " "}',
    b'{"text": "hi", "role": "admin"}',
    b"\xff not JSON",
]


def ask(client, body):
    return client.post("/v1/ask", content=body, headers={"Authorization": f"Bearer {client.access.api_key}"})


def test_replies_are_those_of_ask_jsonl_and_fit_the_description(client, dectsup, settings):
    remove_documents(settings, ["vexatrine"])  # The terminal would see it, and the API would not.
    specification = client.get("/openapi.json").json()
    validate_specification(specification)
    responses = [ask(client, body) for body in REQUESTS]
    lines = dectsup("ask", "--jsonl", typed=b"\n".join(REQUESTS)).out.splitlines()
    assert [response.json() for response in responses] == [json.loads(line) for line in lines]
    assert [response.status_code for response in responses] == [200] * 4 + [400] * 3
    assert "5 ml twice a day" in responses[1].json()["answer"]
    for response in responses:
        described = specification["paths"]["/v1/ask"]["post"]["responses"][str(response.status_code)]
        validate(response.json(), {**specification, **described["content"]["application/json"]["schema"]})
    assert responses[0].json().keys() == specification["components"]["schemas"]["Reply"]["properties"].keys()


def test_only_the_api_key_opens_it(client, engine):
    sign_in(client)
    for headers in ({}, {"Authorization": f"Bearer {client.access.token}"}, {"X-API-Key": "é".encode()}):
        response = client.post("/v1/ask", json={"text": "hello"}, headers=headers)
        assert (response.status_code, response.json()["kind"]) == (401, "error")
    assert engine.journal.last_id() == 0
    assert client.post("/v1/ask", json={"text": "hello"}, headers={"X-API-Key": client.access.api_key}).is_success


def test_an_emergency_gets_its_notice_while_redis_is_down(client, engine, monkeypatch):
    def fail(*_, **__):
        raise RedisConnectionError

    monkeypatch.setattr(engine.journal.redis, "execute_command", fail)
    response = ask(client, REQUESTS[2])
    assert response.status_code == 503 and response.json()["message"].startswith("This may be an emergency")


def test_the_journal_has_the_notice_as_it_was_worded(engine):
    with running(engine, api_keep_text=True) as client:
        notice = ask(client, REQUESTS[2]).json()["notices"][0]
    assert engine.journal.get(1).sent.startswith(notice)


def test_a_huge_request_is_refused(client):
    response = ask(client, json.dumps({"text": "a" * 1_000_000}))
    assert (response.status_code, response.json()["kind"]) == (413, "error")


@pytest.mark.parametrize("allowed", [False, True])
def test_clinician_documents_and_keeping_words_are_off_until_set(engine, allowed):
    changes = {"api_clinician_documents": True, "api_keep_text": True} if allowed else {}
    with running(engine, **changes) as client:
        for role in ("patient", "clinician"):
            reply = ask(client, json.dumps({"text": "What is the usual dose of vexatrine?", "role": role})).text
            shown = allowed and role == "clinician"
            assert ("40 mg" in reply, "Vexatrine infusion" in reply) == (shown, shown)
    assert [(entry.channel, bool(entry.question)) for entry in engine.journal.after()] == [("api", allowed)] * 2


def test_callers_at_once_each_get_their_own_answer(client):
    ages = [3, 8, 4, 9, 5, 10]
    bodies = [json.dumps({"text": f"How much zolamine syrup for my {age} year old?", "chat": age}) for age in ages]
    with ThreadPoolExecutor(len(ages)) as callers:
        answers = [response.json()["answer"] for response in callers.map(lambda body: ask(client, body), bodies)]
    assert [("5 ml" in answer, "10 ml" in answer) for answer in answers] == [(age < 6, age >= 6) for age in ages]
