"""`POST /v1/ask`, and its OpenAPI description."""

import asyncio
import codecs
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from bot.console.access import matches
from bot.console.services import services_of, session_id
from bot.console.templating import render
from bot.outage import notice_on_failure
from bot.protocol import read_request, reply_object
from bot.showing.text import text_for
from engine.answering import reply as messages
from engine.api import Engine
from engine.errors import DecTSupError

router = APIRouter()


@router.post("/v1/ask")
async def ask(request: Request) -> Response:
    services = services_of(request)
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    if not matches(
        bearer if scheme.lower() == "bearer" else request.headers.get("x-api-key", ""), services.access.api_key
    ):
        problem = "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`."
        raise HTTPException(401, problem, {"WWW-Authenticate": "Bearer"})
    body = await request.body()
    asked, settings = read_request(body), services.engine.settings
    _refuse_unknown_fields(body)
    reply = await asyncio.wrap_future(services.answering.submit(_answer, services.engine, asked))
    return JSONResponse(reply_object(reply, settings.emergency, services.engine.library, settings.practice))


def _answer(engine: Engine, asked: messages.Request) -> messages.Reply:
    settings = engine.settings.console
    is_cleared = settings.api_clinician_documents and asked.role == "clinician"
    try:
        with notice_on_failure(engine, asked):
            return engine.take_turn(asked, "lattice", settings.api_keep_text, is_cleared, render=text_for(engine)).reply
    except DecTSupError as error:
        raise HTTPException(503, str(error)) from None


@router.get("/openapi.json")
async def description() -> Response:
    return JSONResponse(specification())


@router.get("/docs")
def page(request: Request) -> Response:
    session = services_of(request).access.session(session_id(request))
    return render("api.html", spec=specification(), session=session, address=str(request.base_url), type_of=_type_of)


@cache
def specification() -> dict[str, Any]:
    """The schemas come from the engine's own types, and the prose from openapi.yaml."""
    spec: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("openapi.yaml").read_bytes())
    _, schemas = msgspec.json.schema_components(
        [messages.Request, messages.Reply], ref_template="#/components/schemas/{name}"
    )
    for name, written in spec["components"]["schemas"].items():
        derived = schemas.get(name, {}).get("properties", {})
        fields = {
            field: derived.get(field, {}) | written["properties"].get(field, {})
            for field in written["properties"] | derived
        }
        written.update(type="object", properties=fields)
        written.setdefault("required", list(fields))
    return spec


def _refuse_unknown_fields(body: bytes) -> None:
    """A misspelt "role" would otherwise be answered as a patient's question, and a misspelt "chat" as a first one."""
    known = specification()["components"]["schemas"]["Request"]["properties"]
    given = msgspec.json.decode(body.removeprefix(codecs.BOM_UTF8), type=dict[str, msgspec.Raw])
    if unknown := [name for name in given if name not in known]:
        raise DecTSupError(f"The request has an unknown field, {unknown[0]!r}. Its fields are: {', '.join(known)}.")


def _type_of(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " | ".join(sorted(map(_type_of, schema["anyOf"]), key="null".__eq__))
    if "enum" in schema:
        return " | ".join(f'"{choice}"' for choice in schema["enum"])
    if "items" in schema:
        return f"list of {_type_of(schema['items'])}"
    return str(schema.get("type") or schema["$ref"].rpartition("/")[2])
