"""End the headings of a box where the box ends."""

from collections.abc import Iterable, Iterator

from engine.documents.drafts import Draft, Line

UNSECTIONED = 50  # The level above subheadings that come before any true heading, so that the first one ends them.


def resume_after_boxes(drafts: Iterable[Draft], title: str) -> Iterator[Draft]:
    """A heading lasts until the next, so the section around a box is opened again after it, or else the `title`."""
    meant: list[Line] = []
    written: list[Line] = []
    outside: list[list[Line]] = []
    in_list = list_has_ended = False
    for draft in drafts:
        if isinstance(draft, Line) and draft.kind == "break":
            if draft.edge == "opens":
                outside.append(meant)
            elif draft.edge == "closes" and outside:
                meant, list_has_ended = outside.pop(), in_list
            continue
        heading = draft if isinstance(draft, Line) and draft.kind == "heading" else None
        in_list = isinstance(draft, Line) and draft.kind == "item"
        if heading:
            meant, written = (_above(headings, heading) for headings in (meant, written))
        if meant != written or (in_list and list_has_ended):
            meant, start = _reopened(meant, written, title)
            yield from meant[start:]
        if heading:
            meant = [*meant, heading]
        written, list_has_ended = meant, False
        yield draft


def _above(headings: list[Line], heading: Line) -> list[Line]:
    return [each for each in headings if each.level < heading.level]


def _reopened(meant: list[Line], written: list[Line], title: str) -> tuple[list[Line], int]:
    """The headings that must be open, and the first of them to write again so as to close the others."""
    shared = 0
    while shared < min(len(meant), len(written)) and meant[shared] is written[shared]:
        shared += 1
    if shared < len(meant) and (shared == len(written) or meant[shared].level <= written[shared].level):
        return meant, shared
    if shared:
        return meant, shared - 1
    return [Line("heading", title, written[0].level if written else UNSECTIONED + 1), *meant], 0
