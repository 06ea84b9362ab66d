"""The box for trying a question. A trial stays out of the journal, and so of the charts, unless it is sent there."""

import time
from typing import Annotated

from fastapi import APIRouter, Form, Response

from bot.console.access import Trial
from bot.console.desk import SignedIn
from bot.console.templating import link
from bot.protocol import require_question
from engine.answering.reply import Conversation, Request, Role

router = APIRouter(prefix="/try")


@router.get("")
def show(visit: SignedIn) -> Response:
    return visit.page("try.html", trials=visit.session.trials)


@router.post("")
def ask(
    visit: SignedIn,
    text: Annotated[str, Form()] = "",
    role: Annotated[Role, Form()] = "patient",
    continues: Annotated[bool, Form()] = False,
) -> Response:
    earlier = visit.session.trials if continues else []
    conversation = earlier[-1].turn.conversation if earlier else Conversation()

    def answer() -> Trial:
        started, request = time.perf_counter(), Request(require_question(text), role=role)
        turn = visit.engine.respond(request, conversation)
        return Trial(text, role, turn, 1000 * (time.perf_counter() - started))

    with visit.attempt("/try"):
        visit.session.trials = [*earlier, visit.desk.answering.submit(answer).result()]
    return visit.go("/try")


@router.post("/review")
def send_to_review(visit: SignedIn) -> Response:
    if not visit.session.trials:
        return visit.go("/try")
    trial = visit.session.trials[-1]
    entry = visit.engine.journal.record(
        trial.turn, channel="console", keep_text=True, milliseconds=trial.milliseconds, role=trial.role
    )
    return visit.go(link("/", entry=entry, alone=1))
