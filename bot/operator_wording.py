"""Words for operators that the terminal and the console share."""

from engine.documents.model import ReadingWarning, WarningKind

WARNINGS: dict[WarningKind, str] = {
    "title": "The title does not name a subject; give one with `library set --title`",
    "review_date": "The review date has passed",
    "no_decisions": "No decisions were found",
    "page": "A page was not read, or not surely",
    "picture": "A picture was not read",
    "flowchart": "A flowchart was not read",
    "characters": "Text with unreadable characters was left out",
    "table": "A table is doubtful",
    "structure": "The layout is doubtful",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def warning_message(warning: ReadingWarning, *, with_command: bool = True) -> str:
    what = WARNINGS[warning.kind] if with_command else WARNINGS[warning.kind].partition(";")[0]
    place = f" on page {warning.page}" if warning.page else ""
    return f"{what}{place}{f': {warning.detail}' if warning.detail else ''}"
