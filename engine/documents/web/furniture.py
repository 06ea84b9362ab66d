"""Find a page's article, and take the site's own furniture out of it."""

import re

from engine.documents.markup import HEADINGS, Element, raw_text
from engine.documents.web.elements import NAMES, TEXTS, names, neighbour, phrase, remove, text, words_of

_SITE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "alertdialog", "menu", "menubar", "doc-toc"}
_MAIN_NAMES = re.compile(r"\b(?:main[-_]?content|article[-_]?body|entry-content)\b", re.IGNORECASE)
_CONTAINERS = ("div", "section", "aside", "ul", "ol", "header", "footer", "form", "p", "a", "span", "li", "details")
_ASKS_FOR_FEEDBACK = re.compile(
    r"(?:was|is|did you find) this (?:page |article |content |information )?(?:helpful|useful)\b|rate this "
    r"|how (?:helpful|useful) (?:was|is|did you find) this|is there anything wrong with this page"
    r"|help us (?:to )?improve (?:this |our |the )?(?:page|site|website)",
    re.IGNORECASE,
)
_REPLIES = re.compile(r"\d (?:repl(?:y|ies)|comments?)(?![a-z])")
_PAGER = re.compile(r"\W*(?:Next|Previous)(?: page)? ?:|Back to [A-Z]")
_COPYRIGHT = re.compile(r"(?:copyright )?©|copyright (?:\(c\) )?\d{4}", re.IGNORECASE)
_DOSE = re.compile(r"\d ?(?:mg|mcg|[µμ]g|g|ml|units?)\b", re.IGNORECASE)
_MAX_NOTICE = 2_000
_MAX_FEEDBACK = 400


def find_article(root: Element) -> Element:
    elements = list(root.iter("main", "div", "section", "article"))
    articles = [element for element in elements if element.tag == "article"]
    for found in (
        [element for element in elements if element.tag == "main" or element.get("role") == "main"],
        [element for element in elements if _MAIN_NAMES.search(f"{element.get('id')} {element.get('class')}")],
        articles if len(articles) == 1 else [],
    ):
        if found := [element for element in found if raw_text(element).strip()]:
            return max(found, key=lambda element: len(raw_text(element)))
    return root


def remove_furniture(article: Element) -> None:
    _remove_before_title(article)
    _remove_link_lists(article)
    _remove_site(article, len(text(article)), inside_article=article.tag != "html")


def _linked(element: Element) -> int:
    return sum(len(text(link)) for link in element.iter("a") if link.get("href") is not None)


def _remove_before_title(article: Element) -> None:
    """A page that was turned into Markdown opens with the site's menus, and has no tags to show it."""
    title = article.find(".//h1")
    if title is None:
        return
    before = [element for element in title.itersiblings(preceding=True) if isinstance(element.tag, str)]
    length = sum(len(text(element)) for element in before)
    links = sum(len(element.findall(".//a")) for element in before)
    if links > 2 and sum(map(_linked, before)) * 3 > length and length < _MAX_NOTICE:
        for element in before:
            remove(element)


def _remove_link_lists(article: Element) -> None:
    """Contents lists, and lists of other pages under a heading that says so."""
    places = {*article.xpath(".//@id | .//a/@name")}
    for element in list(article.iter("ul", "ol", "p", "nav")):
        links = element.findall(".//a[@href]")
        linked = sum(_letters(link) for link in links)
        if element.tag != "nav" and (not linked or linked < _letters(element) * 0.9):
            continue
        before = neighbour(element, before=True)
        label = "" if before is None else text(before)
        if _announces_links(phrase(label)) and before is not None:
            remove(element)
            if not _has_more_below(element):
                remove(before)
        elif element.tag == "nav" or _PAGER.match(text(element)):
            remove(element)
        elif all(_is_in_page(link.get("href", ""), places) for link in links) and not _DOSE.search(text(element)):
            is_led_into = label.endswith(":") and element.tag != "p"
            if not is_led_into and next(element.iterancestors("td", "li"), None) is None:
                remove(element)


def _letters(element: Element) -> int:
    return sum(map(str.isalpha, raw_text(element)))


def _announces_links(label: str) -> bool:
    return label in TEXTS["links"] or label.endswith(" links") or label.startswith(tuple(TEXTS["links_opening"]))


def _is_in_page(address: str, places: set[str]) -> bool:
    """A browser that saves a page writes its address into these links."""
    page, _, place = address.partition("#")
    return bool(place) and (not page or place in places)


def _has_more_below(element: Element) -> bool:
    following = element.getnext()
    return (
        following is not None and following.tag == "p" and following.find(".//a") is None and len(text(following)) > 80
    )


def _remove_site(parent: Element, size: int, *, inside_article: bool) -> None:
    for element in parent:
        if _is_site(element, size, inside_article):
            remove(element)
        else:
            _remove_site(element, size, inside_article=inside_article or element.tag in ("article", "section"))


def _is_site(element: Element, size: int, inside_article: bool) -> bool:
    """A name alone is not enough, since "menu" or "consent" may be a leaflet's subject."""
    if element.tag == "button":
        return element.get("aria-expanded") is None and next(element.iterancestors(*HEADINGS), None) is None
    if element.tag not in (*_CONTAINERS, *HEADINGS[1:]) or element.find(".//h1") is not None:
        return False
    shown, words = text(element), names(element)
    if words & NAMES["notice"] and "cookie" in shown.lower():
        return len(shown) < _MAX_NOTICE
    if element.get("role") in _SITE_ROLES or (element.tag in ("header", "footer") and not inside_article):
        return True
    if len(shown) < _MAX_FEEDBACK and not _DOSE.search(shown) and _is_control(element, shown):
        return True
    if len(shown) * 2 > size or element.tag in HEADINGS:
        return False
    if words_of(element.get("class", "")) & NAMES["widget"] or element.get("id") in NAMES["widget"]:
        return "comments" not in words or next(element.iterancestors("table"), None) is None
    is_links = (element.tag == "aside" or bool(words & NAMES["links"])) and _linked(element) * 2 > len(shown)
    is_footer = "footer" in words and ("site" in words or not (inside_article or words & NAMES["of_content"]))
    return ((is_links or is_footer) and not _DOSE.search(shown)) or _is_forum(element, shown)


def _is_control(element: Element, shown: str) -> bool:
    if element.tag == "a":
        is_alone = not (element.tail or "").strip() and " " in shown and phrase(shown) in TEXTS["control"]
        return is_alone or bool(names(element) & NAMES["permalink"]) or shown in ("¶", "#", "↩", "↩︎", "↑")
    if phrase(shown) in TEXTS["control"] and element.tag in ("p", "div", "li"):
        return element.find(".//a") is not None
    return bool(_ASKS_FOR_FEEDBACK.match(shown) or (element.tag == "p" and _COPYRIGHT.match(shown)))


def _is_forum(element: Element, shown: str) -> bool:
    """The smallest element that holds several posts, each with its count of replies."""
    posts = len(_REPLIES.findall(shown)) if element.tag in ("div", "ul") else 0
    return posts > 1 and all(len(_REPLIES.findall(text(child))) < posts for child in element)
