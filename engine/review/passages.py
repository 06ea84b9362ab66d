"""An operator's own passages. Each is a library document, and the record of actions holds its versions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import TAKEN, concept
from engine.documents.files import File
from engine.documents.model import Document
from engine.documents.reading import read_file
from engine.errors import DecTSupError
from engine.journal.actions import OF_PASSAGES, Action
from engine.language.doses import gives_dose
from engine.library.library import Library
from engine.review.teaching import subject_document

MAX_PASSAGE_CHARACTERS = 10_000


@dataclass(frozen=True)
class Passage:
    id: str
    title: str
    about: str | None  # The document whose subject, medicine, audience and cautions it shares.
    text: str  # In Markdown.
    withdrawn: bool
    versions: tuple[Action, ...]  # Oldest first, with those that were undone.


def passages_of(actions: Sequence[Action], library: Library) -> dict[str, Passage]:
    """`actions` are all that there are, oldest first."""
    versions: dict[str, list[Action]] = {}
    for action in actions:
        if action.kind in OF_PASSAGES and action.document:
            versions.setdefault(action.document, []).append(completed(action, library))
    found = {}
    for name, own in versions.items():
        last = next((action for action in reversed(own) if not action.undone_by), own[0])
        found[name] = Passage(name, last.title, last.about, last.text, not library.is_compiled(name), tuple(own))
    return found


def completed(action: Action, library: Library) -> Action:
    """Format 1 left a passage's text and subject to the library."""
    if action.kind != "supply" or action.text or not library.is_compiled(action.document or ""):
        return action
    document = library.compiled(action.document or "").document
    text, about = "".join(_markdown(document)).strip(), subject_document(action, library)
    return replace(action, text=text, title=document.title, about=about)


def document_of(action: Action, library: Library) -> Document:
    """A passage that adds to a document has that document's subject, medicine and audience."""
    name = action.document or ""
    read = next(read_file(File(f"{name}.md", name, f"# Passage\n\n{action.text}".encode(errors="replace"))))
    if not isinstance(read, Document) or all(block.kind == "heading" for block in read.blocks):
        raise DecTSupError("A passage needs a title and some text. A heading alone answers nothing.")
    if garbled := next((warning for warning in read.warnings if warning.kind == "characters"), None):
        raise DecTSupError(f"The passage has an unreadable character, in “{garbled.detail}”. Type that part again.")
    source, date = f"Written by {action.operator}", action.time.astimezone().date().isoformat()
    document = replace(read, title=action.title, source=source, date=date)
    if (about := library.entry(action.about or "")) is None:
        return document
    return replace(document, aliases=about.aliases, product=about.product, audience=about.audience)


def check_passage(action: Action, library: Library) -> None:
    if not action.text.strip() or not action.title:
        raise DecTSupError(
            "A passage needs a title and some text. Choose the document that it adds to, or give a title."
        )
    if len(action.text) > MAX_PASSAGE_CHARACTERS:
        raise DecTSupError(f"That is over {MAX_PASSAGE_CHARACTERS:,} characters. Add it with `dectsup library add`.")
    document = document_of(action, library)
    if action.about:
        return
    if gives_dose(document.text) and not _names_a_medicine(action.title):
        raise DecTSupError(
            "A dose needs its medicine as the subject, or it could answer for another one. "
            "Choose that medicine's document, or name the medicine in the title."
        )


def _names_a_medicine(title: str) -> bool:
    return any(concept(mention.concept).kind in TAKEN for mention in named_in(title))


def _markdown(document: Document) -> Iterator[str]:
    for block in document.blocks:
        text = block.span.of(document.text)
        if block.table:
            for row, cells in groupby(block.table.cells, lambda cell: cell.row):
                texts = [cell.span.of(document.text) for cell in cells]
                yield (
                    ("" if row else "\n") + f"| {' | '.join(texts)} |\n" + ("" if row else "|---" * len(texts) + "|\n")
                )
        elif block.kind == "item":
            yield f"{'    ' * (block.level - 1)}{'1.' if block.ordered else '-'} {text}\n"
        else:
            yield f"\n{'#' * (block.level + 1)} {text}\n" if block.kind == "heading" else f"\n{text}\n"
