"""Contents lists and indexes, which only point elsewhere."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from engine.documents.pdf.flow import Block
from engine.documents.pdf.pages import Page
from engine.documents.pdf.paragraphs import Paragraph
from engine.documents.pdf.pieces import joined, rows_of
from engine.documents.pdf.words import has_word, words_of

_ENTRY = re.compile(r"(?P<name>.*?[^\W\d_].*?)(?P<leader>(?: ?[.…·_]){4,} ?| )(?P<page>\d{1,4}|[ivxl]{1,6})")
_INDEX_ENTRY = re.compile(r"(?:.{0,80}[^\W\d_]\)?,? +)?\d{1,4}[a-z]?(?:[,–-] ?\d{1,4}[a-z]?)*,?")
_MIN_UNPAGED_ENTRIES = 5


def _opening(text: str) -> str:
    return " ".join([word for word in words_of(text) if not word.isdigit()][:3])


def take_contents(pages: list[Page]) -> None:
    """Entries end in rising page numbers, and have dot leaders or name what the document has further on."""
    places = defaultdict(set)
    for page in pages:
        for piece in page.pieces:
            places[_opening(piece.text)].add(page.number)
    for page in pages:
        rows = rows_of(page.pieces)
        entries = [
            (number, entry)
            for number, row in enumerate(rows)
            if (text := joined(row).text)[-1] in "0123456789ivxl"
            and len(text) < 400
            and (entry := _ENTRY.fullmatch(text))
            if entry["leader"] != " " or len(row) > 1
        ]
        tagged = [number for number, row in enumerate(rows) if any(piece.face.tag.in_contents for piece in row)]
        listed = tagged or (
            [number for number, _ in entries]
            if _are_contents([entry for _, entry in entries], page, places, pages[-1].number)
            else []
        )
        if listed and len(listed) * 4 > listed[-1] - listed[0]:
            titles = [
                number
                for number in range(max(listed[0] - 4, 0), listed[0])
                if has_word(joined(rows[number]).text, "contents") or "list of" in joined(rows[number]).text.lower()
            ]
            start = titles[0] if titles else 0 if listed[0] < 3 and page.number > 1 else listed[0]
            page.pieces = [piece for row in (*rows[:start], *rows[listed[-1] + 1 :]) for piece in row]


def _are_contents(entries: list[re.Match[str]], page: Page, places: dict[str, set[int]], pages: int) -> bool:
    numbers = [int(entry["page"]) for entry in entries if entry["page"].isdigit()]
    falls = sum(after < before for before, after in pairwise(numbers))
    if (
        len(entries) < 2
        or falls > len(numbers) * 0.2
        or sum(number > pages * 1.2 + 1 for number in numbers) > len(numbers) * 0.2
    ):
        return False
    # The printed page numbers are behind the file's by the length of its front matter.
    offsets = Counter(
        place - int(entry["page"])
        for entry in entries
        if entry["page"].isdigit()
        for place in places.get(_opening(entry["name"]), ())
        if place > page.number
    )
    named = max(offsets.values(), default=0) if len(set(numbers)) > 1 else 0
    led = sum(entry["leader"] != " " for entry in entries)
    is_led = led > 3 and led * 2 > len(entries) and (named > 1 or min(numbers, default=0) <= 5 or len(numbers) > 9)
    return is_led or (named > 2 - bool(led) and named * 3 >= len(entries) and len(set(numbers)) * 3 > len(numbers))


def take_index(pages: list[Page]) -> None:
    is_in_index = False
    for page in pages:
        is_titled = any(words_of(piece.text) in (["index"], ["subject", "index"]) for piece in page.pieces[:3])
        entries = (
            sum(bool(_INDEX_ENTRY.fullmatch(piece.text)) for piece in page.pieces) if is_titled or is_in_index else 0
        )
        is_in_index = entries > max(2, len(page.pieces) * 0.4)
        if is_in_index:
            page.pieces = []


def without_unpaged_contents(blocks: list[Block]) -> list[Block]:
    """Under "Contents", lines that come again as headings."""
    names = [" ".join(words_of(block.text)) if isinstance(block, Paragraph) else "" for block in blocks]
    last = {name: number for number, name in enumerate(names) if name}
    dropped: set[int] = set()
    for number, name in enumerate(names):
        if number in dropped or len(name) > 60 or not has_word(name, "contents"):
            continue
        end, listed = number, set()
        for later in range(number + 1, len(names)):
            if later - end > 3 or names[later] in listed:
                break
            if last.get(names[later], 0) > later:
                end = later
                listed.add(names[later])
        if len(listed) >= _MIN_UNPAGED_ENTRIES:
            dropped.update(range(number, end + 1))
    return [block for number, block in enumerate(blocks) if number not in dropped]
