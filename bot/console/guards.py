"""What every request must pass, and the headers that every response gets."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from engine.settings import ConsoleSettings

LOOPBACK = ("127.0.0.1", "localhost", "::1")
MAX_BODY_BYTES = 1_000_000
UPLOAD = "/documents/upload"
MAX_UPLOAD_BYTES = 25_000_000
TOO_LARGE = (
    f"The file is over {MAX_UPLOAD_BYTES // 1_000_000} MB, so nothing was uploaded. "
    "Split it, or have it added with `dectsup library add`."
)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
        " form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, settings: ConsoleSettings) -> None:
        self._app, self._public = app, (settings.url or "").rstrip("/").lower()
        self._names = {*LOOPBACK, settings.host.lower(), urlsplit(self._public).hostname}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received, is_upload = 0, scope["path"] == UPLOAD

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if is_upload and received > MAX_UPLOAD_BYTES + MAX_BODY_BYTES:
                raise HTTPException(413, TOO_LARGE)
            if not is_upload and received > MAX_BODY_BYTES:
                raise HTTPException(413, f"The request is over {MAX_BODY_BYTES:,} bytes. Send a shorter one.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                keeping = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update({**HEADERS, "Cache-Control": keeping})
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        app = PlainTextResponse(refusal, 403) if refusal else self._app
        return await app(scope, receive_within_limit, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        # A page elsewhere can point its own name at this machine, and then counts as the same origin.
        if re.sub(r":\d+$", "", host).strip("[]") not in self._names:
            return "The console does not go by that name. To use it, put the address in console.url."
        foreign = headers.get("origin") not in (None, f"http://{host}", f"https://{host}", self._public)
        foreign |= headers.get("sec-fetch-site") in ("cross-site", "same-site")
        follows_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
        return "Requests from other sites are refused." if foreign and not follows_link else None
