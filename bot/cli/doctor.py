"""`dectsup doctor`: checks all that the bot needs. It is safe to run beside a running bot."""

import argparse
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from bot.cli.serve import EMPTY_LIBRARY, check_token
from engine.errors import DecTSupError
from engine.settings import Settings

if TYPE_CHECKING:
    from bot.cli.main import Subparsers

Finding = tuple[Literal["ok", "warning", "failed"], str]
Findings = Iterator[Finding]


def register(subparsers: "Subparsers") -> None:
    parser = subparsers.add_parser("doctor", help="check the configuration, models, library, Redis and token")
    parser.set_defaults(run=run)


def run(_: argparse.Namespace, settings: Settings) -> int:
    from redis import RedisError

    checks: dict[str, Callable[[Settings], Findings]] = {
        "configuration": _configuration,
        "models": _models,
        "large model": _large_model,
        "library": _library,
        "redis": _redis,
        "token": _token,
    }
    failed = False
    for name, check in checks.items():
        findings: list[Finding] = []
        try:
            findings.extend(check(settings))
        except (DecTSupError, OSError, RedisError) as error:
            findings.append(("failed", str(error)))
        for verdict, detail in findings:
            print(f"{verdict:<8} {name:<14} {detail}", flush=True)
            failed |= verdict == "failed"
    return int(failed)


def _configuration(settings: Settings) -> Findings:
    yield "ok", f"The home is {settings.home}."
    if not settings.privacy.key and settings.privacy.key_file.resolve().is_relative_to(settings.home.resolve()):
        yield "failed", "The encryption key is inside the data folder. Move it, and set privacy.key_file."
    if settings.emergency.country == "any" and not settings.emergency.number:
        yield "warning", "Notices give general emergency numbers. Set emergency.country to give yours."
    if not settings.telegram.operator:
        yield "warning", "/privacy does not say who runs the bot. Set telegram.operator."


def _models(settings: Settings) -> Findings:
    from engine.models.models import Models
    from engine.models.syntax import load_pipeline

    models = Models(settings.models.folder)
    models.load_all()
    models.embed(["A check."])
    load_pipeline(settings.models.folder)
    if settings.voice.max_seconds:
        _hear_nothing(settings)
    yield "ok", f"All load from {settings.models.folder}."


def _hear_nothing(settings: Settings) -> None:
    import asyncio

    from engine.speech.transcriber import Transcriber

    async def listen() -> None:
        transcriber = Transcriber(settings.voice, settings.models.folder)
        await transcriber.hear(b"")
        await transcriber.close()

    asyncio.run(listen())


def _large_model(settings: Settings) -> Findings:
    if not (name := settings.large_model.name):
        return
    from contextlib import closing

    from engine.choosing.client import LargeModel
    from engine.choosing.destination import outside_destination

    if destination := outside_destination(settings.large_model):
        yield "warning", f"People's words go to {destination}, off this machine. /start and /privacy tell them so."
    with closing(LargeModel(settings.large_model)) as model:
        is_right = model.check()
    if is_right:
        yield "ok", f"{name} replies{'' if destination else ', on this machine'}."
    else:
        yield "warning", f"{name} replies, but got an easy choice wrong. It will make answers worse."


def _library(settings: Settings) -> Findings:
    from engine.library.catalogue import list_documents
    from engine.library.folder import Folder
    from engine.library.library import open_library
    from engine.library.recipes import is_outdated

    records = list_documents(settings)
    if not records:
        raise DecTSupError(EMPTY_LIBRARY)
    if is_outdated(Folder.of(settings)):
        yield "warning", "Another version analysed it, so the next start will be slow. Run `dectsup library upgrade`."
    else:
        library = open_library(settings)
        for entry in library.entries:
            library.compiled(entry.id)
    yield "ok", f"Documents: {len(records):,}."
    if not settings.telegram.clinicians and any(record.entry.audience == "clinician" for record in records):
        yield "warning", "Some documents are for clinicians, and nobody may see them. Set telegram.clinicians."


def _redis(settings: Settings) -> Findings:
    from redis import RedisError

    from bot.telegram.inbox import SET_ASIDE
    from engine.journal.connection import check_writable, explain
    from engine.journal.journal import open_journal
    from engine.journal.repair import COPIES

    client: Any = open_journal(settings).redis  # Opening it also checks its version and the encryption key.
    with client:
        state = client.info()
        yield "ok", f"Version {state['redis_version']}, {'by URL' if settings.redis.url else 'embedded'}."
        try:
            check_writable(client)
        except RedisError as error:
            yield "failed", explain(error, settings)
        if state["maxmemory"] and not settings.privacy.journal_days:
            yield "warning", "The journal will fill Redis's maxmemory in time. Set privacy.journal_days."
        if any((copies := settings.home / "redis" / COPIES).glob("*")):
            yield "warning", f"Its file was repaired. Erasure does not reach the originals, so delete {copies}."
        if not state["aof_enabled"]:
            yield "failed", "A restart would lose waiting messages. Set `appendonly yes`."
        if state["maxmemory_policy"] != "noeviction":
            yield "failed", "A full server would drop waiting messages. Set `maxmemory-policy noeviction`."
        if count := client.xlen(SET_ASIDE):
            yield "warning", f"Messages set aside after repeated failures: {count}. The log of `serve` says where."
        if not _syncs_always(client):
            yield "warning", "A power cut could lose a second of messages, unless `appendfsync always` is set."


def _syncs_always(client: Any) -> bool:
    from redis import ResponseError

    try:
        return bool(client.config_get("appendfsync")["appendfsync"] == "always")
    except ResponseError:  # Hosted servers often hide their configuration.
        return False


def _token(settings: Settings) -> Findings:
    import asyncio

    from telegram import WebhookInfo
    from telegram.error import InvalidToken, TelegramError

    from bot.telegram.api import REJECTED, explain, open_bot
    from bot.telegram.webhook import delivery_error

    check_token(settings)

    async def look() -> tuple[str, WebhookInfo]:
        async with open_bot(settings.telegram) as bot:
            return bot.username, await bot.get_webhook_info()

    try:
        username, webhook = asyncio.run(look())
    except InvalidToken:
        raise DecTSupError(REJECTED) from None
    except TelegramError as error:
        raise DecTSupError(f"{explain(error)}.") from None
    yield "ok", f"Telegram knows it as @{username}."
    if failure := delivery_error(webhook):
        yield "failed", failure
    if webhook.url and webhook.url != settings.telegram.webhook_url:
        yield (
            "warning",
            "Telegram is delivering to a webhook that is not telegram.webhook_url. `serve` will replace it.",
        )
