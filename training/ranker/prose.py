"""Build the library of short prose that training/data/answers/prose.jsonl asks about.

Usage: python -m training.ranker.prose OUT.jsonl
"""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import yaml

from engine.documents.model import Block, Document
from engine.documents.reading import read_paths

CORPORA = Path(__file__).resolve().parents[3] / "shared" / "corpora"
ANSWER_WORDS = range(20, 300)
SNIPPET_WORDS = range(20, 91)
ENOUGH_WORDS = 45
SENTENCE_END = re.compile(r"(?<=[a-z)\]]{2}\.) (?=[A-Z])")


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    title: str
    text: str
    aliases: tuple[str, ...] = ()


def sections(document: Document) -> Iterator[tuple[list[Block], list[str]]]:
    """Each run of prose as lines, with the headings above it, outermost first."""
    headings: list[Block] = []
    lines: list[str] = []
    for block in document.blocks:
        if block.kind == "heading":
            yield headings, lines
            headings, lines = [*(each for each in headings if each.level < block.level), block], []
        elif block.kind != "table":
            lines.append(("- " if block.kind == "item" else "") + block.span.of(document.text))
    yield headings, lines


def answers(topic: Document) -> Iterator[Record]:
    """The first answer of fitting length to each kind of question."""
    texts: dict[Block, list[str]] = {}
    for headings, lines in sections(topic):
        if headings:
            texts.setdefault(headings[0], []).extend(lines)
    seen = {"research"}
    for question, lines in texts.items():
        text = "\n\n".join(lines)
        if question.section_type not in seen and len(text.split()) in ANSWER_WORDS:
            seen.add(question.section_type)
            yield Record(slug(f"{topic.title} {question.section_type}"), topic.title, text, topic.aliases)


def snippets(label: Document, matters: dict[str, list[str]]) -> Iterator[Record]:
    """One snippet a matter, found by wording and not by position, so that ids outlast changes to the reader."""
    medicine = label.product.name if label.product else label.title
    aliases = label.product.ingredients if label.product else ()
    for matter, (heading_cue, sentence_cue) in matters.items():
        for headings, lines in sections(label):
            names = [heading.span.of(label.text) for heading in headings]
            if any(re.search(heading_cue, name, re.I) for name in names) and (text := _excerpt(lines, sentence_cue)):
                section = names[0].lstrip("0123456789. ").upper()
                yield Record(slug(f"{label.id} {matter}"), f"{medicine}: {section}", text, aliases)
                break


def _excerpt(lines: list[str], cue: str) -> str:
    sentences = [sentence for line in lines for sentence in SENTENCE_END.split(line.removeprefix("- "))]
    for start, first in enumerate(sentences):
        if re.search(cue, first, re.I):
            words: list[str] = []
            for sentence in sentences[start:]:
                if len(words) >= ENOUGH_WORDS or len(words) + len(sentence.split()) >= SNIPPET_WORDS.stop:
                    break
                words += sentence.split()
            if len(words) in SNIPPET_WORDS:
                return " ".join(words)
    return ""


def slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))


def records() -> Iterator[Record]:
    choice = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    wanted = {(f"{publisher} (MedQuAD)", title) for publisher, titles in choice["topics"].items() for title in titles}
    for topic in read_paths([CORPORA / "medquad.zip"]):
        if isinstance(topic, Document) and (topic.source, topic.title) in wanted:
            wanted.remove((topic.source, topic.title))  # MedQuAD has some topics twice.
            yield from answers(topic)
    for label in read_paths([CORPORA / "labels"]):
        if isinstance(label, Document):
            yield from snippets(label, choice["matters"])


def write_library(records: Iterator[Record], description: str | None) -> None:
    """The command line of a script that builds a library."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("out", type=Path, help="the JSON Lines file to write")
    out = parser.parse_args().out
    out.write_text("".join(json.dumps(asdict(record)) + "\n" for record in records), encoding="utf-8")


if __name__ == "__main__":
    write_library(records(), __doc__)
