"""The parts of a Word or Excel file, how they refer to one another, and what the file says about itself."""

import posixpath

from lxml import etree

from engine.documents.drafts import tidy
from engine.documents.files import File
from engine.documents.markup import Element, check_nesting, raw_text
from engine.documents.packages import office_parts, open_zip, unpack
from engine.errors import DecTSupError


class Package:
    def __init__(self, file: File) -> None:
        self.parts = office_parts(file)
        self._archive = open_zip(file)
        suffix = file.path.suffix.lower()
        self.damaged = DecTSupError(f"it is not a readable {suffix} file; open it and save it again as {suffix}")
        self.main = next(iter(self.related("", "officeDocument").values()), "")
        if self.main not in self.parts:
            raise self.damaged

    def xml(self, part: str) -> Element:
        """A part's elements without their namespaces, which differ between versions. A missing part is empty."""
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True)
        try:
            root = etree.fromstring(self.parts.get(part, b"<missing/>"), parser)
        except etree.XMLSyntaxError as error:
            raise self.damaged from error
        check_nesting(root)
        for element in root.iter("*"):
            element.tag = str(element.tag).rpartition("}")[2]
            for name, value in element.items():
                element.set(name.rpartition("}")[2], value)
        for alternatives in list(root.iter("AlternateContent")):
            drawn = [each for each in alternatives if each.find(".//graphicData") is not None]
            alternatives[:] = drawn[:1] or alternatives[-1:]
        return root

    def data(self, part: str) -> bytes:
        """A part that is no XML, such as a picture. A missing part is empty."""
        member = self._archive.NameToInfo.get(part)
        return unpack(self._archive, member) if member else b""

    def related(self, part: str, kind: str) -> dict[str, str]:
        """The parts of one kind that `part` refers to, by the id under which it does."""
        folder, name = posixpath.split(part)
        return {
            each.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, each.get("Target", ""))).lstrip("/")
            for each in self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            if each.get("Type", "").endswith(f"/{kind}")
        }

    def related_part(self, kind: str) -> Element:
        """The main part's styles, numbering, footnotes or the like."""
        usual = posixpath.join(posixpath.dirname(self.main), f"{kind}.xml")
        return self.xml(next(iter(self.related(self.main, kind).values()), usual))

    def title(self) -> str:
        return tidy(self.xml("docProps/core.xml").findtext("title") or "")

    def statements(self) -> list[str]:
        """The properties that an author typed. The times of saving are not among them: they date the file alone."""
        core = self.xml("docProps/core.xml")
        custom = [f"{each.get('name')}: {raw_text(each)}" for each in self.xml("docProps/custom.xml")]
        return [*(raw_text(each) for each in core.iter("subject", "description", "contentStatus")), *custom]


def whole_number(text: str | None, default: int = 0) -> int:
    try:
        return int(float(text or ""))
    except (ValueError, OverflowError):
        return default
