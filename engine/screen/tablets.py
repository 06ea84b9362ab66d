"""Reads how many tablets were taken, of any medicine."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from engine.concepts.mentions import finder
from engine.concepts.vocabulary import concept
from engine.language.scope import Scope
from engine.language.wordings import Matcher, word_lists
from engine.screen.excess import DAY, ingredients_of, limit_of, listed
from engine.screen.model import Dose

MEDICINE, COLD_REMEDY = "medicine", "cold and flu remedy"
WEEK = 7 * DAY
NOUN_WITHIN = 4
MOST_COUNTED = 100
LONGEST_SENTENCE = 80
STRENGTH = r"(?: (?:x )?(?P<mg>[\d.]+) mg)?"
COUNTED = re.compile(rf"(?P<count>[\d.]+)(?: (?P<unit>mg|g|grams?))?(?: of)?{STRENGTH}")
PERIOD = re.compile(
    r"\b(?:in|over|within|across|last|past) (?:(?:about|under|only|just|less than|space of) )?"
    r"(?P<many>[\d.]+ |few |couple of )?"
    r"(?P<unit>minute|hour|day|week)s?\b(?! ago)"
)
HOURS = {"minute": 1 / 60, "hour": 1, "day": DAY, "week": WEEK}
NO_NOUN = (",", ".", "and", "then", "but", "plus", "at", "in", "for", "with", "to", "or")


@cache
def _matcher() -> Matcher:
    return Matcher(listed().wordings, word_lists())


def doses_in(scope: Scope, *, goes_on: bool = False) -> Iterator[tuple[int, Dose]]:
    """Each with its place. If the message `goes_on` from one that told of tablets, "and six more" needs no verb."""
    stops = [-1, *(position for position, word in enumerate(scope.words) if word == ".")]
    verbs = {cue.span.start for cue in _matcher().find(scope.words) if cue.name in ("at_once", "so_far")}
    for before, stop in pairwise(stops):
        for start in range(before + 1, stop, LONGEST_SENTENCE):
            positions = range(start, min(stop, start + LONGEST_SENTENCE))
            if goes_on or not verbs.isdisjoint(positions):
                for found in _Sentence(scope, positions).doses(goes_on=goes_on):
                    goes_on = True
                    yield found


class _Sentence:
    def __init__(self, scope: Scope, positions: range) -> None:
        self._scope, self._start = scope, positions.start
        self._placed = scope.placed[positions.start : positions.stop]
        offset = self._placed[0].start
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
        is_verbless = not (self._cues["at_once"] or self._cues["so_far"]) and goes_on and self._leans_on_the_last()
        if not verbs and not is_verbless:
            return
        first = verbs[0] if verbs else 0
        asking = (at for at in self._cues["asking"] if at > first or not verbs)
        end = min(asking, default=len(self._placed))
        counted = list(self._counted(first, end, goes_on=goes_on))
        starts = [*(span.start for span, *_ in counted), end]
        for number, (span, medicine, count) in enumerate(counted):
            clause = range(span.start if number else 0, starts[number + 1])
            is_more = self._has("more", clause) or any(
                word in ("at", "ago") for word in self._words[span.stop : clause.stop]
            )
            adds = (is_more or number > 0) and not self._has("in_all", clause)
            hours = self._hours(clause, verb=max((at for at in verbs if at <= span.start), default=None))
            is_today = not self._has("yesterday", clause) and (hours or 0) <= DAY
            words = self._scope.text[self._placed[span.start].start : self._placed[span[-1]].end]
            yield (
                self._start + span.start,
                Dose(medicine, count, words, hours, is_today, adds, self._has("eaten", span)),
            )

    def _leans_on_the_last(self) -> bool:
        return bool(self._cues["more"] or self._cues["how_many"])

    def _counted(self, position: int, end: int, *, goes_on: bool) -> Iterator[tuple[range, str, float]]:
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

    def _count(self, start: int, *, goes_on: bool) -> tuple[range, str, float] | None:
        match = self._words[start][0].isdigit() and COUNTED.match(" ".join(self._words[start : start + 6]))
        if not match or self._words[start - 1] in (
            "at",
            "/",
            ":",
            MEDICINE,
            "since",
            "im",
            "hes",
            "shes",
            "is",
            "aged",
        ):
            return None
        if self._words[start - 1] == "of" and self._words[start - 2][0].isdigit():  # "One of the 28".
            return None
        after = start + len(match[0].split())
        if after in self._cues["unit"] and not match["unit"]:
            return None
        nouns = self._nouns(after)
        medicine = next((self._medicines[at] for at in nouns if at in self._medicines), "")
        if not medicine and not self._cues["sachets"].isdisjoint(nouns):
            medicine = self._sachet(nouns[-1])
        is_more = self._words[after] == "more" or self._words[start - 1] in ("another", "then")
        if not nouns and not (goes_on and is_more and not self._is_measured(after + (self._words[after] == "more"))):
            return None
        count, strength = (
            float(match["count"]),
            next(filter(None, (limit_of(i).mg for i in ingredients_of(medicine))), 0),
        )
        # "500 metformin" is a strength.
        unit = match["unit"] or ("mg" if count > MOST_COUNTED and self._cues["tablets"].isdisjoint(nouns) else "")
        if unit:
            count = count * (1 if unit == "mg" else 1000) / strength if strength else 0
        elif match["mg"] and strength:
            count *= float(match["mg"]) / strength
        stop = nouns[-1] + 1 if nouns else after + (self._words[after] == "more")
        return range(start, stop), medicine or self._named_before(start), count

    def _uncounted(self, start: int, *, goes_on: bool) -> tuple[range, str, float] | None:
        """ "Plus cold sachets" is at least one."""
        is_added = goes_on and not {"plus", "and", "some", "took", "taken", "had"}.isdisjoint(self._words[:start][-3:])
        medicine = self._sachet(start) if start in self._cues["sachets"] else self._medicines.get(start, "")
        if not medicine or self._medicines.get(start - 1) == medicine:
            return None
        is_remedy = COLD_REMEDY in concept(medicine).above
        first = start - (self._words[start - 1] in ("cold", "flu"))
        stop = max(self._nouns(start), default=start) + 1
        count = MOST_COUNTED if start in self._cues["excess"] else int(is_remedy and is_added)
        return range(first, stop), medicine, count

    def _nouns(self, start: int) -> list[int]:
        """The words that name what is counted: the "metformin tablets" of "40 of my metformin tablets"."""
        found: list[int] = []
        for position in range(start, len(self._placed)):
            is_noun = position in self._medicines or position in self._cues["tablets"] | self._cues["sachets"]
            is_other = self._words[position] in NO_NOUN or self._words[position][0].isdigit()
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
        return position in self._cues["unit"] and self._words[position + 1] not in ("later", "after", "ago")

    def _hours(self, clause: range, *, verb: int | None) -> float | None:
        if period := PERIOD.search(" ".join(self._words[clause.start : clause.stop])):
            many = period["many"] or "1"
            return (float(many) if many[0].isdigit() else 3) * HOURS[period["unit"]]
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
