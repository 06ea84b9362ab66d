"""Put the documents' words beside a person's own: abbreviations, lay words and classes of medicine."""

import re
from collections.abc import Iterable
from pathlib import Path

from engine.language.vocabulary import load_yaml

WORDING = load_yaml(Path(__file__).with_name("wording.yaml"))
TOKEN = re.compile(r"\w+(?:[/&'’-]\w+)*")
LONGEST_PHRASE = 4


def _key(words: Iterable[str]) -> str:
    return re.sub("['’]", "", " ".join(words).lower()).replace("-", " ")


MEANINGS = {
    _key([str(phrase)]): meaning for name in ("lay", "abbreviations") for phrase, meaning in WORDING[name].items()
}


def explained(text: str, also: dict[str, str]) -> str:
    """The text with each known phrase followed by its meaning. `also` adds meanings for single words."""
    tokens = list(TOKEN.finditer(text))
    pieces, done, index = [], 0, 0
    while index < len(tokens):
        length, meaning = _meaning([token[0] for token in tokens[index : index + LONGEST_PHRASE]], also)
        index += length
        if new := [word for word in meaning.split() if word not in text.lower()]:
            pieces += [text[done : tokens[index - 1].end()], " ", " ".join(new)]
            done = tokens[index - 1].end()
    return "".join(pieces) + text[done:]


def _meaning(words: list[str], also: dict[str, str]) -> tuple[int, str]:
    for length in range(len(words), 0, -1):
        if meaning := MEANINGS.get(_key(words[:length])):
            return length, meaning
    return 1, WORDING["capitals"].get(words[0]) or also.get(words[0].lower(), "")


def classes_of(medicines: Iterable[str]) -> list[str]:
    return [name for name, members in WORDING["classes"].items() if not set(members).isdisjoint(medicines)]


def classes_named(text: str) -> dict[str, list[str]]:
    """The classes of medicine that a text names, with their members."""
    return {name: members for name, members in WORDING["classes"].items() if name in text.lower()}
