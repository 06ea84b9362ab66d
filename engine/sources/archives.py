"""Sources that are one download: MedQuAD, and the MedlinePlus health topics."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import urljoin

from engine.documents.files import File, Skipped
from engine.documents.formats.medlineplus import ORIGIN
from engine.documents.model import Document
from engine.documents.reading import read_file
from engine.errors import DecTSupError
from engine.sources.download import Downloader

_TOPICS_LINK = re.compile(rb"""href=["']([^"'<>\s]*mplus_topics_compressed_(\d{4}-\d\d-\d\d)\.zip)["']""")


def fetch_medquad(url: str, downloader: Downloader) -> Iterator[Document | Skipped]:
    # The archive also holds a test collection, which is no medical advice.
    return read_file(File("medquad.zip", url, downloader.get(url)), only=".xml")


def fetch_medlineplus(page_url: str, downloader: Downloader) -> Iterator[Document | Skipped]:
    """The files are named by date and skip some days, so the newest is found on the page that lists them."""
    links = _TOPICS_LINK.findall(downloader.get(page_url))
    if not links:
        raise DecTSupError(f"{page_url} lists no health topics file. Download one, and use `dectsup library add`.")
    url = urljoin(page_url, max(links, key=lambda link: link[1])[0].decode(errors="replace"))
    return read_file(File("medlineplus.zip", url, downloader.get(url)), only=".xml")


def withdrawn_topics(origins: Iterable[str], topics: list[Document | Skipped]) -> list[str]:
    """Those of the library's origins that are MedlinePlus topics, and are not in the current file."""
    current = {topic.origin for topic in topics if isinstance(topic, Document)}
    return [origin for origin in origins if current and origin.startswith(ORIGIN) and origin not in current]
