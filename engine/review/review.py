"""What an operator can see and do. The terminal and the console both go through these calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal

from rapidfuzz import fuzz, process

from engine.answering.reply import Role
from engine.concepts.mentions import finder
from engine.errors import DecTSupError
from engine.evaluation.cases import Case, read_cases
from engine.growth.promotion import Busy, promote
from engine.journal.actions import OF_PASSAGES, Action, ActionLog, Correction, latest_by_entry, verdicts_by_entry
from engine.journal.entry import Entry
from engine.language.terms import terms
from engine.library.catalogue import Entry as Listed
from engine.library.folder import Folder
from engine.library.importing import add_documents, remove_documents
from engine.library.recipes import is_outdated
from engine.responder import Responder
from engine.review import branches, queue, saving
from engine.review.branches import QuotedBranch
from engine.review.changes import Change, change_of
from engine.review.counts import gap_hits
from engine.review.describing import Described, Stale, describe
from engine.review.drafting import Drafter, concept_names
from engine.review.passages import Passage, completed, document_of, passages_of
from engine.review.preview import Asked, Preview, Rehearsal
from engine.review.proposals import Proposal, proposals_of
from engine.review.queue import Item, Need
from engine.review.teaching import retired_by, stands
from engine.review.vectors import Remembering

RUNNERS_UP, FROM_RESERVE = 4, 3
MOST_PICKS = 1000  # Older ones come up as these are settled.


@dataclass(frozen=True)
class Gap:
    """A branch whose negated sibling questions have landed on, with no passage to answer them."""

    branch: QuotedBranch
    hits: int


class Review:
    def __init__(self, engine: Responder) -> None:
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
        decided = latest_by_entry(self._actions.in_force()) if need == "source_changed" else {}
        return queue.grouped(need, self._journal.get_many(ids[: queue.ENTRIES_PER_NEED]), self._embed, decided)

    def item(self, id: int) -> Item:
        """One entry on its own, whether it is waiting or not."""
        return Item(next((need for need, ids in self.waiting().items() if id in ids), None), (self.entry(id),))

    def entry(self, id: int) -> Entry:
        if entry := self._journal.get(id):
            return entry
        raise DecTSupError(f"There is no entry {id} in the journal. `dectsup log` lists them.")

    def change(self, id: int) -> Change | None:
        """The decision on an entry, with the old and the new text, if that has changed since."""
        action, library = latest_by_entry(self._actions.in_force()).get(id), self._engine.library
        return change_of(action, library) if action and not stands(action, library) else None

    def proposals(self) -> list[Proposal]:
        settled = latest_by_entry(self._actions.in_force())
        entries = self._journal.get_many(
            [id for id in self._journal.tagged("picked") if id not in settled][:MOST_PICKS]
        )
        return proposals_of(entries, self._engine.library, self.retired(), self._embed)

    def retired(self) -> frozenset[str]:
        """The engine's corrections have these too, but read every taught question again after each decision."""
        return retired_by(self._actions.in_force(), self._engine.library)

    def branch(self, document: str, path: str) -> QuotedBranch | None:
        return branches.branch_at(self._engine.library, document, path)

    def runners_up(self, entry: Entry) -> list[QuotedBranch]:
        others = (
            self.branch(other.document, other.path) for other in entry.considered if other.path != entry.reply.path
        )
        return list(filter(None, others))[: max(RUNNERS_UP, len(entry.reply.excerpts))]

    def search(self, query: str, *, document: str | None = None, limit: int = 8) -> list[QuotedBranch]:
        engine = self._engine
        retired = self.retired()
        return branches.search(engine.library, engine.models, query, document=document, limit=limit, retired=retired)

    def in_reserve(self, entry: Entry, query: str = "") -> list[Listed]:
        """The documents without branches to point to that the reply quoted, and then those that match `query`."""
        library = self._engine.library
        found = library.reserve(words, FROM_RESERVE) if (words := terms(query)) else []
        names = dict.fromkeys((*entry.documents, *(document.id for document in found)))
        return [listed for name in names if (listed := library.entry(name)) and not library.is_compiled(name)]

    def bring_in(self, document: str) -> None:
        """Builds a reserve document's trees. Growth leaves out one that only an unhelpful reply quoted."""
        try:
            promote(self._engine.settings, [document])
        except Busy:
            raise DecTSupError("An import holds the library. Try again when it has ended.") from None
        if not self._engine.library.is_compiled(document):
            raise DecTSupError(f"The reserve has no readable document {document}. `dectsup library list` lists them.")

    def concepts(self, query: str, limit: int = 8) -> list[str]:
        """Those that the words name, and then those spelt most like them."""
        names = concept_names(self._engine.library)
        spelt = process.extract(query, names, scorer=fuzz.WRatio, processor=str.casefold, limit=limit, score_cutoff=70)
        named = (mention.concept for mention in finder().find(query))
        return list(dict.fromkeys((*named, *(name for name, _, _ in spelt))))[:limit]

    def gaps(self, limit: int = 50) -> list[Gap]:
        """The most hit first, less those that a passage has filled."""
        library = self._engine.library
        written = (action for action in self._actions.in_force() if action.kind == "supply" and stands(action, library))
        filled = {entry.open_branch for entry in self._journal.get_many([id for a in written for id in a.entries])}
        hits = gap_hits(self._journal, library, filled)
        found = (Gap(branch, count) for place, count in hits.most_common() if (branch := self.branch(*place)))
        return list(islice(found, limit))

    def history(self) -> list[Action]:
        """Newest first, with those that were undone."""
        return self._actions.all()[::-1]

    def describe(self, action: Action) -> Described:
        return self.describe_all([action])[0]

    def describe_all(self, actions: Sequence[Action]) -> list[Described]:
        in_force, library = self._actions.in_force(), self._engine.library
        return [describe(action, in_force, self._journal, library) for action in actions]

    def passages(self) -> list[Passage]:
        """Newest first, with those that were withdrawn."""
        return list(passages_of(self._actions.all(), self._engine.library).values())[::-1]

    def passage(self, id: str) -> Passage:
        if passage := passages_of(self._actions.all(), self._engine.library).get(id):
            return passage
        raise DecTSupError(f"There is no passage {id}. `dectsup review --passages` lists them.")

    def revision(self) -> int:
        """Read it before what an operator is shown, and give it back as `seen` with their decision."""
        return self._actions.revision()

    def preview(
        self, correction: Correction, *, cases: Path | None = None, question: str = "", role: Role = "patient"
    ) -> Preview:
        """`cases` is a file of saved cases, if there is one. `question` is one more to try."""
        saved = read_cases([cases]) if cases and cases.exists() else []
        extra = Asked(0, (question,), role) if question.strip() else None
        return self._rehearsal(correction, "an operator").preview(self._embed, saved, extra)

    def decide(self, correction: Correction, *, operator: str, seen: int | None = None, anyway: bool = False) -> Action:
        """Raises Stale if a decision since `seen` bears on it, and NoEffect unless it takes effect or `anyway`."""
        operator = _named(operator)
        with self._actions.turn():
            self._require_fresh(correction, seen)
            rehearsal = self._rehearsal(correction, operator)
            if not anyway:
                rehearsal.require_effect()
            return self._save(rehearsal.action)

    def approve(self, entries: Sequence[int], *, operator: str) -> Action:
        return self.decide(Correction("approve", tuple(entries)), operator=operator)

    def point(self, entries: Sequence[int], document: str, path: str, *, operator: str) -> Action:
        return self.decide(Correction("point", tuple(entries), document, path), operator=operator)

    def unanswerable(self, entries: Sequence[int], *, operator: str) -> Action:
        return self.decide(Correction("unanswerable", tuple(entries)), operator=operator)

    def retire(self, document: str, path: str, *, operator: str, entries: Sequence[int] = ()) -> Action:
        return self.decide(Correction("retire", tuple(entries), document, path), operator=operator)

    def supply(
        self,
        text: str,
        *,
        operator: str,
        entries: Sequence[int] = (),
        about: str | None = None,
        title: str | None = None,
    ) -> Action:
        passage = Correction("supply", tuple(entries), text=text, title=title or "", about=about)
        return self.decide(passage, operator=operator)

    def undo(self, id: int, *, operator: str, seen: int | None = None) -> Action:
        return self._reverse("undo", id, _named(operator), seen)

    def redo(self, id: int, *, operator: str, seen: int | None = None) -> Action:
        return self._reverse("redo", id, _named(operator), seen)

    def case(self, id: int, *, question: str | None = None) -> Case:
        """A reviewed entry as a regression case. `question` puts the operator's wording in place of the person's."""
        entry, action = self.entry(id), verdicts_by_entry(self._actions.in_force()).get(id)
        if action is None or action.kind == "dismiss" or not stands(action, self._engine.library):
            raise DecTSupError(
                f"Entry {id} has no right reply yet. Approve it, point it or mark it unanswerable first."
            )
        if not (turns := (question,) if question else entry.messages):
            raise DecTSupError(f"The words of entry {id} are not kept. Give the question in your own words.")
        branch = self.branch(action.document, action.path) if action.document and action.path else None
        if action.kind == "supply":
            branch = next(iter(self.search(" ".join(turns), document=action.document, limit=1)), None)
        return saving.case_of(entry, action, branch, turns)

    def _rehearsal(self, correction: Correction, operator: str) -> Rehearsal:
        engine, in_force = self._engine, self._actions.in_force()
        entries = [self.entry(id) for id in dict.fromkeys(correction.entries)]
        drafter = Drafter(engine.library, retired_by(in_force, engine.library), self._actions.all(), in_force)
        return Rehearsal(
            engine, drafter.draft(correction, entries, self._actions.next_id(), operator), in_force, entries
        )

    def _reverse(self, what: Literal["undo", "redo"], id: int, operator: str, seen: int | None) -> Action:
        with self._actions.turn():
            action = completed(self._actions.get(id), self._engine.library)
            self._require_fresh(action, seen)
            if bool(action.undone_by) == (what == "undo"):
                state = f"has already been undone by {action.undone_by}" if action.undone_by else "is in force"
                raise DecTSupError(f"Action {id} {state}.")
            if action.kind in OF_PASSAGES:
                self._require_in_order(action)
            return self._save(action.after(what, operator))

    def _require_fresh(self, decision: Action | Correction, seen: int | None) -> None:
        unseen = [] if seen is None else [action for action in self._actions.all() if action.revision > seen]
        is_itself = (action for action in unseen if isinstance(decision, Action) and action.id == decision.id)
        if others := list(dict.fromkeys((*is_itself, *(action for action in unseen if action.touches(decision))))):
            steps = "; ".join(each.last_step for each in self.describe_all(others))
            raise Stale(f"Nothing was saved, because this has been decided since you looked: {steps}.", others)

    def _require_in_order(self, action: Action) -> None:
        """A passage's versions are undone from the last, and redone from the first."""
        versions = self.passage(action.document or "").versions
        if later := [other for other in versions if other.id > action.id and not other.undone_by]:
            raise DecTSupError(f"That passage has changed since. Undo action {later[-1].id} first.")
        if action.undone_by and action.kind != "supply" and versions[0].undone_by:
            raise DecTSupError(f"The passage itself is undone. Redo action {versions[0].id} first.")
        if action.undone_by and not action.text:
            raise DecTSupError("The text of that passage was not kept. Write it again.")

    def _save(self, action: Action) -> Action:
        if action.kind in OF_PASSAGES:
            self._publish(action)
        action = self._actions.save(action)
        verdicts = verdicts_by_entry(self._actions.in_force())
        for entry in self._journal.get_many(action.entries):
            self._journal.words.set_life(entry, lesson=entry.id in verdicts and verdicts[entry.id].teaches)
        return action

    def _publish(self, action: Action) -> None:
        """Make the library hold the passage as this action leaves it."""
        engine, name = self._engine, action.document or ""
        # A console that outlives an upgrade must not analyse the library back.
        if is_outdated(folder := Folder.of(engine.settings)):
            raise folder.foreign()
        earlier = [each for each in self._actions.in_force() if each.kind in OF_PASSAGES and each.document == name]
        if earlier and not earlier[0].text:
            earlier[0] = self._actions.save(completed(earlier[0], engine.library))
        versions = [each for each in (*earlier, action) if each.id != action.id or not action.undone_by]
        if not versions or versions[-1].kind == "withdraw":
            if engine.library.entry(name):
                remove_documents(engine.settings, [name])
            return
        document, is_local = document_of(versions[-1], engine.library), versions[-1].about in engine.library.local
        summary = add_documents(engine.settings, [document], local=is_local)
        if summary.failed or not engine.library.is_compiled(name):
            reason = summary.skipped[0].reason if summary.skipped else "the library already has that text"
            raise DecTSupError(f"The passage was not saved: {reason}.")


def _named(operator: str) -> str:
    if not operator.strip():
        raise DecTSupError("Give the operator's name: every action is recorded with it.")
    return " ".join(operator.split()).encode(errors="replace").decode()
