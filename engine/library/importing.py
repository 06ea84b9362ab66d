"""Adding and removing documents. Each call publishes all of its changes at once, or none of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from engine.documents.files import Skipped
from engine.documents.model import Audience, Details, Document, ReadingWarning
from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.analysing import Progress, analyse, quietly
from engine.library.catalogue import Catalogue, Record
from engine.library.changes import plan, withdrawn
from engine.library.draft import editing
from engine.library.edits import with_edits
from engine.library.folder import Folder
from engine.library.upgrading import upgrade, upgrade_with
from engine.library.warnings import warnings_of
from engine.library.workers import Compile, Workers
from engine.settings import Settings


@dataclass(frozen=True)
class Summary:
    added: tuple[str, ...]
    replaced: tuple[str, ...]
    unchanged: tuple[str, ...]
    removed: tuple[str, ...]
    renamed: dict[str, str]  # The id given, and the one that another source had taken.
    skipped: tuple[Skipped, ...]
    passages: int  # These three count what the added and replaced documents hold or join.
    chains: int
    trees: int
    warnings: dict[str, tuple[ReadingWarning, ...]]  # By id, for each document given that has any.

    @property
    def failed(self) -> bool:
        return any(not skip.harmless for skip in self.skipped)


def add_documents(
    settings: Settings,
    documents: Iterable[Document | Skipped],
    *,
    reserve: bool = False,
    audience: Audience | None = None,
    local: bool | None = None,
    progress: Progress | None = None,
    whole_files: bool = False,
    compile: Compile | None = None,
) -> Summary:
    """With no `audience`, a document that was for clinicians stays so, and likewise with `local`. With `whole_files`,
    these are all the records of their files, so the library drops any others from those files."""
    return import_into(
        Folder.of(settings),
        settings.models.folder,
        documents,
        reserve=reserve,
        audience=audience,
        local=local,
        progress=progress or quietly,
        whole_files=whole_files,
        compile=compile,
    )


def import_into(
    folder: Folder,
    models: Path,
    documents: Iterable[Document | Skipped],
    *,
    reserve: bool = False,
    audience: Audience | None = None,
    local: bool | None = None,
    progress: Progress = quietly,
    whole_files: bool = False,
    compile: Compile | None = None,
    all_or_nothing: bool = False,
) -> Summary:
    read: list[Document] = []
    skipped: list[Skipped] = []
    for result in documents:
        if isinstance(result, Skipped):
            skipped.append(result)
        else:
            read.append(result)
            progress("reading", len(read), None)
    workers = Workers(folder, models, compile)
    upgrade_with(workers)
    with editing(folder, lambda: progress("waiting", 0, None)) as draft:
        stored = draft.records()
        changes = plan(stored, read, reserve=reserve, audience=audience)
        wanted = list(changes.wanted.values())
        if reserve:
            for done, document in enumerate(wanted, 1):
                draft.put_in_reserve(document)
                progress("reserving", done, len(wanted))
        failures = [] if reserve else analyse(draft, workers, wanted, stored, progress)
        if all_or_nothing and (faults := skipped + failures):
            raise DecTSupError(f"Cannot use {faults[0].name}: {faults[0].reason}.")
        put = changes.wanted.keys() - {failure.name for failure in failures}
        gone = withdrawn(stored, read, skipped) if whole_files else []
        removed = [name for name in gone if name not in changes.wanted and name not in changes.unchanged]
        for name in removed:
            draft.remove(name)
        for name in () if local is None else put | changes.unchanged:
            draft.amend(name, local=local)
        progress("indexing", 0, None)
        known = {record.entry.id for record in stored}
        given = [record for record in draft.records() if record.entry.id in put or record.entry.id in changes.unchanged]
        records = [record for record in given if record.entry.id in put]
        return Summary(
            added=tuple(sorted(put - known)),
            replaced=tuple(sorted(put & known)),
            unchanged=tuple(sorted(changes.unchanged)),
            removed=tuple(removed),
            renamed={name: stem for name, stem in changes.renamed.items() if name in put},
            skipped=(*skipped, *changes.skipped, *failures),
            passages=sum(record.passages for record in records),
            chains=sum(record.chains for record in records),
            trees=sum(not put.isdisjoint(tree.documents) for tree in draft.trees()),
            warnings={record.entry.id: found for record in given if (found := warnings_of(record))},
        )


def remove_documents(settings: Settings, ids: Sequence[str], *, progress: Progress = quietly) -> None:
    upgrade(settings)
    with editing(Folder.of(settings), lambda: progress("waiting", 0, None)) as draft:
        records = draft.records()
        for name in ids:
            draft.remove(_record_of(name, records).entry.id)


def stored_document(settings: Settings, name: str) -> tuple[Record, Document]:
    folder = Folder.of(settings)
    snapshot = folder.current()
    if snapshot is None:
        raise DecTSupError("The library is empty. Use `dectsup library add PATH`.")
    catalogue = Catalogue(snapshot.path)
    record = _record_of(name, catalogue.records())
    return record, catalogue.reserved(name) or compiled_files.document(folder, record.key or "")


def edit_document(
    settings: Settings,
    name: str,
    change: Callable[[Details], Details],
    *,
    local: bool | None = None,
    audience: Audience | None = None,
) -> Document:
    """`change` is given the edits so far."""
    upgrade(settings)
    folder = Folder.of(settings)
    with editing(folder) as draft:
        record = _record_of(name, draft.records())

        def edited(document: Document) -> Document:
            return replace(with_edits(document, change(document.edits)), audience=audience or document.audience)

        if local is not None:
            draft.amend(name, local=local)
        if reserved := draft.reserved(name):
            draft.put_in_reserve(document := edited(reserved))
            return document
        compiled = compiled_files.load(folder, record.key or "")
        document = edited(compiled.document)
        # Of these fields, only the title goes into the analysis.
        if document.title == record.entry.title:
            compiled_files.save(folder, compiled_files.key_of(document), replace(compiled, document=document))
        for failure in analyse(draft, Workers(folder, settings.models.folder), [document], [record], quietly):
            raise DecTSupError(f"Cannot change {name}: {failure.reason}.")
        return document


def _record_of(name: str, records: Sequence[Record]) -> Record:
    known = {record.entry.id: record for record in records}
    if name not in known:
        hint = "".join(f" Did you mean {close}?" for close in get_close_matches(name, known, 1))
        raise DecTSupError(f"The library has no document {name!r}.{hint} `dectsup library list` shows the ids.")
    return known[name]


def compile_reserved(settings: Settings, ids: Iterable[str], *, waiting: Callable[[], None]) -> list[str]:
    """Compiles those of the documents that are still in reserve into the library, and returns their ids."""
    folder = Folder.of(settings)
    with editing(folder, waiting) as draft:
        documents = [document for name in sorted(set(ids)) if (document := draft.reserved(name))]
        failed = {skip.name for skip in analyse(draft, Workers(folder, settings.models.folder), documents, [], quietly)}
        return [document.id for document in documents if document.id not in failed]
