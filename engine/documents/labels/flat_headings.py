"""Find the headings in text that has lost its line breaks: "2.2 Renal Impairment The dose is ..."."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

from engine.documents.labels.forms import FORM
from engine.documents.labels.ingredients import is_salt
from engine.documents.labels.sections import KINDS

WORDS = {
    name: frozenset(words) for name, words in yaml.safe_load(Path(__file__).with_name("flat.yaml").read_bytes()).items()
}
_STARTERS = WORDS["openers"] | WORDS["commands"]
_MAX_WORDS = 22
_MAX_SKIPPED = 5  # A label leaves out the numbers of the subsections that it does not need.
_NUMBERED = re.compile(r"(?<!\S)(\d{1,2})\.(\d{1,2})\.? ?(?=[A-Z][A-Za-z0-9]|\d-[A-Z])")
_QUESTION = re.compile(r"(?:What|Who|How|When|Why|Where|Can|Does|Should)\b[^.?:•]{5,160}\?")


def title_pattern(titles: Iterable[str]) -> re.Pattern[str]:
    names = (re.escape(title).replace(r"\ and\ ", " (?:and|&) ") for title in sorted(titles, key=len, reverse=True))
    return re.compile(rf"(?:{'|'.join(names)})(?: SECTION)?(?: ?:|(?!\S))", re.IGNORECASE)


_KNOWN = title_pattern([*WORDS["subheadings"], *(kind.titles[0] for kind in KINDS.values())])


def numbered_starts(text: str, section: int) -> Iterator[int]:
    """Where subsections 5.1, 5.2 and so on of section 5 begin."""
    last = 0
    for match in _NUMBERED.finditer(text):
        before = text[max(0, match.start() - 20) : match.start()].split()[-1:]
        is_cited = before and (before[0].lower() in WORDS["before_references"] or before[0][-1] in "(,=<>≤≥±-–")
        is_amount = re.match(r"(?:Units?|IU|mL|MBq|GBq|Gy)\b", text[match.end() : match.end() + 6])
        if int(match[1]) == section and last < int(match[2]) <= last + _MAX_SKIPPED and not (is_cited or is_amount):
            last = int(match[2])
            yield match.start()


class Headings:
    """A title ends where a sentence begins. How the label writes a word elsewhere tells a name from a first word."""

    def __init__(self, text: str, names: str) -> None:
        self._names = {*names.lower().replace(",", "").split()} - WORDS["small"]
        self._lower = Counter(re.findall(r"(?<= )[a-z][\w-]+", text))
        self._named = Counter(re.findall(r"(?<=[a-z,] )[A-Z][\w-]+(?= [a-z])", text))

    def is_plain(self, word: str) -> bool:
        """An everyday word, whose capital must have a reason."""
        word = word.rstrip(",:")
        return word in _STARTERS or (word[1:].islower() and self._lower[word.lower()] > self._named[word])

    def opening(self, text: str, *, certain: bool = False) -> str:
        """The heading that opens the text. It is `certain` that there is one after a section's number."""
        if question := _QUESTION.match(text):
            return question[0]
        words = text[:400].split()[:_MAX_WORDS]
        run = self._title_case(words)
        if not run or not words[0][0].isupper() and not certain:
            return ""
        if (known := _KNOWN.match(text)) and self._stands_alone(known[0], words):
            return known[0]
        ends = [place for place in range(1, run) if self._may_end(words[place - 1], words[place])]
        is_last = run == len(words) < _MAX_WORDS or (run < len(words) and words[run][0] in "•[")
        if is_last and self._may_end(words[run - 1], "A"):
            ends.append(run)
        if not ends and certain:  # Its title is in sentence case.
            ends = [at for at in range(run, len(words)) if self._opens(words[at - 1], words[at])][:1]
        if not ends:
            return ""
        end = _likeliest(ends, words)
        return " ".join(words[:end]) if certain or self._is_sure(words, end) else ""

    def _title_case(self, words: list[str]) -> int:
        depth = 0
        for place, word in enumerate(words):
            depth += word.count("(")
            if not (depth or word in WORDS["small"] or re.match(r"[A-Z\d<>≤≥&/–—-]|[a-z]{1,2}-?[A-Z]", word)):
                return place
            depth = max(0, depth - word.count(")"))
            if not depth and word.endswith((".", ":")) and word not in WORDS["small"]:
                return place + 1
        return len(words)

    def _stands_alone(self, known: str, words: list[str]) -> bool:
        rest = words[len(known.split()) :]
        if not rest or not known[0].isupper() or known.endswith(":"):
            return False
        return rest[0] in _STARTERS or bool(_KNOWN.match(" ".join(rest)) and rest[0][0].isupper())

    def _is_sure(self, words: list[str], end: int) -> bool:
        title, after = words[:end], words[end : end + 2]
        if title[0] in _STARTERS - {"Prior", "Following", "During"} or title[-1].endswith((".", ":")):
            return False
        if title[0] == "Figure" or all(map(self._in_name, title)):
            return False
        if not after or after[0][0] in "•[":
            return after[:1] == ["•"] and end > 1
        if after[0].endswith(":") or (after[0] not in _STARTERS and after[-1].endswith((":", "-", "–"))):
            return False
        is_known = bool(_KNOWN.fullmatch(" ".join(title)))
        return is_known or self.is_plain(after[0]) or (end > 1 and self.is_plain(title[-1]))

    def _may_end(self, last: str, following: str) -> bool:
        is_open = last in WORDS["small"] - WORDS["closing"] or last[-1] in ",&/–—-<>≤≥" or last in WORDS["openers"]
        return following[0].isupper() and not is_open and not (self._in_name(last) and self._in_name(following))

    def _in_name(self, word: str) -> bool:
        """A sentence does not begin in the middle of "Examplol Sodium Oral Solution, USP"."""
        word = word.lower().strip(",®™()")
        return word in self._names or is_salt(word) or bool(FORM.fullmatch(f"{word} tablet") or FORM.fullmatch(word))

    def _opens(self, last: str, word: str) -> bool:
        return self._may_end(last, word) and (word in _STARTERS or word.isupper() and self._in_name(word))


def _likeliest(ends: list[int], words: list[str]) -> int:
    """Before a word that opens sentences, else before one that the title has already used, else at the last place."""
    inside = [end for end in ends if end < len(words)]
    for end in inside:
        following = next((word for word in words[end + 1 :] if word not in WORDS["small"]), "a")
        continues_title = following.istitle() and end != ends[-1] and words[end] != "The"
        is_letter = words[end] == "A" and not following[0].islower()
        if words[end] in _STARTERS and not (is_letter or continues_title):
            return end
    echoes = (end for end in inside if words[end] in words[:end] and words[end][1:].islower())
    return next(echoes, ends[-1])
