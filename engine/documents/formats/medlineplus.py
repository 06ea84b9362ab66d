"""The MedlinePlus health topics file: one document for each English topic."""

from collections.abc import Iterator
from dataclasses import replace

from engine.documents.builder import build
from engine.documents.drafts import tidy
from engine.documents.files import Skipped
from engine.documents.markup import Element, parse_html, read_markup
from engine.documents.metadata import slug, web_address
from engine.documents.model import Document
from engine.errors import DecTSupError

ORIGIN = "medlineplus:"


def read_topics(root: Element) -> Iterator[Document | Skipped]:
    for topic in root.findall("health-topic"):
        name = f"MedlinePlus topic {topic.get('title')}"
        if topic.get("language", "English") != "English":
            yield Skipped(name, "a MedlinePlus topic that is not in English", harmless=True)
        elif not (topic.findtext("full-summary") or "").strip():
            yield Skipped(name, "a MedlinePlus topic without a summary", harmless=True)
        else:
            try:
                yield _read_topic(topic)
            except DecTSupError as error:
                yield Skipped(name, str(error))


def _read_topic(topic: Element) -> Document:
    title = topic.get("title", "")
    document = build(
        read_markup(parse_html(topic.findtext("full-summary") or "")),
        id=f"{slug(title)}-medlineplus",
        title=title,
        origin=ORIGIN + topic.get("id", title),
        source="MedlinePlus, National Library of Medicine",
    )
    # A see-reference may be a different thing that the topic merely covers, so it is no alias.
    aliases = tuple(filter(None, (tidy(name.text or "") for name in topic.findall("also-called"))))
    # The file's own date says only when it was fetched, and a topic's `date-created` says nothing of its last update.
    return replace(document, url=web_address(topic.get("url", "")), licence="Public domain", aliases=aliases)
