"""Signing in and out."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from bot.console.desk import SignedIn, cookie_name, desk_of, session_id
from bot.console.templating import local, render

router = APIRouter()
MAX_NAME_CHARACTERS = 80


def form(status: int, onward: str, *, operator: str = "", problem: str = "", unsent: str = "") -> Response:
    return render("login.html", status, onward=onward, operator=operator, problem=problem, unsent=unsent)


@router.get("/login")
async def follow_link(request: Request, token: str = "") -> Response:
    return await sign_in(request, token) if token else form(200, "/")


@router.post("/login")
async def sign_in(
    request: Request,
    token: Annotated[str, Form()] = "",
    operator: Annotated[str, Form(max_length=MAX_NAME_CHARACTERS)] = "",
    onward: Annotated[str, Form()] = "/",
) -> Response:
    desk = desk_of(request)
    id = desk.access.sign_in(token.strip(), operator.strip() or desk.operator)
    if id is None:
        problem = "That is not the token. Use the one that `dectsup console` printed when it last started."
        return form(401, onward, operator=operator, problem=problem)
    response = RedirectResponse(local(onward), 303)
    secure = (desk.engine.settings.console.url or "").startswith("https:") or request.url.scheme == "https"
    response.set_cookie(cookie_name(request), id, httponly=True, samesite="lax", secure=secure)
    return response


@router.post("/logout")
async def sign_out(visit: SignedIn) -> Response:
    visit.desk.access.sign_out(session_id(visit.request))
    response = RedirectResponse("/login", 303)
    response.delete_cookie(cookie_name(visit.request))
    return response
