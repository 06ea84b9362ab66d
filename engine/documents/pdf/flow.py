"""Run the pages together, so that paragraphs and tables go on across columns and pages."""

import re
from collections.abc import Iterable, Iterator
from itertools import count, pairwise, takewhile

from engine.documents.drafts import ends_sentence
from engine.documents.geometry import around
from engine.documents.pdf.figures import take_figures
from engine.documents.pdf.grid import Table
from engine.documents.pdf.habits import Habits, text_of
from engine.documents.pdf.layout import Part, in_reading_order
from engine.documents.pdf.pages import Page
from engine.documents.pdf.paragraphs import Column, Paragraph, goes_on_in, marker_of, paragraphs_of
from engine.documents.pdf.pieces import Piece
from engine.documents.pdf.regions import Frame, with_regions
from engine.documents.pdf.sheets import Sheet, as_sections, continue_sheet, sheet_of
from engine.documents.pdf.words import CAPTION, is_advice_label

Block = Paragraph | Sheet

_MAX_INTERRUPTIONS = 30  # Blocks of notes, boxes and tables that may stand inside a paragraph.


def blocks_of(page: Page, habits: Habits) -> list[Block]:
    figures = take_figures(page, habits.size)
    _take_crossed_passages(page)
    things = [*with_regions(page), *figures]
    for thing in things:
        if isinstance(thing, Piece) and thing.is_turned and len(thing.text) > 3:
            page.warn("structure", f'sideways text is not read: "{thing.text[:40]}"')
    things = [thing for thing in things if not (isinstance(thing, Piece) and thing.is_turned)]
    if not things:
        return []
    area = around(things)
    right = area.right
    if not any(_wraps(above, piece) for above, piece in pairwise(page.pieces)):
        right = max(right, page.area.width - max(area.left, 72))  # No line shows where the margin is.
    parts = in_reading_order(things, area.left, right, page.shapes)
    boxes = count(page.number * 1000 + 1)
    blocks = list(_blocks(parts, page, habits, boxes))
    if figures and len(blocks) < 9 and all(is_small(block, habits) for block in blocks):
        for block in blocks:  # A figure's title and notes, which must not govern the next page.
            block.box = page.number * 1000
    _box_small_type_under_bands(blocks, habits, boxes)
    _report_missed_tables(blocks, page)
    _report_stray_labels(blocks, page)
    return blocks


def _box_small_type_under_bands(blocks: list[Block], habits: Habits, boxes: Iterator[int]) -> None:
    """A panel without a frame ends where the text's own size returns."""
    for number, band in enumerate(blocks):
        if isinstance(band, Paragraph) and band.opens_box and not band.box and band.first.size < habits.size * 1.05:
            below = list(takewhile(lambda block: not block.box and is_small(block, habits), blocks[number + 1 :]))
            if len(below) > 1 and not is_small(band, habits):
                box = next(boxes)
                for block in (band, *below):
                    block.box = box


def is_small(block: Block, habits: Habits) -> bool:
    return isinstance(block, Paragraph) and block.first.size < habits.size * 0.95


def _report_missed_tables(blocks: list[Block], page: Page) -> None:
    """A table's caption, with text after it but neither a table nor a list."""
    if any(isinstance(block, Sheet) for block in blocks) or any(each.kind != "structure" for each in page.warnings):
        return
    for caption, after in pairwise(block.first.text for block in blocks if isinstance(block, Paragraph)):
        if (
            (match := CAPTION.match(caption))
            and not match["figure"]
            and not marker_of(after)
            and not caption.endswith(".")
        ):
            page.warn("table", f"read as lines of text: {caption}")


def _report_stray_labels(blocks: list[Block], page: Page) -> None:
    for pair in pairwise(blocks):
        if all(isinstance(block, Paragraph) and is_advice_label(block.first.text) for block in pair):
            page.warn("structure", 'advice may be under the wrong one of "Do" and "Don\'t"')


def _take_crossed_passages(page: Page) -> None:
    for last, line in zip([None, *page.shapes.diagonals], page.shapes.diagonals, strict=False):
        under = [piece for piece in page.pieces if line.holds(piece)]
        is_cross = last and line.coincides(last)
        if any(is_cross or len(piece.text) > 25 for piece in under):
            page.pieces = [piece for piece in page.pieces if piece not in under]
            page.warn("structure", f'text that is crossed out is left out: "{under[0].text[:20]}"')


def _wraps(above: Piece, line: Piece) -> bool:
    return len(above.text) > 30 and not ends_sentence(above.text) and line.text[:1].islower()


