"""Make Word and Excel files with floating shapes. Distances are in points."""

import io
import zipfile

from PIL import Image

from tests.documents.reading import saved, zipped

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
WORD_2010 = "http://schemas.microsoft.com/office/word/2010"
NAMESPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{OFFICE}" '
    f'xmlns:a="{DRAWING}/main" xmlns:wp="{DRAWING}/wordprocessingDrawing" xmlns:x="{DRAWING}/spreadsheetDrawing" '
    f'xmlns:s="{WORD_2010}/wordprocessingShape" xmlns:g="{WORD_2010}/wordprocessingGroup" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)
WHITE = '<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>'
TINT = '<a:solidFill><a:srgbClr val="FFFF00"><a:alpha val="30000"/></a:srgbClr></a:solidFill>'
CLEAR = "<a:noFill/>"


def units(points):
    return round(points * 12_700)


def frame(left, top, width, height, prefix=""):
    offset, extent = (f"{prefix}Off", f"{prefix}Ext") if prefix else ("off", "ext")
    return f'<a:{offset} x="{units(left)}" y="{units(top)}"/><a:{extent} cx="{units(width)}" cy="{units(height)}"/>'


def shape(fill=WHITE, text="", *, form="rect", at=(0, 0, 0, 0), tag="s:wsp", more=""):
    space = tag.partition(":")[0]
    look = f'<a:xfrm>{frame(*at)}</a:xfrm><a:prstGeom prst="{form}"/>{fill}'
    box = text and f"<s:txbx><w:txbxContent>{text}</w:txbxContent></s:txbx>"
    return f"<{tag}><{space}:spPr>{look}</{space}:spPr>{more}{box}</{tag}>"


def picture(name="solid"):
    return f'<x:pic><x:blipFill><a:blip r:embed="{name}"/></x:blipFill></x:pic>'


def floating(content, left, top, width, height, *, base=("column", "paragraph"), wrap="None", layer=1, name="Shape"):
    """A layer below 0 is behind the text."""
    positions = "".join(
        f'<wp:position{axis} relativeFrom="{start}"><wp:posOffset>{units(offset)}</wp:posOffset></wp:position{axis}>'
        for axis, start, offset in zip("HV", base, (left, top), strict=True)
    )
    return (
        f'<w:r><w:drawing><wp:anchor behindDoc="{int(layer < 0)}" relativeHeight="{abs(layer)}">{positions}'
        f'<wp:extent cx="{units(width)}" cy="{units(height)}"/><wp:wrap{wrap}/><wp:docPr id="1" name="{name}"/>'
        f'<a:graphic><a:graphicData uri="{WORD_2010}/wordprocessingShape">{content}</a:graphicData></a:graphic>'
        "</wp:anchor></w:drawing></w:r>"
    )


def relations(*links):
    inner = "".join(f'<Relationship Id="{id}" Type="{OFFICE}/{kind}" Target="{to}"/>' for id, kind, to in links)
    return (
        f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{inner}</Relationships>'
    )


def _pictures(owner):
    members = {owner: relations(*((name, "image", f"/{name}.png") for name in ("solid", "stamp")))}
    for name, alpha in (("solid", 255), ("stamp", 0)):
        buffer = io.BytesIO()
        Image.new("RGBA", (8, 8), (200, 0, 0, alpha)).save(buffer, "PNG")
        members[f"{name}.png"] = buffer.getvalue()
    return members


def word(*blocks):
    return zipped(
        {
            "_rels/.rels": relations(("1", "officeDocument", "word/document.xml")),
            "word/document.xml": f"<w:document {NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>",
            **_pictures("word/_rels/document.xml.rels"),
        }
    )


def corner(tag, column, row, across=0, down=0):
    """Columns and rows are numbered from 0."""
    parts = {"col": column, "colOff": units(across), "row": row, "rowOff": units(down)}
    return f"<x:{tag}>{''.join(f'<x:{name}>{value}</x:{name}>' for name, value in parts.items())}</x:{tag}>"


def between(content, start, end):
    return f"<x:twoCellAnchor>{corner('from', *start)}{corner('to', *end)}{content}<x:clientData/></x:twoCellAnchor>"


def excel(book, *anchors):
    archive = zipfile.ZipFile(io.BytesIO(saved(book)))
    members = {name: archive.read(name) for name in archive.namelist()}
    members["xl/worksheets/_rels/sheet1.xml.rels"] = relations(("d", "drawing", "/xl/drawings/drawing1.xml"))
    members["xl/drawings/drawing1.xml"] = f"<x:wsDr {NAMESPACES}>{''.join(anchors)}</x:wsDr>"
    return zipped(members | _pictures("xl/drawings/_rels/drawing1.xml.rels"))
