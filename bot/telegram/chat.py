"""One update's view of its chat, and the means to reply there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot import wording
from bot.telegram.cards import keyboard
from bot.telegram.layout import Section, pack, paragraphs
from bot.telegram.records import Button, Card, Incoming, Outgoing, Plan, Profile
from bot.telegram.screening import Screener
from bot.telegram.store import Store
from engine.settings import Settings


@dataclass(frozen=True)
class Chat:
    incoming: Incoming
    store: Store
    screener: Screener
    settings: Settings

    @property
    def id(self) -> int:
        return self.incoming.chat_id

    @property
    def cleared(self) -> bool:
        """Whether documents for clinicians are open to this person. Their chosen wording has no say in it."""
        return self.incoming.cleared

    @cached_property
    def profile(self) -> Profile:
        return self.store.profile(self.id)

    @property
    def card_id(self) -> str:
        """Of the buttons under the reply to this update."""
        return self.store.pseudonym(self.incoming.name)[:16]

    def say(
        self, sections: Sequence[Section], buttons: Sequence[Button] = (), sources: dict[str, str] | None = None
    ) -> Plan:
        messages = [Outgoing(html) for html in pack(sections)]
        if self.incoming.kind != "tap":
            messages[0] = replace(messages[0], reply_to=self.incoming.message_id)
        if not buttons:
            return Plan(tuple(messages))
        card = Card(tuple(buttons), sources or {})
        messages[-1] = replace(messages[-1], keyboard=keyboard(self.card_id, card))
        return Plan(tuple(messages), (self.store.keep_card(self.id, self.card_id, card),))

    def decline(self, text: str) -> Plan:
        """Whatever is not served gets the emergency number."""
        return self.say(paragraphs(text, wording.emergency_line(self.settings.emergency)))
