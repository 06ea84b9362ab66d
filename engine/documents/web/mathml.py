"""Write MathML on a line, so that ½ is not read as 12, nor 10⁹ as 109."""

from engine.documents.markup import Element
from engine.documents.superscripts import grouped, tagged
from engine.documents.web.elements import neighbour, remove

_UNSEEN = ("annotation", "annotation-xml", "mphantom")
_SILENT_SIGNS = str.maketrans({"\u2061": " ", "\u2062": " ", "\u2063": " ", "\u2064": " "})


def replace_drawn_formulas(root: Element) -> None:
    """KaTeX and Wikipedia hide the MathML, and draw it next to that with pieces that mean nothing as text."""
    for formula in list(root.iter("math")):
        for holder in (formula, *formula.xpath("parent::span[count(*) = 1]")):
            if (drawn := neighbour(holder, before=False)) is not None and drawn.get("aria-hidden") == "true":
                drawn.clear(keep_tail=True)
                drawn.tag, drawn.text = "span", _text(formula).translate(_SILENT_SIGNS)
                remove(holder)
                break


def spell_mathml(root: Element) -> None:
    for formula in list(root.iter("math")):
        formula.text, formula[:] = _text(formula).translate(_SILENT_SIGNS), []


def _text(element: Element) -> str:
    if element.tag in _UNSEEN or (element.tag == "menclose" and "strike" in element.get("notation", "")):
        return ""
    parts = [_text(child) for child in element]
    match element.tag, [part.strip() for part in parts]:
        case "mfrac", [above, below]:
            return f" {grouped(above)}/{grouped(below)} "
        case "msup", [base, power]:
            return base + tagged(power)
        case "msub" | "msubsup", [base, index, *power]:
            return base + (f"_{grouped(index)}" if base[-1:].isdigit() else index) + tagged("".join(power))
        case "msqrt", _:
            return f" √{grouped(''.join(parts).strip())} "
        case "mroot", [base, degree]:
            return f" {tagged(degree)}√{grouped(base)} "
        case "mfenced", inner:
            return element.get("open", "(") + ", ".join(inner) + element.get("close", ")")
        case "mtable", rows:
            return "; ".join(rows)
        case "mspace" | "mtr" | "munder" | "mover" | "munderover", inner:
            return f" {' '.join(inner)} "
    return "".join(parts) if parts else element.text or ""
