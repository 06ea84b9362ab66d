"""One of a person's facts beside one statement, and whether their words show that they meet it."""

import re
from dataclasses import dataclass
from itertools import pairwise

from engine.answering.finding.candidates import Candidate
from engine.answering.walking.evidence import EITHER, evident, is_partly_met, lacks_a_denial
from engine.answering.walking.follow_up import is_for_adults
from engine.case.meeting import concept_of
from engine.case.model import Fact
from engine.case.subjects import is_complaint
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import TAKEN, concept
from engine.language.quantities import ADULT, PERSON_MEASURES, YEAR
from engine.question.question import DECIDING
from engine.trees.dimensions import INDICATION

OF_A_COMPLAINT = ("duration", "count", "size")
TOGETHER = re.compile(
    r"(?<!as with )\b(?:an)?other\b|\b(?:concomitant|concurrent|co-?administ|receiving|together)", re.I
)
ALONG_WITH = re.compile(r"\b(?:in the (?:setting|presence) of|complicated by|who also|together with)\b", re.I)
WEAKER = re.compile(r"\b(?:weak|moderate) \S+ (?:inhibitor|inducer)", re.I)
ALTERNATIVE = re.compile(r"[,;/]|\b(?:or|and|other)\b|.{16}")
NO_EFFECT = re.compile(r"\b(?:did|does|do) not (?:\w+ly )?(?:alter|affect)\b")
ANOTHER = re.compile(r"\b(?:other|another|additional|more than one|contain\w*)\b", re.I)
OF_THE_FAMILY = re.compile(r"(?!.*\bor\b).*\b(?:in your family|family history)", re.I)  # Their own illness is none.
OLD = 60 * YEAR
OF_DANGERS = ("boxed_warning", "contraindication", "interaction", "warning", "pregnancy", "side_effect", "overdose")
USING = ("inform", "warn")  # Under indications, these say what the medicine is for.
ALIKE = 0.55


