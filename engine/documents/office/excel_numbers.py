"""Write a number that is not negative by one section of an Excel format.

Where Excel shows ".5" or "5.", this gives "0.5" and "5", since a bare point is easily missed or misplaced in a dose.
"""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

Tokens = tuple[str, ...]

PLACES = ("0", "#", "?")

_EXACT = Context(prec=1_000, rounding=ROUND_HALF_UP)
_MOST_DECIMALS = 30
_GENERAL_DIGITS = 10
_FRACTION = re.compile(r"(?P<whole>[0#?][0#?,]*)?(?P<gap>(?(whole)[^0#?/]+))(?P<top>[0#?]+) ?/ ?(?P<bottom>[\d#?]+)")


def show_number(number: Decimal, tokens: Tokens) -> str:
    shape = "".join(token if len(token) == 1 else "x" for token in tokens)  # One character for each token.
    number *= 100 ** tokens.count("%")
    if not number.is_finite() or not any(token in PLACES for token in tokens):
        return "".join(_general(number) if token.lower() == "general" else literal(token) for token in tokens)
    if fraction := _FRACTION.search(shape):
        return _literals(tokens[: fraction.start()]) + _fraction(number, fraction) + _literals(tokens[fraction.end() :])
    if marks := [index for index, token in enumerate(tokens) if token.upper() in ("E+", "E-")]:
        return _scientific(number, tokens[: marks[0]], tokens[marks[0]], tokens[marks[0] + 1 :])
    scale = sum(map(len, re.findall(r"(?<=[0#?]),+(?![,0#?])", shape)))
    return _decimal(number.scaleb(-3 * scale), tokens, grouped=bool(re.search(r"[0#?],+[0#?]", shape)))


def literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]  # A currency or unit, and then a locale.
    return {'"': token.strip('"'), "\\": token[1:], "_": " ", "*": " ", "[": ""}.get(token[0], token)


def _literals(tokens: Tokens) -> str:
    return "".join(map(literal, tokens))


def _general(number: Decimal) -> str:
    is_whole = number == number.to_integral_value()
    return f"{number if is_whole else Context(_GENERAL_DIGITS, ROUND_HALF_UP).normalize(number):f}"


def _halves(tokens: Tokens) -> tuple[Tokens, Tokens]:
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point + 1 :]


def _count_places(tokens: Tokens) -> int:
    return sum(token in PLACES for token in tokens)


def _rounded(number: Decimal, decimals: int) -> Decimal:
    return _EXACT.quantize(number, Decimal(1).scaleb(-min(decimals, _MOST_DECIMALS)))


def _decimal(number: Decimal, tokens: Tokens, *, grouped: bool = False) -> str:
    before, after = _halves(tokens)
    whole, _, decimals = f"{_rounded(number, _count_places(after)):f}".partition(".")
    digits = iter(decimals.rstrip("0"))
    right = [
        next(digits, "0" * (token == "0")) if token in PLACES else literal(token) for token in after if token != ","
    ]
    has_decimals = bool(decimals.rstrip("0")) or "0" in after
    whole = whole.lstrip("0").rjust(max(before.count("0"), has_decimals), "0")
    return _whole(whole, before, grouped) + "." * has_decimals + "".join(right)


def _whole(digits: str, tokens: Tokens, grouped: bool) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    left = [digit + "," * (grouped and index > 0 and index % 3 == 0) for index, digit in enumerate(digits[::-1])][::-1]
    first = next((index for index, token in enumerate(tokens) if token in PLACES), None)
    if first is None:
        return _literals(tokens) + digits
    pieces = []
    for index in range(len(tokens) - 1, first, -1):
        if tokens[index] in PLACES:
            pieces.append(left.pop() if left else "")
        elif tokens[index] != "," or tokens[index - 1] not in (*PLACES, ","):
            pieces.append(literal(tokens[index]))
    return _literals(tokens[:first]) + "".join(left) + "".join(reversed(pieces))


def _scientific(number: Decimal, mantissa: Tokens, mark: str, exponent: Tokens) -> str:
    step, decimals = map(_count_places, _halves(mantissa))
    step = max(step, 1)
    power = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-power), decimals) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].replace("-", "")
    return _decimal(number.scaleb(-power), mantissa) + mark[0] + sign + _decimal(Decimal(abs(power)), exponent)


def _fraction(number: Decimal, form: re.Match[str]) -> str:
    if form["bottom"].isdecimal() and int(form["bottom"]):
        bottom = int(form["bottom"])
        top = int(_rounded(number * bottom, 0))
    else:
        top, bottom = Fraction(number).limit_denominator(10 ** len(form["bottom"]) - 1).as_integer_ratio()
    if not form["whole"]:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    shown = f"{whole:{',' * (',' in form['whole'])}}" if whole or not top or "0" in form["whole"] else ""
    return f"{shown} {top}/{bottom}".strip() if top else shown
