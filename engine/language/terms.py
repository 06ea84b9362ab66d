"""Text as keyword terms: the same stems for documents and questions, in British or American spelling."""

import re
import unicodedata
from functools import lru_cache

import Stemmer  # type: ignore[import-not-found]

WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+\d*")
STOP_WORDS = frozenset(
    WORD.findall(
        """a about also am an and any are as at be been being but by can cant could d did do does doing dont for from
        get gets getting got had has have having he her hers hes hi him his how i id if im in into is it its ive just
        ll m may me might my of on or our please re s she shes should so some such t than thank thanks that thats the
        their them then there theres these they theyre this those to us ve was we were what whats when where which who
        whom why will with would you your youre youve"""
    )
)
BRITISH = re.compile(r"(?<=[a-z])[ao]e(?=[a-z]{2}|a)|^oe|(?<=[a-z]{3})our(?=s?$)")


def words(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "").replace("'", ""))


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    american = BRITISH.sub(lambda match: "or" if match[0] == "our" else "e", word)
    # A stemmer keeps state, so threads cannot share one.
    return str(Stemmer.Stemmer("english", 0).stemWord(american))


def terms(text: str) -> list[str]:
    return [stem(word) for word in words(text) if word not in STOP_WORDS]
