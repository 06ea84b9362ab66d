"""All that an operator should check in a stored document."""

import datetime

from engine.documents.dates import has_passed
from engine.documents.model import ReadingWarning
from engine.documents.titles import names_a_subject
from engine.library.catalogue import Record


def warnings_of(record: Record) -> tuple[ReadingWarning, ...]:
    """Those of its reading, after those that can change once it is stored."""
    entry, found = record.entry, []
    if not names_a_subject(entry.title):
        found.append(ReadingWarning("title", entry.title))
    if entry.review_date and has_passed(entry.review_date, datetime.date.today()):
        found.append(ReadingWarning("review_date", entry.review_date))
    if record.key and not record.chains:
        found.append(ReadingWarning("no_decisions"))
    return (*found, *sorted(dict.fromkeys(entry.warnings), key=lambda warning: warning.page or 0))
