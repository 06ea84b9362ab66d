"""The library's documents and the drafts: each as it was read, and the steps from upload to publication."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Response
from msgspec import UNSET
from pydantic import BaseModel
from starlette.datastructures import UploadFile

from bot.console.comparing import changed_lines
from bot.console.guards import MAX_UPLOAD_BYTES, TOO_LARGE, UPLOAD
from bot.console.services import SignedIn, Visit
from bot.console.templating import link
from bot.operator_wording import counted, warning_message
from engine.documents.drafts import tidy
from engine.documents.files import Skipped
from engine.documents.metadata import iso_date
from engine.documents.model import Audience, Details, Document
from engine.errors import DecTSupError
from engine.language.terms import words
from engine.library.catalogue import Entry, Record
from engine.library.edits import as_read, own_date
from engine.library.importing import stored_document
from engine.library.publishing import Choices, Held, version_of
from engine.library.tree_search import in_order
from engine.library.warnings import warnings_of
from engine.review.passages import Passage

router = APIRouter()
PAGE = 50
MOST_FIELD_CHARACTERS = 300
Only = Literal["", "warnings", "local", "clinicians", "reserve"]


class Step(BaseModel):
    id: str
    seen: str


class Edit(Step):
    title: str = ""
    aliases: str = ""
    date: str = ""
    review_date: str = ""
    audience: Audience = "everyone"
    precedence: Literal["usual", "local"] = "usual"
    draft: bool = False


@router.get("/documents")
def listing(visit: SignedIn, find: str = "", only: Only = "", page: Annotated[int, Query(ge=1)] = 1) -> Response:
    wanted, passages = words(find), visit.engine.review.passages()
    written = {passage.id for passage in passages}
    found = [
        record
        for record in visit.engine.library.records
        if record.entry.id not in written
        and _is_among(record, only)
        and all(word in _names(record.entry) for word in wanted)
    ]
    found.sort(key=lambda record: record.entry.title.casefold())
    return visit.page(
        "documents.html",
        records=found[(page - 1) * PAGE : page * PAGE],
        total=len(found),
        more=len(found) > page * PAGE,
        drafts=visit.services.publisher.drafts(),
        passages=passages,
        warnings_of=warnings_of,
        find=find,
        only=only,
        page=page,
    )


@router.get("/document")
def published(visit: SignedIn, id: str) -> Response:
    if any(passage.id == id for passage in visit.engine.review.passages()):
        return visit.go(link("/passage", id=id), keep_notice=True)
    library, draft = visit.engine.library, visit.services.publisher.draft(id)
    record = library.record(id)
    if record is None:
        if draft:
            return visit.go(link("/draft", id=id), keep_notice=True)
        raise HTTPException(404, "The library has no such document now.")
    document = library.compiled(id).document if record.key else stored_document(visit.engine.settings, id)[1]
    trees = sorted((tree for tree in library.trees() if id in tree.documents), key=in_order)
    return _show(
        visit,
        record,
        document,
        held=None,
        next_version=draft and draft[0],
        trees=trees,
        passages=_passages_on(visit, id),
    )


@router.get("/draft")
def draft(visit: SignedIn, id: str) -> Response:
    found, library = visit.services.publisher.draft(id), visit.engine.library
    if found is None:
        return visit.go(link("/document", id=id) if library.entry(id) else "/documents", keep_notice=True)
    held, document = found
    current = None if library.is_sample else library.entry(id)
    changes = changed_lines(stored_document(visit.engine.settings, id)[1].text, document.text) if current else []
    namesakes = [] if current or library.is_sample else [e for e in library.entries if _is_alike(e, document)]
    return _show(visit, held.record, document, held=held, current=current, changes=changes, namesakes=namesakes)


async def _uploaded(visit: SignedIn) -> tuple[str, bytes, str]:
    """Read here and not as a parameter, so that no file is taken in from someone who has not signed in."""
    form = await visit.request.form()
    file, replaces = form.get("file"), str(form.get("replaces", ""))
    return (file.filename or "", await file.read(), replaces) if isinstance(file, UploadFile) else ("", b"", replaces)


@router.post(UPLOAD)
def upload(visit: SignedIn, given: Annotated[tuple[str, bytes, str], Depends(_uploaded)]) -> Response:
    name, data, replaces = given
    with visit.attempt(link("/document", id=replaces) if replaces else "/documents"):
        if len(data) > MAX_UPLOAD_BYTES:
            raise DecTSupError(TOO_LARGE)
        results = visit.services.publisher.upload(
            name, data, operator=visit.session.operator, replaces=replaces or None
        )
        made = [result for result in results if isinstance(result, Held)]
        left_out = " ".join(f"Left out {r.name}: {r.reason.rstrip('.')}." for r in results if isinstance(r, Skipped))
        if not made:
            raise DecTSupError(left_out)
    onward = link("/draft", id=made[0].record.entry.id) if len(made) == 1 else "/documents"
    notice = f"Read {counted(len(made), 'document')}. A draft answers nobody until it is published."
    return visit.go(onward, f"{notice} {left_out}")


@router.post("/documents/edit")
def edit(visit: SignedIn, form: Annotated[Edit, Form()]) -> Response:
    publisher, back = visit.services.publisher, link("/draft" if form.draft else "/document", id=form.id)
    with visit.attempt(back, **form.model_dump(exclude={"id", "seen", "draft"})):
        _, document = (publisher.seen_draft if form.draft else publisher.seen_document)(form.id, form.seen)
        choices = Choices(_details(form, document), form.audience, form.precedence == "local")
        save = publisher.edit_draft if form.draft else publisher.edit
        save(form.id, choices, seen=form.seen, operator=visit.session.operator)
        _bring_passages_along(visit, form.id)
    return visit.go(back, "Saved.")


@router.post("/documents/publish")
def publish(visit: SignedIn, form: Annotated[Step, Form()]) -> Response:
    with visit.attempt(link("/draft", id=form.id)):
        visit.services.publisher.publish(form.id, seen=form.seen, operator=visit.session.operator)
        _bring_passages_along(visit, form.id)
    return visit.go(link("/document", id=form.id), "Published. It answers from the next question on.")


@router.post("/documents/withdraw")
def withdraw(visit: SignedIn, form: Annotated[Step, Form()]) -> Response:
    with visit.attempt(link("/document", id=form.id)):
        visit.services.publisher.withdraw(form.id, seen=form.seen, operator=visit.session.operator)
    return visit.go(link("/draft", id=form.id), "Withdrawn. It answers nobody, and is kept as a draft.")


@router.post("/documents/discard")
def discard(visit: SignedIn, form: Annotated[Step, Form()]) -> Response:
    with visit.attempt(link("/draft", id=form.id)):
        visit.services.publisher.discard(form.id, seen=form.seen, operator=visit.session.operator)
    return visit.go("/documents", "The draft is discarded.")


def _show(visit: Visit, record: Record, document: Document, **values: Any) -> Response:
    events, version = visit.services.publisher.events(document.id), version_of(record)
    warnings = [warning_message(warning, with_command=False) for warning in warnings_of(record)]
    return visit.page(
        "document.html", record=record, document=document, events=events, version=version, warnings=warnings, **values
    )


def _passages_on(visit: Visit, id: str) -> list[Passage]:
    return [passage for passage in visit.engine.review.passages() if passage.about == id and not passage.withdrawn]


def _bring_passages_along(visit: Visit, id: str) -> None:
    """They have their document's audience and precedence, so restricting it must restrict them too."""
    library = visit.engine.library
    for passage in _passages_on(visit, id):
        subject, own = library.record(id), library.record(passage.id)
        if subject and own:
            choices = Choices(own.entry.edits, subject.entry.audience, subject.local)
            visit.services.publisher.edit(passage.id, choices, seen=version_of(own), operator=visit.session.operator)


