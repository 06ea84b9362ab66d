"""What a decision would change, found by asking again with it and without it. Nothing is saved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.answering.finding.editing import still_quoting
from engine.answering.reply import Reply, Request, Role
from engine.concepts.mentions import Finder
from engine.conversation.model import Conversation, Turn
from engine.corrections.model import Corrections, Obstacle
from engine.errors import DecTSupError
from engine.evaluation.cases import Case
from engine.evaluation.measures import flaw
from engine.journal.actions import OF_PASSAGES, Action
from engine.journal.entry import Entry
from engine.library.library import Library
from engine.library.trial import Trial
from engine.responder import Responder
from engine.review.describing import describe, overruling
from engine.review.passages import document_of
from engine.review.teaching import corrections_of
from engine.review.vectors import Embed

MOST_OWN, MOST_OTHERS = 3, 12  # Asked again: of the item's questions, and each of logged questions and saved cases.
ENTRIES_SEARCHED = 400  # The newest of all, and as many again that quote the document.
NEAR = 0.45  # The cosine from which a question may be touched.

WHY_NOT: dict[Obstacle, str] = {
    "unnamed": "The question does not name that document's medicine. If it has another word for it, say what it means.",
    "subject": "The question is about another medicine or complaint.",
    "age": "The question is about someone of another age.",
    "premise": "What the person said fails a premise of that branch, or the branch is for someone else.",
    "referral": "The person meets a reason to get help, or not to take the medicine, and no correction overrides that.",
    "narrower": "The person meets the premise of another branch.",
    "withheld": "That branch may not be shown to this person.",
    "newer": "A passage that was written later answers it.",
}


class NoEffect(DecTSupError):
    """The decision would change nothing. The message says why."""


@dataclass(frozen=True)
class Changed:
    id: int | str  # Of the entry or the case.
    question: str
    before: Reply
    after: Reply
    passed: bool | None = None  # Of a case, without the decision.
    passes: bool | None = None
    steered_by: int | None = None  # The decision that gave it the reply before.

    @property
    def differs(self) -> bool:
        return _shown(self.before) != _shown(self.after)


@dataclass(frozen=True)
class Preview:
    own: tuple[Changed, ...]  # The item's questions, changed or not.
    logged: tuple[Changed, ...]
    cases: tuple[Changed, ...]
    no_effect: str | None
    notes: tuple[str, ...]
    checked: int  # Logged questions and cases that were asked again.
    unchecked: int  # Those that were near enough, but beyond the limit.


@dataclass(frozen=True)
class Asked:
    id: int | str
    turns: tuple[str, ...]
    role: Role
    documents: frozenset[str] = frozenset()  # Those that it is known to lead to.
    case: Case | None = None

    @classmethod
    def of(cls, entry: Entry) -> "Asked":
        documents = frozenset((*entry.documents, *(each.document for each in entry.considered[:1])))
        return cls(entry.id, entry.messages, entry.role, documents)

    @property
    def text(self) -> str:
        return "\n".join(self.turns)


@dataclass(frozen=True)
class Rehearsal:
    engine: Responder
    action: Action
    in_force: Sequence[Action]
    entries: Sequence[Entry]

    def preview(self, embed: Embed, cases: Sequence[Case], extra: Asked | None) -> Preview:
        saved = (Asked(c.id, c.turns, c.role, frozenset(filter(None, [c.document])), c) for c in cases)
        own = [*filter(None, [extra]), *self._own]
        logged, kept = self._near(self._logged(), own, embed), self._near(saved, own, embed)
        found = self._replayed([*own, *logged[:MOST_OTHERS], *kept[:MOST_OTHERS]])
        first, others = found[: len(own)], [each for each, _ in found[len(own) :] if each.differs]
        return Preview(
            own=tuple(each for each, _ in first),
            logged=tuple(each for each in others if each.passes is None),
            cases=tuple(each for each in others if each.passes is not None),
            no_effect=self._why_not(first[bool(extra) :]) or self._lacks_words(),
            notes=tuple(self._notes([each for each, _ in first[bool(extra) :]], others)),
            checked=len(found) - len(own),
            unchecked=len(logged[MOST_OTHERS:]) + len(kept[MOST_OTHERS:]),
        )

    def require_effect(self) -> None:
        is_replayed = self.action.kind in ("point", "unanswerable")
        if reason := self._why_not(self._replayed(self._own) if is_replayed else []):
            raise NoEffect(f"This would not take effect. {reason}")

    @cached_property
    def _own(self) -> list[Asked]:
        return list({entry.question: Asked.of(entry) for entry in self.entries if entry.messages}.values())[:MOST_OWN]

    @cached_property
    def _library(self) -> Library:
        library, action = self.engine.library, self.action
        if action.kind not in OF_PASSAGES:
            return library
        if action.kind == "withdraw":
            return Trial(self.engine.settings, library, without=[action.document or ""])
        local = {action.document or "": action.about in library.local}
        return Trial(self.engine.settings, library, [document_of(action, library)], local=local)

    @cached_property
    def _corrections(self) -> Corrections:
        action = replace(self.action, revision=1 + max((each.revision for each in self.in_force), default=0))
        return corrections_of([*self.in_force, action], self.engine.journal, self._library)

    def _logged(self) -> Iterator[Asked]:
        journal, action = self.engine.journal, self.action
        entries = list(journal.newest(limit=ENTRIES_SEARCHED))
        for document in filter(None, {action.document, action.about}):
            entries += journal.newest(document=document, limit=ENTRIES_SEARCHED)
        own = {entry.question for entry in self.entries}
        latest = {(e.question, e.role): e for e in sorted(entries, key=lambda entry: entry.id) if e.question not in own}
        return (Asked.of(entry) for entry in latest.values() if entry.messages)

    def _near(self, others: Iterable[Asked], own: Sequence[Asked], embed: Embed) -> list[Asked]:
        """Those that the decision may touch, the likeliest first."""
        action, found = self.action, list(others)
        if action.kind == "word":
            wording = Finder([(action.wording, action.concept, False)])
            return [each for each in found if any(wording.find(each.text))]
        about = [*(each.text for each in own), *filter(None, [action.text])]
        if not found or not about or not (action.teaches or action.kind in ("retire", *OF_PASSAGES)):
            return []
        nearness = (embed([each.text for each in found]) @ embed(about).T).max(axis=1)
        documents = set() if action.kind in ("approve", "point") else {action.document, action.about}
        nearness += [NEAR * (not documents.isdisjoint(each.documents)) for each in found]
        return [each for each, near in sorted(zip(found, nearness, strict=True), key=lambda p: -p[1]) if near >= NEAR]

    def _replayed(self, asked: Sequence[Asked]) -> list[tuple[Changed, Turn]]:
        """All with the decision first, since a change of library costs more than a question."""
        after = [self._ask(each, self._library, self._corrections) for each in asked]
        found = []
        for each, turn in zip(asked, after, strict=True):
            before = self._ask(each, self.engine.library, self.engine.corrections)
            passed, passes = (flaw(each.case, one.reply) is None if each.case else None for one in (before, turn))
            steered_by = before.steering.action if before.steering and not before.steering.obstacle else None
            found.append((Changed(each.id, each.text, before.reply, turn.reply, passed, passes, steered_by), turn))
        return found

    def _ask(self, asked: Asked, library: Library, corrections: Corrections) -> Turn:
        turn = Turn(Reply("no_answer"), Conversation())
        # Someone who was quoted a restricted document was cleared to see them.
        is_cleared = any((e := library.entry(name)) and e.audience == "clinician" for name in asked.documents)
        for text in asked.turns:
            turn = self.engine.respond(
                Request(text, role=asked.role),
                turn.conversation,
                clinician_documents=True if is_cleared and not asked.case else None,
                library=library,
                corrections=corrections,
                large_model=False,  # A preview replays many people's questions, and must show the correction alone.
            )
        return turn

    def _lacks_words(self) -> str | None:
        if self.action.kind in ("approve", "point", "unanswerable") and self.action.teaches and not self._own:
            return "The question's words are not kept, so this settles the entry and teaches nothing."
        return None

    def _why_not(self, own: Sequence[tuple[Changed, Turn]]) -> str | None:
        action = self.action
        if action.kind == "retire":
            compiled = self._library.compiled(action.document or "")
            path = next(path for path in compiled.paths if path.id == action.path)
            if others := still_quoting(compiled, path, self._corrections.retired):
                return (
                    f"{len(others)} other branches would still show those words, as a step, a note or a condition "
                    "that they cannot do without. Retire them too, or correct the document."
                )
        if (
            not own
            or action.kind in ("retire", "dismiss", "edit", "withdraw")
            or any(self._arrives(each) for each, _ in own)
        ):
            return None
        return self._obstacle(*own[0]) if action.teaches else "The question gets the same reply as before."

    def _arrives(self, changed: Changed) -> bool:
        action, reply = self.action, changed.after
        if action.kind == "unanswerable":
            return reply.kind == "no_answer" and not reply.excerpts
        if action.kind == "supply":
            return any(cited.document == action.document for cited in reply.passages)
        if not action.teaches:
            return changed.differs or action.kind == "approve"
        return reply.path == action.path or (reply.kind == "follow_up" and changed.differs)

    def _obstacle(self, changed: Changed, turn: Turn) -> str:
        reply, document = changed.after, self._library.entry(self.action.document or "")
        if turn.steering and turn.steering.obstacle:
            return WHY_NOT[turn.steering.obstacle]
        if reply.urgent:
            return "The message raises an urgent notice, under which only grave advice is shown."
        if document and document.audience == "clinician" and reply.role == "patient":
            return "That document is for clinicians only, and a patient asked."
        if turn.steering is None:
            return "The message is not read as a question for the trees."
        if reply.kind == "follow_up":
            return "The branch depends on a fact that was not given, so the person is still asked for it."
        return "From that branch, the walk or the safety check leads on to another, which the person's facts call for."

    def _notes(self, own: Sequence[Changed], others: Sequence[Changed]) -> Iterator[str]:
        action, engine = self.action, self.engine
        if action.kind == "point" and own and not any(each.differs for each in own):
            yield "The question gets that reply already. The correction will hold its rewordings to it."
        earlier = {a.id: a for a in self.in_force if a.touches(action) and overruling(a, [*self.in_force, action])}
        earlier = {id: a for id, a in earlier.items() if not overruling(a, self.in_force)}
        displaced = {each.steered_by for each in (*own, *others) if action.teaches and each.differs}
        earlier |= {a.id: a for a in self.in_force if a.id in displaced}
        for other in earlier.values():
            summary = describe(other, self.in_force, engine.journal, engine.library).summary
            yield f"It takes the place of decision {other.id}, in which {other.operator} {summary}."


def _shown(reply: Reply) -> object:
    quotes = (*reply.also, *reply.excerpts, *reply.cautions)
    return reply.kind, reply.answer, reply.follow_up, reply.urgent, [quote.text for quote in quotes]
