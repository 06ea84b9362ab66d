"""A web page's article, without the site around it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.documents.builder import build_file
from engine.documents.drafts import Line, tidy
from engine.documents.files import File
from engine.documents.markup import Element, parse_html, raw_text, read_markup
from engine.documents.metadata import web_address
from engine.documents.model import Document

_NEVER_TEXT = ("script", "style", "noscript", "nav", "dialog", "iframe", "select", "textarea", "svg", "video", "object")
_SITE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menu", "menubar"}
_SITE_NAMES = re.compile(
    r"nav|menu|breadcrumb|footer|header|sidebar|social|shar(?:e|ing)|skip|related|pagination|toc\b|tabs\b|login"
)
_WIDGET_NAMES = re.compile(r"\b(?:ratings?|advert|ads|newsletter|comments|forum|site-footer|site-header)\b")
_BANNER_NAMES = re.compile(r"cookie|consent|gdpr|onetrust|banner|privacy")
_MAIN_NAMES = re.compile(r"\b(?:main-?content|article-?body|entry-content)\b")
_CONTAINERS = ("div", "section", "aside", "ul", "ol", "header", "footer", "form", "p", "a", "span")


def read(file: File) -> Iterator[Document]:
    root = parse_html(file.text())
    title = re.split(r" [|–-] (?=[^|–-]*$)", tidy(root.findtext(".//title") or ""))[0]
    url = next((link.get("href") for link in root.iter("link") if link.get("rel") == "canonical"), None)
    for element in list(root.iter(*_NEVER_TEXT)):
        element.clear(keep_tail=True)
    article = _article(root)
    heading = root.find(".//h1") if article.find(".//h1") is None else None
    drafts = [] if heading is None else [Line("heading", tidy(raw_text(heading)), 1)]
    _remove_site(article, len(tidy(raw_text(article))), inside_article=article.tag != "html")
    yield replace(build_file([*drafts, *read_markup(article)], file, title=title), url=web_address(url or ""))


def _names(element: Element) -> str:
    return f"{element.get('id', '')} {element.get('class', '')}".lower()


def _article(root: Element) -> Element:
    elements = list(root.iter("main", "div", "section", "article"))
    articles = [element for element in elements if element.tag == "article"]
    for found in (
        [element for element in elements if element.tag == "main" or element.get("role") == "main"],
        [element for element in elements if _MAIN_NAMES.search(_names(element))],
        articles if len(articles) == 1 else [],
    ):
        if found := [element for element in found if raw_text(element).strip()]:
            return max(found, key=lambda element: len(raw_text(element)))
    return root


def _remove_site(parent: Element, size: int, *, inside_article: bool) -> None:
    for element in parent:
        if _is_site(element, size, inside_article):
            element.clear(keep_tail=True)
        else:
            _remove_site(element, size, inside_article=inside_article or element.tag in ("article", "section"))


def _is_site(element: Element, size: int, inside_article: bool) -> bool:
    """A name alone is not enough, since "menu" or "consent" may be a leaflet's subject."""
    if element.tag == "button":
        return element.get("aria-expanded") is None  # One that unfolds a section holds its heading.
    if element.tag not in _CONTAINERS:
        return False
    text, names = tidy(raw_text(element)), _names(element)
    if _BANNER_NAMES.search(names) and "cookie" in text.lower() and element.find(".//h1") is None:
        return len(text) < 2_000
    if element.get("role") in _SITE_ROLES or (element.tag in ("header", "footer") and not inside_article):
        return element.find(".//h1") is None
    if len(text) * 2 > size or element.find(".//h1") is not None:
        return False
    linked = sum(len(tidy(raw_text(link))) for link in element.iter("a"))
    is_links = linked * 2 > len(text) and (element.tag == "aside" or bool(_SITE_NAMES.search(names)))
    return is_links or bool(_WIDGET_NAMES.search(names)) or (not inside_article and "footer" in names)
