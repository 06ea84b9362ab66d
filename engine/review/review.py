"""What an operator can see and do. The terminal and the console both go through these calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from engine.errors import DecTSupError
from engine.evaluation.cases import Case
from engine.journal.entry import Entry
from engine.library.folder import Folder
from engine.library.importing import add_documents, remove_documents
from engine.library.recipes import is_outdated
from engine.review import branches, queue, saving
from engine.review.actions import Action, ActionLog, Kind, latest_by_entry, lessons_by_entry
from engine.review.branches import Branch
from engine.review.counts import gap_hits
from engine.review.queue import Item, Need
from engine.review.supplying import supplied_document
from engine.review.teaching import stands
from engine.review.vectors import Remembering

if TYPE_CHECKING:
    from engine.api import Engine

RUNNERS_UP = 4


@dataclass(frozen=True)
class Gap:
    """A branch whose negated sibling questions have landed on, with no passage to answer them."""

    branch: Branch
    hits: int


class Review:
    def __init__(self, engine: "Engine") -> None:
        self._engine, self._journal = engine, engine.journal
        self._actions = ActionLog(engine.journal.redis)
        self._embed = Remembering(lambda texts: engine.models.embed(texts))

    def waiting(self) -> dict[Need, list[int]]:
        """The ids of all unsettled entries, by need."""
        latest = latest_by_entry(self._actions.in_force())
        library = self._engine.library if latest else None
        reopened = {entry for entry, action in latest.items() if library and not stands(action, library)}
        return queue.waiting(self._journal, self._engine.settings.review.low_confidence, latest.keys(), reopened)

    def queue(self) -> list[Item]:
        return [item for need, ids in self.waiting().items() for item in self.items(need, ids)]

    def items(self, need: Need, ids: Sequence[int]) -> list[Item]:
        """The part of the queue for one need of `waiting`."""
        return queue.grouped(need, self._journal.get_many(ids[: queue.ENTRIES_PER_NEED]), self._embed)

    def item(self, id: int) -> Item:
        """One entry on its own, whether it is waiting or not."""
        return Item(next((need for need, ids in self.waiting().items() if id in ids), None), (self.entry(id),))

    def entry(self, id: int) -> Entry:
        if entry := self._journal.get(id):
            return entry
        raise DecTSupError(f"There is no entry {id} in the journal. `dectsup log` lists them.")

    def branch(self, document: str, path: str) -> Branch | None:
        return branches.branch_at(self._engine.library, document, path)

    def runners_up(self, entry: Entry) -> list[Branch]:
        others = (
            self.branch(other.document, other.path) for other in entry.considered if other.path != entry.reply.path
        )
        return list(filter(None, others))[: max(RUNNERS_UP, len(entry.reply.excerpts))]

    def search(self, query: str, *, document: str | None = None, limit: int = 8) -> list[Branch]:
        engine = self._engine
        retired = engine.guidance.retired
        return branches.search(engine.library, engine.models, query, document=document, limit=limit, retired=retired)

    def gaps(self, limit: int = 50) -> list[Gap]:
        """The most hit first, less those that a supplied passage has filled."""
        supplied = [id for action in self._actions.in_force() if action.kind == "supply" for id in action.entries]
        filled = {entry.open_branch for entry in self._journal.get_many(supplied)}
        hits = gap_hits(self._journal, self._engine.library, filled)
        found = (Gap(branch, count) for place, count in hits.most_common() if (branch := self.branch(*place)))
        return list(islice(found, limit))

    def history(self) -> list[Action]:
        """Newest first, with those that were undone."""
        return self._actions.all()[::-1]

    def approve(self, entries: Sequence[int], *, operator: str) -> Action:
        """The reply was right. An approved answer becomes a lesson; anything else is just settled."""
        taken = {
            (entry.document, entry.reply.path) if entry.reply.kind == "answer" and entry.reply.path else (None, None)
            for entry in map(self.entry, entries)
        }
        if len(taken) != 1:
            raise DecTSupError("Approve one or more entries that took the same path.")
        document, path = taken.pop()
        # An answer from the reserve, or from text that has since changed, leaves no path to teach.
        known = self.branch(document, path) if document and path else None
        return self._act("approve", operator, entries, document if known else None, known.path if known else None)

    def point(self, entries: Sequence[int], document: str, path: str, *, operator: str) -> Action:
        """These questions, and others like them, belong on this path whenever its premises hold."""
        path = self._require(document, path)
        if path in self._engine.guidance.retired:
            raise DecTSupError("That chain is retired. Undo its retirement first, or choose another branch.")
        return self._act("point", operator, entries, document, path)

    def unanswerable(self, entries: Sequence[int], *, operator: str) -> Action:
        return self._act("unanswerable", operator, entries, None, None)

    def retire(self, document: str, path: str, *, operator: str, entries: Sequence[int] = ()) -> Action:
        """The chain misreads its source, and is never quoted again."""
        return self._act("retire", operator, entries, document, self._require(document, path))

    def supply(
        self,
        text: str,
        *,
        operator: str,
        entries: Sequence[int] = (),
        about: str | None = None,
        title: str | None = None,
    ) -> Action:
        """Add a Markdown passage under the operator's name. `about` is the document whose gap it fills."""
        operator, library = _named(operator), self._engine.library
        questions = [entry.question for entry in map(self.entry, entries) if entry.question]
        if library.is_sample:
            raise DecTSupError("A passage would replace the whole sample library. Add your own documents first.")
        if about and not library.entry(about):
            raise DecTSupError(f"There is no document {about}. `dectsup library list` lists them.")
        document = supplied_document(text, operator, title, library.entry(about) if about else None)
        self._require_own_library()
        summary = add_documents(self._engine.settings, [document])
        if not self._engine.library.is_compiled(document.id):
            reason = summary.skipped[0].reason if summary.skipped else "the library already has that text"
            raise DecTSupError(f"The passage was not added: {reason}.")
        best = self.search(questions[0], document=document.id, limit=1) if questions else []
        return self._act("supply", operator, entries, document.id, best[0].path if best else None)

    def undo(self, id: int, *, operator: str) -> Action:
        operator, action = _named(operator), self._actions.get(id)
        if action.undone_by:
            raise DecTSupError(f"Action {id} has already been undone by {action.undone_by}.")
        if action.kind == "supply" and action.document and self._engine.library.entry(action.document):
            self._require_own_library()
            remove_documents(self._engine.settings, [action.document])
        return self._keep_words_for(self._actions.undo(action, operator))

    def case(self, id: int, *, question: str | None = None) -> Case:
        """A reviewed entry as a regression case. `question` puts the operator's wording in place of the person's."""
        entry = self.entry(id)
        action = latest_by_entry(action for action in self._actions.in_force() if action.kind != "retire").get(id)
        if action is None or not stands(action, self._engine.library):
            raise DecTSupError(
                f"Entry {id} has no right reply yet. Approve it, point it or mark it unanswerable first."
            )
        if not (question := question or entry.question):
            raise DecTSupError(f"The words of entry {id} are not kept. Give the question in your own words.")
        branch = self.branch(action.document, action.path) if action.document and action.path else None
        return saving.case_of(entry, action, branch, question)

    def _act(self, kind: Kind, operator: str, entries: Sequence[int], document: str | None, path: str | None) -> Action:
        ids = [self.entry(id).id for id in dict.fromkeys(entries)]
        if not ids and kind not in ("retire", "supply"):
            raise DecTSupError("Name at least one journal entry.")
        return self._keep_words_for(self._actions.add(kind, _named(operator), ids, document, path))

    def _keep_words_for(self, action: Action) -> Action:
        lessons = lessons_by_entry(self._actions.in_force())
        for entry in self._journal.get_many(action.entries):
            self._journal.words.set_life(entry, lesson=entry.id in lessons)
        return action

    def _require(self, document: str, path: str) -> str:
        """Returns the id that the path has today."""
        if branch := self.branch(document, path):
            return branch.path
        raise DecTSupError(f"The library has no path {path} in {document}. Search for the branch again.")

    def _require_own_library(self) -> None:
        """A console that outlives an upgrade must not analyse the library back."""
        if is_outdated(folder := Folder.of(self._engine.settings)):
            raise folder.foreign()


def _named(operator: str) -> str:
    if not operator.strip():
        raise DecTSupError("Give the operator's name: every action is recorded with it.")
    return " ".join(operator.split())
