"""Bring Markdown's footnotes from the end of the file to the text that they qualify."""

import re
from collections.abc import Iterator

from engine.documents.back_matter import is_citation

_MARK = re.compile(r"\[\^[^\]\n]{1,40}\]")
_NOTE = re.compile(rf"^({_MARK.pattern}):(.*(?:\n[ \t]+\S.*)*)", re.MULTILINE)
_SECTION = re.compile(r"^(?=#{1,6} |\w.*\n(?:={3,}|-{3,}) *$)|(?<=\n\n)(?=(?:\*\*|__).+(?:\*\*|__):? *$)", re.MULTILINE)


def place_notes(text: str) -> str:
    """Each goes to the end of the sections that use it. A reference is left out, with its marks."""
    notes = {mark: " ".join(said.split()) for mark, said in _NOTE.findall(text)}
    if not notes:
        return text
    used = set(_MARK.findall(_NOTE.sub("", text)))
    cited = {mark for mark, said in notes.items() if is_citation(said)}
    return "".join(part for section in _SECTION.split(text) for part in _section(section, notes, used, cited))


def _section(text: str, notes: dict[str, str], used: set[str], cited: set[str]) -> Iterator[str]:
    wanted = dict.fromkeys(mark for mark in _MARK.findall(_NOTE.sub("", text)) if mark in notes and mark not in cited)

    def kept(note: re.Match[str]) -> str:
        stays = note[1] in wanted or not (note[1] in used or note[1] in cited)
        wanted.pop(note[1], None)
        return f"\n{note[1]}{note[2]}" if stays else ""

    yield _MARK.sub(lambda mark: "" if mark[0] in cited else mark[0], _NOTE.sub(kept, text))
    yield from (f"\n\n{mark} {notes[mark]}\n\n" for mark in wanted)
