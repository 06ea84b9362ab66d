"""Keep the signs that Markdown would take for its own marks: 2*5 mg, "> 40 kg" and <ULN."""

import re

from lxml.html import defs
from markdown_it.rules_inline import StateInline

from engine.documents.model import ReadingWarning
from engine.documents.superscripts import grouped

_STARS = re.compile(
    r"(?<=[^\W_]|[)%])\*(?=[^\W_]|\(|\.\d)|(?<=\d)\*(?= \d)"
    r"|(?<=\d)\*\*(?=\d)|(?<=\d )\*(?=\d+(?: ?[a-zµ]|\b))(?![^*\n]{0,80}[^\s\d]\*(?!\w))"
)
_GREATER = re.compile(
    r"(?P<marks>[ \t]*(?:> +(?=[>*+-]))*(?P<item>(?:(?:[-*+]|\d+[.)]) +)+)?)>(?P<rest>(?:=|/=)? *\.?\d.*|=.*)"
)
_MEASURE = re.compile(
    r" *[\d.,]++ ?(?:kg|lb|pounds|years?|yrs?|y\b|months?|weeks?|days?|hours?|mL/min|mmol|mmHg|bpm|cm|°|%)"
    r"|[^:]{0,30}(?::| [–|-] )",
    re.IGNORECASE,
)
_TAG = re.compile(r"<([A-Za-z][\w-]*)((?:\s[^<>]{0,500})?)>")
_KNOWN_TAGS = {*defs.tags, "main", "details", "summary", "mark", "dialog", "template"}
_NOT_A_LINK = re.compile(r"^( {0,3})(\[[^\]^\n]{1,80}\]: *(?![^\s]*(?:://|^/|#|\.[a-z]{2}))(?![./<])\S)", re.MULTILINE)

_CHANGE = re.compile(
    r"\{(?:--(?P<old>[^{}]*)--|(?:\+\+|==)(?P<new>[^{}]*)(?:\+\+|==)|~~(?P<was>[^{}~]*)~>(?P<now>[^{}]*)~~|>>[^{}]*<<)\}"
)
_STRUCK = re.compile(r"(?<!~)~~((?:[^~\n]|\n(?!\n))++)~~(?!~)")  # With a space inside its marks, the parser misses it.
_COMMENT = re.compile(
    r"(?<![\d%])%%(?:[^%]|%(?!%))++%%|\{# [^{}]* #\}|\{\{-? ?/\*[^{}]*\*/ ?-?\}\}"
    r"|\{%-? *comment *-?%\}(?:[^{]|\{(?!%-? *(?:end)?comment))*+\{%-? *endcomment *-?%\}"
)
_STYLED_SPAN = re.compile(r"\[([^\[\]\n]+)\]\{((?:[.#]\w|\w+=)[^{}\n]*)\}")
_FORMULA = re.compile(r"\$(?=[^$\n]{0,200}[\\^])([^$\n]{1,200})\$")
_BRACKETED_FORMULA = re.compile(r"\\\((?=(?:(?!\\\))[^\n]){0,200}(?:\\[a-z]{2}|\^\{))([^$\n]{1,200}?)\\\)")
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_POWER = re.compile(r"(?<=\w)\^(-?\d{1,2})\^")
_TEX_SIGNS = {
    **{"geq": "≥", "ge": "≥", "geqslant": "≥", "leq": "≤", "le": "≤", "leqslant": "≤", "gt": "&gt;", "lt": "&lt;"},
    **{"mu": "µ", "times": "×", "pm": "±", "sim": "≈", "circ": "°", "%": "%", ",": " ", ";": " ", " ": " "},
    **dict.fromkeys(("text", "mathrm", "mathbf"), ""),
}


