"""Finds what was taken, of which medicine and over how long. engine.language.quantities reads the numbers."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

from engine.concepts.mentions import finder
from engine.concepts.vocabulary import concept
from engine.language.expressions import Expression, expressions
from engine.language.notation import folded
from engine.language.quantities import read_quantities
from engine.language.scope import Scope
from engine.language.wordings import Matcher, word_lists
from engine.screen.excess import DAY, WAKING_HOURS, ingredients_of, limit_of, listed
from engine.screen.model import Dose

MEDICINE, COLD_REMEDY = "medicine", "cold and flu remedy"
WEEK = 7 * DAY
NOUN_WITHIN = 4
MOST_COUNTED = 100
LONGEST_SENTENCE = 80
LEAST_STRENGTH = 5
ML_A_TABLET = 10  # About as much of most liquids holds one tablet's worth.
OWN = re.compile(r"(?<!all )(?<!of )\b(?:my|his|her|usual|normal|regular|daily|morning|evening|nightly) $")
ANOTHERS = re.compile(r"\b(?:my|our|adults?|(?:mum|mom|dad|mother|father|gran|nan|wife|husband|aunt|uncle)[a-z]*'?s)\b")
NO_COUNT_AFTER = ("at", "/", ":", MEDICINE, "since", "im", "hes", "shes", "is", "aged")
VAGUE_PERIOD = re.compile(r"(?P<few>\b(?:a )?few )|\b(?:last|past) (?=hour|day|week)")
PERIOD_OPENS = ("in", "over", "within", "across", "last", "past")
AFTER_A_COUNT = (".", "since", "today", "already", "so", "in", "this", "over", "tonight", "altogether", "at")
EVERY = re.compile(r"every ([1-8]) (?:hour|hr|h\b)")
STRENGTHS = re.compile(r"of (?:the |my |those )?\d")  # "18 of the 500s".
NO_NOUN = (",", ".", "and", "then", "but", "plus", "at", "in", "for", "with", "to", "or")


@cache
def _matcher() -> Matcher:
    return Matcher(listed().wordings, word_lists())


def doses_in(scope: Scope, *, goes_on: bool = False, medicine: str = "") -> Iterator[tuple[int, Dose]]:
    """Each with its place. If the message `goes_on` from one that told of tablets, "and six more" needs no verb.

    Where a `medicine` is being spoken of, "I've had 18" needs no noun.
    """
    stops = [-1, *(position for position, word in enumerate(scope.words) if word == ".")]
    verbs = {cue.span.start for cue in _matcher().find(scope.words) if cue.name in ("at_once", "so_far", "elapsed")}
    for before, stop in pairwise(stops):
        for start in range(before + 1, stop, LONGEST_SENTENCE):
            positions = range(start, min(stop, start + LONGEST_SENTENCE))
            if goes_on or not verbs.isdisjoint(positions):
                for found in _Sentence(scope, positions, medicine).doses(goes_on=goes_on):
                    goes_on = True
                    yield found


def _as_tablets(liquid: Expression, medicine: str) -> float:
    if any(not concept(each).above.keys().isdisjoint(listed().drinks) for each in ingredients_of(medicine) if each):
        return 0
    last = liquid.amounts[-1]
    return last.number * listed().millilitres.get(last.spelling.removesuffix("s").removesuffix("ful"), 0) / ML_A_TABLET


def _hours_in(phrase: str) -> float | None:
    """The length of the period that a phrase opens with: "in 3 hours", "over the last hour"."""
    phrase = VAGUE_PERIOD.sub(lambda vague: "3 " if vague["few"] else f"{vague[0]}1 ", phrase)
    found = next((each for each in read_quantities(phrase) if each.measure == "duration"), None)
    before, _, after = phrase.partition(found.text) if found else ("", "", "")
    if not found or len(before.split()) > NOUN_WITHIN or after.startswith(" ago"):
        return None
    return round(DAY * (found.high or found.low or 0), 3)


class _Sentence:
    def __init__(self, scope: Scope, positions: range, spoken_of: str) -> None:
        self._scope, self._start, self._spoken_of = scope, positions.start, spoken_of
        self._placed = scope.placed[positions.start : positions.stop]
        offset = self._placed[0].start
        self._offset, self._text = offset, folded(scope.text[offset : self._placed[-1].end])
        self._amounts: dict[int, Expression] = {}
        for amount in expressions(self._text):
            self._amounts.setdefault(self._position(amount.amounts[0].start), amount)
        self._medicines = {
            position: mention.concept
            for mention in finder().find(scope.text[offset : self._placed[-1].end])
            if concept(mention.concept).kind in ("medicine", "class")
            for position, word in enumerate(self._placed)
            if mention.start <= word.start - offset < mention.end
        }
        self._words = [MEDICINE if at in self._medicines else word.text for at, word in enumerate(self._placed)] + ["."]
        self._cues: dict[str, set[int]] = defaultdict(set)
        for cue in _matcher().find(self._words):
            self._cues[cue.name].update(cue.span)
        if self._words[0] == "and":
            self._cues["more"].add(0)

    def doses(self, *, goes_on: bool) -> Iterator[tuple[int, Dose]]:
        verbs = sorted(filter(self._is_so, (self._cues["at_once"] | self._cues["so_far"]) - self._cues["not_taking"]))
        has_verb = self._cues["at_once"] or self._cues["so_far"]
        goes_on |= not has_verb and bool(self._cues["elapsed"])
        is_verbless = not has_verb and goes_on and self._leans_on_the_last()
        if not verbs and not is_verbless:
            return
        first = verbs[0] if verbs else 0
        asking = (at for at in self._cues["asking"] if at > first or not verbs)
        end = min(asking, default=len(self._placed))
        counted = list(self._counted(first, end, goes_on=goes_on))
        starts = [*(span.start for span, *_ in counted), end]
        for number, (span, dose) in enumerate(counted):
            clause = range(span.start if number else 0, starts[number + 1])
            is_more = self._has("more", clause) or any(
                word in ("at", "ago") for word in self._words[span.stop : clause.stop]
            )
            adds = (is_more or number > 0) and not self._has("in_all", clause)
            hours = self._hours(clause, verb=max((at for at in verbs if at <= span.start), default=None))
            if gap := self._gap_after(span):
                times, hours = WAKING_HOURS // gap + 1, DAY
                often = range(span.start, span.stop + 3)
                _, dose = self._dose(often, dose.medicine, dose.count * times, dose.mg and dose.mg * times)
            is_today = not self._has("yesterday", clause) and (hours or 0) <= DAY
            yield self._start + span.start, replace(dose, hours=hours, is_today=is_today, adds=adds)

    def _gap_after(self, span: range) -> int:
        """The hours in "3 every 4 hours". A waking day of that is the least that it comes to."""
        gap = EVERY.match(" ".join(self._words[span.stop : span.stop + 3]))
        return int(gap[1]) if gap else 0

    def _position(self, offset: int) -> int:
        """Of the first word that ends after an offset in the sentence."""
        return bisect_right(self._placed, self._offset + offset, key=lambda word: word.end)

    def _dose(self, span: range, medicine: str, count: float, mg: float | None = None) -> tuple[range, Dose]:
        start, end = self._placed[span.start].start, self._placed[span[-1]].end
        verb = max((at for at in self._cues["at_once"] | self._cues["so_far"] if at < span.start), default=None)
        lead = start if verb is None or span.start - verb > NOUN_WITHIN else self._placed[verb].end
        return span, Dose(
            medicine,
            count,
            self._scope.text[start:end],
            is_eaten=self._has("eaten", span),
            is_anothers=bool(ANOTHERS.search(folded(self._scope.text[lead:end]))),
            mg=mg,
        )

    def _leans_on_the_last(self) -> bool:
        return bool(self._cues["more"] or self._cues["how_many"] or self._cues["elapsed"])

    def _counted(self, position: int, end: int, *, goes_on: bool) -> Iterator[tuple[range, Dose]]:
        while position < end:
            found = self._count(position, goes_on=goes_on) or self._uncounted(position, goes_on=goes_on)
            is_near = goes_on or position in self._medicines or self._follows_a_verb(position)
            if found and is_near and self._is_so(position) and position not in self._cues["not_taking"]:
                goes_on = True
                yield found
            position = found[0].stop if found else position + 1

    def _follows_a_verb(self, position: int) -> bool:
        before = range(position - NOUN_WITHIN, position + 1)
        return self._has("at_once", before) or self._has("so_far", before)

    def _count(self, start: int, *, goes_on: bool) -> tuple[range, Dose] | None:
        amount = self._amounts.get(start)
        if amount is None or self._words[start - 1] in NO_COUNT_AFTER:
            return None
        if self._words[start - 1] == "of" and start - 2 in self._amounts:  # "One of the 28".
            return None
        after = self._after(amount)
        if not amount.unit and after in self._cues["unit"]:
            return None
        nouns = self._nouns(after)
        medicine = next((self._medicines[at] for at in nouns if at in self._medicines), "")
        if not medicine and not self._cues["sachets"].isdisjoint(nouns):
            medicine = self._sachet(nouns[-1])
        is_more = self._words[after] == "more" or self._words[start - 1] in ("another", "then")
        is_tablets = bool(amount.unit and amount.unit.kind == "tablets")
        is_bare = (
            bool(self._spoken_of) and not amount.unit and self._follows_a_verb(start) and self._ends_a_count(after)
        )
        if not (nouns or is_tablets or is_bare) and not (goes_on and is_more and not self._is_measured(after)):
            return None
        span = range(start, nouns[-1] + 1 if nouns else after + (self._words[after] == "more"))
        if not span:  # "½" is no word.
            return None
        medicine = medicine or self._named_before(start) or self._spoken_of
        if amount.unit and amount.unit.kind == "measured_out":
            is_of_medicine = self._words[after] in ("of", MEDICINE) and MEDICINE in self._words[after : after + 2]
            count = _as_tablets(amount, medicine) if is_of_medicine or not nouns else 0
            return self._dose(span, medicine, count) if count else None
        # "20 sertraline" and "six more" leave out the word that makes them a count.
        said = self._text[amount.amounts[0].start : self._placed[span[-1]].end - self._offset]
        alone = self._text[amount.amounts[0].start : amount.end]
        read = {each.measure: each.high or each.low for each in read_quantities(f"took {said}")}
        if not amount.unit and "tablets" not in read:
            if not self._counts(amount, span, medicine):
                return self._dose(span, medicine, 0, amount.amounts[-1].number)
            read |= {each.measure: each.high or each.low for each in read_quantities(f"took {alone} tablets")}
        count, mg = read.get("tablets") or 0, read.get("dose")
        return self._dose(span, medicine, count, mg and mg * (count or 1)) if count or mg else None

    def _ends_a_count(self, position: int) -> bool:
        """What follows the number names nothing else that could be counted."""
        is_strength = STRENGTHS.match(" ".join(self._words[position : position + 4]))
        return self._words[position] in (*AFTER_A_COUNT, "every") or bool(is_strength)

    def _after(self, amount: Expression) -> int:
        """Where what is counted is named: past any strength, as in "20 x 500 mg", but at "tablets"."""
        if amount.unit and amount.unit.kind == "tablets":
            return self._position(amount.end - 1)
        after = self._position(amount.end)
        strength = self._amounts.get(after + (self._words[after] in ("x", "of")))
        is_strength = strength and strength.unit and strength.unit.kind == "dose" and not amount.unit
        return self._position(strength.end) if strength and is_strength else after

    def _counts(self, amount: Expression, span: range, medicine: str) -> bool:
        """The number in "500 metformin" and "my 50 sertraline" is a strength. In doubt it is a count."""
        number = amount.amounts[-1].number
        if self._has("tablets", span) or number < LEAST_STRENGTH or self._words[span.start + 1] in ("of", "more", "x"):
            return True
        if any(number < (limit_of(each).mg or 0) / 5 for each in ingredients_of(medicine)):
            return True
        if number > MOST_COUNTED or number % 1:
            return False
        is_pack = number % 7 == 0 and number % 5 != 0  # "My 28 sertraline" is a month's supply.
        is_routine = OWN.search(self._text, 0, amount.start) or self._has("routine", range(span.stop, span.stop + 3))
        return is_pack or not is_routine or bool(self._cues["not_routine"])

    def _uncounted(self, start: int, *, goes_on: bool) -> tuple[range, Dose] | None:
        """ "Plus cold sachets" is at least one."""
        is_added = goes_on and not {"plus", "and", "some", "took", "taken", "had"}.isdisjoint(self._words[:start][-3:])
        medicine = self._sachet(start) if start in self._cues["sachets"] else self._medicines.get(start, "")
        if not medicine and start in self._cues["tablets"]:
            unnamed = self._dose(range(start, start + 1), "", 0)
            return unnamed if unnamed[1].is_anothers else None
        if not medicine or self._medicines.get(start - 1) == medicine:
            return None
        is_remedy = COLD_REMEDY in concept(medicine).above
        first = start - (self._words[start - 1] in ("cold", "flu"))
        stop = max(self._nouns(start), default=start) + 1
        count = MOST_COUNTED if start in self._cues["excess"] else int(is_remedy and is_added)
        return self._dose(range(first, stop), medicine, count)

    def _nouns(self, start: int) -> list[int]:
        """The words that name what is counted: the "metformin tablets" of "40 of my metformin tablets"."""
        found: list[int] = []
        for position in range(start, len(self._placed)):
            is_noun = position in self._medicines or position in self._cues["tablets"] | self._cues["sachets"]
            is_other = self._words[position] in NO_NOUN or position in self._amounts
            if is_noun:
                found.append(position)
            elif is_other or position >= start + NOUN_WITHIN - 1 or (found and self._words[position] != "of"):
                break
        return found

    def _sachet(self, position: int) -> str:
        return COLD_REMEDY if {"cold", "flu"} & set(self._words[:position][-3:]) else ""

    def _named_before(self, position: int) -> str:
        return self._medicines.get(max((at for at in self._medicines if at < position), default=-1), "")

    def _is_measured(self, position: int) -> bool:
        """ "Six more hours" is a time, and "six more an hour later" a count."""
        position += self._words[position] == "more"
        return position in self._cues["unit"] and self._words[position + 1] not in ("later", "after", "ago")

    def _hours(self, clause: range, *, verb: int | None) -> float | None:
        for at in (at for at in clause if self._words[at] in PERIOD_OPENS):
            period = self._text[self._placed[at].start - self._offset : self._placed[clause[-1]].end - self._offset]
            if hours := _hours_in(period):
                return hours
        if self._has("many_days", clause) and not self._has("together", clause):
            return WEEK
        if self._has("a_day", clause) and not self._has("together", clause):
            return DAY
        is_now = self._has("together", clause) or self._has("more", clause)
        return 0 if is_now or verb in self._cues["at_once"] else None

    def _has(self, cue: str, clause: range) -> bool:
        return not self._cues[cue].isdisjoint(clause)

    def _is_so(self, position: int) -> bool:
        word = self._placed[position]
        return self._scope.status_at(word.start, word.end)[0] in ("present", "longstanding")
