"""Part the label of a pack of different medicines, such as day and night capsules, into what is said of each.

A prescribed kit with one dosage section is one treatment, and stays whole.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.documents.drafts import Draft, Line
from engine.documents.labels.ingredients import WORDS
from engine.documents.labels.products import Listing, capitalised
from engine.documents.labels.sections import UNCLASSIFIED, field_of, read_section
from engine.documents.markup import Element, text_of
from engine.documents.model import ReadingWarning

OWNER = "medicine"  # An attribute by which a reader says whose a section is: the medicine's place among the listings.
_DIRECTIONS = "dosage_and_administration"
_TIME = re.compile(r"\b(day|night|nite)(?:[ -]?time)?\b", re.IGNORECASE)
_MAX_LABEL_WORDS = 8


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    listings: list[Listing]
    drafts: list[Draft]
    warnings: list[ReadingWarning]


def medicines_of(listings: Iterable[Listing]) -> list[list[Listing]]:
    groups: dict[frozenset[str], list[Listing]] = {}
    for listing in listings:
        groups.setdefault(frozenset(listing.ingredients), []).append(listing)
    return list(groups.values())


def separate(sections: list[Element], medicines: list[list[Listing]], *, over_the_counter: bool) -> list[Part]:
    directions = [section for section in sections if field_of(section) == _DIRECTIONS]
    if len(medicines) < 2 or not (over_the_counter or len(directions) > 1):
        return []
    pack = _Pack(medicines, sections)
    pack.mark_runs(sections)
    for section in sections:
        pack.mark_titled(section)
    parts = [pack.part(number, sections) for number in range(len(medicines))]
    differ = len({tuple(pack.drafts(number, directions)) for number in range(len(medicines))}) > 1
    doubt = ReadingWarning("structure", "the medicines of this pack share their directions")
    if differ or all(section.get(OWNER) for section in directions):
        return parts
    return [replace(part, warnings=[doubt]) for part in parts] if over_the_counter else []


def split_by_time(text: str) -> list[str]:
    """One account of ingredients as two, if it turns from day to night or from night to day."""
    times = list(_TIME.finditer(text))
    turns = [after.start() for before, after in pairwise(times) if before[1][0].lower() != after[1][0].lower()]
    return [text[: turns[0]], text[turns[0] :]] if len(turns) == 1 else [text]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", _TIME.sub(r"\1", text.lower().replace("nite", "night"))))


class _Pack:
    def __init__(self, medicines: list[list[Listing]], sections: list[Element]) -> None:
        self.medicines = medicines
        self.ingredients = [{name.partition(" ")[0] for name in group[0].ingredients} for group in medicines]
        self.times = [""] * len(medicines)
        # The parts are often listed without names, and called day or night only where their ingredients are given.
        for section in (each for each in sections if field_of(each) == "active_ingredient"):
            for text in split_by_time(text_of(section)):
                times = _words(text) & {"day", "night"}
                if len(times) == 1 and (owner := self._holder(text)) is not None:
                    self.times[owner] = times.pop()
        generic = {word for group in medicines for each in group for word in _words(each.generic)}
        plain = {*generic, *WORDS["joining"], *(word for each in self.ingredients for word in each)}
        names = [
            (_words(group[0].name) - plain - ({"day", "night"} if time else set())) | _words(time)
            for group, time in zip(medicines, self.times, strict=True)
        ]
        own = [words.difference(*names[:number], *names[number + 1 :]) for number, words in enumerate(names)]
        # "Cough" may be in only one's name, but in a title it names nothing.
        self.names = [{word for word in words if re.match("day|night|[ap]m$", word)} or words for words in own]

    def mark_runs(self, sections: list[Element]) -> None:
        """Where one whole label follows another, each is about the medicine whose ingredients it gives."""
        runs: list[list[Element]] = [[]]
        seen: list[str] = []
        for section in sections:
            if (field := field_of(section)) in seen[:1] and _DIRECTIONS in seen:
                runs.append([])
                seen = []
            runs[-1].append(section)
            seen += [field] if field not in ("", UNCLASSIFIED, "boxed_warning") else []
        owners = [self._holder(" ".join(map(text_of, _naming(run)))) for run in runs]
        if len(set(owners) - {None}) > 1:
            for run, owner in zip(runs, owners, strict=True):
                for section in run if owner is not None else ():
                    section.set(OWNER, str(owner))

    def mark_titled(self, section: Element) -> None:
        owner = self._named_in(text_of(section.find("title")))
        if owner is None and field_of(section) == "active_ingredient":
            owner = self._holder(text_of(section)) if len(_words(text_of(section)) & {"day", "night"}) < 2 else None
        if owner is not None and (section.get(OWNER) is None or field_of(section) == UNCLASSIFIED):
            section.set(OWNER, str(owner))
        elif section.get(OWNER) is None:
            for child in section.findall("component/section"):
                self.mark_titled(child)

    def part(self, number: int, sections: list[Element]) -> Part:
        listings, time = self.medicines[number], self.times[number]
        first = listings[0]
        name = capitalised(first.name)
        if time and _words(name) & {"day", "night"} != {time}:
            name = f"{name}, {time}time"
        # The pack's name would make each part answer for the other.
        renamed = [replace(listing, name=name, pack="", brand=_short_name(name)) for listing in listings]
        short = " ".join(sorted(self.names[number]) or first.ingredients)
        return Part(short, renamed, self.drafts(number, sections), [])

    def drafts(self, number: int, sections: list[Element]) -> list[Draft]:
        drafts: list[Draft] = []
        for section in map(deepcopy, sections):
            if section.get(OWNER) == str(number):
                drafts += read_section(section)
            elif section.get(OWNER) is None:
                for inner in section.findall(f".//section[@{OWNER}]"):
                    if inner.get(OWNER) != str(number):
                        inner.clear()
                drafts += self._without_others(number, read_section(section))
        return drafts

    def _without_others(self, number: int, drafts: Iterable[Draft]) -> Iterator[Draft]:
        """In a shared section, a line such as "Nighttime" governs what follows, up to the next styled line."""
        owner: int | None = None
        for draft in drafts:
            own = None
            if isinstance(draft, Line):
                is_label = draft.kind == "paragraph" and len(draft.text.split()) <= _MAX_LABEL_WORDS
                named = self._named_in(draft.text) if is_label and _is_bare(draft) else None
                if named is not None or draft.kind in ("heading", "break") or (draft.kind != "item" and draft.style):
                    owner = named
                label = re.match(r"[^:]{1,30}:|.*?\(([^()]{1,30} only)\)", draft.text[:300])
                own = self._named_in(label[1] or label[0]) if label and not draft.text.endswith(":") else None
            if (owner if own is None else own) in (None, number):
                yield draft

    def _named_in(self, text: str) -> int | None:
        words = _words(re.sub(r"\b(?:a|per|each|every|one|at|the|in|\d+) (?:day|night)\b", "", text.lower()))
        named = [number for number, names in enumerate(self.names) if names & words]
        return named[0] if len(named) == 1 else None

    def _holder(self, text: str) -> int | None:
        """The one medicine that has just those of the pack's ingredients that the text names."""
        named = set(re.findall(r"[\w-]+", text.lower())) & set().union(*self.ingredients)
        return self.ingredients.index(named) if self.ingredients.count(named) == 1 else None


def _short_name(name: str) -> str:
    """People say "Coldex Night" for "Coldex Nighttime Cold and Flu"."""
    time = _TIME.search(name)
    return f"{name.split()[0].rstrip(',')} {time[1]}" if time and time.start() else ""


def _naming(run: Sequence[Element]) -> list[Element]:
    for field in ("active_ingredient", "description", "indications_and_usage"):
        if found := [section for section in run if field_of(section) == field]:
            return found
    return []


def _is_bare(line: Line) -> bool:
    """A name rather than an instruction."""
    return not re.search(r"[.!]$|: \S|\b(?:not|take|use|if)\b", line.text, re.IGNORECASE)