def _blocks(parts: Iterable[Part], page: Page, habits: Habits, boxes: Iterator[int]) -> Iterator[Block]:
    for part in parts:
        if isinstance(part, Column):
            if part.doubt:
                page.warn("table", f"figures that are read as lines of text: {part.doubt}")
            yield from paragraphs_of(part, page.number, habits)
        elif isinstance(part, Frame):
            yield from _boxed(part, page, habits, boxes)
        else:
            yield from _table(part, page, habits)


def _table(table: Table, page: Page, habits: Habits) -> Iterator[Block]:
    opening = " | ".join(cell.pieces[0].text for row in table.rows[:2] for cell in row if cell.pieces)[:50]
    if table.is_garbled:
        page.warn("table", f"left out, as its columns are unclear: {opening}")
        return
    if table.is_doubtful:
        page.warn("table", opening)
    yield sheet_of(table, page.number, habits)


def _boxed(frame: Frame, page: Page, habits: Habits, boxes: Iterator[int]) -> list[Block]:
    blocks: list[Block] = []
    text = around(thing for compartment in frame.compartments for thing in compartment)
    right = max(text.right, frame.right - max(text.left - frame.left, 12))
    for compartment in frame.compartments:
        blocks += _blocks(in_reading_order(compartment, text.left, right, page.shapes), page, habits, boxes)
        if blocks and isinstance(last := blocks[-1], Paragraph):
            last.ends_compartment = True
    number = next(boxes)
    if blocks and isinstance(blocks[0], Paragraph):
        blocks[0].opens_box = True
    is_a_band = len(blocks) == 1 and isinstance(only := blocks[0], Paragraph) and len(only.lines) < 3
    for block in () if is_a_band else blocks:
        block.box = block.box or number
    return blocks


def run_together(blocks: list[Block], habits: Habits) -> list[Block]:
    joined: list[Block] = []
    for block in blocks:
        if isinstance(block, Sheet):
            if not _joins_its_table(block, joined):
                joined.append(block)
        elif not _is_printed_twice(joined, block) and not _joins_its_paragraph(block, joined, habits):
            joined.append(block)
    boxes = count(-1, -1)
    result = [part for block in joined for part in (as_sections(block, boxes) if isinstance(block, Sheet) else [block])]
    for block in result:
        if isinstance(block, Paragraph):
            block.text = text_of(block.lines, habits)
    return [block for block in result if isinstance(block, Sheet) or block.text]


def _is_printed_twice(before: list[Block], paragraph: Paragraph) -> bool:
    """A line that straddles the end of a page may be printed on both pages."""
    last = before[-1] if before else None
    if isinstance(last, Paragraph) and last.page != paragraph.page and last.lines[-1].text == paragraph.first.text:
        del paragraph.lines[0]
    return not paragraph.lines


def _joins_its_paragraph(more: Paragraph, before: list[Block], habits: Habits) -> bool:
    is_adjacent = True
    for block in before[:-_MAX_INTERRUPTIONS:-1]:
        if isinstance(block, Paragraph) and not _interrupts(block, more, habits):
            is_elsewhere = more.column not in (block.column, block.last_column) and (
                not block.ends_compartment or block.page != more.page
            )
            words = re.sub(r"^\(\w{1,3}\) ", "", more.first.text)
            is_sure = is_adjacent or (words[0].islower() and len(block.lines[-1].text) > 25)
            if is_elsewhere and is_sure and goes_on_in(block, more):
                block.lines += more.lines
                block.ends_full, block.last_column = more.ends_full, more.column
                return True
            return False
        is_adjacent = is_adjacent and isinstance(block, Paragraph) and block.first.size < more.first.size - 0.6
    return False


def _interrupts(block: Paragraph, more: Paragraph, habits: Habits) -> bool:
    """Footnotes, captions and boxes are set where there is room."""
    is_note = max(line.size for line in block.lines) < min(more.first.size, habits.size) - 0.6
    return bool(block.box) != bool(more.box) or is_note or bool(CAPTION.match(block.first.text))


def _joins_its_table(more: Sheet, before: list[Block]) -> bool:
    """At the top of the next page or column, perhaps after notes and a caption that says "continued"."""
    between: list[Paragraph] = []
    for block in before[:-8:-1]:
        if isinstance(block, Paragraph):
            between.append(block)
            continue
        captions = [each for each in between if _says_continued(each)]
        if (captions or not between) and continue_sheet(block, more, is_said=bool(captions)):
            before[len(before) - len(between) :] = [each for each in reversed(between) if each not in captions]
            return True
        break
    return False


def _says_continued(paragraph: Paragraph) -> bool:
    return paragraph.lines[-1].text.lower().rstrip(".):").endswith(("continued", "(cont", "cont'd", "cont’d"))
