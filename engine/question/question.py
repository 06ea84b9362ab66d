"""What the search is given of a case: the ask, its subjects, and the facts that decide it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.case.meeting import Meeting, concepts_met, values_of
from engine.case.model import ME, Ask, Aspect, Case, Fact
from engine.case.people import is_child, kind_of
from engine.concepts.vocabulary import concept
from engine.language.quantities import ADULT, YEAR, groups_of
from engine.language.ranges import Range
from engine.language.scope import polarity
from engine.language.terms import stem, terms, words
from engine.library.compiled import Vectors
from engine.library.library import Library
from engine.models.models import Models
from engine.names.names import Names
from engine.names.wording import explained
from engine.question.cues import CUES, LEAST_AGES, MENTIONS, plain
from engine.question.publishers import publishers_asked_for
from engine.question.values import Told, values_told

GIST_WORDS = 56
TELLING_WORDS = 50
MOST_FACTS = 8
SET_ASIDE = 0.005  # The weight of a fact that the likeliest document shows to be incidental.
LIKELY = 0.1  # The least weight of a fact that the learned models are told.
DECIDING = 0.25  # The least weight of a fact that the search is told.
WHAT_TO_DO = "What should I do?"
BRIEF_WORDS = 34
STATUS_WORDS = {"allergy": "allergic to", "past": "history of", "family": "family history of"}


@dataclass(frozen=True)
class Clause:
    """An ask, a subject or a fact, with the documents' words beside the person's own."""

    text: str
    affirmed: frozenset[str]
    denied: frozenset[str]
    asks: bool = False

    @property
    def is_denial(self) -> bool:
        return len(self.denied) > len(self.affirmed)


@dataclass(frozen=True, eq=False)
class Question:
    case: Case
    aspect: Aspect
    gist: str  # The ask, its subjects and the facts that decide.
    telling: str  # The same with the story that they stand in. The learned models read this.
    said: tuple[str, ...]  # Each clause in the person's own words.
    clauses: tuple[Clause, ...]
    weights: dict[str, float]  # How much each of its terms tells.
    affirmed: frozenset[str]
    denied: frozenset[str]
    stated: frozenset[str]  # The terms that are true of this person, whether or not they decide.
    focus: frozenset[str]  # The terms of the clauses that ask.
    met: dict[str, list[Meeting]]  # By concept.
    quantities: tuple[Range, ...]
    values: Told
    subjects: frozenset[str]  # The medicines that it asks about.
    medicines: frozenset[str]  # With the others that decide.
    taken: frozenset[str]  # All that the person has told of, whose documents may speak of the subjects.
    publishers: frozenset[str]  # Whose guidance it asks for.
    groups: frozenset[str]  # Terms such as "elderly" that its quantities imply.
    uncommon: frozenset[str]  # Terms that may name a medicine which we do not know.
    has_strange_word: bool
    unmeasured: frozenset[str]  # Measures that it mentions without a value.
    is_vague: bool
    about_child: bool
    about_self: bool
    vector: Vectors
    clause_vectors: Vectors

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.case.person.facts


def question_of(case: Case, asks: Sequence[Ask], library: Library, names: Names, models: Models) -> Question:
    """Of some of the case's asks. Other people's facts play no part in it, and incidental ones only meet premises."""
    facts = [fact for fact in case.person.facts if not fact.is_story]
    deciding = [fact for fact in facts if fact.topic == case.topic and fact.weight >= DECIDING and _holds(fact)]
    deciding = sorted(sorted(deciding, key=lambda fact: -fact.weight)[:MOST_FACTS], key=deciding.index)
    deciding = _with_story(deciding, case) if is_brief(case) else deciding
    # A bare complaint asks what to do.
    asks = [
        ask
        if ask.words or _ingredients(s.concept for s in ask.subjects) or not ask.subjects
        else replace(ask, words=WHAT_TO_DO)
        for ask in asks
    ]
    pieces = dict(_pieces(asks, deciding, names)) or {"?": Clause("?", frozenset(), frozenset())}
    read, said = tuple(pieces.values()), " ".join(pieces)
    quantities = tuple(values_of(facts))
    groups = [name for name in groups_of(quantities) if not any(name in clause.text for clause in read)]
    gist = " ".join((_gist(read), *(f"({name})" for name in groups)))
    texts = list(dict.fromkeys([gist, *(clause.text for clause in read)]))
    vectors = models.embed(texts)
    affirmed = frozenset().union(*(clause.affirmed for clause in read))
    others = [clause_of(fact, names) for fact in facts if fact.status != "family" and not fact.value]
    told = frozenset().union(*(clause.affirmed for clause in others))
    denied = frozenset().union(*(clause.denied for clause in (*read, *others))) - told
    subjects = _ingredients(subject.concept for ask in asks for subject in ask.subjects)
    had = [fact for fact in facts if not fact.value and fact.status not in ("denied", "family", "allergy")]
    taken = _ingredients(fact.concept for fact in had)
    # "Her antidepressant" is the one that she takes.
    classes = {
        each.concept for ask in asks for each in names.mentions(ask.words) if concept(each.concept).kind == "class"
    }
    subjects |= _ingredients(
        fact.concept for fact in had if fact.concept and not classes.isdisjoint(concept(fact.concept).above)
    )
    has_subject = any(ask.subjects for ask in asks)
    medicines = subjects | _ingredients(
        f.concept for f in had if f.topic == case.topic and (f.weight >= DECIDING or not has_subject)
    )
    about = frozenset(terms(" ".join(medicines)))
    affirmed, denied = affirmed | about, denied - about
    ages = [quantity for quantity in quantities if quantity.measure == "age"]
    spelt = words(" ".join(map(names.corrected, words(said))))
    return Question(
        case=case,
        aspect=asks[0].aspect if asks else "none",
        gist=gist,
        telling=" ".join((_telling(case, asks, names), *(f"({name})" for name in groups))),
        said=tuple(pieces),
        clauses=read,
        weights={term: library.idf(term) for term in sorted(affirmed.union(*(clause.denied for clause in read)))},
        affirmed=affirmed,
        stated=(affirmed | told) - denied,
        denied=denied,
        focus=frozenset().union(*(clause.affirmed for clause in read if clause.asks)),
        met=concepts_met(facts),
        quantities=(*quantities, *([] if ages else _age_of(case.about))),
        values=values_told(case, asks, deciding),
        subjects=subjects,
        medicines=medicines,
        taken=taken,
        publishers=publishers_asked_for(" ".join((*case.person.said, *(ask.words for ask in asks)))),
        groups=frozenset(terms(" ".join(groups))),
        uncommon=frozenset(stem(word) for word in spelt if names.is_uncommon(word)),
        unmeasured=frozenset(measure for measure, cue in MENTIONS.items() if cue.search(plain(said)))
        - {quantity.measure for quantity in quantities if quantity.unit},
        has_strange_word=any(map(names.is_strange, spelt)),
        is_vague=bool(CUES["vague"].search(plain(" ".join((said, *case.person.said))))),
        about_child=any((age.low or 0) < ADULT for age in ages) if ages else is_child(case.about),
        about_self=case.about == ME,
        vector=vectors[0],
        clause_vectors=vectors[[texts.index(clause.text) for clause in read]],
    )


def _age_of(relation: str) -> list[Range]:
    """Somebody's father is no infant."""
    least = LEAST_AGES.get(kind_of(relation))
    return [Range("age", least * YEAR, text=kind_of(relation))] if least else []


