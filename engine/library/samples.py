"""The bundled leaflets that stand in while the library is empty. They are compiled once, beside the models."""

import sys
from dataclasses import replace
from pathlib import Path

from engine.documents.model import Document
from engine.library.folder import Folder
from engine.library.recipes import fingerprint, whole_recipe
from engine.settings import Settings

LEAFLETS = Path(__file__).with_name("sample")
SOURCE = "DecTSup sample"


def sample_folder(settings: Settings) -> Folder:
    files = sorted(LEAFLETS.glob("*.md"))
    key = fingerprint(whole_recipe(), [(file.name, file.read_bytes()) for file in files])
    folder = Folder(settings.models.folder.absolute() / "sample" / key)
    if not folder.stamp():
        from engine.documents.reading import read_paths
        from engine.library.importing import import_into

        print("Preparing the sample library. This happens once.", file=sys.stderr)
        documents = [
            replace(read, origin=read.id, source=SOURCE, sample=True) if isinstance(read, Document) else read
            for read in read_paths(files)
        ]
        import_into(folder, settings.models.folder, documents, all_or_nothing=True)
    return folder
