"""A document with the place marked that a branch comes from, or that an old reply quoted."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Response

from bot.console.services import SignedIn, Visit
from bot.showing.highlights import quoted_spans
from engine.documents.model import Document
from engine.library.importing import stored_document

router = APIRouter()


@router.get("/source")
def source(
    visit: SignedIn,
    document: str = "",
    path: str = "",
    start: int = 0,
    end: int = 0,
    entry: Annotated[int | None, Query(ge=1)] = None,
    passage: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    if entry:
        return _as_quoted(visit, entry, passage)
    found = _document(visit, document)
    if found is None:
        raise HTTPException(404, "That document has left the library. The journal keeps what was quoted from it.")
    values = _branch(visit, document, path)
    marks = values.pop("marks", [] if path else [(start, end)])
    return visit.page("source.html", document=found, marks=marks, cited=None, gone=bool(path and not marks), **values)


def _as_quoted(visit: Visit, id: int, passage: int) -> Response:
    """Offsets from then may point at anything now, so only the very same words are marked."""
    entry = visit.engine.review.entry(id)
    if passage >= len(entry.reply.passages):
        raise HTTPException(404, "That reply quoted no such passage.")
    cited = entry.reply.passages[passage]
    found, start = _document(visit, cited.document), -1
    if found:
        start = cited.start if found.text.startswith(cited.text, cited.start) else found.text.find(cited.text)
    marks = [(start + low, start + high) for low, high in quoted_spans(entry.reply, passage)] if start >= 0 else []
    values = _branch(visit, cited.document, entry.reply.path or "" if start >= 0 and not passage else "")
    return visit.page(
        "source.html",
        **(values | {"marks": marks}),
        document=found,
        cited=cited if start < 0 else None,
        fate="This passage has changed since." if found else "This document has left the library.",
        gone=False,
        entry=entry,
        passage=passage,
    )


def _document(visit: Visit, id: str) -> Document | None:
    library = visit.engine.library
    if library.is_compiled(id):
        return library.compiled(id).document
    return stored_document(visit.engine.settings, id)[1] if library.entry(id) else None


def _branch(visit: Visit, document: str, path: str) -> dict[str, Any]:
    library = visit.engine.library
    now = library.path_now(document, path) if path and library.is_compiled(document) else None
    if now is None:
        return {"path": None, "tree": None, "retired": False}
    quote = next(found.quote for found in library.compiled(document).paths if found.id == now)
    return {
        "path": now,
        "tree": library.tree_id(document, now),
        "retired": now in visit.engine.review.retired(),
        "marks": sorted((span.start, span.end) for span in quote),
    }