def is_brief(case: Case) -> bool:
    """So little has been told on this topic that what was not understood does less harm in the query than out of it."""
    told = {fact.words for fact in case.person.facts if fact.topic == case.topic} | {ask.words for ask in case.asks}
    return sum(len(one.split()) for one in told if not any(one in other for other in told - {one})) <= BRIEF_WORDS


def _with_story(deciding: list[Fact], case: Case) -> list[Fact]:
    story = [fact for fact in case.person.facts if fact.is_story and fact.topic == case.topic]
    return [*(fact for fact in deciding if not any(fact.words in clause.words for clause in story)), *story]


def _telling(case: Case, asks: Sequence[Ask], names: Names) -> str:
    """In the order told, less the clauses that hold only incidental facts. A long story loses its idlest first."""
    facts = [fact for fact in case.person.facts if fact.topic == case.topic]

    def worth(clause: str) -> float:
        inside = [fact for fact in facts if fact.words in clause]
        known = [fact.weight for fact in inside if not fact.is_story]
        is_unread = not known or (len(known) < len(inside) and max(known) > SET_ASIDE)
        return max((*known, LIKELY * is_unread))

    room = TELLING_WORDS - sum(len(ask.words.split()) for ask in asks)
    kept = set()
    latest_first = case.person.said[::-1]
    for clause in sorted(latest_first, key=worth, reverse=True):
        if worth(clause) >= LIKELY and room > 0:
            kept.add(clause)
            room -= len(clause.split())
    story = re.sub(
        r", (?=(?:and|but|because|so) )", " ", ", ".join(dict.fromkeys(c for c in case.person.said if c in kept))
    )
    rest = [fact for fact in facts if fact.weight >= DECIDING and _holds(fact) and fact.words not in story]
    pieces = [clause for said, clause in _pieces(asks, rest[-MOST_FACTS:], names) if clause.asks or said not in story]
    return _gist([*pieces, *([_clause(story, names)] if story else [])], 2 * TELLING_WORDS)


