"""Give flattened text its subheadings, paragraphs and lists again. Where in doubt, the text stays in one piece."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from engine.documents.labels.flat_headings import WORDS, Headings

_BULLETS = "•●▪■◦○·"
_MAX_HEADINGS_IN_A_ROW = 4
_WORD = re.compile(r"\S+")
_POWER = re.compile(
    r"(?:(?<=[/\d ]m)|(?<=[/\d ][cm]m)) ([23])\b(?![.,]\d)|(?<=10) (\d\d?)(?: ?(?=/)|(?= (?:cells|copies|CFU)))"
)
_CITES = re.compile(r"\(\d{1,2}(?:\.\d{1,2})?(?:, \d{1,2}(?:\.\d{1,2})?)*\)\.?(?= |$)")
_RUN_IN_LABEL = re.compile(r"[A-Z][^.:;•\[]{2,70}:(?= [A-Z\d])")
_AGE_GROUP = re.compile(r"(?:adults|children|infants)\b[^.:]{0,60}\d[^.:]{0,30}:")
_STEP = re.compile(r"(\d{1,2})[.)]")


@dataclass(frozen=True, slots=True)
class Piece:
    kind: Literal["heading", "paragraph", "item", "inner item", "step", "break"]
    text: str = ""


def respaced(text: str) -> str:
    """Flattening puts a space at each change of style, and brings powers down to the line."""
    text = re.sub(r" (?=[.,;:®™](?: |$)|[)\]])|(?<=[(\[]) ", "", " ".join(text.split()))
    text = re.sub(rf" ?([{_BULLETS[:-1]}]) ?", r" \1 ", text).strip()
    return _POWER.sub(lambda match: f"[^{match[1] or match[2]}]", text)


def restore(text: str, headings: Headings, *, has_highlights: bool = False) -> Iterator[Piece]:
    """Highlights follow a section's own text. Each ends with the number of the subsection that it sums up."""
    ends = list(_highlight_ends(text)) if has_highlights else []
    if not ends:
        yield from _pieces(_sentences(text, headings), headings)
        return
    before = _sentences(text[: ends[0]], headings)
    first = len(before) - 1
    while first and _leads_to(before[first - 1], before[first]):
        first -= 1
    yield from _pieces(before[:first], headings)
    yield Piece("break")
    summaries = [" ".join(before[first:]), *(text[start:end].strip() for start, end in pairwise(ends))]
    for summary in _keep_nested(summaries):
        # A heading here would also stand over the highlights that follow, whatever they are about.
        yield from _pieces(_sentences(summary, headings), headings, with_headings=False)
    yield from _pieces(_sentences(text[ends[-1] :].strip(), headings), headings)


def _leads_to(sentence: str, following: str) -> bool:
    is_list = following[0] in _BULLETS and not sentence.endswith(".")
    return (
        is_list or sentence.endswith(":") or bool(_RUN_IN_LABEL.match(sentence) and not _RUN_IN_LABEL.match(following))
    )


def _keep_nested(summaries: list[str]) -> Iterator[str]:
    """After "Gout: Adults: 5 mg (2.1)", the summary "Children: 2 mg (2.1)" must not stand without its "Gout"."""
    held: list[str] = []
    for summary in summaries:
        has_bullets = any(bullet in summary for bullet in _BULLETS)
        is_nested = summary.count(": ") > 1 and not has_bullets
        if held and (is_nested or has_bullets):
            yield " ".join(held)
            held = []
        if held or is_nested:
            held.append(summary)
        else:
            yield summary
    yield " ".join(held)


def _highlight_ends(text: str) -> Iterator[int]:
    for match in _CITES.finditer(text):
        before = text[max(0, match.start() - 300) : match.start()]
        is_in_brackets = before.rfind("[") > before.rfind("]") or re.search(r"\b[Ss]ee [A-Z][^.]*$", before)
        is_numbering = "." not in match[0] and text[match.end() + 1 : match.end() + 2].islower()
        if not (is_in_brackets or is_numbering) and before.strip():
            yield match.end()


def _sentences(text: str, headings: Headings) -> list[str]:
    """Also cut before each bullet, and where a line plainly ended without a full stop."""
    starts, depth, step = [0], 0, 0
    for before, word in pairwise(_WORD.finditer(text)):
        last, this = before[0], word[0]
        depth = max(0, depth + sum(map(last.count, "([")) - sum(map(last.count, ")]")))
        numbered = _STEP.fullmatch(this)
        is_step = numbered and (int(numbered[1]) == step + 1 > 1 or (numbered[1] == "1" and last[-1] in ":."))
        if numbered and is_step and not depth and last.lower() not in WORDS["before_references"]:
            step = int(numbered[1])
        elif this in _BULLETS or (this == "o" and not last.isdigit()):
            depth = 0
        elif (
            depth
            or before.start() == starts[-1]
            and (last in _BULLETS or _STEP.fullmatch(last))
            or not _breaks(last, this, text[word.start() : word.start() + 100])
        ):
            continue
        starts.append(word.start())
    return [piece for start, end in pairwise([*starts, len(text)]) if (piece := text[start:end].strip())]


