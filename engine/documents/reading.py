"""Read files, folders and zip files into Documents, one at a time. What cannot be read is reported, not raised."""

import importlib
import logging
import os
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from engine.documents import files
from engine.documents.files import File, Skipped, check_limit
from engine.documents.model import Document
from engine.documents.packages import open_zip, unpack
from engine.errors import DecTSupError, NotADocumentError

__all__ = ["Skipped", "read_file", "read_paths"]

log = logging.getLogger(__name__)

Results = Iterator[Document | Skipped]

# Each is a module of `formats` with `read(file)`, imported when first needed.
_FORMATS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
    ".xml": "xml",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".pdf": "pdf",
    ".docx": "docx",
    ".html": "html",
    ".htm": "html",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
}
# Leaving these out in silence would lose documents that the operator meant to add.
_TO_CONVERT = {".doc", ".rtf", ".odt", ".xls", ".ods", ".ppt", ".pptx", ".pages", ".epub"}
_ABOUT_THE_COLLECTION = {"readme", "license", "licence"}


def read_paths(paths: Iterable[Path | str]) -> Results:
    for path in map(Path, paths):
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long or not permitted.
            yield from _read_folder(path)
        else:
            yield from _guarded(str(path), _read_path(path))


def read_file(file: File, *, only: str = "") -> Results:
    """Of a zip file, `only` keeps the members whose names end so."""
    return _guarded(file.name, _read(file, _Unpacking(only)))


def _guarded(name: str, results: Results, *, in_folder: bool = False) -> Results:
    try:
        yield from results
    except DecTSupError as error:
        yield Skipped(name, str(error), harmless=in_folder and isinstance(error, NotADocumentError))
    except FileNotFoundError:
        yield Skipped(name, "there is no such file or folder; check the path")
    except OSError as error:
        yield Skipped(name, f"it cannot be opened ({error.strerror or error}); check the file and its permissions")
    except Exception as error:
        log.exception("A reader failed on %s", name)
        reason = f"DecTSup failed while reading it ({type(error).__name__}). The fault is DecTSup's, not the file's"
        yield Skipped(name, f"{reason}; report it, and meanwhile try the document in another format")


def _read_folder(folder: Path) -> Results:
    found = False
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        for path in (Path(parent, name) for name in sorted(names) if not _is_hidden(name)):
            if reason := _why_left_out(path.name):
                yield Skipped(str(path), reason, harmless=True)
            else:
                found = True
                yield from _guarded(str(path), _read_path(path), in_folder=True)
    for error in errors:
        yield Skipped(str(error.filename), f"it cannot be opened ({error.strerror}); check its permissions")
    if not found and not errors:
        yield Skipped(str(folder), f"it holds no documents; {_known_formats()}")


def _read_path(path: Path) -> Results:
    check_limit(path.stat().st_size, files.MAX_FILE_BYTES, "bytes in a file")
    if not path.is_file():
        raise DecTSupError("it is not an ordinary file; save its contents to a file first")
    name, origin = (os.fsencode(each).decode(errors="replace") for each in (path, path.resolve()))
    yield from _read(File(name, origin, path.read_bytes()), _Unpacking())


@dataclass
class _Unpacking:
    """What has come out of one zip file and of those inside it."""

    only: str = ""
    size: int = 0
    count: int = 0


def _read(file: File, unpacking: _Unpacking, depth: int = 0) -> Results:
    suffix = file.path.suffix.lower()
    if suffix == ".zip":
        yield from _read_zip(file, unpacking, depth + 1)
    elif suffix in _FORMATS:
        read: Callable[[File], Results] = importlib.import_module(f"engine.documents.formats.{_FORMATS[suffix]}").read
        yield from read(file)
    else:
        raise DecTSupError(f"its format cannot be read; {_known_formats()}")


def _read_zip(file: File, unpacking: _Unpacking, depth: int) -> Results:
    check_limit(depth, files.MAX_ZIP_DEPTH, "zip files inside one another")
    archive = open_zip(file)
    members = [
        member for member in archive.infolist() if not member.is_dir() and member.filename.endswith(unpacking.only)
    ]
    unpacking.size += sum(member.file_size for member in members)
    unpacking.count += len(members)
    check_limit(unpacking.size, files.MAX_UNPACKED_BYTES, "bytes unpacked")
    check_limit(unpacking.count, files.MAX_ZIP_FILES, "files in a zip file")
    found = False
    for member in members:
        name = f"{file.name}/{member.filename}"
        if any(map(_is_hidden, PurePosixPath(member.filename).parts)):
            continue
        if reason := _why_left_out(member.filename):
            yield Skipped(name, reason, harmless=True)
        else:
            found = True
            yield from _guarded(name, _read_member(file, archive, member, unpacking, depth), in_folder=True)
    if not found:
        raise DecTSupError(f"it holds no documents; {_known_formats()}")


def _read_member(
    file: File, archive: zipfile.ZipFile, member: zipfile.ZipInfo, unpacking: _Unpacking, depth: int
) -> Results:
    data = unpack(archive, member)
    yield from _read(File(f"{file.name}/{member.filename}", f"{file.origin}/{member.filename}", data), unpacking, depth)


def _is_hidden(name: str) -> bool:
    return name != ".." and name.startswith((".", "~$", "__MACOSX"))


def _why_left_out(name: str) -> str:
    """Why a file that merely lies in a folder or zip file is not read."""
    path = PurePosixPath(name.lower())
    if path.suffix not in (*_FORMATS, *_TO_CONVERT, ".zip"):
        return "not in a format that can be read"
    return "a readme or licence file" if path.stem in _ABOUT_THE_COLLECTION else ""


def _known_formats() -> str:
    return f"save documents as {', '.join(_FORMATS)} or .zip"
