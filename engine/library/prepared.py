"""Reserve documents that have been compiled ahead of a question. They join no tree, and any of them may be deleted."""

from contextlib import suppress

from engine.errors import DecTSupError
from engine.library import compiled_files
from engine.library.catalogue import Catalogue
from engine.library.compiled import Compiled
from engine.library.folder import Folder
from engine.library.library import Library
from engine.library.recipes import compiler_recipe, fingerprint


class Reserved(Catalogue):
    def longest_first(self) -> list[tuple[str, int]]:
        """The id and stored size of each reserve document."""
        query = "SELECT id, length(document) AS size FROM reserve JOIN documents USING (number)"
        return [(id, size) for id, size in self._rows(f"{query} ORDER BY size DESC")]


class Prepared:
    def __init__(self, library: Library) -> None:
        self._library, self._folder = library, Folder(library.snapshot.path.parents[1] / "reserve")

    def has(self, document: str) -> bool:
        return (self._folder.compiled / self.key(document)).exists()

    def is_lacking_any(self) -> bool:
        return not all(self.has(id) for id, _ in Reserved(self._library.snapshot.path).longest_first())

    def key(self, document: str) -> str:
        return fingerprint(compiler_recipe(), self._library.entry(document), self._library.fingerprint(document))

    def load(self, document: str) -> Compiled | None:
        try:
            return compiled_files.load(self._folder, self.key(document))
        except DecTSupError:  # Missing or damaged, so it is compiled again.
            return None

    def save(self, compiled: Compiled) -> None:
        with suppress(OSError):  # The library may be read-only to whoever answers.
            self._folder.compiled.mkdir(parents=True, exist_ok=True)
            compiled_files.save(self._folder, self.key(compiled.document.id), compiled)

    def sweep(self) -> None:
        """Deletes those that have changed or left the reserve, or that other code compiled."""
        if files := [file for file in self._folder.compiled.glob("*") if not file.suffix]:
            wanted = {self.key(id) for id, _ in Reserved(self._library.snapshot.path).longest_first()}
            for file in files:
                if file.name not in wanted:
                    file.unlink(missing_ok=True)
