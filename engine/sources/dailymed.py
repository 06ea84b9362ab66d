"""DailyMed's web service, version 2: find labels by a medicine's name, and fetch them by set id."""

import re
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

import msgspec

from engine.documents.files import File, Skipped
from engine.documents.metadata import slug
from engine.documents.model import Document
from engine.documents.reading import read_file
from engine.errors import DecTSupError
from engine.sources.download import Downloader, NotFoundError

SET_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
PAGE_SIZE = 10


@dataclass(frozen=True)
class Listing:
    setid: str
    title: str  # Ends with the labeller, in square brackets.


@dataclass(frozen=True)
class Paging:
    total_elements: int
    total_pages: int


@dataclass(frozen=True)
class Matches:
    data: tuple[Listing, ...]
    metadata: Paging


@dataclass(frozen=True)
class DailyMed:
    url: str
    downloader: Downloader

    def search(self, name: str, page: int) -> Matches:
        query = urlencode({"drug_name": name, "pagesize": PAGE_SIZE, "page": page})
        body = self.downloader.get(f"{self.url.rstrip('/')}/spls.json?{query}")
        try:
            return msgspec.json.decode(body, type=Matches, strict=False)  # Numbers may come as text.
        except msgspec.DecodeError as error:
            raise DecTSupError(f"DailyMed's list of labels cannot be read ({error}). Try later.") from error

    def label(self, set_id: str) -> list[Document | Skipped]:
        """One document, or one for each medicine of a pack."""
        url = f"{self.url.rstrip('/')}/spls/{quote(set_id.lower(), safe='')}.xml"
        try:
            data = self.downloader.get(url)
        except NotFoundError:
            return [Skipped(set_id, "DailyMed has no label with this set id; search by the medicine's name")]
        except DecTSupError as error:
            return [Skipped(set_id, str(error))]
        read = list(read_file(File(f"{set_id}.xml", url, data)))
        if not read or any(isinstance(each, Document) and not each.origin.startswith(set_id.lower()) for each in read):
            return [Skipped(set_id, "DailyMed sent a different document; try later")]
        return [
            replace(each, id=slug(each.product.name)) if isinstance(each, Document) and each.product else each
            for each in read
        ]
