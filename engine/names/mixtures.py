"""The ingredient by which a mixture may be known."""

from collections import Counter
from functools import cache

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import concept, concepts


@cache
def _uses() -> Counter[str]:
    return Counter(name for each in concepts().values() if each.ingredients[1:] for name in each.ingredients)


def rarest_of(ingredients: frozenset[str]) -> frozenset[str]:
    """Those that are in the fewest mixtures. A substance such as caffeine names no medicine."""
    own = [name for name in ingredients if all(concept(m.concept).kind != "substance" for m in named_in(name))]
    fewest = min((_uses()[name] for name in own), default=0)
    return frozenset(name for name in own if _uses()[name] == fewest)
