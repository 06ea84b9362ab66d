"""Open zip files, and the Office files that are zip files, within limits."""

import io
import lzma
import zipfile
import zlib

from engine.documents import files
from engine.documents.files import File, check_limit
from engine.errors import DecTSupError

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, ValueError, OSError)


def open_zip(file: File) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(file.data))
    except _DAMAGE as error:
        kind = file.path.suffix.lower()
        raise DecTSupError(f"it is not a whole {kind} file, or needs a password; save or download it again") from error


def unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    check_limit(member.file_size, files.MAX_FILE_BYTES, "bytes in a file")
    try:
        with archive.open(member) as packed:
            return packed.read(member.file_size + 1)  # A member that lies about its size is not unpacked whole.
    except _DAMAGE as error:
        raise DecTSupError("it is damaged, or packed in an unknown way; save or pack it again") from error
    except RuntimeError as error:
        raise DecTSupError("it needs a password; unpack it first") from error


def office_parts(file: File) -> dict[str, bytes]:
    """The XML inside a DOCX or XLSX file, checked before another library parses it."""
    archive = open_zip(file)
    check_limit(sum(member.file_size for member in archive.infolist()), files.MAX_FILE_BYTES, "bytes unpacked")
    contents = ((member.filename, unpack(archive, member)) for member in archive.infolist())
    parts = {name: data for name, data in contents if b"<" in data[:8] or name.endswith((".xml", ".rels"))}
    check_limit(sum(map(len, parts.values())), files.MAX_OFFICE_XML_BYTES, "bytes of text and markup")
    if any(b"<!ENTITY" in data.replace(b"\0", b"") for data in parts.values()):
        raise DecTSupError("it declares XML entities, which are never expanded; open it and save it again")
    return parts
