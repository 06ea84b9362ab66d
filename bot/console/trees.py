"""Trees, found by everyday words, and the lattice around each."""

from dataclasses import replace
from heapq import nlargest
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import APIRouter, HTTPException, Query, Response

from bot.console.boxes import boxes_of
from bot.console.lattice import concepts_around
from bot.console.services import SignedIn
from engine.answering.reply import MAX_QUESTION_CHARACTERS
from engine.library.catalogue import TreeListing
from engine.library.library import Library
from engine.library.tree_search import find_trees, in_order, subject_of
from engine.review import counts
from engine.trees.open_branches import Negation, by_sibling

router = APIRouter()
SUBJECTS_A_PAGE = 30
PATHS_DRAWN = 150  # More are slow to read from the document, and too many to take in.
BRANCHES_FOUND = 6
TREES_PREPARED = 4
# By tree. They go with their snapshot, which stays on the disk for as long as anything holds it.
_OPEN_BRANCHES: WeakKeyDictionary[Library, dict[str, dict[str, list[Negation]]]] = WeakKeyDictionary()


@router.get("/trees")
def listing(
    visit: SignedIn,
    find: Annotated[str, Query(max_length=MAX_QUESTION_CHARACTERS)] = "",
    page: Annotated[int, Query(ge=1)] = 1,
) -> Response:
    engine, library = visit.engine, visit.engine.library
    trees = find_trees(library, find)
    subjects: dict[tuple[str, str], list[TreeListing]] = {}
    for found in trees:
        subjects.setdefault((subject_of(found), found.scope), []).append(found)
    # Words that name no tree may still stand in one.
    branches = engine.review.search(find, limit=BRANCHES_FOUND) if find.strip() and not trees else []
    return visit.page(
        "trees.html",
        subjects=list(subjects.items())[(page - 1) * SUBJECTS_A_PAGE : page * SUBJECTS_A_PAGE],
        branches=[(branch, library.tree_id(branch.document, branch.path)) for branch in branches],
        total=len(trees),
        more=len(subjects) > page * SUBJECTS_A_PAGE,
        find=find,
        page=page,
    )


@router.get("/trees/{id}")
def tree(
    visit: SignedIn, id: str, path: str | None = None, part: Annotated[int, Query(ge=0)] = 0, gaps: bool = False
) -> Response:
    """A large tree is drawn in parts, counted from 1. With none named, it is the one that has `path`."""
    engine, library = visit.engine, visit.engine.library
    id = library.tree_now(id) or id
    traffic = counts.traffic(engine.journal, library, paths := library.paths_in(id))
    path = next((each for each in paths if path in library.moves.ids_of(each)), None) if path else None
    parts = [paths[start : start + PATHS_DRAWN] for start in range(0, len(paths), PATHS_DRAWN)]
    part = min(part or (paths.index(path) // PATHS_DRAWN + 1 if path else 1), len(parts))
    found = library.tree(id, retired=set(paths) - set(parts[part - 1])) if parts else None
    if found is None:
        raise HTTPException(404, "The library has no such tree now: its documents have changed.")
    documents = {member.path.document: member.title for member in found.members}
    siblings = [other for other in library.trees() if not documents.keys().isdisjoint(other.documents)]
    return visit.page(
        "tree.html",
        tree=found,
        taken=path,
        part=part,
        part_count=len(parts),
        path_count=len(paths),
        boxes=boxes_of(found, path, traffic, engine.review.retired(), _open_branches(library, id) if gaps else {}),
        with_gaps=gaps,
        documents=documents,
        siblings=sorted(siblings, key=in_order),
        around=concepts_around(library, found),
    )


def prepare_largest(library: Library) -> None:
    """The open branches of a tree with thousands of paths take a second to find."""
    for largest in nlargest(TREES_PREPARED, library.trees(), lambda tree: tree.paths):
        if largest.paths > PATHS_DRAWN:
            _open_branches(library, largest.id)


def _open_branches(library: Library, id: str) -> dict[str, list[Negation]]:
    """Of the whole tree, since what another part covers is no gap."""
    known = _OPEN_BRANCHES.setdefault(library, {})
    if id not in known and (whole := library.tree(id)):
        found = (negation for negation in library.negations(whole) if not negation.support)
        known[id] = by_sibling(replace(negation, partly=()) for negation in found)  # Only their labels are shown.
    return known.get(id, {})