def spell_edits(text: str) -> str:
    """Write as HTML the changes, comments and styled spans of CriticMarkup, Obsidian, Liquid and Pandoc."""
    text = _CHANGE.sub(lambda it: f"<del>{it['old'] or it['was'] or ''}</del>{it['new'] or it['now'] or ''}", text)
    text = _STRUCK.sub(lambda it: it[0] if it[1] == it[1].strip() else f"<del>{it[1]}</del> ", text)
    return _STYLED_SPAN.sub(_span, _COMMENT.sub("", text))


def _span(span: re.Match[str]) -> str:
    classes = " ".join(re.findall(r"(?<!\S)\.([\w-]+)", span[2]))
    style = "".join(re.findall(r'\bstyle="[^"]*"', span[2]))
    return f'<span class="{classes}" {style}>{span[1]}</span>'


def spell_formulas(text: str) -> str:
    """Converters write signs and powers in TeX. A formula with anything else in it stays as it is."""
    text = _BRACKETED_FORMULA.sub(r"$\1$", text)
    return _POWER.sub(r"<sup>\1</sup>", _FORMULA.sub(_spelled, text))


def _spelled(formula: re.Match[str]) -> str:
    plain = re.sub(r"\\([a-z]+|.)", lambda name: _TEX_SIGNS.get(name[1], name[0]), formula[1].replace("~", " "))
    plain = _FRACTION.sub(lambda parts: f" {grouped(parts[1])}/{grouped(parts[2])}", plain)
    plain = re.sub(r"\^\{?°\}?", "°", plain.replace("µ ", "µ"))
    plain = re.sub(r"\^(?:\{([^{}]*)\}|(\w))", r"<sup>\1\2</sup>", plain)
    plain = re.sub(r"_(?:\{([^{}]*)\}|(\w))", r"<sub>\1\2</sub>", plain)
    return formula[0].replace("\\", "\\\\") if "\\" in plain else re.sub("[{}]", "", plain)


def read_times_sign(state: StateInline, silent: bool) -> bool:
    """A rule for the parser: an asterisk between two figures or words is not emphasis."""
    match = _STARS.match(state.src, state.pos) if state.src[state.pos] == "*" else None
    if match:
        state.pending += "" if silent else match[0]
        state.pos = match.end()
    return bool(match)


def keep_less_than(text: str) -> str:
    """What looks like a tag is text unless HTML has such a tag, or it is written as only a tag would be."""
    closed = set(re.findall(r"</([\w-]+)>", text))

    def escaped(tag: re.Match[str]) -> str:
        name, attributes = tag.groups()
        is_known = name.lower() in _KNOWN_TAGS and not attributes.strip(" /")
        is_tag = is_known or name in closed or "=" in attributes.rstrip("=") or attributes.endswith("/")
        return tag[0] if is_tag else f"&lt;{tag[0][1:]}"

    return _NOT_A_LINK.sub(r"\1\\\2", _TAG.sub(escaped, text))


def keep_greater_than(lines: list[str], warnings: list[ReadingWarning]) -> list[str]:
    """Before a number it is a sign, unless the lines around it are a quotation."""
    signs = [_GREATER.fullmatch(line) for line in lines]
    signs = [None if sign and re.match(r" +\d{1,2}[.)] ", sign["rest"]) else sign for sign in signs]
    is_quoted = [line.lstrip().startswith(">") and not sign for line, sign in zip(lines, signs, strict=True)]
    kept = []
    for number, (line, sign) in enumerate(zip(lines, signs, strict=True)):
        is_bare = sign and not sign["marks"].strip()
        if sign and is_bare and any(is_quoted[max(number - 1, 0) : number + 2]):
            is_quoted[number], sign = True, None
        if not sign:
            kept.append(line)
            continue
        if is_bare and sign["rest"][0] == " " and not _MEASURE.match(sign["rest"]):
            warnings.append(ReadingWarning("structure", f'">" read as a sign, not a quotation: {line.strip()[:60]}'))
        if is_bare and kept and "|" not in line and ":" in line:
            kept[-1] += "  "  # It stays a line of its own.
        kept.append(f"{sign['marks']}&gt;{sign['rest']}")
    return kept
