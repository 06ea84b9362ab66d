"""JSON Lines: one document a line, with `id`, `title` and `text`."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from engine.documents.builder import build
from engine.documents.files import File, Skipped
from engine.documents.formats import openfda
from engine.documents.metadata import text_field, with_metadata, with_plain_keys
from engine.documents.model import Document
from engine.documents.plain import read_plain
from engine.errors import DecTSupError


def read(file: File) -> Iterator[Document | Skipped]:
    seen: dict[str, int] = {}
    text = file.text()
    if not text.strip():
        raise DecTSupError("it holds no records; check that it is the right file")
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            if openfda.is_label(record := _parse(line)):
                yield from openfda.read_record(record, file)
                continue
            document = _read_record(with_plain_keys(record) if isinstance(record, dict) else {}, file)
            if seen.setdefault(document.id, number) != number:
                raise DecTSupError(f"line {seen[document.id]} already has the id {document.id!r}; give each its own")
            yield document
        except DecTSupError as error:
            yield Skipped(f"{file.name}, line {number}", str(error))


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise DecTSupError("it is not valid JSON; write one whole object on each line") from error


def _read_record(record: dict[str, object], file: File) -> Document:
    if not isinstance(text := record.get("text"), str) or not text_field(record, "id"):
        raise DecTSupError('it needs to be an object with "id", "title" and "text"')
    name = text_field(record, "id")
    document = build(read_plain(text), id=name, title=name, origin=f"{file.origin}#{name}", source="")
    document = with_metadata(document, record)
    return replace(document, source=document.source or _host(document.url) or file.path.name)


def _host(url: str | None) -> str:
    return re.split(r"[:/?#]+", url)[1].removeprefix("www.") if url else ""
