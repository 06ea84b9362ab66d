"""Put the documents' words beside a person's own: the names of concepts, and other shorthand and lay words."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.concepts.mentions import Mention
from engine.language.vocabulary import load_yaml

WORDING = load_yaml(Path(__file__).with_name("wording.yaml"))
TOKEN = re.compile(r"\w+(?:[/&'’-]\w+)*")
LONGEST_PHRASE = 4


def _key(words: Iterable[str]) -> str:
    return re.sub("['’]", "", " ".join(words).lower()).replace("-", " ")


MEANINGS = {
    _key([str(phrase)]): meaning for name in ("lay", "abbreviations") for phrase, meaning in WORDING[name].items()
}


def explained(text: str, mentions: Sequence[Mention] = ()) -> str:
    """The text with each known phrase followed by its meaning."""
    meanings = {mention.end: mention.concept.replace("/", " ") for mention in mentions if not mention.doubtful}
    tokens, index = list(TOKEN.finditer(text)), 0
    while index < len(tokens):
        length, meaning = _meaning([token[0] for token in tokens[index : index + LONGEST_PHRASE]])
        start, end = tokens[index].start(), tokens[index + length - 1].end()
        index += length
        # The "fever" of "yellow fever" needs no explaining.
        if meaning and not any(each.start < start < each.end and not each.doubtful for each in mentions):
            meanings[end] = meaning
    pieces, done = [], 0
    for end, meaning in sorted(meanings.items()):
        if new := [word for word in meaning.split() if word.lower() not in text.lower()]:
            pieces += [text[done:end], " ", " ".join(new)]
            done = end
    return "".join(pieces) + text[done:]


def _meaning(words: list[str]) -> tuple[int, str]:
    for length in range(len(words), 0, -1):
        if meaning := MEANINGS.get(_key(words[:length])):
            return length, meaning
    return 1, WORDING["capitals"].get(words[0], "")
