"""The dates that a document states about itself."""

import datetime
import re
from dataclasses import replace

from engine.documents.model import Document

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)(?!\d)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_YEAR}-(?P<month>\d\d)(?:-(?P<day>\d\d))?(?!\d)",
        rf"{_YEAR}[/.](?P<month>\d\d?)[/.](?P<day>\d\d?)(?!\d)",
        rf"(?P<first>\d\d?)[/.-](?P<second>\d\d?)[/.-]{_YEAR}",
        rf"(?P<month>\d\d?)[/.-]{_YEAR}",
        rf"(?:(?P<day>\d\d?)(?:st|nd|rd|th)?[ -](?:of )?)?{_MONTH},?[ /-]{_YEAR}",
        rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
        rf"{_YEAR}(?![/.-]\d)",
    )
]
_BEFORE_THE_DATE = r"(?: date)?(?: (?:on|in|by))?[\s:|–-]{1,6}(?=\w)"
_DUE = re.compile(
    r"\b(?:next review(?: date)?(?: is)?(?: due)?|review (?:date|due|by)|due for review"
    rf"|date (?:of|for) (?:next )?review|to be reviewed|valid until){_BEFORE_THE_DATE}",
    re.IGNORECASE,
)
# A bare "published in 2019" is as likely to be about a study, so the words must open a line or say "last".
_ISSUED = re.compile(
    r"(?:(?:^|(?<=[|·•] ))(?:date )?(?:published|issued|updated|revised|reviewed|approved|effective|publication|issue)"
    r"|^date(?: of (?:issue|publication|approval|revision))?"
    rf"|\blast (?:updated|revised|reviewed|modified|approved)|\bdate of revision of the text){_BEFORE_THE_DATE}",
    re.IGNORECASE | re.MULTILINE,
)


def with_stated_dates(document: Document, text: str) -> Document:
    """Fill in the dates that it lacks from `text`, which may hold the footers that were not read as content."""
    date, review_date = document.date or _latest(_ISSUED, text), document.review_date or _latest(_DUE, text)
    return replace(document, date=date, review_date=review_date)


def read_date(text: str) -> str | None:
    """The date that opens `text`, in ISO 8601. Of 01/02/2024, only the year is sure."""
    match = next(filter(None, (form.match(text) for form in _FORMS)), None)
    return _iso(match) if match else None


def read_sure_date(text: str) -> str | None:
    """As `read_date`, if the date is all of `text` and none of it is in doubt."""
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    date = _iso(match) if match else None
    return date if date and date.count("-") == len(re.findall(r"\w+", text.replace(" of ", " "))) - 1 else None


def _iso(match: re.Match[str]) -> str | None:
    parts = match.groupdict()
    month = _MONTHS.index(parts["name"].lower()) + 1 if "name" in parts else int(parts.get("month") or 0)
    day = int(parts.get("day") or 0)
    if "first" in parts:
        smaller, larger = sorted((int(parts["first"]), int(parts["second"])))
        month, day = (smaller, larger) if larger > 12 or smaller == larger else (0, 0)
    try:
        whole = datetime.date(int(parts["year"]), month or 1, day or 1).isoformat()
    except ValueError:
        return None
    return whole if day else whole[:7] if month else whole[:4]


def has_passed(date: str, today: datetime.date) -> bool:
    """A month or a year has passed once all of it has."""
    return date < today.isoformat()[: len(date)]


def _latest(label: re.Pattern[str], text: str) -> str | None:
    dates = (read_date(" ".join(text[match.end() : match.end() + 40].split())) for match in label.finditer(text))
    return max(filter(None, dates), default=None)
