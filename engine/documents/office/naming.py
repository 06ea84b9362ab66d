"""The title and dates that an Office file states outside its body: in its properties, headers and footers."""

import re
from collections.abc import Iterable, Sequence

from engine.documents.builder import build_file
from engine.documents.dates import with_stated_dates
from engine.documents.drafts import Draft, Line
from engine.documents.files import File
from engine.documents.model import Document, ReadingWarning
from engine.documents.office.package import Package
from engine.documents.titles import names_a_subject

_LABELLED_TITLE = re.compile(r"^(?:\w+ )?title(?::\s*|\n)(.+)", re.IGNORECASE | re.MULTILINE)
_MAX_TITLE_WORDS = 16


def build_named(
    drafts: Sequence[Draft], file: File, package: Package, margins: list[str], warnings: Iterable[ReadingWarning]
) -> Document:
    """`margins` are the lines of the headers and footers."""
    stated = "\n".join([*margins, *package.statements()])
    # A file that began as a copy of another keeps that one's properties, so what is on the page comes first.
    titles = [*_LABELLED_TITLE.findall("\n".join(margins)), *_about_the_body([package.title(), *margins], drafts)]
    title = "" if _opens_with_title(drafts) else next(filter(names_a_subject, [*titles, package.title()]), "")
    return with_stated_dates(build_file(drafts, file, title=title, warnings=warnings), stated)


def _opens_with_title(drafts: Sequence[Draft]) -> bool:
    if not drafts or not isinstance(first := drafts[0], Line) or first.text.endswith((":", ".")):
        return False
    return "bold" in first.style and first.styled == len(first.text) and _is_only_bold_line(first, drafts)


def _is_only_bold_line(line: Line, drafts: Sequence[Draft]) -> bool:
    """Of several, the first may well be a subheading."""
    others = (each for each in drafts[1:] if isinstance(each, Line) and each.style == line.style)
    return names_a_subject(line.text) and not any(each.styled == len(each.text) for each in others)


def _about_the_body(lines: list[str], drafts: Sequence[Draft]) -> list[str]:
    """Unlike the publisher's name or a page number, a title is about what the body is about."""
    body = set(_subject_words(" ".join(draft.text for draft in drafts if isinstance(draft, Line))))
    short = (line for line in lines if len(line.split()) <= _MAX_TITLE_WORDS and not re.search(r"\d{4}|[.:]$", line))
    return [line for line in short if (words := _subject_words(line)) and words[0] in body and _mostly(words, body)]


def _mostly(words: list[str], known: set[str]) -> bool:
    return 2 * sum(word in known for word in words) >= len(words)


def _subject_words(text: str) -> list[str]:
    return list(filter(names_a_subject, dict.fromkeys(re.findall(r"[^\W\d_]{3,}", text.lower()))))
