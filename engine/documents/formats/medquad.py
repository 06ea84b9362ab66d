"""MedQuAD: one topic a file, with a heading for each question."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.documents.builder import build
from engine.documents.drafts import Draft, Line, tidy
from engine.documents.files import File, Skipped
from engine.documents.markup import Element
from engine.documents.model import Document
from engine.documents.plain import read_plain

ROOTS = ("Document", "DiseaseFile", "doc")

_PAIRS = ("QAPair", "pair")
_BULLET = re.compile(r"(?:(?<=\s\s)|(?<=:\s)|^)-\s+")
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
    yield replace(document, url=root.get("url"), licence="CC BY 4.0", aliases=aliases)


def _field(element: Element, tag: str) -> str:
    return element.findtext(tag) or element.findtext(tag.lower()) or ""


def _read_answer(answer: str) -> Iterator[Draft]:
    """Lists were flattened to "  - item" runs, and paragraph breaks to runs of spaces."""
    lines = [piece for line in answer.split("\n") for piece in _restore_lines(line.strip())]
    for draft in read_plain("\n\n".join(lines)):
        is_heading = isinstance(draft, Line) and draft.kind == "heading"
        yield replace(draft, level=2) if isinstance(draft, Line) and is_heading else draft


def _restore_lines(line: str) -> Iterator[str]:
    lead_in, *items = _BULLET.split(line)
    if items and not lead_in.rstrip().endswith(":") and (dashes := list(_FIRST_BULLET.finditer(lead_in))):
        lead_in, items = lead_in[: dashes[-1].start()], [lead_in[dashes[-1].end() :], *items]
    yield from _GAP.split(lead_in)
    run: list[str] = []
    for item in items:
        first, *after = _GAP.split(item.strip())
        # Some sources say each list twice, the second time without bullets.
        if run and (echo := first.find(f" {tidy(' '.join(run))} ")) > 0:
            said = tidy(" ".join([*run, first[:echo]]))
            first, after = first[:echo], [tidy(first[echo:]).removeprefix(said), *after]
        yield f"- {first}"
        yield from after
        run = [] if after else [*run, first]
