"""Read a web page, or Markdown that was turned into one, as a person sees it."""

import re
from dataclasses import dataclass, replace

from engine.documents.builder import build_file
from engine.documents.dates import with_stated_dates
from engine.documents.drafts import Draft, Grid, Line
from engine.documents.files import File
from engine.documents.markup import Element, read_markup, text_of
from engine.documents.model import Document, ReadingWarning
from engine.documents.pictures import picture_warnings
from engine.documents.titles import names_a_subject
from engine.documents.web.appearance import show_as_seen
from engine.documents.web.boxes import mark_boxes
from engine.documents.web.citations import remove_citations
from engine.documents.web.elements import NAMES, names, remove, text
from engine.documents.web.facts import Facts, footer_text, take_date_lines
from engine.documents.web.furniture import find_article, remove_furniture
from engine.documents.web.mathml import replace_drawn_formulas, spell_mathml
from engine.documents.web.panels import unfold

_NEVER_TEXT = (
    *("script", "style", "noscript", "noembed", "noframes", "template", "dialog", "iframe"),
    *("select", "datalist", "textarea", "video", "audio"),
)
_OPENING = 60


@dataclass(frozen=True, slots=True)
class Page:
    drafts: list[Draft]
    warnings: list[ReadingWarning]
    dated_text: str  # What is not among the drafts, but may state its dates.


def read_page(root: Element, *, is_whole: bool) -> Page:
    """Changes `root`. Unless it `is_whole`, it is all article, and is styled by a site that we do not have."""
    has_other_styles = not is_whole or any("stylesheet" in link.get("rel", "") for link in root.iter("link"))
    unfold(root)
    replace_drawn_formulas(root)
    doubtful = show_as_seen(root, has_other_styles=has_other_styles)
    spell_mathml(root)
    _spell_filled_fields(root)
    footers = footer_text(root)
    for element in list(root.iter(*_NEVER_TEXT)):
        remove(element)
    article = find_article(root) if is_whole else next(root.iter("body"), root)
    title = root.find(".//h1") if article.find(".//h1") is None else None
    drafts: list[Draft] = [] if title is None else [Line("heading", text_of(title), 1)]
    remove_furniture(article)
    remove_citations(article)
    warnings = [*_take_flowcharts(article), *picture_warnings(article)]
    warnings += [warning for element, warning in doubtful if article in element.iterancestors()]
    for element in list(article.iter("object", "canvas")):
        remove(element)
    holds_title = frozenset(each for heading in article.iter("h1") for each in heading.iterancestors())
    mark_boxes(article, holds_title=holds_title | {article})
    drafts, date_lines = take_date_lines([*drafts, *read_markup(article)])
    return Page(drafts, warnings, f"{date_lines}\n{footers}")


def _spell_filled_fields(root: Element) -> None:
    """A figure that a field shows in the middle of a sentence."""
    for field in root.xpath("//p/*[self::select or self::input[not(@type) or @type='text' or @type='number']]"):
        chosen = field.xpath(".//option[@selected]") or field.findall(".//option")
        shown = text(chosen[0]) if chosen else field.get("value", "")
        if re.search(r"\d", shown) and (field.tail or "").strip():
            field.clear(keep_tail=True)
            field.tag, field.text = "span", shown


def build_page(page: Page, facts: Facts, file: File) -> Document:
    """A date that the page shows comes before one that only its head holds."""
    drafts = page.drafts
    if drafts and isinstance(drafts[0], Line) and drafts[0].kind == "heading" and drafts[0].text.isdigit():
        drafts = drafts[1:]  # The number of the page or chapter, which would outrank its title.
    headings = [draft for draft in drafts if isinstance(draft, Line) and draft.kind == "heading"]
    top = next((heading.text for heading in headings if heading.level == 1), "")
    title = facts.title or (top if names_a_subject(top) else _subject_in_name(file, drafts))
    if not top and _is_the_sites(facts.title, name := _subject_in_name(file, drafts), drafts):
        title = f"{name} ({title})"
    if (
        names_a_subject(title)
        and not top
        and headings
        and headings[0].text.lower() not in title.lower()
        and len(drafts) > 1
    ):
        drafts = [Line("heading", title, 1), *drafts]  # Or its first subheading would be taken for its title.
    document = with_stated_dates(build_file(drafts, file, title=title, warnings=page.warnings), page.dated_text)
    return replace(
        document, url=facts.url, date=document.date or facts.date, review_date=document.review_date or facts.review_date
    )


def _is_the_sites(title: str, name: str, drafts: list[Draft]) -> bool:
    """The page has none of the longer words of its title, and its file's name says something else."""
    cells = (box.text for draft in drafts if isinstance(draft, Grid) for row in draft.rows for box in row)
    shown = " ".join((name, *cells, *(draft.text for draft in drafts if isinstance(draft, Line)))).lower()
    telling = [word for word in re.findall(r"\w{4,}", title.lower()) if names_a_subject(word)]
    return bool(title) and names_a_subject(name) and not any(word in shown for word in telling)


def _subject_in_name(file: File, drafts: list[Draft]) -> str:
    """The file's name without its codes, such as "v2", if the page bears it out or has no heading to offer."""
    shown = " ".join(draft.text for draft in drafts[:50] if isinstance(draft, Line)).lower()
    words = [
        word
        for word in re.split(r"[-_ ]+", file.path.stem)
        if not re.fullmatch(r"[a-z]+\d+", word) or re.search(rf"\b{word}\b", shown)
    ] or [file.path.stem]
    name = " ".join(words).removesuffix(" text")
    is_borne_out = any(len(word) > 3 and names_a_subject(word) and word.lower() in shown for word in words)
    headings = [draft for draft in drafts if isinstance(draft, Line) and draft.kind == "heading"]
    outranks = headings[:1] == drafts[:1] != [] and all(headings[0].level < other.level for other in headings[1:])
    offers_title = outranks and names_a_subject(headings[0].text)
    return name[:1].upper() + name[1:] if is_borne_out or not offers_title else ""


def _take_flowcharts(article: Element) -> list[ReadingWarning]:
    """The source of a diagram is left out. One that is drawn with boxes is read, but without its arrows."""
    warnings = []
    for element in list(article.iter("div", "pre", "code")):
        is_source = bool(names(element) & NAMES["diagram_source"])
        if (is_source or names(element) & NAMES["flowchart"]) and (said := text(element)):
            detail = (element.get("aria-label") or said)[:_OPENING]
            warnings.append(
                ReadingWarning(
                    "flowchart" if is_source else "structure",
                    detail if is_source else f"flowchart read without its arrows: {detail}",
                )
            )
            if is_source:
                remove(element)
    return warnings
