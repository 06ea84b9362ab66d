"""The words on the buttons under an excerpt."""

from collections.abc import Iterator, Sequence

from engine.answering.finding.candidates import CROSS_REFERENCE, Candidate
from engine.answering.walking.examiner import GENERIC
from engine.conversation.signs import label_of
from engine.language.terms import terms
from engine.library.compiled import SECTION_NUMBER

SEEN = 40  # The characters that a button shows.


def labels_of(branches: Sequence[Candidate]) -> list[str]:
    """For each, the first wording that says something by itself, and does not open as another branch's does."""
    wordings = [[*filter(None, _wordings(branch)), branch.last_piece] for branch in branches]

    def is_own(words: str) -> bool:
        return sum(any(each[:SEEN] == words[:SEEN] for each in listed) for listed in wordings) == 1

    return [next(filter(is_own, own), own[0]) for own in wordings]


def _wordings(branch: Candidate) -> Iterator[str]:
    """The "you take" of "If you take too many" is no label, and a supposition reads best with its "If"."""
    sentence = " ".join(CROSS_REFERENCE.sub("", branch.last_piece).split()).removesuffix(".")
    label = label_of(branch)
    is_clause = all(premise.origin == "clause" for premise in branch.conditions[-1:])
    if not is_clause or sentence.startswith(label) or len(set(terms(label)) - GENERIC) > 2:
        yield f"If {label}" if f"if {label.partition(',')[0]}".lower() in sentence.lower() else label
    yield sentence
    for heading in branch.source.compiled.passages[branch.path.passage].headings[-1:]:
        yield SECTION_NUMBER.sub("", heading)
