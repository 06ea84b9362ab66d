"""JSON, told apart by its fields."""

import json
from collections.abc import Iterator

from engine.documents.files import File, Skipped
from engine.documents.formats import openfda, schema_page
from engine.documents.model import Document
from engine.errors import DecTSupError, NotADocumentError


def read(file: File) -> Iterator[Document | Skipped]:
    data = _parse(file)
    if labels := openfda.labels_in(data):
        yield from openfda.read_labels(labels, file)
    elif schema_page.is_page(data):
        yield schema_page.read_record(data, file)
    else:
        raise NotADocumentError("JSON that is neither an openFDA drug label nor a schema.org page")


def _parse(file: File) -> object:
    try:
        return json.loads(file.text())
    except json.JSONDecodeError as error:
        raise DecTSupError(f"line {error.lineno} is not valid JSON; download or export it again") from error
    except (ValueError, RecursionError) as error:
        raise DecTSupError("its numbers are too long or its fields too deeply nested; export it again") from error
