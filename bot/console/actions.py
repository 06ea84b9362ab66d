"""The operator's decisions. Each is one call to `engine.review`, and leads on to the next page."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from bot.cli.library import counted
from bot.console.desk import SignedIn, Visit
from bot.console.templating import DEEDS
from engine.evaluation.cases import save_case
from engine.review.actions import Action

router = APIRouter(prefix="/actions")


class Decision(BaseModel):
    entries: list[int] = []  # Those that were on the page: a question that has joined the group since stays open.
    document: str = ""
    path: str = ""
    title: str = ""
    text: str = ""
    back: str = "/"
    onward: str = "/"


Posted = Annotated[Decision, Form()]


@router.post("/approve")
def approve(visit: SignedIn, form: Posted) -> Response:
    return _decide(visit, form, partial(visit.engine.review.approve, form.entries))


@router.post("/point")
def point(visit: SignedIn, form: Posted) -> Response:
    return _decide(visit, form, partial(visit.engine.review.point, form.entries, form.document, form.path))


@router.post("/unanswerable")
def unanswerable(visit: SignedIn, form: Posted) -> Response:
    return _decide(visit, form, partial(visit.engine.review.unanswerable, form.entries))


@router.post("/retire")
def retire(visit: SignedIn, form: Posted) -> Response:
    return _decide(visit, form, partial(visit.engine.review.retire, form.document, form.path, entries=form.entries))


@router.post("/supply")
def supply(visit: SignedIn, form: Posted) -> Response:
    text, about = form.text.replace("\r\n", "\n"), form.document or None
    act = partial(visit.engine.review.supply, text, entries=form.entries, about=about, title=form.title.strip())
    return _decide(visit, form, act)


@router.post("/{id}/undo")
def undo(visit: SignedIn, id: int, form: Posted) -> Response:
    session = visit.session
    # Dropped first, so that an action which someone else has undone does not stand in the way of earlier ones.
    session.done = [(action, page) for action, page in session.done if action.id != id]
    with visit.attempt(form.back):
        action = visit.engine.review.undo(id, operator=session.operator)
    return visit.go(form.onward, f"Undone: {DEEDS[action.kind].lower()}.")


@router.post("/case")
def case(
    visit: SignedIn, entry: Annotated[int, Form()], back: Annotated[str, Form()], text: Annotated[str, Form()] = ""
) -> Response:
    file = visit.engine.settings.home / "cases.jsonl"
    with visit.attempt(back, case=text):
        save_case(visit.engine.review.case(entry, question=text.strip()), file)
    return visit.go(back, f"Saved as a case. Run it with: dectsup eval {file}")


def _decide(visit: Visit, form: Decision, act: Callable[..., Action]) -> Response:
    with visit.attempt(form.back, title=form.title, text=form.text, document=form.document, path=form.path):
        action = act(operator=visit.session.operator)
    visit.session.done.append((action, form.back))
    notice = DEEDS[action.kind] + (f": {counted(len(action.entries), 'question')}." if action.entries else ".")
    entries = visit.engine.journal.get_many(action.entries)
    if action.teaches and not any(entry.question for entry in entries):
        notice += " The words are not kept, so later questions cannot learn from this."
    return visit.go(form.onward, notice)
