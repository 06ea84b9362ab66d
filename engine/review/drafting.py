"""Checks a decision, and makes of it the action that would be recorded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import get_args
from uuid import uuid4

from engine.concepts.mentions import finder, key_of
from engine.concepts.vocabulary import concepts
from engine.errors import DecTSupError
from engine.journal.actions import Action, Correction, Kind, Relied, latest_by_entry
from engine.journal.entry import Entry
from engine.language.terms import terms
from engine.library.library import Library
from engine.review.branches import QuotedBranch, branch_at
from engine.review.changes import change_of
from engine.review.passages import check_passage, passages_of
from engine.review.teaching import is_still_said, stands

LONGEST_WORDING = 60


@dataclass(frozen=True)
class Drafter:
    library: Library
    retired: frozenset[str]
    actions: Sequence[Action]  # All that there are, oldest first.
    in_force: Sequence[Action]

    def draft(self, correction: Correction, entries: Sequence[Entry], id: int, operator: str) -> Action:
        kind = correction.kind
        if kind not in get_args(Kind):
            raise DecTSupError(f"{kind!r} is not one of: {', '.join(get_args(Kind))}.")
        if not entries and kind in ("approve", "point", "unanswerable", "dismiss"):
            raise DecTSupError("Name at least one journal entry.")
        action = Action(id, kind, operator, datetime.now(UTC), tuple(entry.id for entry in entries))
        match kind:
            case "approve":
                return self._approval(action, entries)
            case "point" | "retire":
                return self._on(action, self._branch(correction))
            case "word":
                return self._wording(action, correction)
            case "supply":
                return self._passage(action, correction)
            case "edit" | "withdraw":
                return self._version(replace(action, entries=()), correction)
        return action

    def _branch(self, correction: Correction) -> QuotedBranch:
        document, path = correction.document or "", correction.path or ""
        if (branch := branch_at(self.library, document, path)) is None:
            raise DecTSupError(f"The library has no path {path} in {document}. Search for the branch again.")
        if branch.path in self.retired:
            raise DecTSupError("That branch is retired already. Undo its retirement first, or choose another.")
        if correction.kind == "retire" and document in passages_of(self.actions, self.library):
            raise DecTSupError(f"That is part of the passage {document}, which is shown whole. Edit or withdraw it.")
        return branch

    def _on(self, action: Action, branch: QuotedBranch) -> Action:
        relied = () if action.kind == "retire" else (self._relied(branch.document, branch.shown),)
        return replace(action, document=branch.document, path=branch.path, text=branch.quote, relied=relied)

    def _relied(self, document: str, text: str) -> Relied:
        return Relied(document, self.library.fingerprint(document) or "", text)

    def _approval(self, action: Action, entries: Sequence[Entry]) -> Action:
        latest = latest_by_entry(self.in_force)
        if fallen := {latest[e.id] for e in entries if e.id in latest and not stands(latest[e.id], self.library)}:
            return self._confirmation(action, fallen)
        taken = {(e.document, e.reply.path) if e.reply.kind == "answer" else (None, None) for e in entries}
        if len(taken) != 1:
            raise DecTSupError("Approve one or more entries that took the same path.")
        (document, path), reply = taken.pop(), entries[0].reply
        branch = branch_at(self.library, document, path) if document and path else None
        # An answer from the reserve, or from text that has since changed, leaves no branch to teach.
        if branch is None or branch.path in self.retired:
            return action
        said = [
            (branch.document, reply.answer or ""),
            *((reply.passages[q.passage].document, q.text) for q in reply.also),
        ]
        still = [self._relied(*each) for each in said if is_still_said(Relied(each[0], "", each[1]), self.library)]
        action = self._on(action, branch)
        return replace(action, relied=tuple(dict.fromkeys((*action.relied, *still))))

    def _confirmation(self, action: Action, fallen: set[Action]) -> Action:
        """What is approved is the earlier correction on the new text, and never the reply that it corrected."""
        if all(earlier.kind == "retire" for earlier in fallen):
            return action
        found = {change_of(earlier, self.library).new for earlier in fallen}
        if len(found) > 1 or (branch := found.pop()) is None or branch.path in self.retired:
            raise DecTSupError("The text of that correction is gone. Point the question to a branch, or decide anew.")
        return self._on(action, branch)

    def _wording(self, action: Action, correction: Correction) -> Action:
        wording = " ".join(correction.wording.split())
        if not key_of(wording) or not any(map(str.isalpha, terms(wording))) or len(wording) > LONGEST_WORDING:
            raise DecTSupError(f"A wording needs a word of its own, and at most {LONGEST_WORDING} characters.")
        if finder().knows(wording) and not (known := next(finder().find(wording))).doubtful:
            raise DecTSupError(f"“{wording}” already means “{known.concept}”, which a correction cannot change.")
        names = {name.casefold(): name for name in concept_names(self.library)}
        named = next(finder().find(correction.concept)).concept if finder().knows(correction.concept) else None
        if (name := names.get(correction.concept.strip().casefold(), named)) is None:
            raise DecTSupError(f"There is no concept “{correction.concept}”. Search for it by another name.")
        return replace(action, wording=wording, concept=name)

    def _passage(self, action: Action, correction: Correction) -> Action:
        if self.library.is_sample:
            raise DecTSupError("A passage would replace the whole sample library. Add your own documents first.")
        # One that adds to another passage has that one's subject.
        earlier = passages_of(self.actions, self.library).get(correction.about or "")
        name = earlier.about or earlier.id if earlier else correction.about
        if name and not self.library.entry(name):
            raise DecTSupError(f"There is no document {name}. `dectsup library list` lists them.")
        about = self.library.entry(name or "")
        title = about.title if about else " ".join(correction.title.split())
        document = f"supplied-{uuid4().hex[:8]}"
        action = replace(action, document=document, text=_text(correction), title=title, about=name or None)
        check_passage(action, self.library)
        return action

    def _version(self, action: Action, correction: Correction) -> Action:
        if (passage := passages_of(self.actions, self.library).get(correction.document or "")) is None:
            raise DecTSupError(f"There is no passage {correction.document}. `dectsup review --passages` lists them.")
        if passage.withdrawn:
            raise DecTSupError("That passage is withdrawn. Undo its withdrawal first.")
        action = replace(action, document=passage.id, text=passage.text, title=passage.title, about=passage.about)
        if action.kind == "edit":
            if _text(correction) == passage.text:
                raise DecTSupError("The passage already has that text.")
            check_passage(action := replace(action, text=_text(correction)), self.library)
        return action


def concept_names(library: Library) -> list[str]:
    """The vocabulary's, and the medicines that only the library's labels know."""
    own = (name.lower() for entry in library.entries if entry.product for name in entry.product.ingredients)
    return list(dict.fromkeys((*concepts(), *(name for name in own if not finder().knows(name)))))


def _text(correction: Correction) -> str:
    return correction.text.replace("\r\n", "\n").strip().encode(errors="replace").decode()
