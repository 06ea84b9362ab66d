"""MedQuAD: one topic a file, with a heading for each question."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.documents.builder import build
from engine.documents.drafts import Draft, Line, tidy
from engine.documents.files import File, Skipped
from engine.documents.markup import Element
from engine.documents.metadata import web_address
from engine.documents.model import Document
from engine.documents.plain import read_plain, under_heading

ROOTS = ("Document", "DiseaseFile", "doc")

_PAIRS = ("QAPair", "pair")
_BULLET = re.compile(r"(?:(?<=\s\s)|(?<=[:.?]\s)|^)-\s+")
_GAP = re.compile(r"(?<=\S)[ \t]{3,}(?=[A-Z])")
_FIRST_BULLET = re.compile(r"\s-\s+(?=\D)")


def has_questions(root: Element) -> bool:
    return root.find("QAPairs") is not None or root.find("qaPairs") is not None


def read_topic(root: Element, file: File) -> Iterator[Document | Skipped]:
    drafts: list[Draft] = []
    asked = ""
    for pair in root.iter(*_PAIRS):
        question = tidy(_field(pair, "Question")).replace(" ?", "?").replace("??", "?")
        answer = _field(pair, "Answer")
        if not answer.strip():
            yield Skipped(f"{file.name}, question {pair.get('pid')}", "a MedQuAD record without an answer", True)
            continue
        asked = asked or question
        kind = next((each.get("qtype", "") for each in pair), "")
        drafts += [Line("heading", question, 1, section_type=kind), *_read_answer(answer)]
    if not drafts:
        return
    publisher = root.get("source") or root.get("corpus") or "MedQuAD"
    name = f"{file.path.stem}-{publisher.lower()}"
    title = tidy(_field(root, "Focus") or root.findtext("doctitle-focus") or "") or asked
    document = build(drafts, id=name, title=title, origin=f"medquad:{name}", source=f"{publisher} (MedQuAD)")
    synonyms = (tidy(synonym.text or "") for synonym in root.iter("Synonym"))
    aliases = tuple(dict.fromkeys(filter(None, synonyms)))
    yield replace(document, url=web_address(root.get("url", "")), licence="CC BY 4.0", aliases=aliases)


def _field(element: Element, tag: str) -> str:
    return element.findtext(tag) or element.findtext(tag.lower()) or ""


def _read_answer(answer: str) -> list[Draft]:
    """Lists were flattened to "  - item" runs, and paragraph breaks to runs of spaces."""
    lines = [piece for line in answer.split("\n") for piece in _restore_lines(line.strip())]
    return under_heading(read_plain("\n\n".join(lines)), 1)


def _restore_lines(line: str) -> Iterator[str]:
    prose, *items = _BULLET.split(line)
    run: list[str] = []
    for item in map(str.strip, items):
        if prose.strip():
            prose, first = _split_first_item(prose.strip())
            yield from _GAP.split(prose)
            run = [first] if first else []
            yield from (f"- {each}" for each in run)
        item, *after = _GAP.split(item, maxsplit=1)
        item, after_echo = _without_echo(item, run)
        yield f"- {item}"
        run.append(item)
        prose = "   ".join([after_echo, *after])
    yield from _GAP.split(prose.strip())


def _split_first_item(prose: str) -> tuple[str, str]:
    """After a lead-in without a colon, the first bullet has only one space before it."""
    dashes = [] if prose.endswith(":") else list(_FIRST_BULLET.finditer(prose, max(0, len(prose) - 300)))
    return (prose[: dashes[-1].start()], prose[dashes[-1].end() :]) if dashes else (prose, "")


def _without_echo(item: str, run: list[str]) -> tuple[str, str]:
    """Some sources say each list twice, the second time without bullets. Gives the last item and what follows."""
    if run and (start := item.find(f" {run[0][:40]}")) > 0:
        echo, rest = tidy(" ".join([*run, item[:start]])), tidy(item[start:])
        if rest.startswith(echo):
            return item[:start], rest.removeprefix(echo)
    return item, ""
