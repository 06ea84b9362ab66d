"""The web application: its routes, its guards, and how it reports failure."""

import logging
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from redis import RedisError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from bot.console import actions, api, documents, login, queue, reports, sources, trees, trying, writing
from bot.console.guards import Guard
from bot.console.services import Services
from bot.console.templating import render
from bot.protocol import error_object
from engine.errors import DecTSupError

logger = logging.getLogger(__name__)


def create_app(services: Services) -> ASGIApp:
    app = FastAPI(
        openapi_url=None,  # FastAPI's own page loads its scripts from another site.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.services = services
    for module in (login, queue, actions, documents, trees, sources, reports, trying, writing, api):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (HTTPException, RequestValidationError, DecTSupError, RedisError, Exception):
        app.add_exception_handler(kind, _failed)
    return Guard(app, services.engine.settings.console)


async def _failed(request: Request, error: Exception) -> Response:
    status, message = _explained(error)
    headers = error.headers if isinstance(error, HTTPException) else None
    if status == 303:
        return Response(status_code=status, headers=headers)
    if request.url.path.startswith("/v1/"):
        return JSONResponse(error_object(message), status, headers)
    unsent = getattr(request.state, "unsent", "")
    if status == 401:
        return login.form(
            status, f"{request.url.path}?{request.url.query}" if request.method == "GET" else "/", unsent=unsent
        )
    return render("problem.html", status, message=message, unsent=unsent)


def _explained(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, "There is no such page." if error.detail == "Not Found" else error.detail
        case RequestValidationError():
            first = error.errors()[0]
            return 400, f"Bad value for {'.'.join(map(str, first['loc']))}: {first['msg']}."
        case DecTSupError():
            return 400, str(error)
        case RedisError():
            logger.error("Redis failed: %s", error)
            return 503, "The journal's Redis does not answer. Try again, or run `dectsup doctor`."
    return 500, f"The request failed with {type(error).__name__}. The console's standard error has the details."
