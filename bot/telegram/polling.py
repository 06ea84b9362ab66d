"""Long polling that confirms an update only once it is stored."""

from functools import partial

from telegram import Bot

from bot.telegram.api import insist
from bot.telegram.intake import UPDATE_TYPES, Intake
from bot.telegram.monitoring import Health

POLL_SECONDS = 20


async def poll(bot: Bot, intake: Intake, health: Health) -> None:
    offset = None
    with health.polling():
        await insist("turn the webhook off", bot.delete_webhook)
        while True:
            fetch = partial(bot.get_updates, offset, timeout=POLL_SECONDS, allowed_updates=UPDATE_TYPES)
            updates = await insist("fetch updates", fetch)
            for update in updates:
                await intake.accept(update)
            health.heard_from_telegram()
            # The next call confirms these. After that the offset is dropped, as Telegram may restart its numbering.
            offset = updates[-1].update_id + 1 if updates else None
