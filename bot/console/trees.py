"""Trees, the lattice around each, and the documents that they come from."""

from dataclasses import replace
from itertools import groupby
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from bot.console.desk import SignedIn
from bot.console.lattice import concepts_around
from bot.console.pictures import linked_drawing
from engine.documents.model import Cell, Table
from engine.language.terms import words
from engine.review import counts

router = APIRouter()
PAGE = 50
PATHS_DRAWN = 60  # More are slow to lay out, and too many to take in.


@router.get("/trees")
def listing(visit: SignedIn, find: str = "", page: Annotated[int, Query(ge=1)] = 1) -> Response:
    library = visit.engine.library
    titles, wanted = {entry.id: entry.title for entry in library.entries}, words(find)
    trees = [
        tree
        for tree in library.trees()
        for said in [" ".join((tree.name, tree.scope, *(titles[document] for document in tree.documents))).casefold()]
        if all(word in said for word in wanted)
    ]
    shown = trees[(page - 1) * PAGE : page * PAGE]
    more = len(trees) > page * PAGE
    return visit.page("trees.html", trees=shown, total=len(trees), titles=titles, find=find, page=page, more=more)


@router.get("/trees/{id}")
def tree(visit: SignedIn, id: str, path: str | None = None, part: Annotated[int, Query(ge=0)] = 0) -> Response:
    """A large tree is drawn in parts, counted from 1. With none named, it is the one that has `path`."""
    engine, library = visit.engine, visit.engine.library
    found = library.tree(library.tree_now(id) or id, retired=engine.guidance.retired)
    if found is None:
        raise HTTPException(404, "The library has no such tree now: its documents changed, or its chains were retired.")
    traffic = counts.traffic(engine.journal, library, [member.path.id for member in found.members])
    path = next((each for each in traffic if path in library.moves.ids_of(each)), path)
    parts = [found.members[start : start + PATHS_DRAWN] for start in range(0, len(found.members), PATHS_DRAWN)]
    holding = (number for number, members in enumerate(parts, 1) if any(m.path.id == path for m in members))
    part = min(part or next(holding, 1), len(parts))
    drawing, gaps = linked_drawing(library, replace(found, members=parts[part - 1]), path, traffic)
    return visit.page(
        "tree.html",
        tree=found,
        drawing=drawing,
        part=part,
        part_count=len(parts),
        open_branches=gaps,
        asked=sum(traffic.values()),
        documents={member.path.document: member.title for member in found.members},
        around=concepts_around(library, found),
    )


@router.get("/source")
def source(visit: SignedIn, document: str, path: str = "", start: int = 0, end: int = 0) -> Response:
    """The whole document, with a path's quote or a span marked."""
    library = visit.engine.library
    if not library.is_compiled(document):
        fate = "is in the reserve until the trees next grow" if library.entry(document) else "has left the library"
        raise HTTPException(404, f"That document {fate}.")
    compiled, path = library.compiled(document), library.path_now(document, path) or path
    marked = next((found for found in compiled.paths if found.id == path), None)
    return visit.page(
        "source.html",
        document=compiled.document,
        marks=sorted((span.start, span.end) for span in marked.quote) if marked else [(start, end)],
        path=marked,
        gone=bool(path and not marked),
        retired=path in visit.engine.guidance.retired,
        tree=marked and library.tree_id(document, path),
        rows=_rows,
    )


def _rows(table: Table) -> list[list[Cell]]:
    cells = sorted(table.cells, key=lambda cell: (cell.row, cell.column))
    return [list(row) for _, row in groupby(cells, lambda cell: cell.row)]
