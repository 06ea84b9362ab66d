"""The CSS declarations that apply to each element, on a wide screen."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import cssselect2
import tinycss2

from engine.documents.markup import Element

Declarations = dict[str, str]
_Parsed = tuple[tuple[str, str, bool], ...]  # Each property, its value, and whether it is important.

_SCREEN_WIDTH = 1_280
_LONGEST_SELECTOR = 100_000
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "em": 16, "rem": 16, "ex": 8, "in": 96, "cm": 38, "mm": 3.8, "vw": 13, "vh": 8}
_LENGTH = re.compile(r"([+-]?(?:\d{1,9}(?:\.\d*)?|\.\d+))([a-z%]*)")
_SHORTHANDS = {"background-color": "background", "text-decoration-line": "text-decoration"}


def pixels(value: str, *, whole: float = 16) -> float | None:
    """`whole` is what 100% stands for."""
    match = _LENGTH.fullmatch(value)
    scale = match and (whole / 100 if match[2] == "%" else _PIXELS.get(match[2]))
    return float(match[1]) * scale if match and scale else None


def cascade(root: Element) -> dict[Element, Declarations]:
    """What `::before` and `::after` add is under those names."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        if _is_for_screen(sheet.get("media", "")):
            for selector, parsed in _rules(tinycss2.parse_stylesheet(sheet.text or "")):
                matcher.add_selector(selector, parsed)
    found: dict[Element, list[tuple[str, str, bool]]] = {}
    if matcher.order:
        for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            for _, _, pseudo, parsed in matcher.match(wrapper):
                added = [(f"::{pseudo}", value, weight) for name, value, weight in parsed if name == "content"]
                if pseudo and wrapper.local_name == "span" and not len(wrapper.etree_element) and _is_strike(parsed):
                    added.append(("text-decoration", "line-through", False))
                found.setdefault(wrapper.etree_element, []).extend(added if pseudo else parsed)
    for element in root.iterfind(".//*[@style]"):
        found.setdefault(element, []).extend(_inline(element.get("style", "")))
    return {
        element: {name: value for name, value, _ in sorted(declared, key=lambda each: each[2])}
        for element, declared in found.items()
    }


def _is_strike(parsed: _Parsed) -> bool:
    """Whether a pseudo-element is a line across the middle of its element."""
    style = {name: value for name, value, _ in parsed}
    is_across = style.get("width") == "100%" or style.get("left") == style.get("right") == "0"
    is_midway = 40 <= (pixels(style.get("top", ""), whole=100) or 0) <= 60 and style["top"].endswith("%")
    is_drawn = any(name.startswith(("border", "background")) for name in style) and "z-index" not in style
    return style.get("position") == "absolute" and is_across and is_midway and is_drawn


def _rules(rules: list[Any], depth: int = 0, outer: str = "") -> Iterator[tuple[Any, _Parsed]]:
    """`outer` is the selector of the rule in which they are nested."""
    for rule in rules:
        if rule.type == "qualified-rule":
            own = outer and _within(outer, _words(rule.prelude))
            try:
                selectors, parsed = cssselect2.compile_selector_list(own or rule.prelude), _parse(rule.content)
            except (cssselect2.SelectorError, RecursionError):
                continue  # A browser also ignores a rule that it cannot parse.
            yield from ((selector, parsed) for selector in selectors)
            if depth < 5 and any(token.type == "{} block" for token in rule.content):
                yield from _rules(tinycss2.parse_blocks_contents(rule.content), depth + 1, own or _words(rule.prelude))
        elif rule.type == "at-rule" and rule.content and depth < 5:
            name = rule.lower_at_keyword
            if name in ("layer", "supports") or (name == "media" and _is_for_screen(_words(rule.prelude))):
                yield from _rules(tinycss2.parse_rule_list(rule.content), depth + 1, outer)


def _within(outer: str, inner: str) -> str:
    parent = f":is({outer})" if "," in outer else outer
    parts = (part if "&" in part else f"& {part}" for part in re.split(r",(?![^()]*\))", inner))
    return ",".join(parts).replace("&", parent) if len(inner) * len(parent) < _LONGEST_SELECTOR else ":not(*)"


def _is_for_screen(media: str) -> bool:
    return any(map(_holds, media.lower().split(",")))


def _holds(query: str) -> bool:
    if query.split()[:1] == ["not"]:
        return "print" in query
    for feature in re.findall(r"\(([^()]*)\)", query):
        match = re.fullmatch(r" ?(?:(min|max)-width ?:|width ?([<>])=?) ?(\S+) ?", feature)
        limit = pixels(match[3]) if match else None
        if match is None or limit is None or (match[1] == "min" or match[2] == ">") != (limit <= _SCREEN_WIDTH):
            return False
    return not re.search(r"print|speech|aural|handheld", query)


@lru_cache(maxsize=1_024)
def _inline(style: str) -> _Parsed:
    return _parse(style)


def _parse(block: object) -> _Parsed:
    return tuple(
        (_SHORTHANDS.get(each.lower_name, each.lower_name), _value(each), each.important)
        for each in tinycss2.parse_blocks_contents(block, skip_comments=True)
        if each.type == "declaration"
    )


def _value(declaration: Any) -> str:
    if declaration.lower_name == "content":
        return "".join(token.value for token in declaration.value if token.type == "string")
    return _words(declaration.value).lower()


def _words(tokens: list[Any]) -> str:
    try:
        return " ".join(tinycss2.serialize(tokens).split())
    except RecursionError:
        return ""
