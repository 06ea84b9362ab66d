"""PDF files that hold text."""

import io
import logging
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ctypes import create_string_buffer

import pypdfium2.raw as raw
from pypdfium2 import PdfDocument, PdfiumError

from engine.documents.builder import build_file
from engine.documents.files import MAX_PAGES, File, Skipped, check_limit
from engine.documents.model import Document, ReadingWarning
from engine.documents.pdf.contents import take_contents, take_index, without_unpaged_contents
from engine.documents.pdf.cover import title_of, with_dates, without_title
from engine.documents.pdf.drafting import doubtful_items, drafts_of
from engine.documents.pdf.figures import take_pictures
from engine.documents.pdf.flow import Block, blocks_of, run_together
from engine.documents.pdf.furniture import take_furniture
from engine.documents.pdf.habits import habits_of
from engine.documents.pdf.headings import Bookmark, rank_headings
from engine.documents.pdf.notes import with_listed_notes
from engine.documents.pdf.pages import SCAN, Page, read_page
from engine.documents.pdf.sheets import cut_rows
from engine.documents.symbols import UNREADABLE
from engine.errors import DecTSupError

_USE_OCR = "run it through text recognition (OCR), and check the result"
_OUR_FAULT = "not read, through a fault in DecTSup; please report it"
_PDFIUM = threading.Lock()  # It serves one thread at a time.

log = logging.getLogger(__name__)


def read(file: File) -> Iterator[Document | Skipped]:
    lost: list[ReadingWarning] = []
    pages: list[Page] = []
    with _PDFIUM, closing(_open(file.data)) as pdf:
        check_limit(len(pdf), MAX_PAGES, "pages")
        stated_title, bookmarks = pdf.get_metadata_value("Title"), _bookmarks(pdf)
        for number in range(1, len(pdf) + 1):
            with _one_page(number, lost):
                pages += read_page(pdf, number)
    _check_text(pages, lost)
    habits = habits_of(page.pieces for page in pages)
    front = [page.pieces for page in pages if page.pieces][:3]
    title, title_lines = title_of(front[0], stated_title, habits.size)
    furniture = take_furniture(pages, habits.size)
    take_contents(pages)
    take_index(pages)
    take_pictures(pages, habits.size)
    blocks: list[Block] = []
    for page in pages:
        with _one_page(page.number, lost):
            blocks += blocks_of(page, habits)
    blocks = without_unpaged_contents(run_together(blocks, habits))
    blocks = with_listed_notes(blocks, habits)
    ranks = rank_headings(blocks, bookmarks, habits)
    drafts = drafts_of(title, without_title(blocks, ranks, title, title_lines), ranks, habits)
    document = build_file(drafts, file, warnings=_warnings(pages, [*lost, *cut_rows(blocks), *doubtful_items(drafts)]))
    yield with_dates(document, front, furniture)


def _warnings(pages: list[Page], lost: list[ReadingWarning]) -> list[ReadingWarning]:
    """What is on most pages, as a watermark is, is said once."""
    warnings = [warning for page in pages for warning in page.warnings]
    counts = Counter(warning.detail for warning in warnings if warning.kind == "structure")
    usual = [detail for detail, count in counts.items() if count > max(3, len(pages) / 2)]
    once = [ReadingWarning("structure", f"on most pages, {detail}") for detail in usual]
    return sorted(
        [*lost, *once, *(each for each in warnings if each.detail not in usual)], key=lambda each: each.page or 0
    )


def _open(data: bytes) -> PdfDocument:
    try:
        pdf = PdfDocument(data)
        direction = create_string_buffer(8)
        raw.FPDF_VIEWERREF_GetName(pdf.raw, b"Direction", direction, len(direction))
        if direction.value != b"R2L":
            return pdf
        # In a file that is bound on the right, PDFium would turn "<" into ">" and "(" into ")".
        with closing(pdf):
            pdf.save(copy := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        return PdfDocument(copy.getvalue().replace(b"/Direction/R2L", b"/Direction/L2R"))
    except PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise DecTSupError("it needs a password; save a copy without one") from error
        raise DecTSupError("it is not a readable PDF file; download or export it again") from error


def _bookmarks(pdf: PdfDocument) -> list[Bookmark]:
    places = ((entry, entry.get_dest()) for entry in pdf.get_toc())
    return [
        Bookmark(entry.get_title(), (place.get_index() or 0) + 1, entry.level + 1) for entry, place in places if place
    ]


@contextmanager
def _one_page(number: int, lost: list[ReadingWarning]) -> Iterator[None]:
    """Whatever goes wrong costs only that page."""
    try:
        yield
    except PdfiumError:
        lost.append(ReadingWarning("page", "damaged, and not read", number))
    except Exception:
        log.exception("Page %d of a PDF was not read", number)
        lost.append(ReadingWarning("page", _OUR_FAULT, number))


def _check_text(pages: list[Page], lost: list[ReadingWarning]) -> None:
    text = "".join(piece.text for page in pages for piece in page.pieces)
    if not text and lost:
        raise DecTSupError(f"page {lost[0].page} is {lost[0].detail}, and no other page has text")
    if not text and not any(warning.detail == SCAN for page in pages for warning in page.warnings):
        raise DecTSupError(f"it has no text that can be seen; if its words are pictures or outlines, {_USE_OCR}")
    if not text:
        raise DecTSupError(f"it is {SCAN}; {_USE_OCR}")
    if text.count(UNREADABLE) * 2 > len(text):
        raise DecTSupError(f"its fonts do not say which letters they show; export it again, or {_USE_OCR}")
