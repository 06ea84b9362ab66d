"""PDF files that hold text."""

import io
import logging
from collections.abc import Iterator

import pdfplumber
from pdfminer.pdfdocument import PDFPasswordIncorrect

from engine.documents.builder import build_file
from engine.documents.files import MAX_PAGES, File, Skipped, check_limit
from engine.documents.model import Document
from engine.documents.pdf.flow import read_pages
from engine.documents.pdf.pages import Page, read_page, without_running_text
from engine.errors import DecTSupError

_USE_OCR = "run it through text recognition (OCR), and check the result"


def read(file: File) -> Iterator[Document | Skipped]:
    pages = without_running_text(_pages(file))
    scans = [str(page.number) for page in pages if page.is_scan]
    text = "".join(piece.text for page in pages for piece in page.pieces)
    if len(scans) == len(pages) or not (text or any(page.tables for page in pages)):
        raise DecTSupError(f"it is a scan or picture without text; {_USE_OCR}")
    if text.count("\ufffd") * 20 > len(text):
        raise DecTSupError(f"its fonts do not say which letters they show; export it again, or {_USE_OCR}")
    yield build_file(read_pages(pages), file)
    if scans:
        yield Skipped(f"{file.name}, page {', '.join(scans)}", f"it is a scan without text; {_USE_OCR}")


def _pages(file: File) -> list[Page]:
    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It warns of each oddity in every font.
    try:
        with pdfplumber.open(io.BytesIO(file.data)) as pdf:
            check_limit(len(pdf.pages), MAX_PAGES, "pages")
            return [read_page(page) for page in pdf.pages]
    except DecTSupError:
        raise
    except Exception as error:  # A damaged file can fail anywhere in the parser, with any error.
        if any(isinstance(cause, PDFPasswordIncorrect) for cause in error.args):
            raise DecTSupError("it needs a password; save a copy without one") from error
        raise DecTSupError("it is not a readable PDF file; download or export it again") from error
