"""The tree of concepts, as a topic list for people to browse."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.language.terms import STOP_WORDS, stem, words
from engine.lattice.context import Concept, Context

SMALLEST_GROUP = 2
LONGEST_FLAT_LIST = 8


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    documents: tuple[str, ...]
    children: tuple["Topic", ...] = ()


@dataclass(frozen=True, slots=True)
class Subject:
    """What the trees of one document are all about."""

    title: str
    words: str


def topic_tree(subjects: Mapping[str, Subject]) -> tuple[Topic, ...]:
    """From the top down, each concept keeps its lower neighbours in order of how many lower concepts they have,
    counted once for each attribute that generates them. A document goes under the first that holds it."""
    documents = list(subjects)
    numbers: dict[str, int] = {}
    spellings: dict[int, str] = {}
    objects: list[set[int]] = []
    for subject in subjects.values():
        objects.append(set())
        for word in words(subject.words):
            if word not in STOP_WORDS and word.isalpha() and len(word) > 2:
                number = numbers.setdefault(stem(word), len(numbers))
                spellings.setdefault(number, word)
                objects[-1].add(number)
    context = Context.of(objects, len(numbers))

    def below(concept: Concept, unplaced: set[int]) -> tuple[Topic, ...]:
        def weight(lower: Concept) -> int:
            return sum(1 for _ in context.lower_neighbours(lower)) * (len(lower.intent) - len(concept.intent))

        def held(lower: Concept) -> set[int]:
            return unplaced.intersection(lower.extent.tolist())

        groups = []
        neighbours = context.lower_neighbours(concept) if len(unplaced) > LONGEST_FLAT_LIST else ()
        for lower in sorted((n for n in neighbours if len(held(n)) >= SMALLEST_GROUP), key=weight, reverse=True):
            if len(members := held(lower)) >= SMALLEST_GROUP:
                unplaced -= members
                name = " ".join(spellings[n] for n in lower.intent.tolist() if n not in concept.intent).capitalize()
                groups.append(Topic(name, tuple(documents[n] for n in sorted(members)), below(lower, members)))
        leaves = [Topic(subjects[documents[n]].title, (documents[n],)) for n in sorted(unplaced)]
        return tuple(sorted(groups + leaves, key=lambda topic: (-len(topic.documents), topic.name.casefold())))

    return below(context.concept(), set(range(len(documents))))
