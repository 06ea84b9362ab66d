"""Tells when the tablets that one person took come to too many."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from engine.concepts.vocabulary import concept
from engine.language.vocabulary import load_yaml
from engine.screen.model import Dose

DAY = 24
WAKING_HOURS = 12  # A day's tablets may all fall within so many.


class Limit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    at_once: int
    a_day: int
    mg: int | None = None

    def over(self, hours: float) -> float:
        if hours > DAY:
            return self.a_day * hours / DAY + self.at_once
        return self.at_once + (self.a_day - self.at_once) * min(hours / WAKING_HOURS, 1)


class TabletFile(msgspec.Struct, forbid_unknown_fields=True):
    usual: Limit
    limits: dict[str, Limit]
    holding: dict[str, str]
    drinks: list[str]
    millilitres: dict[str, float]
    wordings: dict[str, list[str]]


@cache
def listed() -> TabletFile:
    return msgspec.convert(load_yaml(Path(__file__).with_name("tablets.yaml")), TabletFile)


def too_many(doses: Sequence[Dose]) -> tuple[Dose, ...]:
    """Those of one person's doses, oldest first, that come to more than is ordinary. Brands add up."""
    by_ingredient: dict[str, list[Dose]] = defaultdict(list)
    last = ""
    for dose in doses:
        last = dose.medicine or last
        for ingredient in ingredients_of(last):
            limit, taken = limit_of(ingredient), by_ingredient[ingredient]
            count = dose.mg / limit.mg if dose.mg and limit.mg else dose.count
            if count > limit.over(DAY if dose.hours is None else dose.hours):
                return (dose,)
            if dose.is_today:
                taken[:] = [
                    *(each for each in taken if dose.adds or each.medicine != last),
                    replace(dose, medicine=last, count=count),
                ]
                if sum(each.count for each in taken) > limit.a_day:
                    return tuple(taken)
    return ()


def ingredients_of(medicine: str) -> set[str]:
    if not medicine:
        return {""}
    known = concept(medicine)
    return {*known.ingredients, *(held for kind, held in listed().holding.items() if kind in known.above)} or {medicine}


def limit_of(ingredient: str) -> Limit:
    above, limits = concept(ingredient).above, listed().limits
    return limits.get(
        min(above.keys() & limits.keys(), key=lambda name: (above[name], name), default=""), listed().usual
    )
