"""What the pages share: the engine, the session of whoever is asking, and the templates."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse

from bot.console.access import Access, Notice, Session, matches
from bot.console.accounts import Accounts
from bot.console.guards import UPLOAD
from bot.console.templating import local, render
from engine.api import Engine
from engine.errors import DecTSupError
from engine.library.publishing import Publisher
from engine.review.describing import Described


class Services:
    def __init__(self, engine: Engine, operator: str | None) -> None:
        """`operator` is whom the printed link signs in."""
        self.engine, self.operator = engine, operator
        self.access = Access(engine.settings.console, Accounts(engine.journal.redis))
        self.publisher = Publisher(engine.settings)
        # Questions take turns on one thread, so that a busy API leaves the others to the pages.
        self.answering = ThreadPoolExecutor(1)


@dataclass(frozen=True)
class Visit:
    request: Request
    services: Services
    session: Session
    seen: int  # The revision of the decisions, read before all that the page shows.

    @property
    def engine(self) -> Engine:
        return self.services.engine

    def page(self, template: str, **values: Any) -> HTMLResponse:
        session, url = self.session, self.request.url
        notice, typed, session.notice, session.typed = session.notice, session.typed, None, {}
        shared: dict[str, Any] = {
            "session": session,
            "notice": notice,
            "typed": typed,
            "seen": self.seen,
            "last": self._last() if (notice.of_last if notice else url.path == "/") else None,
            "here": f"{url.path}?{url.query}" if url.query else url.path,
            "settings": self.engine.settings,
            "library": self.engine.library,
        }
        return render(template, **(shared | values))

    def go(
        self, address: str, notice: str | None = None, *, of_last: bool = False, keep_notice: bool = False
    ) -> RedirectResponse:
        if not keep_notice:
            self.session.notice = Notice(notice.strip(), of_last=of_last) if notice else None
        return RedirectResponse(local(address), 303)

    @contextmanager
    def attempt(self, back: str, **typed: str) -> Iterator[None]:
        """What the engine refuses leads back to the form, with the reason and with all that was typed."""
        try:
            yield
        except (DecTSupError, OSError) as error:
            self.session.notice, self.session.typed = Notice(str(error), problem=True), typed
            raise HTTPException(303, headers={"Location": local(back)}) from None

    def _last(self) -> Described | None:
        review, last = self.engine.review, self.session.last
        return (
            next((review.describe(action) for action in review.history() if action.id == last[0]), None)
            if last
            else None
        )


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and two consoles must not sign each other out."""
    return f"dectsup-{request.scope['server'][1]}"


def session_id(request: Request) -> str:
    return request.cookies.get(cookie_name(request), "")


async def _visit(request: Request) -> Visit:
    services = services_of(request)
    session = await run_in_threadpool(services.access.session, session_id(request))
    if session is None and request.url.path == UPLOAD:
        raise HTTPException(401)
    form = await request.form()
    request.state.unsent = form.get("text")  # Shown again if the request fails.
    if session is None:
        raise HTTPException(401)
    if request.method != "GET" and not matches(str(form.get("csrf")), session.csrf):
        raise HTTPException(403, "That form is out of date, and nothing was done. Go back and reload its page.")
    return Visit(request, services, session, await run_in_threadpool(services.engine.review.revision))


SignedIn = Annotated[Visit, Depends(_visit)]
