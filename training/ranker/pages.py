"""Build the library of general pages and aspect records that training/data/answers/pages.jsonl asks about.

Usage: python -m training.ranker.pages OUT.jsonl
"""

from collections.abc import Iterator
from pathlib import Path

import yaml

from engine.documents.model import Document
from engine.documents.reading import read_paths
from training.ranker.prose import CORPORA, SENTENCE_END, Record, sections, slug, write_library

ASPECTS = {
    "treatment": "Treatment",
    "causes": "Causes",
    "symptoms": "Symptoms",
    "exams-and-tests": "Exams and Tests",
    "prevention": "Prevention",
    "outlook": "Outlook",
    "inheritance": "Inheritance",
}
ASPECT_WORDS = 150
OPENING_WORDS = 100
PAGE_WORDS = 450
MOST_ASPECTS = 5
MOST_PAGES = 2


def _answers(topic: Document) -> dict[str, list[str]]:
    """The lines that answer each kind of question."""
    texts: dict[str, list[str]] = {}
    for headings, lines in sections(topic):
        if headings and lines and headings[0].section_type != "research":
            texts.setdefault(slug(headings[0].section_type), []).extend(lines)
    return texts


def _cut(lines: list[str], limit: int) -> str:
    """The opening sentences that fit."""
    words: list[str] = []
    for sentence in (each for line in lines for each in SENTENCE_END.split(line.removeprefix("- "))):
        if words and len(words) + len(sentence.split()) > limit:
            break
        words += sentence.split()
    return " ".join(words[:limit])


def condition(focus: str, topics: list[Document]) -> Iterator[Record]:
    """A general page from each of the fullest sources, then the aspects."""
    name = slug(focus)
    sources = sorted(filter(None, map(_answers, topics)), key=len, reverse=True)
    aliases = tuple(dict.fromkeys(alias for topic in topics for alias in topic.aliases))
    for aspect, texts in zip(("general", "general-2"), sources[:MOST_PAGES], strict=False):
        share = min(OPENING_WORDS, PAGE_WORDS // len(texts))
        yield Record(f"{name}--{aspect}", focus, "\n\n".join(_cut(text, share) for text in texts.values()), aliases)
    found = {aspect: texts[aspect] for aspect in ASPECTS for texts in sources if aspect in texts}
    for aspect, text in list(found.items())[:MOST_ASPECTS]:
        yield Record(f"{name}--{aspect}", f"{focus} ({ASPECTS[aspect]})", _cut(text, ASPECT_WORDS), aliases)


def records() -> Iterator[Record]:
    wanted = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))["topics"]
    topics: dict[str, list[Document]] = {focus: [] for focus in wanted}
    for topic in read_paths([CORPORA / "medquad.zip"]):
        if isinstance(topic, Document) and topic.title in topics:
            topics[topic.title].append(topic)
    for focus, documents in topics.items():
        yield from condition(focus, documents)


if __name__ == "__main__":
    write_library(records(), __doc__)
