"""Find the concepts and subjects that a message names, through brands and misspellings."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.concepts.mentions import Finder, Mention, finder, named_in
from engine.concepts.vocabulary import concept, concepts
from engine.documents.model import Document, Span
from engine.language.terms import STOP_WORDS, stem, terms, words
from engine.library.catalogue import Entry
from engine.library.library import Library
from engine.models.models import Models
from engine.names.dictionary import generic_names
from engine.names.wording import MEANINGS

SHORTEST_CORRECTED = 5
LONGEST_CORRECTED = 30
TWO_SLIPS_FROM = 8
LETTERS = re.compile(r"[^\W\d_]{4,}")
DOUBLED = re.compile(r"(.)\1")


def subject_of(title: str) -> str:
    """ "Ibuprofen" from "Ibuprofen: side effects"."""
    return title.partition(":")[0]


class Names:
    """The names in one snapshot of the library."""

    def __init__(self, library: Library, models: Models) -> None:
        self._generics = generic_names(models.folder)
        self._is_common = models.is_common_word
        unseen = library.idf("")
        self._in_library: Callable[[str], bool] = lambda word: library.idf(stem(word)) < unseen
        self._finder = finder()
        self._finder = Finder((wording for entry in library.entries for wording in self._own_names(entry)), finder())
        self.medicines = [self.medicines_of(entry) for entry in library.entries]
        self.documents: dict[str, list[int]] = defaultdict(list)  # By medicine.
        self._subjects: dict[str, list[tuple[frozenset[str], int]]] = defaultdict(list)  # By one of their terms.
        self._families: dict[str, list[tuple[frozenset[str], int]]] = defaultdict(list)  # By a brand's first term.
        self._illnesses: dict[str, list[int]] = defaultdict(list)  # By a concept in their title.
        spelt: set[str] = set()
        for position, entry in enumerate(library.entries):
            for medicine in self.medicines[position]:
                self.documents[medicine].append(position)
            for brand in filter(None, map(terms, entry.product.brands if entry.product else ())):
                self._families[brand[0]].append((frozenset(brand), position))
            for mention in named_in(subject_of(entry.title)) if not self.medicines[position] else ():
                self._illnesses[mention.concept].append(position)
            for name in (subject_of(entry.title), *entry.aliases):
                spelt.update(words(name))
                if subject := frozenset(terms(name)):
                    self._subjects[min(subject)].append((subject, position))
        brands = (name for name, generic in self._all_medicines.items() if generic in self.documents)
        self._spellings = sorted({word for word in (*spelt, *brands) if len(word) >= SHORTEST_CORRECTED})
        self._by_sound = {
            DOUBLED.sub(r"\1", form): form for word in self._spellings for form in (word, word.rstrip("s"))
        }
        self.corrected = lru_cache(4096)(self._corrected)
        self.documents_about = lru_cache(4096)(self._documents_about)

    def medicines_of(self, document: Entry | Document) -> frozenset[str]:
        if document.product:
            names = document.product.ingredients or (document.product.name,)
            return frozenset(found for name in names for found in self.medicines_in(name) or [name.lower()])
        return self.medicines_in(subject_of(document.title))

    def mentions(self, text: str, *, as_typed: bool = False) -> list[Mention]:
        """By the vocabulary and the library's own names, and then by the dictionary of rarer medicines."""
        tokens = list(LETTERS.finditer(text))
        respelt = {} if as_typed else {word: self.corrected(word) for word in {token[0].lower() for token in tokens}}
        found = list(self._finder.find(text, respelt))
        for token in tokens:
            word = respelt.get(token[0].lower(), token[0].lower())
            generic = self._generics.get(word)
            if generic and not self._is_common(word) and not any(m.start <= token.start() < m.end for m in found):
                found.append(Mention(self._concept_of(generic.split("/")), *token.span()))
        return sorted(found, key=lambda mention: mention.start)

    def medicines_in(self, text: str) -> frozenset[str]:
        """The ingredients of those that it surely names."""
        found = (mention for mention in self.mentions(text, as_typed=True) if not mention.doubtful)
        return frozenset(ingredient for mention in found for ingredient in concept(mention.concept).ingredients)

    def _documents_about(self, medicine: str) -> tuple[int, ...]:
        """Also those whose title misspells it, as long as the misspelling is no medicine itself."""
        slips = 2 if len(medicine) >= TWO_SLIPS_FROM + 2 else 0
        near = process.extract(medicine, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        misspelt = (stem(word) for word, _, _ in near if word not in self._all_medicines)
        titled = [
            position
            for term in misspelt
            for _, position in self._subjects.get(term, ())
            if not self.medicines[position]
        ]
        return (*self.documents.get(medicine, ()), *titled)

    def subjects_in(self, asked: frozenset[str]) -> list[int]:
        """The documents whose title or alias is among the terms."""
        return [position for term in asked for subject, position in self._subjects.get(term, ()) if subject <= asked]

    def documents_on(self, name: str) -> list[int]:
        """Those whose title names an illness, or else the nearest thing that it is a kind of."""
        above = concept(name).above
        nearest = sorted(
            (upper for upper in above if above[upper] <= 1 and upper in self._illnesses), key=above.__getitem__
        )
        return (
            self._illnesses[nearest[0]]
            if nearest and (nearest[0] == name or len(concept(nearest[0]).above) > 1)
            else []
        )

    def told_apart(self, asked: frozenset[str]) -> dict[int, bool]:
        """Where a brand covers different medicines and one is named in full, whether each is that one."""
        found: dict[int, bool] = {}
        for term in asked:
            family = self._families.get(term, [])
            named = {self.medicines[position] for name, position in family if name <= asked and len(name) > 1}
            if named and any(self.medicines[position] not in named for _, position in family):
                found |= {position: self.medicines[position] in named for _, position in family}
        return found

    def own_subjects(self, text: str) -> list[Span]:
        """The uncommon words that are a document's whole subject, though no vocabulary has them."""
        found = ((word, self.corrected(word[0].lower())) for word in LETTERS.finditer(text))
        return [
            Span(*word.span())
            for word, spelt in found
            if self.is_uncommon(spelt) and self.subjects_in(frozenset(terms(spelt)))
        ]

    def is_strange(self, word: str) -> bool:
        return self.is_uncommon(word) and not self._in_library(word)

    def is_uncommon(self, word: str) -> bool:
        """Not everyday English, and no medicine or medical word that we know of."""
        if not word.isalpha() or not SHORTEST_CORRECTED <= len(word) <= LONGEST_CORRECTED or word in STOP_WORDS:
            return False
        is_english = self._is_common(word) or self._is_common(stem(word)) or self._is_common(word.removesuffix("nt"))
        return not (is_english or word in self._generics or word in MEANINGS or self._finder.knows(word))

    def _own_names(self, entry: Entry) -> Iterator[tuple[str, str, bool]]:
        """A document's brands and aliases mean its medicine, unless the vocabulary knows them better."""
        if medicines := self.medicines_of(entry):
            product = entry.product
            names = (*entry.aliases, *((product.name, *product.brands) if product else ()))
            for ingredient in product.ingredients if product else ():
                yield from [] if self.medicines_in(ingredient) else [(ingredient, ingredient.lower(), False)]
            for name in names:
                first = next(iter(words(name)), "a")
                if not (known := self.medicines_in(name)):
                    wording = name if self._is_common(first) else first
                    yield wording, self._concept_of(medicines), self._is_common(wording.lower())
                elif product and name in product.brands and known < medicines and first not in self._all_generics:
                    yield from [(name, self._concept_of(medicines), False)] if words(name)[1:] else []

    def _concept_of(self, generics: Iterable[str]) -> str:
        return "/".join(sorted({next((m.concept for m in finder().find(name)), name) for name in generics}))

    @cached_property
    def _all_generics(self) -> list[str]:
        return [name for name, generic in self._all_medicines.items() if generic == name]

    @cached_property
    def _all_medicines(self) -> dict[str, str]:
        """The generic name for each name of one word."""
        listed = {
            wording.lower(): "/".join(each.ingredients)
            for each in concepts().values()
            for wording in each.wordings
            if each.ingredients and wording.isalpha()
        }
        return {name: generic for name, generic in self._generics.items() if " " not in name} | listed

    def _corrected(self, word: str) -> str:
        """A word that is a known medicine is never changed, nor one that is as near to a medicine that we lack."""
        if not self.is_strange(word):
            return word
        if (alike := self._by_sound.get(DOUBLED.sub(r"\1", word))) is not None:
            return alike
        if len(shortened := [name for name in self.documents if name.startswith(word)]) == 1:
            return shortened[0] if sum(name.startswith(word) for name in self._all_generics) <= 1 else word
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        ours = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        if ours and (ours[0][0] != word[0] and ours[1] > 1):
            ours = None
        if ours is None and len(word) < TWO_SLIPS_FROM:
            return word
        reach = int(ours[1]) if ours else 1
        generics = self._all_medicines
        for name, _, _ in process.extract(word, generics.keys(), scorer=OSA.distance, score_cutoff=reach):
            if ours is None or (ours[0] in generics and generics[name] != generics[ours[0]]):
                return str(name) if ours is None or generics[name] not in self.documents else word
        return str(ours[0]) if ours else word
