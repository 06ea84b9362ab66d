"""This wording means that concept."""

from functools import lru_cache

from engine.concepts.mentions import Finder, Mention
from engine.names.names import Names


class _WithWordings(Names):
    """It only adds to what a message names, so it cannot hide a symptom or a medicine."""

    def __init__(self, names: Names, wordings: tuple[tuple[str, str], ...]) -> None:
        vars(self).update(vars(names))
        self._added = Finder((wording, concept, False) for wording, concept in wordings)

    def mentions(self, text: str, *, as_typed: bool = False) -> list[Mention]:
        found = (*super().mentions(text, as_typed=as_typed), *self._added.find(text))
        return sorted(found, key=lambda mention: mention.start)

    def is_uncommon(self, word: str) -> bool:
        return not self._added.knows(word) and super().is_uncommon(word)


@lru_cache(1)
def with_wordings(names: Names, wordings: tuple[tuple[str, str], ...]) -> Names:
    return _WithWordings(names, wordings) if wordings else names
