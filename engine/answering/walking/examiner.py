"""Test one document's premises against one person, in three values."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache

from engine.answering.reply import Status
from engine.case.meeting import Meeting, denial_of
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import ALLERGIES, concept
from engine.language.abbreviations import spelt_out
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.language.terms import terms
from engine.library.paths import PathIndex
from engine.question.question import SET_ASIDE, Question
from engine.trees.dimensions import EXCLUSIVE, INDICATION, MEDICINE, Choice
from engine.trees.model import Premise
from engine.trees.scores import Item, Score
from engine.trees.verdicts import OPPOSITE, Verdict, both, check, check_premise

SAME_WORDS, OPPOSITE_WORDS, RELATED = 0.65, 0.6, 0.3
GENERIC = frozenset(terms("patients people child children person use taking following feel any other time not unless"))
ALTERNATIVES = re.compile(r",|;|\bor\b|\(|\)|/|\bsuch as\b|\blike\b|\bfor example\b|\n")
AND = re.compile(r",? and (?=(?:the|you|your|it|they|have|are|is)\b)", re.I)
UNKNOWN = Verdict("unknown")


def share(weights: Mapping[str, float], found: Collection[str]) -> float:
    return sum(weight for term, weight in weights.items() if term in found) / (sum(weights.values()) + 0.2)


@lru_cache(maxsize=8192)
def _alternatives(text: str) -> list[tuple[frozenset[str], frozenset[str]]]:
    parts = (polarity(part) for part in ALTERNATIVES.split(text))
    return [(said - GENERIC, denied - GENERIC) for said, denied in parts if (said | denied) - GENERIC]


WITHOUT = re.compile(r"\b(?:no|without|not on|not taking|not receiving) (?:a |any )?(?:history of )?", re.I)


class Examiner:
    def __init__(self, index: PathIndex, question: Question, met: Mapping[str, Meeting]) -> None:
        self._index, self._question, self._met = index, question, met
        self._overlaps: dict[str, list[tuple[float, float]]] = {}
        self._chosen: dict[object, Verdict] = {}
        self._by_numbers: dict[Premise, Verdict | None] = {}

    @cached_property
    def quantities(self) -> tuple[Range, ...]:
        """The person's own, and the totals of the document's scores whose items they gave."""
        return (*self._question.quantities, *self.totals.values())

    def by_numbers(self, premise: Premise) -> Verdict | None:
        """A table's header is tested once, for all its cells."""
        if premise not in self._by_numbers:
            self._by_numbers[premise] = check_premise(premise, self.quantities)
        return self._by_numbers[premise]

    @cached_property
    def totals(self) -> dict[Score, Range]:
        given = {quantity.measure for quantity in self._question.quantities if quantity.unit == "points"}
        found = ((score, self._total(score)) for score in self._index.scores if not given & {score.measure, "score"})
        return {score: total for score, total in found if total}

    def items(self, score: Score) -> Iterator[tuple[Item, Verdict]]:
        return ((item, self._scored(item.premise)) for item in score.items)

    def _scored(self, item: Premise) -> Verdict:
        """In "Confusion (AMTS 8 or less)" either settles it. "Over 65, or heart failure" fails only if both do."""
        by_numbers, name = check_premise(item, self._question.quantities) or UNKNOWN, item.node.text.partition("(")[0]
        if any(
            r.measure in ("duration", "count") and self.status(name.replace(r.text, "")) != "met" for r in item.ranges
        ):
            by_numbers = UNKNOWN  # Five days of a cough are not five days in bed.
        is_measured = any(bounds.text in name for bounds in item.ranges)
        worded = [self.status(part) for part in (self._rest(item) if is_measured else [name]) if _alternatives(part)]
        if by_numbers.status != "met" and "met" in worded:
            return Verdict("met", self.words_for(item))
        if by_numbers.status == "not_met" and is_measured and "unknown" in worded:
            return UNKNOWN
        is_denied = worded == ["not_met"] and not (is_measured or by_numbers.is_decided)
        return Verdict("not_met", self.words_for(item)) if is_denied else by_numbers

    def _total(self, score: Score) -> Range | None:
        """From the least that it can be to the most. An item that was not given may go either way."""
        items = list(self.items(score))
        if 2 * sum(verdict.is_decided for _, verdict in items) < len(items):
            return None
        total = sum(item.points for item, verdict in items if verdict.status == "met")
        unknown = [item.points for item, verdict in items if not verdict.is_decided]
        low, high = total + sum(p for p in unknown if p < 0), total + sum(p for p in unknown if p > 0)
        facts = ", ".join(dict.fromkeys(verdict.fact for _, verdict in items if verdict.fact))
        return Range(score.measure, low, high, text=facts, unit="points")

    @cached_property
    def scope(self) -> Verdict:
        """Firm where the whole document is for someone else."""
        verdict = check(self._index.scope.ages, self._question.quantities) if self._index.scope else UNKNOWN
        return Verdict(verdict.status, verdict.fact, firm=verdict.firm and verdict.status == "not_met")

    def chosen(self, choice: Choice, aspect: str) -> Verdict:
        """Another value fails a branch only if the tree has a branch for it. Another medicine always does."""
        key = choice.dimension, choice.values, aspect
        if key not in self._chosen:
            self._chosen[key] = self._chosen_anew(choice, aspect)
        verdict = self._chosen[key]
        # "Seasonal depression" is no reason to rule out a seasonal disorder.
        is_echoed = (
            verdict.firm
            and choice.dimension == INDICATION
            and choice.premise
            and self.overlap(choice.premise)[0] > RELATED / 2
            and not any(name in concept(value).above for value in choice.values for name in self._set_aside)
        )
        is_loose = verdict.status == "met" and choice.dimension == INDICATION and self._is_narrower(choice)
        return UNKNOWN if is_echoed or is_loose else verdict

    @cached_property
    def _set_aside(self) -> set[str]:
        return {fact.concept for fact in self._question.facts if fact.weight <= SET_ASIDE}

    def _is_narrower(self, choice: Choice) -> bool:
        """An ear infection is an infection, but it does not meet "mycobacterial infections"."""
        text = choice.premise.node.text if choice.premise else ""
        met = [each for each in named_in(text) if each.concept in choice.values and each.concept in self._met]
        return bool(met) and all(
            self._met[each.concept].steps
            and len(concept(each.concept).above) == 1
            and self._is_qualified(text[: each.start])
            for each in met
        )

    def _is_qualified(self, before: str) -> bool:
        return (
            bool(set(terms(" ".join(before.split()[-1:]))) - GENERIC - self._question.stated) and before[-2].isalpha()
        )

    def _chosen_anew(self, choice: Choice, aspect: str) -> Verdict:
        told = self._question.values.get(choice.dimension, {})
        offered = {value for values in self._index.choosing(aspect, choice.dimension) for value in values}
        if choice.dimension == INDICATION and offered.isdisjoint(told):
            # Told in passing, an illness that the medicine is for still shows what it is wanted for.
            had = {name: met.fact for name, met in self._met.items() if name in offered & self._index.indications}
            told = told | {name: fact.words for name, fact in had.items() if fact.status == "present"}
        if not told:
            return UNKNOWN
        if shared := sorted(choice.values & told.keys()):
            return Verdict("met", told[shared[0]])
        if choice.dimension == MEDICINE:
            return Verdict("not_met", next(iter(told.values())), firm=True)
        if choice.dimension == INDICATION:  # "Thrush" leaves it open which kind of thrush.
            offered -= {upper for value in choice.values for upper in concept(value).above}
            if kinds := self._kinds_told(offered, told):  # But it rules out what is no kind of thrush.
                return UNKNOWN if choice.values & kinds.keys() else Verdict("not_met", min(kinds.values()), firm=True)
        rivals = sorted(offered & told.keys())
        return Verdict("not_met", told[rivals[0]], firm=choice.dimension in EXCLUSIVE) if rivals else UNKNOWN

    def _kinds_told(self, offered: set[str], told: Mapping[str, str]) -> dict[str, str]:
        """The medicine's uses that the person named only broadly, as "AF" does non-valvular AF, with their words."""
        named = told.keys() & {fact.concept for fact in self._question.facts} if offered.isdisjoint(told) else set()
        uses = offered & self._index.indications
        return {use: told[name] for use in uses for name in named if concept(use).above.get(name) == 1}

    def plainly(self, premise: Premise) -> Verdict:
        """By numbers, or by the person's own words."""
        if against := self.excluded_by(premise):
            return against
        by_numbers = check_premise(premise, self.quantities)
        if by_numbers is None:
            return self._by_words(premise)
        if by_numbers.status == "met" or by_numbers.firm:
            return by_numbers
        # "Elderly, or with heart disease": the numbers fail, but the words may hold.
        worded = self._rest(premise)
        if not premise.exception and any(self.status(part) == "met" for part in worded):
            return Verdict("met", self.words_for(premise))
        is_open = any(not all(no > RELATED > yes for yes, no in self._overlaps_of(part)) for part in worded)
        return UNKNOWN if is_open else by_numbers

    def excluded_by(self, premise: Premise) -> Verdict | None:
        """ "50 or less (no dialysis)" is not for someone on haemodialysis, whatever their number."""
        text = premise.node.text
        if premise.exception or not WITHOUT.search(text) or re.search(r"\bor\b(?! (?:less|more|over|under))", text):
            return None
        starts = {cue.end() for cue in WITHOUT.finditer(text)}
        had = (self._met.get(each.concept) for each in named_in(text) if each.start in starts)
        return next(
            (Verdict("not_met", m.fact.words, firm=True) for m in had if m and m.fact.status == "present"), None
        )

    def overlap(self, premise: Premise) -> tuple[float, float]:
        """The most that the person's words agree with a premise, and the most that they oppose it."""
        agreeing, opposed = zip((0.0, 0.0), *self._overlaps_of(premise.node.text), strict=True)
        return (max(opposed), max(agreeing)) if premise.exception else (max(agreeing), max(opposed))

    def _rest(self, premise: Premise) -> list[str]:
        """Its alternatives that hold no range."""
        rest = premise.node.text
        for bounds in premise.ranges:
            rest = rest.replace(bounds.text, "|")
        return [part for part in re.split(r",|\bor\b", rest) if "|" not in part]

    def _by_words(self, premise: Premise) -> Verdict:
        status = both(self.status(part) for part in AND.split(premise.node.text))
        status = OPPOSITE[status] if premise.exception else status
        return Verdict(status, self.words_for(premise)) if status != "unknown" else UNKNOWN

    def status(self, text: str) -> Status:
        """One alternative is enough to meet a premise; to fail it, the person must deny them all."""
        found = self._overlaps_of(text)
        if any(agreeing >= SAME_WORDS and opposed < RELATED for agreeing, opposed in found):
            return "met"
        is_denied = found and all(opposed >= OPPOSITE_WORDS > agreeing for agreeing, opposed in found)
        return "not_met" if is_denied else "unknown"

    def words_for(self, premise: Premise) -> str:
        """The person's words that bear on it most."""
        question, wanted = self._question, set(terms(premise.node.text)) - self._index.title
        for name in (mention.concept for mention in named_in(premise.node.text)):
            if fact := self._met[name].fact if name in self._met else denial_of(name, question.facts):
                return fact.words
        said = {fact.words: set(terms(fact.words)) for fact in question.facts}
        said |= {words: {*c.affirmed, *c.denied} for words, c in zip(question.said, question.clauses, strict=True)}
        return max(said, key=lambda words: (len(wanted & said[words]), -len(words))).strip(" .,?!")

    def _overlaps_of(self, text: str) -> list[tuple[float, float]]:
        """For each alternative: how far the person's words repeat it, and how far they say the opposite."""
        if text not in self._overlaps:
            self._overlaps[text] = list(self._compared(spelt_out(text, self._index.abbreviations)))
        return self._overlaps[text]

    def _compared(self, text: str) -> Iterator[tuple[float, float]]:
        question, index = self._question, self._index
        stated, absent = set(question.stated), set(question.denied)
        met = {m: self._met[m.concept].fact for m in named_in(text) if m.concept in self._met}
        is_allergic = any(fact.status == "allergy" for fact in met.values())
        of_allergy = any(mention.concept in ALLERGIES for mention in named_in(text))
        for mention in named_in(text):
            is_had = mention in met and (of_allergy or met[mention].status != "allergy")
            if mention.concept in ALLERGIES and text.startswith(" to ", mention.end):  # Hay fever is no such allergy.
                is_had = is_had and (met[mention].concept in ALLERGIES or met[mention].status == "allergy")
            if is_had or (is_allergic and mention.concept in ALLERGIES):
                stated.update(terms(text[mention.start : mention.end]))
            elif denial_of(mention.concept, question.facts):
                absent.update(terms(text[mention.start : mention.end]))
        for said, denied in _alternatives(text):
            weights = {term: index.rarity(term) for term in (said | denied) - index.title if not term[0].isdigit()}
            yield share(weights, said & stated | denied & absent), share(weights, said & absent | denied & stated)
