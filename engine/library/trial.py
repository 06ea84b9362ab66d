"""The library as it would be with some documents added or taken out. Nothing is published, so nobody else sees it."""

from collections.abc import Collection, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.documents.model import Document
from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.analysing import put
from engine.library.compiled import Compiled
from engine.library.draft import Draft
from engine.library.folder import Folder, Snapshot
from engine.library.library import Library
from engine.library.workers import Job, Workers
from engine.settings import Settings


class Trial(Library):
    def __init__(
        self,
        settings: Settings,
        base: Library,
        documents: Sequence[Document] = (),
        *,
        without: Collection[str] = (),
        local: dict[str, bool] | None = None,
        analyses: Folder | None = None,
    ) -> None:
        """Each document takes the place of any with its id. `analyses` keeps their compiled files for the next time."""
        self._scratch = TemporaryDirectory(prefix="dectsup-trial-")
        scratch = Folder(Path(self._scratch.name))
        folder, path = analyses or scratch, scratch.new_snapshot()
        # The first real document puts the sample out of use.
        draft = Draft(folder, path, None if base.is_sample else base.snapshot.path)
        if draft.outdated:
            raise Folder.of(settings).foreign()
        for name in without:
            draft.remove(name)
        for document in documents:
            if failure := put(draft, shelve(settings, folder, document)):
                raise DecTSupError(f"Cannot use “{document.title}”: {failure}.")
        for name, is_local in (local or {}).items():
            draft.amend(name, local=is_local)
        draft.finish()
        self._base, self._own = base, {document.id for document in documents}
        super().__init__(folder, Snapshot(path), folder, b"")

    def stale(self) -> bool:
        return self._base.stale()

    def compiled(self, document: str) -> Compiled:
        if document in self._own or not self.is_compiled(document):
            return super().compiled(document)
        return self._base.compiled(document)


def shelve(settings: Settings, folder: Folder, document: Document) -> Job:
    """Compiles the document into the folder, unless it is there already."""
    job = Job(document, compiled_files.key_of(document), None)
    folder.compiled.mkdir(parents=True, exist_ok=True)
    if not (folder.compiled / job.key).exists():
        for _, failure in Workers(folder, settings.models.folder).compile_all([job]):
            if failure:
                raise DecTSupError(f"Cannot use “{document.title}”: {failure}.")
    return job
