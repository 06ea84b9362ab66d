"""Leave out what only points elsewhere: contents pages, indexes and reference lists."""

import re
from collections.abc import Iterator

from engine.documents.drafts import Draft, Grid, Line

_NUMBERING = r"(?:(?:annex|appendix|section|part) \w{1,3}[.:]? |[\dIVX.]{1,6} )?"
_REFERENCES = re.compile(
    rf"{_NUMBERING}(?:(?:key |selected )?references(?: cited| and .*)?|bibliography|(?:works|literature) cited):?",
    re.IGNORECASE,
)
# These may be the sources of a vitamin, or a reference range, so their entries must show what they are.
_MAYBE_REFERENCES = re.compile(
    rf"{_NUMBERING}(?:reference(?: list)?|sources?|citations|(?:further|suggested) reading|end ?notes):?", re.IGNORECASE
)
_CONTENTS = re.compile(
    r"(?:.*: |table of |page )?contents\W*(?:\(?cont\w*\)?)?|(?:subject )?index|list of (?:tables|figures|boxes).*",
    re.IGNORECASE,
)
_YEAR_OR_LINK = re.compile(
    r"\b(?:19|20)\d\d\b(?! ?(?:[mµ]?g|mcg|m[lL]|IU|units?|k?cal))|https?:|www\.|\b(?:doi|et al)\b"
)
_AUTHORS = re.compile(r"(?:[^\W\d][\w'’-]+ ){0,2}[A-Z][\w'’-]+,? (?:[A-Z]\.? ?){1,3}(?:Jr\.?)?[,.(]")
_CITATION = re.compile(r"(?:19|20)\d\d[ \w]{0,8}; ?\d+[(:]|\bdoi\b|\bPMID\b|, et al\.")
_AFTER_AUTHORS = re.compile(rf"{_CITATION.pattern}|(?:19|20)\d\d[ \w]{{0,8}}; ?\d|\(\d+\): ?\w?\d|\bet al\.")
_LEADERS = re.compile(r"(?:\. ?|[…·_] ?){5}\s*(?:\d{1,4}|[ivx]{1,5})$")
_PAGE_NUMBER = re.compile(r"(?:^| )(?:\d{1,4}|[ivx]{1,5})$")
_LONGEST_ENTRY = 160
_LONGEST_TAIL = 300  # More text than this after a citation is a summary of the work, and is kept.


def without_back_matter(drafts: list[Draft]) -> Iterator[Draft]:
    within = 0  # The level of the reference list that is open.
    for heading, body in _sections(drafts):
        within *= heading is not None and heading.level > within
        if heading and _is_reference_list(heading.text, body, is_part=bool(within)):
            within = within or heading.level
        elif heading and _CONTENTS.fullmatch(heading.text) and _are_entries(body):
            yield from (draft for draft in body if not _is_entry(draft))
        else:
            yield from [heading] if heading else []
            yield from _without_citations(body)


def is_citation(note: str) -> bool:
    """Of a footnote, which might instead qualify its text."""
    return bool(_CITATION.search(note))


def is_dated(entry: str) -> bool:
    """Whether it has what any reference has: a year or a link."""
    return bool(_YEAR_OR_LINK.search(entry))


def _sections(drafts: list[Draft]) -> Iterator[tuple[Line | None, list[Draft]]]:
    heading, body = None, list[Draft]()
    for draft in drafts:
        if isinstance(draft, Line) and draft.kind == "heading":
            yield heading, body
            heading, body = draft, []
        else:
            body.append(draft)
    yield heading, body


def _is_reference_list(heading: str, body: list[Draft], *, is_part: bool) -> bool:
    dated = sum(isinstance(draft, Line) and is_dated(draft.text) for draft in body)
    may_be = is_part or (bool(body) and _MAYBE_REFERENCES.fullmatch(heading))
    return bool(_REFERENCES.fullmatch(heading) or (may_be and 2 * dated >= len(body)))


def _are_entries(body: list[Draft]) -> bool:
    """Not the contents of a pack, which come in amounts."""
    texts = [text for draft in body for text in _lines_of(draft)]
    return not any(re.search(r"\d ?(?:mg|mcg|µg|m[lL]|x|×)\b", text) and not _LEADERS.search(text) for text in texts)


def _is_entry(draft: Draft) -> bool:
    return all(
        _PAGE_NUMBER.search(text) or (len(text) < _LONGEST_ENTRY and not text.endswith("."))
        for text in _lines_of(draft)
    )


def _lines_of(draft: Draft) -> list[str]:
    return [" ".join(box.text for box in row) for row in draft.rows] if isinstance(draft, Grid) else [draft.text]


def _without_citations(body: list[Draft]) -> Iterator[Draft]:
    """Those under a line that is no heading, and those that need none to show what they are."""
    is_listing = False
    for draft in body:
        if isinstance(draft, Grid):
            is_listing = False
            yield draft
            continue
        goes_on = is_listing and (draft.kind == "item" or is_dated(draft.text))
        is_listing = bool(goes_on or _REFERENCES.fullmatch(draft.text))
        is_reference = _AUTHORS.match(draft.text) and _AFTER_AUTHORS.search(draft.text[-_LONGEST_TAIL:])
        if not (is_listing or is_reference or _LEADERS.search(draft.text[-40:])):
            yield draft
