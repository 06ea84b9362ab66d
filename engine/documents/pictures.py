"""Report the pictures in HTML or SPL that may hold content, since no picture is read."""

import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from engine.documents.drafts import tidy
from engine.documents.markup import HEADINGS, Element
from engine.documents.model import ReadingWarning, WarningKind

_WORDS = yaml.safe_load(Path(__file__).with_name("pictures.yaml").read_bytes())
_PICTURES = ("img", "renderMultiMedia", "svg", "canvas", "object", "embed")
_HEADINGS = (*HEADINGS, "title")
_MAX_ICON_PIXELS = 64
_MAX_DETAIL = 80


def picture_warnings(root: Element) -> list[ReadingWarning]:
    """One warning for the pictures under each heading. SPL's tags must have lost their namespace."""
    media = {each.get("ID", ""): _text(each.find("text")) for each in root.iter("observationMedia")}
    found: dict[tuple[WarningKind, str], list[str]] = {}
    heading = ""
    for element in root.iter(*_HEADINGS, *_PICTURES):
        if next(element.iterancestors("svg", "head"), None) is not None:
            continue
        if element.tag in _HEADINGS:
            heading = _text(element) or heading
            continue
        description = _description(element) or media.get(element.get("referencedObject", ""), "")
        if kind := _kind(element, description):
            found.setdefault((kind, heading), []).append(description)
    return [ReadingWarning(kind, _detail(heading, descriptions)) for (kind, heading), descriptions in found.items()]


def may_hold_content(pictures: Iterable[Element]) -> bool:
    return any(_kind(picture, _description(picture)) for picture in pictures)


def _text(element: Element | None) -> str:
    return "" if element is None else tidy("".join(map(str, element.itertext())))


def _description(picture: Element) -> str:
    figure = next(picture.iterancestors("figure"), None)
    caption = picture.find("caption") if figure is None else figure.find("figcaption")
    said = picture.get("alt") or picture.get("aria-label") or picture.get("title") or ""
    return _text(caption) or tidy(said) or _text(picture.find("title"))


def _kind(picture: Element, description: str) -> WarningKind | None:
    source = picture.get("src", "")
    name = "" if source.startswith("data:") else source.rpartition("/")[2]
    words = set(re.findall(r"[a-z]+", f"{description} {name} {picture.get('class', '')}".lower()))
    sides = [re.fullmatch(r"([0-9]{1,5})(?:px)?", picture.get(side, "")) for side in ("width", "height")]
    is_small = any(sides) and all(int(side[1]) <= _MAX_ICON_PIXELS for side in sides if side)
    is_ornament = picture.get("role") in ("presentation", "none") or picture.get("aria-hidden") == "true"
    if is_small or is_ornament or (picture.tag == "svg" and picture.find(".//text") is None):
        return None
    if words.intersection(_WORDS["ornament"]) and not words.intersection(_WORDS["text"]):
        return None
    is_flowchart = set(re.findall(r"[a-z]+", f"{description} {name}".lower())).intersection(_WORDS["flowchart"])
    return "flowchart" if is_flowchart else "picture"


def _detail(heading: str, descriptions: list[str]) -> str:
    first = next(filter(None, descriptions), "")[:_MAX_DETAIL]
    count = len(descriptions)
    what = first if count == 1 else f"{first} and {count - 1} more" if first else f"{count} pictures"
    return ", ".join(filter(None, (what, heading and f'under "{heading[:_MAX_DETAIL]}"')))
