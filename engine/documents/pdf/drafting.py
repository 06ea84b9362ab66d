"""Write a PDF's blocks as drafts: headings at their depths, items at their levels, and tables."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile, zip_longest

from engine.documents.drafts import Draft, Line, boxed
from engine.documents.geometry import chains
from engine.documents.model import ReadingWarning
from engine.documents.pdf.flow import Block, is_small
from engine.documents.pdf.habits import Habits
from engine.documents.pdf.headings import Rank
from engine.documents.pdf.items import Items
from engine.documents.pdf.notes import distant_captions
from engine.documents.pdf.paragraphs import Paragraph, is_apart
from engine.documents.pdf.sheets import Sheet, as_grid
from engine.documents.pdf.words import CAPTION, DOSE, has_word, is_advice_label, is_listed, without_citation
from engine.documents.plain import find_unmarked
from engine.documents.superscripts import split_note

_TOP_LEVEL = 2  # The title has level 1.
_MAX_NOTES = 20
_TOP_OF_PAGE = 200  # Lower down, large type in a box is a specimen's or a poster's, and opens no chapter.
_FOOT_OF_PAGE = 650

Ranks = dict[Paragraph, Rank]


def drafts_of(title: str, blocks: list[Block], ranks: Ranks, habits: Habits) -> list[Draft]:
    writer = _Writer(ranks, habits, distant_captions(blocks, ranks))
    drafts: list[Draft] = [Line("heading", title, 1)]
    if not any("bold" in heading.style or heading.first.size > habits.size * 1.1 for heading in ranks):
        return [*drafts, *_in_one_type(blocks, writer, habits, has_title=bool(title))]
    on_page = Counter(block.page for block in blocks if block.box or not _is_an_aside(block, habits))
    for run in chains(blocks, lambda one, other: one.box == other.box or _goes_on_in_a_box(one, other, ranks)):
        heading = next((block for block in run if block in ranks), None)
        is_inset = run[0].box and not (isinstance(heading, Paragraph) and writer.is_a_section(heading))
        fills_its_page = on_page[run[0].page] == sum(block.page == run[0].page for block in run)
        drafts += (
            writer.inset(run, ranks.get(heading) if fills_its_page and isinstance(heading, Paragraph) else None)
            if is_inset
            else writer.write(run)
        )
    return drafts


def doubtful_items(drafts: list[Draft]) -> Iterator[ReadingWarning]:
    """Without bullets, a capital between a list and the next lead-in may open the last item or a heading."""
    for before, line, after in zip(drafts, drafts[1:], drafts[2:], strict=False):
        if isinstance(before, Line) and isinstance(line, Line) and isinstance(after, Line):
            is_odd = before.kind == line.kind == "item" and before.text[:1].islower() and line.text[:1].isupper()
            if is_odd and not line.level and after.text.endswith(":"):
                yield ReadingWarning(
                    "structure", f'read as an item, but may be a heading: "{line.text[:40]}"', line.page
                )


def _is_an_aside(block: Block, habits: Habits) -> bool:
    return isinstance(block, Paragraph) and (block.first.size < habits.size * 0.9 or bool(CAPTION.match(block.text)))


def _goes_on_in_a_box(before: Block, block: Block, ranks: Ranks) -> bool:
    is_in_next_column = (
        isinstance(before, Paragraph)
        and isinstance(block, Paragraph)
        and before.lines[-1].bottom > _FOOT_OF_PAGE
        and block.first.top < _TOP_OF_PAGE
    )
    return before.box > 0 and block.box > 0 and (before.page != block.page or is_in_next_column) and block not in ranks


def _in_one_type(blocks: list[Block], writer: "_Writer", habits: Habits, *, has_title: bool) -> list[Draft]:
    """Only blank lines and wording show the structure, as in plain text. Tags may name a few of the headings."""

    def are_close(one: Block, other: Block) -> bool:
        if isinstance(one, Sheet) or isinstance(other, Sheet):
            return False
        return one.column is not other.column or not is_apart(one.lines[-1], other.first, habits)

    groups = [writer.write(group) for group in chains(blocks, are_close)]
    tagged = {draft for group in groups for draft in group if isinstance(draft, Line) and draft.kind == "heading"}
    drafts, level = find_unmarked(groups), _TOP_LEVEL + 1
    links = {block.text for block in blocks if isinstance(block, Paragraph) and block.first.is_link}
    for number, draft in enumerate(drafts):
        if isinstance(draft, Line) and is_advice_label(draft.text):
            drafts[number] = replace(draft, kind="heading", level=level + 1)
        elif not isinstance(draft, Line) or draft.kind != "heading":
            continue
        elif draft.text in links and draft not in tagged:
            drafts[number] = replace(draft, kind="paragraph", level=0)
        elif number or has_title:
            level = draft.level if draft in tagged else level
            drafts[number] = replace(draft, level=level)
    return list(_past_asides(drafts))


def _past_asides(drafts: list[Draft]) -> Iterator[Draft]:
    """Subheadings after an aside such as "Important" belong to the section that it broke into."""
    headings: list[Line] = []
    for draft in drafts:
        if isinstance(draft, Line) and draft.kind == "heading":
            if (
                len(headings) > 1
                and is_listed(headings[-1].text, "asides")
                and headings[-2].level == headings[-1].level < draft.level
            ):
                yield headings[-2]
            headings.append(draft)
        yield draft


class _Writer:
    def __init__(self, ranks: Ranks, habits: Habits, captions: dict[Sheet, str]) -> None:
        self._ranks, self._habits, self._captions = ranks, habits, captions
        self._open: list[Rank] = []
        self._items = Items()

    def is_a_section(self, title: Paragraph) -> bool:
        """A box's title is under the heading before the box, unless it is as much a heading as those outside."""
        own = self._ranks[title]
        is_their_like = any(
            own.look == rank.look or (own.look.size > rank.look.size * 1.25 and title.first.top < _TOP_OF_PAGE)
            for rank in self._open
            if rank.look.size > self._habits.size * 0.95
        )
        return not title.is_label and (own.is_declared or len(own.number) > 1 or is_their_like)

    def inset(self, blocks: list[Block], page_title: Rank | None) -> list[Draft]:
        """A box that has a page to itself is under no heading that is smaller than its title."""
        outside = list(self._open)
        while page_title and self._open and self._open[-1].look.size < page_title.look.size - 0.5:
            self._open.pop()
        drafts = self.write(blocks, floor=len(self._open), is_whole=True)
        self._open = outside
        return boxed(drafts)

    def write(self, blocks: list[Block], *, floor: int = 0, is_whole: bool = False) -> list[Draft]:
        drafts: list[Draft] = []
        notes: list[Paragraph] = []
        for number, (block, after) in enumerate(zip_longest(blocks, blocks[1:])):
            if block in notes:
                continue
            if isinstance(block, Sheet):
                notes = self._notes(blocks[number + 1 : number + _MAX_NOTES])
                grid = replace(as_grid(block, self._habits), notes=tuple(note.text for note in notes))
                drafts.append(replace(grid, caption=self._captions[block]))
            elif block.text.startswith("* ") and (
                block.first.size < self._habits.size * 0.95 or block.text.endswith(":")
            ):
                drafts.append(Line("paragraph", f"[^*]{block.text[1:]}", page=block.page))  # A footnote, and no item.
            elif (rank := self._ranks.get(block)) and not (
                self._would_be_lost(block, after, is_whole) or self._leads_in(block, drafts)
            ):
                while len(self._open) > floor and not self._open[-1].governs(rank):
                    self._open.pop()
                drafts.append(
                    Line("heading", without_citation(block.text), _TOP_LEVEL + len(self._open), page=block.page)
                )
                self._open.append(rank)
                self._items = Items()
            else:
                drafts.append(self._items.line(block))
        return drafts

    def _notes(self, below: list[Block]) -> list[Paragraph]:
        """The small type under a table, as far as its last marked note."""
        small = takewhile(lambda block: is_small(block, self._habits), below)
        notes = list(
            takewhile(
                lambda note: not CAPTION.match(note.text), (each for each in small if isinstance(each, Paragraph))
            )
        )
        marked = [number for number, note in enumerate(notes) if split_note(note.text)[0]]
        is_plain = not any(note in self._ranks for note in notes)
        return notes[: marked[-1] + 1] if marked and marked[0] < 3 and is_plain else []

    def _leads_in(self, heading: Paragraph, before: list[Draft]) -> bool:
        """A lead-in may be set like the heading just above it, which it must not end."""
        last = before[-1] if before else None
        is_first = isinstance(last, Line) and last.kind == "heading" and not last.text.endswith(":")
        return is_first and heading.text.endswith(":") and self._open[-1].look == self._ranks[heading].look

    def _would_be_lost(self, heading: Paragraph, after: Block | None, is_whole: bool) -> bool:
        """Prominent words that have nothing under them, and say something, are a statement."""
        if after is None:
            return is_whole
        following = self._ranks.get(after) if isinstance(after, Paragraph) else None
        says_something = DOSE.search(heading.text) or has_word(heading.text, "verbs")
        return bool(following and not self._ranks[heading].governs(following) and says_something)
