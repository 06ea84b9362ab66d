"""Group a document's blocks into passages: a paragraph, a list with its lead-in, or a table."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.documents.model import Block, Document, Span


@dataclass(frozen=True)
class Group:
    headings: tuple[Block, ...]
    blocks: tuple[Block, ...]  # A paragraph, items, or a table; a paragraph may come before the items or the table.
    opens_section: bool
    after_list: bool  # A list stands between it and its heading.
    following: Block | None  # The next paragraph in the same section.

    @property
    def span(self) -> Span:
        return Span(self.blocks[0].span.start, self.blocks[-1].span.end)


def groups(document: Document) -> Iterator[Group]:
    blocks = [block for block in document.blocks if block.span.of(document.text).strip()]
    headings: tuple[Block, ...] = ()
    start, after_list = 0, False
    while start < len(blocks):
        first, end = blocks[start], start + 1
        if first.kind == "heading":
            headings = (*(heading for heading in headings if heading.level < first.level), first)
            after_list = False
        else:
            while first.kind != "table" and end < len(blocks) and blocks[end].kind == "item":
                end += 1
            after = blocks[end] if end < len(blocks) else None
            introduces = end == start + 1 and first.kind == "paragraph" and first.span.of(document.text).endswith(":")
            if introduces and after and after.kind == "table":
                end, after = end + 1, None
            opens_section = start > 0 and blocks[start - 1].kind == "heading"
            yield Group(
                headings,
                tuple(blocks[start:end]),
                opens_section,
                after_list,
                after if after and after.kind == "paragraph" else None,
            )
            after_list |= blocks[end - 1].kind == "item"
        start = end
