"""Find the concepts that a text names, in a message or a document alike."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.concepts.idiom import choices, idiom, patterns_of
from engine.concepts.vocabulary import concepts
from engine.language.terms import BRITISH

Key = tuple[str, ...]

TOKEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)?|[.,;:!?()\n]")
LITTLE = frozenset(
    TOKEN.findall("a an the my your his her their is are was has have had been of in some any got gone went")
)
JOINING = frozenset({",", "or", "and"})
ENDING = re.compile(r"(?<=...)(?:(?<![sui])s|(?<=....)(?<!teeth)ing|(?<=...[^e])ed)$")
SHORT = 3  # A name this short, written in capitals, matches only in capitals.
LONGEST_LIST = 12  # Tokens.


@dataclass(frozen=True, slots=True)
class Mention:
    concept: str
    start: int
    end: int
    doubtful: bool = False


@lru_cache(maxsize=200_000)
def _form(word: str) -> str:
    """Far gentler than a stemmer, which takes a depressant for depression."""
    plain = re.sub("['’]", "", word.lower())
    plain = BRITISH.sub(lambda match: "or" if match[0] == "our" else "e", plain)
    plain = ENDING.sub("", re.sub("(?<=...)ies$", "y", plain))
    return re.sub(r"(?<=....)e$", "", re.sub(r"(?<=..)([bdgmnprt])\1$", r"\1", plain))


def key_of(wording: str) -> Key:
    if len(wording) <= SHORT and wording.isupper():
        return (wording,)
    return tuple(_form(word) for word in TOKEN.findall(wording) if word.lower() not in LITTLE)


def keys_of(pattern: str) -> list[Key]:
    keys: list[Key] = [()]
    for place in pattern.split():
        keys = [key + more for more in _keys_at(place) for key in keys]
    return keys


@cache
def _keys_at(place: str) -> list[Key]:
    return [key_of(choice) for choice in choices(place)]


class Finder:
    def __init__(self, wordings: Iterable[tuple[str, str, bool]] = (), over: "Finder | None" = None) -> None:
        """Each wording comes with its concept and whether it is doubtful. The first for a key wins, after `over`'s.

        One whose concept is "" names nothing, and hides the shorter wordings inside it.
        """
        self._meanings: dict[Key, tuple[str, bool]] = dict(over._meanings) if over else {}
        self._longest: dict[str, int] = dict(over._longest) if over else {}
        for wording, name, doubtful in wordings:
            self.add([key_of(wording)], name, doubtful)

    def add(self, keys: Iterable[Key], name: str, doubtful: bool = False) -> None:
        meaning = name, doubtful
        for key in filter(None, keys):
            self._meanings.setdefault(key, meaning)
            if len(key) > self._longest.get(key[0], 0):
                self._longest[key[0]] = len(key)

    def knows(self, wording: str) -> bool:
        return bool(self._meanings.get(key_of(wording), ("",))[0])

    def find(self, text: str, respelt: Mapping[str, str] | None = None) -> Iterator[Mention]:
        """The longest wording wins at each place. `respelt` has the right spelling of some lower-case words."""
        tokens = [token for token in TOKEN.finditer(text) if token[0].lower() not in LITTLE]
        forms = [_form((respelt or {}).get(token[0].lower(), token[0])) for token in tokens]
        position = free = 0
        while position < len(tokens):
            if forms[position] not in self._longest and tokens[position][0] not in self._longest:
                position += 1
                continue
            lengths = range(min(self._longest.get(forms[position], 0), len(forms) - position), 0, -1)
            keys = [*(tuple(forms[position : position + length]) for length in lengths), (tokens[position][0],)]
            key = next((key for key in keys if key in self._meanings), None)
            if key is None:
                position += 1
                continue
            end = tokens[position + len(key) - 1].end()
            for first, found in (*self._sharing_its_end(key, forms, position, free), (position, key)):
                name, doubtful = self._meanings[found]
                if name:
                    yield Mention(name, tokens[first].start(), end, doubtful)
            position = free = position + len(key)

    def _sharing_its_end(self, key: Key, forms: list[str], position: int, free: int) -> Iterator[tuple[int, Key]]:
        """The "heart" of "heart or kidney problems", and the "chronic" of "chronic or active liver disease"."""
        if len(key) > 1 and position and forms[position - 1] in JOINING:
            for listed in range(max(free, position - LONGEST_LIST), position - 1):
                wholes = ((forms[listed], *key[cut:]) for cut in range(1, len(key)) if forms[listed + 1] in JOINING)
                if whole := next((whole for whole in wholes if whole in self._meanings), None):
                    yield listed, whole


@cache
def finder() -> Finder:
    """Of the vocabulary alone. A listed wording wins over a pattern's, and that over a sign's."""
    known = concepts().values()
    doubtful = {key_of(wording) for each in known for wording in each.doubtful}
    wordings = (
        (wording, each.name, key_of(wording) in doubtful) for each in known for wording in each.wordings + each.doubtful
    )
    made = Finder(wordings)
    patterns = (
        *((figure, "") for figure in idiom().figures),
        *((pattern, each.name) for each in known for pattern in each.patterns),
        *((pattern, each.name) for each in known for sign in each.signs for pattern in patterns_of(*sign)),
    )
    for pattern, name in patterns:
        made.add(keys_of(pattern), name)
    return made


@lru_cache(maxsize=8192)
def named_in(text: str) -> tuple[Mention, ...]:
    """The concepts that a document's words surely name."""
    return tuple(mention for mention in finder().find(text) if not mention.doubtful)
