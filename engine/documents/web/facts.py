"""What a page says about itself, in its head, its JSON-LD and its footers."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from engine.documents.dates import read_date
from engine.documents.drafts import Draft, Line, tidy
from engine.documents.markup import Element, read_markup
from engine.documents.metadata import web_address
from engine.documents.titles import names_a_subject

# In small letters, best first.
_DATE_FIELDS = (
    *("lastreviewed", "datemodified", "article:modified_time", "dcterms.modified", "dc.date.modified", "last-modified"),
    *("og:updated_time", "datepublished", "article:published_time", "dcterms.issued", "dc.date.issued", "dc.date"),
    *("citation_publication_date", "citation_date", "date"),
)
_REVIEW_FIELDS = ("nextreviewdate", "review-date", "reviewdate", "dcterms.valid")
_TITLE_FIELDS = ("title", "og:title", "dc.title", "citation_title", "headline", "name")
_DATE_LINE = re.compile(
    r"(?:(?:this )?(?:page|media|content) (?:was )?)?(?:last (?:reviewed|updated|modified)|(?:next )?review due)"
    r"(?: on)?:? (?=\d|[a-z]+\.? \d).{4,70}",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Facts:
    title: str = ""
    url: str | None = None
    date: str | None = None
    review_date: str | None = None


def read_head(root: Element) -> Facts:
    fields: dict[str, object] = {}
    for script in root.iterfind(".//script[@type='application/ld+json']"):
        fields = _page_record(script.text or "") | fields
    for meta in root.iterfind(".//*[@content]"):
        fields.setdefault(
            (meta.get("name") or meta.get("property") or meta.get("itemprop") or "").lower(), meta.get("content")
        )
    fields["title"] = re.split(r" [|–-] (?=[^|–-]*$)", tidy(root.findtext("head/title") or ""))[0]
    fields["url"] = next(
        (link.get("href") for link in root.iter("link") if link.get("rel") == "canonical"), None
    ) or fields.get("og:url")
    return read_fields(fields)


def read_fields(record: Mapping[str, object]) -> Facts:
    """Of meta tags or a schema.org record."""
    fields = {name.lower(): value for name, value in record.items()}
    if isinstance(reviews := fields.get("lastreviewed"), list) and reviews:  # The last review, and then the next.
        fields |= dict(zip(("lastreviewed", "nextreviewdate"), reviews, strict=False))
    said = {name: tidy(value) for name, value in fields.items() if isinstance(value, str)}
    date, review_date = (
        next(filter(None, (read_date(said.get(name, "")) for name in kinds)), None)
        for kinds in (_DATE_FIELDS, _REVIEW_FIELDS)
    )
    title = next(filter(names_a_subject, (said.get(name, "") for name in _TITLE_FIELDS)), "")
    return Facts(title, web_address(said.get("webpage") or said.get("url", "")), date, review_date)


def _page_record(source: str) -> dict[str, object]:
    try:
        data = json.loads(source)
    except (ValueError, RecursionError):
        return {}  # It is not shown, so the page reads the same without it.
    records = data.get("@graph", [data]) if isinstance(data, dict) else data
    for record in records if isinstance(records, list) else []:
        if isinstance(record, dict) and re.search("Page|Article|Guideline", str(record.get("@type"))):
            return {name.lower(): value for name, value in record.items()}
    return {}


def footer_text(root: Element) -> str:
    """The dated lines of what is about to be taken out as furniture."""
    footers = root.xpath(
        "//footer | //header | //*[@role='contentinfo'] | //*[contains(@class, 'footer') or contains(@id, 'footer')]"
    )
    return "\n".join(draft.text for footer in footers[:20] for draft in read_markup(footer) if isinstance(draft, Line))


def take_date_lines(drafts: list[Draft]) -> tuple[list[Draft], str]:
    """The drafts without lines such as "Page last reviewed: ...", and those of them that are about the page."""
    kept, dated = [], []
    for draft in drafts:
        if not (isinstance(draft, Line) and draft.kind == "paragraph" and _DATE_LINE.fullmatch(draft.text)):
            kept.append(draft)
        elif not draft.text.lower().startswith("media"):
            dated.append(draft.text)
    return kept, "\n".join(dated)
