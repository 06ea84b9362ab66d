"""Starts the console."""

import socket
import sys
from urllib.parse import urlencode

import uvicorn

from bot.console.app import create_app
from bot.console.guards import LOOPBACK
from bot.console.services import Services
from bot.console.templating import compile_templates
from bot.console.trees import prepare_largest
from bot.telegram.listening import bind
from engine.answering.reply import Request
from engine.api import Engine
from engine.conversation.model import Conversation
from engine.errors import DecTSupError


def serve(engine: Engine, port: int, operator: str | None) -> None:
    settings, services = engine.settings.console, Services(engine, operator)
    with listen(settings.host, port) as listener:
        _ = engine.library, engine.review, engine.chooser  # What will not do is reported here, not on a page.
        compile_templates()
        prepare_largest(engine.library)
        engine.warm_up()
        services.answering.submit(
            engine.respond, Request("How long does a cough last?"), Conversation(), large_model=False
        )  # Loads models.
        services.answering.submit(engine.review.queue)  # Embeds the waiting questions before a page needs them.
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
        own = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        address = (settings.url or own).rstrip("/")
        # A secret from the settings lasts, so it stays out of the output, which may be a log.
        token = "each operator's own" if services.access.accounts.all() else settings.token and "as in console.token"
        link = address if token else f"{address}/login?{urlencode({'token': services.access.token})}"
        print(f"Console:     {link}")
        print(f"Login token: {token or services.access.token}")
        print(f"API:         {address}/docs")
        print(f"API key:     {'as in console.api_key' if settings.api_key else services.access.api_key}", flush=True)
        if settings.host not in LOOPBACK:
            print(
                "Other machines can reach this port, without encryption. Put an HTTPS proxy before it.", file=sys.stderr
            )
        web_server(services).run([listener])


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = bind(host, port)
    except OSError as error:
        raise DecTSupError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Give another --port, or check console.host."
        ) from None
    # Without this, a reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server(services: Services) -> uvicorn.Server:
    """It keeps no access log, since an address can hold the token or the words of a search."""
    return uvicorn.Server(
        uvicorn.Config(
            create_app(services),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
    )
