"""Which code and data made an analysis. Each snapshot names its recipe, so that an upgrade is noticed."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from engine.library.folder import FORMAT, Folder
from engine.models.catalogue import EMBEDDER

FILE = "recipe"
# The files under engine/ that decide what a document compiles to.
COMPILER_FILES = (
    "discourse/**/*",
    "language/*",
    "library/compiled.py",
    "library/compiler.py",
    "models/syntax.py",
    "trees/chains.*",
    "trees/mining/**/*",
    "trees/model.py",
    "trees/normal_form.*",
)
# Those that decide which trees it joins and what is indexed. That work is quick, so the net is wide.
PLANTER_FILES = (
    "concepts/**/*",
    "lattice/*",
    "library/arrays.py",
    "library/catalogue.py",
    "library/digest.py",
    "library/draft.py",
    "library/index.py",
    "library/readings.py",
    "library/traits.py",
    "trees/**/*",
)


def fingerprint(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values)).hexdigest()[:32]


@cache
def recipe(patterns: tuple[str, ...]) -> str:
    engine = Path(__file__).parents[1]
    files = sorted({file for pattern in patterns for file in engine.glob(pattern)})
    read = [file.read_bytes() for file in files if file.is_file() and "__pycache__" not in file.parts]
    return fingerprint(FORMAT, EMBEDDER.folder_name, read)


def compiler_recipe() -> str:
    return recipe(COMPILER_FILES)


def whole_recipe() -> str:
    return fingerprint(compiler_recipe(), recipe(PLANTER_FILES))


def sign(snapshot: Path) -> None:
    (snapshot / FILE).write_text(whole_recipe())


def is_todays(snapshot: Path) -> bool:
    file = snapshot / FILE
    return file.exists() and file.read_bytes() == whole_recipe().encode()


def is_outdated(folder: Folder) -> bool:
    snapshot = folder.current()
    return snapshot is not None and not is_todays(snapshot.path)
