"""All that a conversation has told of its people, and what it now asks. It holds their words, so it is private."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.language.ranges import Range

Role = Literal["patient", "clinician"]
Standing = Literal["present", "denied", "past", "supposed", "family", "allergy"]
Aspect = Literal[
    "none",
    "dose",
    "how_to_take",
    "duration",
    "missed_dose",
    "stopping",
    "overdose",
    "interaction",
    "suitability",
    "pregnancy",
    "side_effects",
    "monitoring",
    "purpose",
    "storage",
    "get_help",
    "treatment",
    "self_care",
    "symptoms",
    "cause",
    "diagnosis",
    "outlook",
    "prevention",
    "other",
]

ME = "me"


@dataclass(frozen=True, slots=True)
class Fact:
    concept: str  # A concept, a measure, or empty where the vocabulary has no name for the words.
    words: str  # The person's own.
    status: Standing = "present"
    value: Range | None = None
    weight: float = 1.0  # The chance that it decides what was asked, as against being incidental.
    topic: int = 0  # The topic under which it was told.

    @property
    def is_story(self) -> bool:
        """A clause in which no fact was recognised. Only the safety check reads it, in case one was missed."""
        return not self.concept and not self.weight


@dataclass(frozen=True, slots=True)
class Person:
    relation: str  # ME, "son", "patient", ...
    facts: tuple[Fact, ...] = ()
    said: tuple[str, ...] = ()  # The clauses told of them on the current topic, less the asks.


@dataclass(frozen=True, slots=True)
class Subject:
    concept: str  # Empty where the vocabulary has no name for the words.
    words: str


@dataclass(frozen=True, slots=True)
class Ask:
    aspect: Aspect
    subjects: tuple[Subject, ...]
    words: str  # Empty for a bare complaint.


@dataclass(frozen=True, slots=True)
class Case:
    people: tuple[Person, ...] = ()  # The last spoken of comes last.
    about: str = ""  # The relation of the person whom the asks are about.
    asks: tuple[Ask, ...] = ()
    topic: int = 0  # Counts up with each change of subject.

    @property
    def person(self) -> Person:
        return next((person for person in self.people if person.relation == self.about), Person(self.about))

    @property
    def relations(self) -> list[str]:
        """Of everyone so far, with the person asked about last."""
        return [*(each.relation for each in self.people if each.relation != self.about), *filter(None, [self.about])]

    def known_facts(self) -> "Case":
        """Without the asks, and without what may be a document's words on a tapped button."""
        people = (Person(each.relation, tuple(filter(_is_own, each.facts))) for each in self.people)
        return replace(self, people=tuple(people), asks=(), topic=self.topic + 1)

    def with_person(self, person: Person) -> "Case":
        return replace(self, people=(*(other for other in self.people if other.relation != person.relation), person))


def _is_own(fact: Fact) -> bool:
    return bool(fact.concept) and (fact.value is None or fact.value.low == fact.value.high)