def _holds(fact: Fact) -> bool:
    return fact.status == "present" or (fact.value is None and fact.status != "family")


def _ingredients(named: Iterator[str]) -> frozenset[str]:
    return frozenset(ingredient for name in named if name for ingredient in concept(name).ingredients)


def _pieces(asks: Sequence[Ask], facts: Sequence[Fact], names: Names) -> Iterator[tuple[str, Clause]]:
    """The subjects, the facts and then the asks, each once, by the person's own words."""
    asked = " ".join(ask.words for ask in asks)
    subjects = dict.fromkeys(subject.words for ask in asks for subject in ask.subjects)
    for subject in subjects:
        if subject not in asked and not any(subject in fact.words and subject != fact.words for fact in facts):
            yield subject, _clause(subject, names)
    for fact in facts:
        if fact.words not in asked and fact.words not in subjects:
            yield fact.words, clause_of(fact, names)
    yield from ((ask.words, _clause(ask.words, names, asks=True)) for ask in asks if ask.words)


def _clause(said: str, names: Names, *, asks: bool = False) -> Clause:
    spelt = re.sub(r"[^\W\d_]+", lambda word: _respelt(word[0], names), said)
    text = explained(spelt, names.mentions(spelt, as_typed=True))
    return Clause(text, *polarity(text), asks)


def clause_of(fact: Fact, names: Names) -> Clause:
    clause = _clause(fact.words or fact.concept, names)
    if fact.status == "denied":
        name = clause.text if not fact.concept or fact.value else fact.concept
        text = clause.text if clause.denied and ":" not in clause.text else f"no {name}"
        return Clause(text, frozenset(), (clause.denied or clause.affirmed) | frozenset(terms(name)))
    opening = STATUS_WORDS.get(fact.status, "")
    if not opening or opening[:5] in clause.text.lower():
        return clause
    return Clause(f"{opening} {clause.text}", clause.affirmed | frozenset(terms(opening)), clause.denied)


def _respelt(word: str, names: Names) -> str:
    corrected = names.corrected(word.lower())
    return word if corrected == word.lower() else corrected


def _gist(read: Sequence[Clause], most: int = GIST_WORDS) -> str:
    asked = " ".join(clause.text for clause in read if clause.asks).split()[:most]
    told = ", ".join(clause.text for clause in read if not clause.asks).split()[: max(most - len(asked), 12)]
    return ". ".join(filter(None, (" ".join(told), " ".join(asked))))
