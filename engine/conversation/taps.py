"""Follow an offer. It names its document and its path, so nothing is searched for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np

from engine.answering.composing.statements import excerpted
from engine.answering.consultation import Consultation
from engine.answering.deciding import MOST_EXCERPTS, Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking, settled
from engine.answering.reply import FollowUp, Note, Offer, Reply, Role
from engine.case.model import ME, Ask, Case, Fact, Subject
from engine.case.reading import turned_to, with_fact
from engine.conversation.known import forgetting, held, summary
from engine.conversation.model import Conversation, Picked, Turn
from engine.conversation.offers import PERSON, distinct, menu, offered
from engine.conversation.sections import Sections
from engine.conversation.signs import AFTERWARDS, Walk, calls_an_ambulance
from engine.conversation.words import WORDS, short_title
from engine.question.question import LIKELY, question_of
from engine.safety.check import checked
from engine.screen.watch import Screened, standing, with_emergency
from engine.trees.aspects import DOSE, OVERVIEW
from engine.trees.dimensions import INDICATION

WHAT_ELSE = (*AFTERWARDS[:2], "prevention", OVERVIEW, "causes")
GONE = Decision(Reply("no_answer", reason="not_covered"))
NO_MORE = Decision(Reply("no_answer", reason="no_more"))


def followed(consultation: Consultation, conversation: Conversation, offer: Offer) -> Turn:
    turn = _aside(consultation, conversation, offer) or _Tap(consultation, conversation, offer).turn()
    return replace(turn, question="\n".join(conversation.messages))


def screened_after(before: Conversation, after: Conversation, role: Role) -> Screened:
    """A button's words are ours or a document's, so only a sign that calls an ambulance raises anything."""
    if after.reports != before.reports:
        return Screened(after.reports, after.reports[-1].raised, is_new=True)
    alarm = standing([each for each in after.reports if each.person == after.case.about or role == "patient"])
    return Screened(after.reports, alarm, is_new=False, is_of_another=before.thread.is_of_another)


def _aside(consultation: Consultation, conversation: Conversation, offer: Offer) -> Turn | None:
    """What quotes no document. Any question of ours still stands afterwards."""
    thread, ways_out = conversation.thread, (PERSON,) if consultation.role == "patient" else ()
    match offer.action:
        case "person" | "unsure":
            notes: tuple[Note, ...] = ("unsure_of_signs",) if offer.action == "unsure" else ()
            reply = Reply("no_answer", reason="person", notes=notes, known=summary(conversation))
        case "known" | "forget":
            conversation = forgetting(conversation, offer.text) if offer.action == "forget" else conversation
            reply = Reply("no_answer", reason="known", known=held(conversation.case))
        case "ok":
            reply = Reply("no_answer", reason="noted")
        case "misread":
            reply = Reply("no_answer", reason="misread", offers=(*thread.next_best, *ways_out))
            conversation = replace(conversation, thread=replace(thread, offers=distinct(reply.offers + thread.offers)))
        case "why" if thread.question:
            reply = Reply(
                "follow_up", follow_up=FollowUp(thread.question[0], thread.question[1:]), notes=("why_asked",)
            )
        case "why" if not (thread.is_sure and thread.shown) and not thread.no_sign:
            reply = Reply("no_answer", reason="undecided", offers=thread.offers)
        case _:
            return None
    return Turn(reply, conversation)


@dataclass(frozen=True)
class _Tap:
    consultation: Consultation
    conversation: Conversation
    offer: Offer

    def turn(self) -> Turn:
        consultation, before, offer, case = self.consultation, self.conversation, self.offer, self._case
        question = question_of(case, case.asks[:1], consultation.library, consultation.names, consultation.models)
        source = consultation.document(question, offer.document)
        sections = source and Sections(consultation, source)
        branch = sections.branch(offer.target) if sections else None
        reports = before.reports
        if branch and offer.action == "sign" and calls_an_ambulance(branch):
            reports = with_emergency(reports, case.about, offer.text)
        decision = (sections and self._decision(sections, branch)) or GONE
        emergency = standing(before.reports) is not None and not before.thread.is_of_another
        if decision.reply.passages:
            decision = checked(consultation, question, decision, (), emergency=emergency)
        quoted = next(iter((*decision.answers, *decision.excerpts)), None)
        source = quoted.source if quoted else source  # The check may have put another document's warning first.
        reply, thread = offered(consultation, decision, source, before, None)
        reply = replace(reply, known=summary(before)) if reply.reason == "person" else reply
        after = replace(
            before,
            document=source.compiled.document.id if source else None,
            waiting_for=decision.waiting_for,
            branches=decision.buttons,
            confidence=reply.confidence,
            case=case,
            reports=reports,
            thread=replace(thread, next_best=tuple(each for each in thread.next_best if each != offer)),
        )
        is_pick = branch and offer.action in ("branch", "instead")
        picked = Picked(offer.document, offer.target, "excerpt" if offer.action == "branch" else "next_best")
        return Turn(reply, after, picked=picked if is_pick else None)

    def _decision(self, sections: Sections, branch: Candidate | None) -> Decision | None:
        thread, walk = self.conversation.thread, Walk(sections, self.conversation.thread.seen)
        match self.offer.action:
            case "topic":
                return menu(sections)
            case "aspect" if self.offer.target == DOSE:
                return self._dose(sections)
            case "aspect":
                return sections.page(sections.tree(self.offer.target))
            case "signs":
                return walk.start()
            case "no_sign":
                return walk.step(int(self.offer.target) - 1)
            case "which" | "why" if thread.no_sign:
                step = walk.step(int(thread.no_sign.target))
                return _noting(step, "why_asked" if self.offer.action == "why" else "which_sign")
            case "why":
                return self._why(sections)
            case "more" | "what_else":
                return self._more(sections, branch) or NO_MORE
            case "sign":
                return walk.met(branch) if branch else None
        return self._picked(sections, branch) if branch and not branch.ruled_out else None

    def _why(self, sections: Sections) -> Decision | None:
        branch, confidence = sections.branch(self.conversation.thread.shown[0]), self.conversation.confidence
        reply = self.consultation.decider().answer(branch, confidence, alone=True) if branch else None
        return _noting(Decision(reply, branch), "why") if reply else None

    def _more(self, sections: Sections, branch: Candidate | None) -> Decision | None:
        thread = self.conversation.thread
        last = branch or next(filter(None, map(sections.branch, thread.shown)), None)
        if self.offer.action == "more" and last:
            return sections.page(sections.after(last, thread.seen))
        if sections.source.is_medicine:
            return menu(sections)
        return sections.page(chain.from_iterable(sections.tree(name, thread.seen) for name in WHAT_ELSE))

    def _picked(self, sections: Sections, branch: Candidate) -> Decision | None:
        """A dose that was only a runner-up is shown among its rivals. One picked from them may still need a fact."""
        if self.offer.action == "instead" and branch.gives_dose:
            return self._among([branch, *(each for each in branch.beside() if each.gives_dose)])
        is_in_passing = self.offer.action == "instead" or not (branch.conditions or branch.gives_dose)
        page = sections.page(sections.around(branch)) if is_in_passing and not branch.is_cell else None
        return page or self._decided(branch, [branch, *branch.beside()])

    def _dose(self, sections: Sections) -> Decision | None:
        """It asks for what decides the dose, and gives one only where no other can be the person's."""
        doses = sections.doses()
        if not doses:
            return sections.page(sections.tree(DOSE))
        met = [each for each in doses if each.conditions and each.status == "met"]
        by_illness = (d for d in doses if any(c.dimension == INDICATION and c.premise for c, _ in d.choices))
        is_theirs = len(doses) == 1 or (len(met) == 1 and len({each.path.passage for each in doses}) == 1)
        first = next(chain(met, by_illness, doses))
        decision = self._decided(first, doses, lacks_fact=not is_theirs)
        if decision.reply.follow_up or is_theirs:
            return decision
        return self._among(list(dict.fromkeys((*met, *doses))))

    def _decided(self, branch: Candidate, pool: Sequence[Candidate], *, lacks_fact: bool = False) -> Decision:
        consultation, before = self.consultation, self.conversation
        confidence = max(before.confidence if self.offer.action == "branch" else 0, consultation.min_confidence)
        ranking = settled(branch, [*filter(consultation.allowed, pool)], confidence, lacks_fact=lacks_fact)
        return consultation.decider().decide(ranking, (), may_ask=True)

    def _among(self, doses: Sequence[Candidate]) -> Decision:
        possible = (each for each in doses if self.consultation.allowed(each) and not each.ruled_out)
        rivals = [each for each in possible if each.path.passage == doses[0].path.passage][:MOST_EXCERPTS]
        equals = Ranking(tuple(rivals), np.zeros(len(rivals), np.float32))
        return self.consultation.decider().excerpt([*excerpted(equals)], 0)

    @cached_property
    def _case(self) -> Case:
        """A tap says what the next message leans on, as if the person had typed it."""
        case, offer = self.conversation.case, self.offer
        case = case if case.about else replace(case, about=ME)
        entry, last = self.consultation.library.entry(offer.document), (*case.asks, Ask("none", (), ""))[0]
        if offer.action == "sign":
            # It meets premises and cautions from now on, and is too light to steer a search.
            return with_fact(case, Fact("", offer.text, weight=LIKELY / 2))
        if entry is None or (offer.action not in ("topic", "aspect", "signs", "instead") and case.asks):
            return case
        name, is_same = short_title(entry.title), offer.document == self.conversation.document
        named = next((each.concept for each in self.consultation.names.mentions(name)), "")
        subjects = last.subjects if is_same and last.subjects else (Subject(named, name),)
        words = (WORDS.medicine | WORDS.illness).get(offer.target)
        ask = Ask(words.aspect, subjects, words.asks) if words else Ask("none", subjects, "")
        ask = replace(last, subjects=subjects) if offer.action == "instead" else ask
        return turned_to(case, ask, opens=not is_same and offer not in self.conversation.thread.offers)


def _noting(decision: Decision | None, note: Note) -> Decision | None:
    return decision and replace(decision, reply=replace(decision.reply, notes=(note, *decision.reply.notes)))
