"""Long polling that confirms an update only once it is stored."""

from functools import partial

from telegram import Bot

from bot.telegram.api import insist
from bot.telegram.intake import Intake
from bot.telegram.monitoring import Health
from bot.telegram.updates import UPDATE_TYPES, read_update

POLL_SECONDS = 20


async def poll(bot: Bot, intake: Intake, health: Health, timeout_seconds: float) -> None:
    offset = None
    with health.polling():
        await insist("turn the webhook off", bot.delete_webhook)
        while True:
            # Not `get_updates`, where one update that cannot be parsed fails its whole batch, again and again.
            query = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": UPDATE_TYPES}
            fetch = partial(bot.do_api_request, "getUpdates", query, read_timeout=POLL_SECONDS + timeout_seconds)
            updates = await insist("fetch updates", fetch)
            await intake.accept([update for raw in updates if (update := read_update(raw, bot))])
            health.heard_from_telegram()
            # The next call confirms these. After that the offset is dropped, as Telegram may restart its numbering.
            offset = updates[-1]["update_id"] + 1 if updates else None
