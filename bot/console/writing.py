"""The forms for what an operator writes: passages, and what a wording means."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from bot.console.comparing import compared
from bot.console.services import SignedIn
from bot.console.templating import local
from engine.errors import DecTSupError

router = APIRouter()
Entries = Annotated[list[int], Query(default_factory=list, max_length=1000)]
Short = Annotated[str, Query(max_length=200)]


@router.get("/write")
def write(
    visit: SignedIn,
    entries: Entries,
    about: str = "",
    back: str = "/documents",
    onward: str = "",
    seen: int | None = None,
) -> Response:
    review, library = visit.engine.review, visit.engine.library
    written = {passage.id for passage in review.passages()}
    subjects = [entry for entry in library.entries if entry.id == about or entry.id not in written]
    return visit.page(
        "write.html",
        entries=entries,
        asked=review.entry(entries[0]) if entries else None,
        subjects={entry.id: entry.title for entry in sorted(subjects, key=lambda entry: entry.title.casefold())},
        about=about,
        seen=visit.seen if seen is None else seen,
        back=local(back),
        onward=local(onward or back),
    )


@router.get("/passage")
def passage(visit: SignedIn, id: str) -> Response:
    review = visit.engine.review
    try:
        found = review.passage(id)
    except DecTSupError:
        raise HTTPException(404, "There is no such passage.") from None
    versions, before = [], None
    for described in review.describe_all(found.versions):
        is_edit = described.action.kind == "edit" and before is not None
        versions.append((described, compared(before or "", described.text) if is_edit else None))
        before = before if described.action.undone_by else described.text
    about = visit.engine.library.entry(found.about or "")
    return visit.page("passage.html", passage=found, versions=versions[::-1], about=about)


@router.get("/wording")
def wording(
    visit: SignedIn,
    entries: Entries,
    wording: Short = "",
    means: Short = "",
    back: str = "/",
    onward: str = "",
    seen: int | None = None,
) -> Response:
    review = visit.engine.review
    return visit.page(
        "wording.html",
        entries=entries,
        asked=review.entry(entries[0]) if entries else None,
        said=wording,
        means=means,
        seen=visit.seen if seen is None else seen,
        concepts=review.concepts(means) if means.strip() else [],
        back=local(back),
        onward=local(onward or back),
    )
