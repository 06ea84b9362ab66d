"""Find the medicines and subjects that a message names, through brands and misspellings."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.documents.model import Document
from engine.language.terms import STOP_WORDS, stem, terms, words
from engine.library.catalogue import Entry
from engine.library.library import Library
from engine.models.models import Models
from engine.question.dictionary import generic_names
from engine.question.wording import MEANINGS

SHORTEST_CORRECTED = 5
LONGEST_CORRECTED = 30
TWO_SLIPS_FROM = 8
DOUBLED = re.compile(r"(.)\1")


def subject_of(title: str) -> str:
    """ "Ibuprofen" from "Ibuprofen: side effects"."""
    return title.partition(":")[0]


class Names:
    """The names in one snapshot of the library."""

    def __init__(self, library: Library, models: Models) -> None:
        self._generics = dict(generic_names(models.folder))
        self._is_common = models.is_common_word
        unseen = library.idf("")
        self._in_library: Callable[[str], bool] = lambda word: library.idf(stem(word)) < unseen
        for entry in library.entries:
            self._learn_brand(entry)
        self.medicines = [self.medicines_of(entry) for entry in library.entries]
        self.documents: dict[str, list[int]] = defaultdict(list)  # By medicine.
        self._subjects: dict[str, list[tuple[frozenset[str], int]]] = defaultdict(list)  # By one of their terms.
        self._families: dict[str, list[tuple[frozenset[str], int]]] = defaultdict(list)  # By a brand's first term.
        spelt: set[str] = set()
        for position, entry in enumerate(library.entries):
            for medicine in self.medicines[position]:
                self.documents[medicine].append(position)
            for brand in filter(None, map(terms, entry.product.brands if entry.product else ())):
                self._families[brand[0]].append((frozenset(brand), position))
            for name in (subject_of(entry.title), *entry.aliases):
                spelt.update(words(name))
                if subject := frozenset(terms(name)):
                    self._subjects[min(subject)].append((subject, position))
        brands = (name for name, generic in self._generics.items() if generic in self.documents and " " not in name)
        self._spellings = sorted({word for word in (*spelt, *brands) if len(word) >= SHORTEST_CORRECTED})
        self._by_sound = {
            DOUBLED.sub(r"\1", form): form for word in self._spellings for form in (word, word.rstrip("s"))
        }
        self.corrected = lru_cache(4096)(self._corrected)

    def medicines_of(self, document: Entry | Document) -> frozenset[str]:
        if document.product:
            names = document.product.ingredients or (document.product.name,)
            return frozenset(found for name in names for found in self.medicines_in(name).values() or [name.lower()])
        return ingredients(self.medicines_in(subject_of(document.title)))

    def medicines_in(self, text: str) -> dict[str, str]:
        """The generic name for each word that names a medicine."""
        tokens, found = words(text), {}
        for word, following in zip(tokens, [*tokens[1:], ""], strict=False):
            generic = self._generics.get(word)
            if generic is None or (generic != word and self._is_common(word)):
                generic = self._generics.get(f"{word} {following}")
            if generic:
                found[word] = generic
        return found

    def documents_about(self, medicine: str) -> list[int]:
        """Also those whose title misspells it, as long as the misspelling is no medicine itself."""
        slips = 2 if len(medicine) >= TWO_SLIPS_FROM + 2 else 0
        near = process.extract(medicine, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        misspelt = (stem(word) for word, _, _ in near if word not in self._generics)
        titled = [
            position
            for term in misspelt
            for _, position in self._subjects.get(term, ())
            if not self.medicines[position]
        ]
        return [*self.documents.get(medicine, ()), *titled]

    def subjects_in(self, asked: frozenset[str]) -> list[int]:
        """The documents whose title or alias is among the terms."""
        return [position for term in asked for subject, position in self._subjects.get(term, ()) if subject <= asked]

    def told_apart(self, asked: frozenset[str]) -> dict[int, bool]:
        """Where a brand covers different medicines and one is named in full, whether each is that one."""
        found: dict[int, bool] = {}
        for term in asked:
            family = self._families.get(term, [])
            named = {self.medicines[position] for name, position in family if name <= asked and len(name) > 1}
            if named and any(self.medicines[position] not in named for _, position in family):
                found |= {position: self.medicines[position] in named for _, position in family}
        return found

    def is_strange(self, word: str) -> bool:
        return self.is_uncommon(word) and not self._in_library(word)

    def is_uncommon(self, word: str) -> bool:
        """Not everyday English, and no medicine or medical word that we know of."""
        if not word.isalpha() or not SHORTEST_CORRECTED <= len(word) <= LONGEST_CORRECTED or word in STOP_WORDS:
            return False
        is_english = self._is_common(word) or self._is_common(stem(word)) or self._is_common(word.removesuffix("nt"))
        return not (is_english or word in self._generics or word in MEANINGS)

    def _learn_brand(self, entry: Entry) -> None:
        if entry.product:
            generic = "/".join(sorted(self.medicines_of(entry)))
            for name in (entry.product.name, *entry.product.ingredients):
                if (first := words(name)[:1]) and not self._is_common(first[0]):
                    self._generics.setdefault(first[0], generic if name == entry.product.name else name.lower())

    @cached_property
    def _all_generics(self) -> list[str]:
        return [name for name in self._all_medicines if self._generics[name] == name]

    @cached_property
    def _all_medicines(self) -> list[str]:
        return [name for name in self._generics if " " not in name]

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
        for name, _, _ in process.extract(word, self._all_medicines, scorer=OSA.distance, score_cutoff=reach):
            if ours is None or (ours[0] in self._generics and self._generics[name] != self._generics[ours[0]]):
                return str(name) if ours is None or self._generics[name] not in self.documents else word
        return str(ours[0]) if ours else word


def ingredients(named: dict[str, str]) -> frozenset[str]:
    return frozenset(part for generic in named.values() for part in generic.split("/"))
