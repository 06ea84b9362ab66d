"""Signing in and out."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from bot.console.services import SignedIn, cookie_name, services_of, session_id
from bot.console.templating import local, render
from engine.errors import DecTSupError

router = APIRouter()


def form(
    status: int, onward: str, *, operator: str = "", token: str = "", problem: str = "", unsent: str = ""
) -> Response:
    return render("login.html", status, onward=onward, operator=operator, token=token, problem=problem, unsent=unsent)


@router.get("/login")
def follow_link(request: Request, token: str = "") -> Response:
    """Unless the console was started with a name, the printed link asks for one."""
    operator = services_of(request).operator
    return sign_in(request, token, operator) if token and operator else form(200, "/", token=token)


@router.post("/login")
def sign_in(
    request: Request,
    token: Annotated[str, Form()] = "",
    operator: Annotated[str, Form()] = "",
    onward: Annotated[str, Form()] = "/",
) -> Response:
    services = services_of(request)
    try:
        id = services.access.sign_in(token.strip(), operator)
    except DecTSupError as error:
        return form(401, onward, operator=operator, token="" if operator.strip() else token, problem=str(error))
    response = RedirectResponse(local(onward), 303)
    secure = (services.engine.settings.console.url or "").startswith("https:") or request.url.scheme == "https"
    response.set_cookie(cookie_name(request), id, httponly=True, samesite="lax", secure=secure)
    return response


@router.post("/logout")
async def sign_out(visit: SignedIn) -> Response:
    visit.services.access.sign_out(session_id(visit.request))
    response = RedirectResponse("/login", 303)
    response.delete_cookie(cookie_name(visit.request))
    return response
