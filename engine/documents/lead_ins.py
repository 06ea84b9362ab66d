"""Where a lead-in such as "Dosage for children:" stops governing a flat list that goes on to other matters."""

import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from engine.language.doses import gives_dose

_WORDS = yaml.safe_load(Path(__file__).with_name("lead_ins.yaml").read_bytes())
_GROUPS = {word: group for groups in _WORDS.values() for group, words in groups.items() for word in words}
_AGES = frozenset(_WORDS["ages"])
_SECTIONS = re.compile(r"\((\d\d?\.\d\d?(?: ?, ?\d\d?(?:\.\d\d?)?)*)\)[.:]?$")
_COLON = re.compile(r":(?: ?\[\^[^\]]*\]| ?\([\d., ]+\))?$")
_OF_DOSES = re.compile(r"\bdos(?:es?|ages?|ing)\b", re.IGNORECASE)
_CONTINUES = re.compile(r"(?:then|if|after|increase|decrease|reduce|titrate|adjust|may|max\w*|repeat|do not)\b", re.I)
_MAX_LABEL_WORDS = 8


def leads_in(text: str) -> bool:
    return bool(_COLON.search(text[-40:]))


def limits_doses(lead_in: str) -> bool:
    if len(lead_in) > 300 or not leads_in(lead_in):
        return False
    is_label = bool(_groups(" ".join(lead_in.split()[:2]))) and len(lead_in.split()) <= _MAX_LABEL_WORDS
    return is_label or bool(_OF_DOSES.search(lead_in) and _groups(lead_in))


def count_governed(lead_in: str, items: Iterable[str]) -> int:
    """How many of the items belong to a lead-in that `limits_doses`. Reads no further than the first that does not."""
    groups, sections = _groups(lead_in), _sections(lead_in)
    own: list[str] = []
    cited = 0  # How many items there are down to the last that cites a section of the label.
    in_bands = True
    for item in items:
        others = _groups(_opening(item)) - groups
        if own and groups & _AGES and others & _AGES:
            break
        if own and sections and _sections(item) and sections.isdisjoint(_sections(item)):
            if others or not (_label(item) and _label(own[0])):
                del own[cited or len(own) :]
                break
        elif others and in_bands and len(own) > 1 and not _sections(item):
            break
        own.append(item)
        in_bands = in_bands and bool(re.search(r"\d", _label(item)))
        if _sections(item):
            sections, cited = sections | _sections(item), len(own)
    return _without_closing_remarks(own, cited)


def _without_closing_remarks(items: list[str], cited: int) -> int:
    """After the last dose, a sentence such as "Swallow whole." is for everyone."""
    count = len(items)
    if any(map(gives_dose, items)):
        while count > cited and _is_remark(items[count - 1]):
            count -= 1
    return count


def _is_remark(item: str) -> bool:
    is_sentence = item[0].isupper() and not _label(item) and not re.search(r"\d|\bnot\b", item)
    return is_sentence and not _CONTINUES.match(item) and not _groups(item)


def _groups(text: str) -> set[str]:
    return {_GROUPS[word] for word in re.findall(r"[a-z]+", text.lower()) if word in _GROUPS}


def _sections(text: str) -> set[str]:
    match = _SECTIONS.search(text[-40:])
    return set(match[1].replace(" ", "").split(",")) if match else set()


def _label(item: str) -> str:
    label, colon, _ = item[:120].partition(":")
    return label if colon else ""


def _opening(item: str) -> str:
    """The words that say whom an item is for, which "half the adult dose" does not."""
    opening = _label(item) or " ".join(item[:120].split()[:_MAX_LABEL_WORDS])
    return re.sub(r"(?i)\b(?:the|usual|as (?:for|in)) adults?\b", "", opening)