@dataclass(frozen=True, eq=False)
class Pair:
    statement: Candidate
    fact: Fact
    signals: dict[str, float]

    @property
    def is_shown_by_the_words(self) -> bool:
        """A statement is marked met only with the person's own words that show it."""
        signals, source = self.signals, self.statement.source
        tested = {mention.concept for premise in self.statement.conditions for mention in named_in(premise.node.text)}
        tested -= source.own_concepts
        is_of_another = self.fact.value and signals["names another medicine"] and not signals["condition names it"]
        if signals["numbers fail"] or is_of_another or self._fails_by_value or self._hangs_on_more:
            return False
        if any(OF_THE_FAMILY.match(premise.node.text) for premise in self.statement.conditions[-1:]):
            return False
        if self._is_a_remark or (concept_of(self.fact) and not signals["allergy agrees"]):
            return False
        ages = [bounds for premise in self.statement.conditions for bounds in premise.ranges if bounds.measure == "age"]
        if self.fact.concept == "age" and self.statement.path.urgency and not self._is_of_their_age:
            return False
        if (
            ages
            and source.question.about_self
            and not source.question.about_child
            and all((age.high or ADULT + 1) <= ADULT for age in ages)
        ):
            return False
        if signals["innermost agrees"] > ALIKE or signals["past its limit"]:
            return True
        # Eight bouts of diarrhoea are not "vomited more than 3 times", and a week in hospital is no week of fever.
        is_valued = signals["value"] and (self.fact.concept not in OF_A_COMPLAINT or self.fact.weight >= DECIDING)
        stands_alone = is_valued and self.fact.concept not in OF_A_COMPLAINT
        is_medicine = self.fact.concept and not self.fact.value and concept(self.fact.concept).kind in TAKEN
        is_alike = signals["meaning"] > ALIKE and signals["words"] > 0 and not is_medicine
        is_told = (self._named or is_valued or signals["group"] or is_alike) and not signals["fact is the subject"]
        return bool(is_told) and (not tested or bool(stands_alone) or not tested.isdisjoint(source.met))

    @property
    def is_evident(self) -> bool:
        """A complaint is like many statements, so it is said to meet one only on the evidence that a tick needs."""
        fact, statement = self.fact, self.statement
        if fact.concept and not is_complaint(fact) and fact.concept not in OF_A_COMPLAINT:
            return True
        if tests := [premise for premise in statement.conditions[-1:] if premise.origin != "heading"]:
            return evident(statement, tests[0]).status == "met"
        if statement.act == "forbid" and self.signals["names another illness"]:
            return False
        if fact.value:
            return bool(self.signals["value holds"] or self.signals["past its limit"])
        named = (concept(mention.concept) for mention in named_in(statement.last_piece))
        return bool(fact.concept) and any(e.name in concept(fact.concept).above and not e.is_general for e in named)

    @property
    def words(self) -> str:
        """The person's own that show it. They are another fact's, if this one is only like the statement."""
        verdicts = (evident(self.statement, premise) for premise in self.statement.conditions[-1:])
        shown = (verdict.fact for verdict in verdicts if verdict.status == "met" and verdict.fact)
        return self.fact.words if self.fact.value or self._named else next(shown, self.fact.words)

    @property
    def _hangs_on_more(self) -> bool:
        """The fact is only a part of its case: it needs another measure, medicine or illness too."""
        statement, source, name = self.statement, self.statement.source, concept_of(self.fact)
        others = source.index.named[statement.row].keys() - source.own_concepts
        taken = {each for each in others if concept(each).kind in TAKEN}
        lacks_medicine = taken and taken.isdisjoint(source.met) and TOGETHER.search(statement.last_piece)
        tests = (ALONG_WITH.split(p.node.text, maxsplit=1) for p in statement.conditions[-1:] if name)
        named = ([{mention.concept for mention in named_in(part)} for part in parts] for parts in tests if parts[1:])
        lacks_illness = any(
            own & concept(name).above.keys() and also - source.own_concepts and also.isdisjoint(source.met)
            for own, also in named
        )
        # The document grades this medicine by name elsewhere, and here lists others.
        is_graded = WEAKER.search(statement.words) and name in source.index.naming and name not in others
        # Asking about a medicine is not taking "other drugs that contain" it.
        is_alone = self.signals["fact is the subject"] and TOGETHER.search(statement.last_piece)
        return bool(
            is_partly_met(statement)
            or any(lacks_a_denial(statement, premise) for premise in statement.conditions[-1:])
            or (self.fact.value and lacks_medicine)
            or lacks_illness
            or self._is_one_kind_of_it
            or ((is_graded or is_alone) and self.signals["fact is a medicine"])
        )

    @property
    def _is_one_kind_of_it(self) -> bool:
        """ "Heart bypass surgery" is not met by any surgery."""
        text, name = self.statement.last_piece, concept_of(self.fact)
        return any(
            last.concept == name != first.concept
            and name in concept(first.concept).above
            and first.concept not in self.statement.source.met
            and not ALTERNATIVE.search(text, first.end, last.start)
            for first, last in pairwise(named_in(text))
        )

    @property
    def _is_of_their_age(self) -> bool:
        """Being a baby is not one of the signs under "if your baby:"."""
        return all(any(r.measure == "age" for r in premise.ranges) for premise in self.statement.conditions[-1:])

    @property
    def _is_a_remark(self) -> bool:
        """It only mentions what the person has, as "there is little evidence that primrose oil helps" does."""
        statement = self.statement
        if statement.last_piece.startswith("(") or (statement.path.purpose == "indication" and statement.act in USING):
            return True
        if statement.act == "inform" and NO_EFFECT.search(statement.last_piece):
            return True
        is_tested = statement.conditions and (self.signals["condition names it"] or self.signals["value"])
        is_mild = statement.act == "inform" and statement.path.purpose not in OF_DANGERS
        return is_mild and not (is_tested or statement.source.is_medicine)

    @property
    def _adjusts_the_dose(self) -> bool:
        """Their clearance is in a band that changes whatever dose is given, as "50% of the usual dose" does."""
        statement = self.statement
        bands = [
            r for p in statement.conditions[-1:] for r in p.ranges if r.measure == self.fact.concept == "clearance"
        ]
        is_met = self.signals["value"] and statement.status == "met" and all(band.high for band in bands)
        is_open = any(
            verdict.status != "met" for choice, verdict in statement.choices if choice.dimension == INDICATION
        )
        is_due = statement.source.question.aspect == "dose" and statement.path.purpose == "dosage"
        return bool(bands and is_met and is_due) and not (statement.gives_dose or is_open)

    @property
    def _is_their_ages_dose(self) -> bool:
        """An old person meets "adults" too, so the answer may have been the higher dose."""
        statement = self.statement
        # A heading such as "Geriatric use" also stands over the doses of trials.
        tests = (p for p in statement.conditions if p.origin != "heading" or statement.path.purpose == "dosage")
        bands = [r for p in tests for r in p.ranges if r.measure == self.fact.concept == "age"]
        is_theirs = any((band.low or 0) >= OLD for band in bands) and statement.status == "met"
        is_open = any(v.status != "met" for choice, v in statement.choices if choice.dimension == INDICATION)
        is_due = statement.source.question.aspect == "dose" and statement.source.is_medicine and statement.act == "dose"
        return is_theirs and is_due and not is_open

    @property
    def _fails_by_value(self) -> bool:
        """A fever since this morning is not one of five days, and nor is one whose length was not told."""
        tested = [premise for premise in self.statement.conditions[-1:] if premise.ranges]
        is_timed = any(r.measure == "duration" and not EITHER.search(p.node.text) for p in tested for r in p.ranges)
        return bool(tested) and self.statement.status in (("not_met", "unknown") if is_timed else ("not_met",))

    @property
    def is_for_others(self) -> bool:
        """The person's numbers rule it out, or it opens with children and they are an adult."""
        statement = self.statement
        ages = [bounds for premise in statement.conditions for bounds in premise.ranges if bounds.measure == "age"]
        given = [value for value in statement.source.question.quantities if value.measure == "age"]
        is_of_children = ages and all((age.high or ADULT + 1) <= ADULT for age in ages)
        is_adult = given and all((age.low or 0) >= ADULT for age in given)
        is_of_their_baby = self.fact.concept and not self.fact.value and concept(self.fact.concept).kind == "state"
        # Being an adult makes no dose a caution.
        is_usual = self.fact.concept == "age" and statement.act == "dose" and ages and all(map(is_for_adults, ages))
        return bool(
            statement.ruled_out
            or is_usual
            or self.signals["numbers fail"]
            or (is_of_children and is_adult and not is_of_their_baby)
        )

    @property
    def is_plain(self) -> bool:
        """It forbids or adjusts, and names what the person has as its condition. No score can set that aside."""
        signals, fact = self.signals, self.fact
        if self._is_their_ages_dose:
            return True
        is_named = (signals["condition names it"] and self._named) or (
            signals["value"] and fact.concept in PERSON_MEASURES
        )
        is_undone = (
            signals["denies it"] or signals["numbers fail"] or (fact.value and signals["names another medicine"])
        )
        is_had = {
            "present": True,
            "allergy": True,
            "past": signals["lasting"],
            "supposed": signals["fact is a medicine"],
        }
        is_met = is_named and not is_undone and is_had[fact.status] and signals["allergy agrees"]
        is_ruling = self.statement.act == "forbid" or self._adjusts_the_dose
        return bool(is_met) and is_ruling and not (signals["fact is the subject"] or self._hangs_on_more)

    @property
    def _named(self) -> bool:
        """It names what the person has, other than the illness that its medicine is for."""
        source, name = self.statement.source, concept_of(self.fact)
        above = concept(name).above if name else {}
        named = source.index.named[self.statement.row].keys() & above
        if not named or concept(name).kind == "state":
            return bool(named)
        if concept(name).kind in TAKEN:
            return not self._is_only_its_object(named)
        treated = (each for each in source.index.indications if each in above)
        return bool(named - {upper for each in treated for upper in concept(each).above})

    def _is_only_its_object(self, named: set[str]) -> bool:
        """In "Avoid NSAIDs in heart failure" the NSAID is what is ruled on. Only heart failure meets it."""
        source = self.statement.source
        if self.fact.status == "allergy":
            return False
        if not source.medicines:
            is_asked = source.question.subjects.intersection(concept(self.fact.concept).ingredients)
            return bool(is_asked and self.signals["names another illness"])
        is_tested = self.statement.conditions and self.signals["condition names it"]
        # A mixture's label names its ingredients all through, and only now and then as what not to take with it.
        is_in_it = not source.medicines.isdisjoint(concept(self.fact.concept).ingredients)
        is_added = (is_tested or TOGETHER.search(self.statement.last_piece)) and (
            not is_in_it or ANOTHER.search(self.statement.words)
        )
        return named <= source.own_concepts and not is_added
