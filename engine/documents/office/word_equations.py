"""Write one of Word's equations on a line, with the brackets that keep its meaning."""

import re
from collections.abc import Callable

from engine.documents.markup import Element
from engine.documents.superscripts import grouped, tagged


def equation_text(element: Element, text_of_run: Callable[[Element], str]) -> str:
    def text(part: Element | None) -> str:
        return "" if part is None else equation_text(part, text_of_run)

    def named(name: str) -> str:
        return text(element.find(name)).strip()

    def sign(name: str, default: str) -> str:
        chosen = element.find(f"{element.tag!s}Pr/{name}")
        return default if chosen is None else chosen.get("val", default)

    def scripts() -> str:
        below = named("sub")
        return (f"_{grouped(below)}" if re.match(r"\d", named("e")) and below else below) + tagged(named("sup"))

    match element.tag:
        case "r":
            return text_of_run(element)
        case "del" | "moveFrom":
            return ""
        case "f":
            return f" {grouped(named('num'))}/{grouped(named('den'))} "
        case "sSup" | "sSub" | "sSubSup":
            return named("e") + scripts()
        case "rad":
            return f" {tagged(named('deg'))}√{grouped(named('e'))} "
        case "nary":
            return f" {sign('chr', '∫')}{scripts()} {grouped(named('e'))} "
        case "d":
            return sign("begChr", "(") + sign("sepChr", "|").join(map(text, element.findall("e"))) + sign("endChr", ")")
        case "eqArr" | "m" | "oMathPara":
            return "; ".join(filter(None, map(text, element)))
        case "func" | "mr" | "limLow" | "limUpp" | "sPre":
            return " ".join(map(text, element))
        case _:
            return "".join(map(text, element))
