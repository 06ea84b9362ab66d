"""The review queue: the list, one item in full, and what people have proposed."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Response

from bot.console.comparing import compared
from bot.console.services import SignedIn
from bot.console.templating import link
from engine.answering.reply import MAX_QUESTION_CHARACTERS
from engine.review.queue import Item, Need

router = APIRouter()
PROPOSALS_SHOWN = 30


@dataclass(frozen=True)
class Neighbours:
    """The addresses of the items on either side."""

    before: str | None = None
    after: str | None = None


@router.get("/")
def show(
    visit: SignedIn,
    need: Need | None = None,
    entry: Annotated[int | None, Query(ge=1)] = None,
    alone: bool = False,
    find: Annotated[str, Query(max_length=MAX_QUESTION_CHARACTERS)] = "",
) -> Response:
    """`entry` may be any entry of the journal. `alone` takes it out of its group."""
    review = visit.engine.review
    waiting = review.waiting()
    own = next((name for name, ids in waiting.items() if entry in ids), None) if entry else None
    listed = own or next((name for name in (need, *waiting) if name and waiting[name]), None)
    items = review.items(listed, waiting[listed]) if listed else []
    group = next((item for item in items if entry is None or entry in item.ids), None)
    item = Item(own, (review.entry(entry),)) if entry and (alone or not group) else group
    values = {"waiting": waiting, "listed": listed, "items": items, "group": group, "item": item}
    if item is None:
        return visit.page("queue.html", **values)

    shown, library = item.entries[0], visit.engine.library
    neighbours = _neighbours(items, group, shown.id if alone else None, waiting) if group else Neighbours()
    taken = review.branch(shown.document, shown.reply.path) if shown.document and shown.reply.path else None
    change = review.change(shown.id) if item.need == "source_changed" else None
    decided = [action for action in review.history() if shown.id in action.entries] if change or not item.need else []
    about = library.entry(shown.gap_document or shown.document or "")
    return visit.page(
        "queue.html",
        **values,
        alone=alone,
        find=find,
        neighbours=neighbours,
        # The last item of all has no successor, and an entry from outside the queue stays in view.
        onward=neighbours.after or (link("/", need=listed) if group else link("/", entry=shown.id)),
        branches=review.search(find) if find.strip() else review.runners_up(shown),
        reserved=review.in_reserve(shown, find),
        tree=taken and library.tree_id(taken.document, taken.path),
        about=about,
        decisions=review.describe_all([action for action in decided if not action.undone_by]),
        change=change,
        compared=change and compared(change.old, change.new.shown if change.new else ""),
    )


@router.get("/proposals")
def proposals(visit: SignedIn) -> Response:
    found = visit.engine.review.proposals()
    return visit.page("proposals.html", proposals=found[:PROPOSALS_SHOWN], more=len(found[PROPOSALS_SHOWN:]))


def _neighbours(items: list[Item], group: Item, alone: int | None, waiting: dict[Need, list[int]]) -> Neighbours:
    needs = [name for name, ids in waiting.items() if ids]
    stops = []
    for name in needs:
        if name != group.need:
            stops.append(link("/", need=name))
            continue
        for item in items:
            split = alone and item is group
            stops += [link("/", entry=id, alone=1) for id in item.ids] if split else [link("/", entry=item.id)]
    place = stops.index(link("/", entry=alone, alone=1) if alone else link("/", entry=group.id))
    return Neighbours(stops[place - 1] if place else None, next(iter(stops[place + 1 :]), None))
