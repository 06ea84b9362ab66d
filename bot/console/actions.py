"""The operator's decisions. One that changes replies is previewed first, and each leads on to the next page."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form, HTTPException, Response
from pydantic import BaseModel

from bot.console.access import Notice, Pending
from bot.console.accounts import new_secret
from bot.console.comparing import compared
from bot.console.services import SignedIn, Visit
from bot.console.templating import link, local
from engine.answering.reply import Role
from engine.errors import DecTSupError
from engine.evaluation.cases import save_case
from engine.journal.actions import Correction, Kind
from engine.review.describing import Stale
from engine.review.preview import NoEffect

router = APIRouter()
CASES = "cases.jsonl"
AT_ONCE: tuple[Kind, ...] = ("approve", "dismiss")  # They leave the reply as the operator has seen it.


class Addresses(BaseModel):
    back: str = "/"
    onward: str = "/"
    seen: int | None = None  # The revision of the decisions that the page showed.


class Decision(Addresses):
    entries: list[int] = []  # Those that were on the page: a question that has joined the group since stays open.
    document: str = ""
    path: str = ""
    about: str = ""
    title: str = ""
    text: str = ""
    wording: str = ""
    concept: str = ""

    def correction(self, kind: Kind) -> Correction:
        place, words = (self.document or None, self.path or None), (self.wording, self.concept)
        return Correction(kind, tuple(self.entries), *place, _lines(self.text), self.title, self.about or None, *words)


class Rehearsed(BaseModel):
    text: str | None = None
    question: str = ""
    role: Role = "patient"
    do: Literal["again", "save", "anyway", "cancel"] = "again"


@router.post("/actions/case")
def case(
    visit: SignedIn, entry: Annotated[int, Form()], back: Annotated[str, Form()], text: Annotated[str, Form()] = ""
) -> Response:
    file = visit.engine.settings.home / CASES
    with visit.attempt(back, case=text):
        save_case(visit.engine.review.case(entry, question=text.strip()), file)
    return visit.go(back, f"Saved as a case, which previews will check. To run them all: dectsup eval {file}")


@router.post("/actions/bring-in")
def bring_in(visit: SignedIn, document: Annotated[str, Form()], back: Annotated[str, Form()]) -> Response:
    with visit.attempt(back):
        visit.engine.review.bring_in(document)
    return visit.go(back, "It has joined the trees, so the search now finds its branches.")


@router.post("/actions/{kind}")
def decide(visit: SignedIn, kind: Kind, form: Annotated[Decision, Form()]) -> Response:
    pending = Pending(form.correction(kind), form.seen, local(form.back), local(form.onward))
    if kind in AT_ONCE:
        with visit.attempt(form.back):
            try:
                return _save(visit, pending, anyway=False)
            except NoEffect:
                pass  # The preview says why, and offers to save it all the same.
    id = new_secret()
    visit.session.pending[id] = pending
    return visit.go(f"/preview/{id}")


@router.get("/preview/{id}")
def preview(visit: SignedIn, id: str) -> Response:
    pending, review = _pending(visit, id), visit.engine.review
    correction, cases = pending.correction, visit.engine.settings.home / CASES
    rehearse = partial(review.preview, correction, cases=cases, question=pending.question, role=pending.role)
    with visit.attempt(pending.back, **_typed(correction)):
        found = visit.services.answering.submit(rehearse).result()
        passage = review.passage(correction.document or "") if correction.kind in ("edit", "withdraw") else None
    return visit.page(
        "preview.html",
        id=id,
        pending=pending,
        preview=found,
        branch=review.branch(correction.document or "", correction.path) if correction.path else None,
        passage=passage,
        change=compared(passage.text, correction.text) if passage and correction.text else None,
        about=visit.engine.library.entry(correction.about or ""),
    )


@router.post("/preview/{id}")
def save(visit: SignedIn, id: str, form: Annotated[Rehearsed, Form()]) -> Response:
    pending, here = _pending(visit, id), f"/preview/{id}"
    pending.question, pending.role = form.question, form.role
    if form.do == "cancel":
        visit.session.typed = _typed(pending.correction) | {"text": form.text or ""}
        return visit.go(pending.back)
    if form.text is not None and _lines(form.text) != pending.correction.text:
        pending.rewrite(_lines(form.text))
        return visit.go(here, "You changed the text, so it is not saved yet. Check its preview." * (form.do != "again"))
    if form.do == "again":
        return visit.go(here)
    try:
        onward = _save(visit, pending, anyway=form.do == "anyway")
    except (DecTSupError, OSError) as error:
        if isinstance(error, Stale):
            pending.seen = visit.seen  # They have now been told.
        visit.session.notice = Notice(str(error), problem=True)
        return visit.go(here, keep_notice=True)
    visit.session.pending.pop(id, None)
    return onward


@router.post("/actions/{id}/{what}")
def reverse(visit: SignedIn, id: int, what: Literal["undo", "redo"], form: Annotated[Addresses, Form()]) -> Response:
    review, session = visit.engine.review, visit.session
    with visit.attempt(form.back):
        step = review.undo if what == "undo" else review.redo
        action = visit.services.answering.submit(step, id, operator=session.operator, seen=form.seen).result()
    session.last = action.id, local(form.onward)
    return visit.go(form.onward, "Undone." if what == "undo" else "Redone.", of_last=True)


def _save(visit: Visit, pending: Pending, *, anyway: bool) -> Response:
    review, session = visit.engine.review, visit.session
    decide = partial(review.decide, pending.correction, operator=session.operator, seen=pending.seen, anyway=anyway)
    action = visit.services.answering.submit(decide).result()
    session.last = action.id, link("/", entry=action.entries[0]) if action.entries else pending.onward
    entries = visit.engine.journal.get_many(action.entries)
    is_lost = action.teaches and action.kind != "supply" and not any(entry.question for entry in entries)
    notice = "Saved." + " The words are not kept, so later questions cannot learn from this." * is_lost
    return visit.go(pending.onward, notice, of_last=True)


def _pending(visit: Visit, id: str) -> Pending:
    if pending := visit.session.pending.get(id):
        return pending
    raise HTTPException(404, "That preview is closed. History shows whether its decision was saved.")


def _typed(correction: Correction) -> dict[str, str]:
    return {"text": correction.text, "title": correction.title, "about": correction.about or ""}


def _lines(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