def _breaks(last: str, word: str, rest: str) -> bool:
    is_joined = last.lower() in WORDS["small"] and last not in WORDS["closing"]
    if not word[0].isupper():
        return not is_joined and last[-1] != "," and bool(_AGE_GROUP.match(rest))
    if re.search(r"[.?!][\"”’)]?$|\]$", last):
        return last.lower() not in WORDS["abbreviations"] and not re.fullmatch(r"[A-Z]\.", last)
    is_opener = word in WORDS["openers"] or word in WORDS["commands"]
    return is_opener and word not in ("A", "Table") and last[0].islower() and last[-1].isalpha() and not is_joined


def _pieces(sentences: list[str], headings: Headings, *, with_headings: bool = True) -> Iterator[Piece]:
    paragraph: list[str] = []
    place = 0
    while place < len(sentences):
        sentence = sentences[place]
        found: list[Piece] = []
        place += 1
        while (
            with_headings
            and len(found) < _MAX_HEADINGS_IN_A_ROW
            and (heading := headings.opening(_with_bullet(sentence, sentences, place)))
        ):
            found.append(Piece("heading", heading))
            sentence = sentence[len(heading) :].strip()
        if kind := _marked(sentence):
            end = _item_end(sentences, place)
            found.append(Piece(kind, " ".join([sentence.partition(" ")[2], *sentences[place:end]])))
            sentence, place = "", end
        elif listed := _unmarked_list(sentence, sentences, place, headings):
            found += listed[0]
            sentence, place = "", listed[1]
        ran_on = paragraph and not re.search(r"[.?!:][\"”’)\]]?$", paragraph[-1])
        if paragraph and (found or ran_on or _RUN_IN_LABEL.match(sentence) or sentence.endswith(":")):
            yield Piece("paragraph", " ".join(paragraph))
            paragraph = []
        yield from found
        paragraph += filter(None, [sentence])
    if paragraph:
        yield Piece("paragraph", " ".join(paragraph))


def _with_bullet(sentence: str, sentences: list[str], following: int) -> str:
    is_before_list = sentence and following < len(sentences) and _marked(sentences[following])
    return f"{sentence} •" if is_before_list else sentence


def _marked(sentence: str) -> Literal["item", "inner item", "step"] | None:
    mark, _, rest = sentence.partition(" ")
    if rest and mark in ("o", "◦", "○"):
        return "inner item"
    return None if not rest else "item" if mark in _BULLETS else "step" if _STEP.fullmatch(mark) else None


def _item_end(sentences: list[str], place: int) -> int:
    """An item runs on to the next, if that is near and nothing leads in to it. The last has only its first sentence."""
    for end in range(place, min(place + 5, len(sentences))):
        if _marked(sentences[end]):
            return end
        if not sentences[end].endswith((".", "]", ")")):
            break
    return place


def _unmarked_list(
    sentence: str, sentences: list[str], place: int, headings: Headings
) -> tuple[list[Piece], int] | None:
    """After "in patients with:", phrases that are no sentences are a list, and the place after it."""
    lead_in, colon, first = sentence.partition(": ")
    if not colon or lead_in.count("(") > lead_in.count(")") or not _is_sentence(lead_in) or _is_sentence(first):
        return None
    items = _phrases(first, headings)
    while place < len(sentences) and not (_marked(sentences[place]) or _is_sentence(sentences[place])):
        if not sentences[place].endswith(("]", "].")) and len(sentences[place].split()) > 15:
            break
        items += _phrases(sentences[place], headings)
        place += 1
    return ([Piece("paragraph", f"{lead_in}:"), *(Piece("item", item) for item in items)], place) if items[1:] else None


def _phrases(text: str, headings: Headings) -> list[str]:
    starts = [0]
    for match in re.finditer(r"(?<!\S)([a-z][\w-]*|\S*\)|\S*\]\.?) (?=(\S+))", text):
        is_new = headings.is_plain(match[2]) and match[2][0].isupper() and match[1] not in WORDS["small"]
        if (is_new or match[1].endswith("].")) and text.count("[", starts[-1], match.end()) <= text.count(
            "]", starts[-1], match.end()
        ):
            starts.append(match.end())
    return [text[start:end].strip() for start, end in pairwise([*starts, len(text)])]


def _is_sentence(text: str) -> bool:
    words = re.sub(r"\[[^\[\]]*\]|\([^()]*\)", "", text[:600]).split()
    if words[:1] and (words[0] in WORDS["commands"] or words[0] in WORDS["openers"] - {"A", "An"}):
        return True
    clause = next((word for word in words if word in WORDS["verbs"] or word.lower() in WORDS["subordinators"]), "")
    return clause in WORDS["verbs"]
