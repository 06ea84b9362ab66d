"""XML, told apart by its root element. Entities are never expanded or fetched."""

from collections.abc import Iterator

from lxml import etree

from engine.documents.files import File, Skipped
from engine.documents.formats import medlineplus, medquad, spl
from engine.documents.markup import Element, check_nesting
from engine.documents.model import Document
from engine.errors import DecTSupError


def read(file: File) -> Iterator[Document | Skipped]:
    root = _parse(file.data)
    if root.tag == "{urn:hl7-org:v3}document":
        check_nesting(root)
        yield from spl.read(root, file)
    elif root.tag == "health-topics":
        yield from medlineplus.read_topics(root)
    elif root.tag in medquad.ROOTS and medquad.has_questions(root):
        yield from medquad.read_topic(root, file)
    else:
        raise DecTSupError(f"its root element is <{root.tag!s}>; only SPL, MedlinePlus and MedQuAD XML can be read")


def _parse(data: bytes) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False, load_dtd=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise DecTSupError(f"it is not well-formed XML ({error.msg}); download or export it again") from error
    # Leaving an entity's text out could change what a sentence says, so the file is refused.
    if (entity := next(root.iter(etree.Entity), None)) is not None:
        raise DecTSupError(f"it uses the XML entity {entity.text}, which is never expanded; write out its text instead")
    return root
