"""Buttons: how a card is drawn, and what a tap on it means."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from telegram.constants import InlineKeyboardButtonLimit

from bot.telegram.layout import shorten
from bot.telegram.records import Button, Card, Keyboard
from bot.telegram.store import Store

LONGEST_LABEL = 60
ROW_CHARACTERS = 34  # What fits across a phone.
BUTTONS_IN_A_ROW = 3


@dataclass(frozen=True)
class Tap:
    card_id: str
    card: Card
    number: int

    @property
    def button(self) -> Button:
        return self.card.buttons[self.number]

    @property
    def repeated(self) -> bool:
        return _settled(self.card, self.number)

    @property
    def card_after(self) -> Card:
        return replace(self.card, chosen=(*self.card.chosen, self.number))


def read_tap(store: Store, chat_id: int, data: str) -> Tap | None:
    """None for data that matches no live button of this chat."""
    card_id, _, number = data[: InlineKeyboardButtonLimit.MAX_CALLBACK_DATA].partition(":")
    card = store.card(chat_id, card_id)
    if card is None or not number.isdecimal() or int(number) >= len(card.buttons):
        return None
    return Tap(card_id, card, int(number))


def keyboard(card_id: str, card: Card) -> Keyboard:
    """A settled group shows only its chosen button, ticked."""
    rows: list[list[tuple[str, str]]] = []
    previous = None
    for number, button in enumerate(card.buttons):
        chosen = number in card.chosen
        if _settled(card, number) and not chosen:
            continue
        key = (("✓ " if chosen else "") + shorten(button.label, LONGEST_LABEL), f"{card_id}:{number}")
        kind = "offer" if button.action == "tree" else button.action
        if kind == previous and _fits([*rows[-1], key]):
            rows[-1].append(key)
        else:
            rows.append([key])
        previous = kind
    return tuple(map(tuple, rows))


def _settled(card: Card, number: int) -> bool:
    group = card.buttons[number].group
    return any(chosen == number or (group and card.buttons[chosen].group == group) for chosen in card.chosen)


def _fits(row: Sequence[tuple[str, str]]) -> bool:
    """The buttons of a row are equally wide."""
    return len(row) <= BUTTONS_IN_A_ROW and len(row) * max(len(label) for label, _ in row) <= ROW_CHARACTERS