def _details(form: Edit, document: Document) -> Details:
    """A field that is left as the file has it is no edit, and so follows the file's next version."""
    if max(map(len, (form.title, form.aliases))) > MOST_FIELD_CHARACTERS:
        raise DecTSupError(f"A title, or a list of names, has at most {MOST_FIELD_CHARACTERS} characters.")
    aliases = tuple(dict.fromkeys(filter(None, map(tidy, form.aliases.split(",")))))
    title, read = tidy(form.title), as_read(document)
    date, due = iso_date(form.date.strip(), "The date"), iso_date(form.review_date.strip(), "The review date")
    return Details(
        title="" if title == read.title else title,
        aliases=aliases,
        review_date=None if due == read.review_date else due,
        date=UNSET if date in (None, own_date(document)) else date,
    )


def _names(entry: Entry) -> str:
    product = (*entry.product.ingredients, *entry.product.brands) if entry.product else ()
    return " ".join((entry.title, entry.id, entry.source, *entry.aliases, *product)).casefold()


def _is_among(record: Record, only: Only) -> bool:
    match only:
        case "warnings":
            return bool(warnings_of(record))
        case "local":
            return record.local
        case "clinicians":
            return record.entry.audience == "clinician"
        case "reserve":
            return not record.key
    return True


def _is_alike(entry: Entry, document: Document) -> bool:
    """It has the draft's title, or the id that the draft's file would have had."""
    stem, _, suffix = document.id.rpartition("-")
    return entry.title.casefold() == document.title.casefold() or (entry.id == stem and suffix.isdigit())
