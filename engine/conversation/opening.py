"""A message that asks nothing: a complaint starts its walk, a medicine opens its aspects, and a fact is noted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.answering.composing.statements import shown
from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.reply import WHICH_UNIT, Offer, Reason, Reply
from engine.answering.walking.evidence import evident
from engine.case.asks import MISHAPS
from engine.case.cues import cues_in as case_cues
from engine.case.model import Ask, Case, Fact
from engine.case.subjects import is_complaint
from engine.concepts.vocabulary import Concept, concept
from engine.conversation.context import SURE
from engine.conversation.known import is_background, told_in
from engine.conversation.model import Conversation
from engine.conversation.offers import distinct, menu, topic
from engine.conversation.sections import Sections
from engine.conversation.signs import Walk
from engine.conversation.trace import Trace
from engine.conversation.words import WORDS, cues_in
from engine.language.terms import terms
from engine.safety.check import checked
from engine.safety.urgency import ROUTINE

MOST_BARE_WORDS = 8
VAGUE = ("pain", "feeling unwell")  # These concepts name no document, though many titles hold them.
# Chosen on the openings among the training cases. Each is a likeness of the message to the document.
SURELY_ON_IT, ON_IT, MAYBE_ON_IT = 1.3, 1.05, 0.82  # Of its title and its best passage together.
HOLDS_THE_COMPLAINT = 0.55  # Of its best passage alone.
NAMED_BONUS, RANKED_BONUS = 0.25, 0.08  # To the search's score of a document.
TOLD_IN_OWN_WORDS = 0.5
WARNING = ("forbid", "stop", "refer", "warn")


def opened(consultation: Consultation, conversation: Conversation, trace: Trace, found: Decision) -> Decision:
    """`found` is what the search made of the message, checked."""
    decision = _Opening(consultation, conversation, trace, found).decision()
    if decision is None:
        return found
    return (
        checked(consultation, trace.question, decision, (), emergency=False)
        if decision.chosen or decision.excerpts
        else decision
    )


@dataclass(frozen=True)
class _Opening:
    consultation: Consultation
    conversation: Conversation  # Before the message.
    trace: Trace
    found: Decision

    def decision(self) -> Decision | None:
        """None where what the search found should stand."""
        asks, reply = self._case.asks, self.found.reply
        cues = [cues_in(ask.words) for ask in asks]
        is_plea = self._complaints and all("what_to_do" in each for each in cues)  # "Help" with it, and not a number.
        if all("person" in each for each in cues) and not (is_plea or self._sends_for_help):
            return self._only("person")
        if any(map(_asks_something, asks)):
            return self._signs() if asks[0].aspect == "get_help" and reply.kind == "no_answer" else None
        if reply.follow_up and reply.follow_up.text == WHICH_UNIT:
            return None
        if walk := self._walk_in_progress():
            return None if self._sends_for_help else walk
        if self._told and not self._complaints and "what_to_do" not in cues_in(asks[0].words):
            return self._own_document() or self._on_the_title() or self._only("noted")
        is_bare, is_troubled = self._is_bare, any(map(is_complaint, self._complaints))
        if reply.kind != "answer" and not (is_troubled or asks[0].words) and (own := self._own_document()):
            return own
        if not asks[0].words and self._told and any(map(self._is_anothers_medicine, self.found.answers[:1])):
            return self._walked(is_bare=True) if self._document() else self._only("noted")
        if reply.kind == "answer" and not is_bare and (asks[0].words or self._is_their_branch):
            return None
        if not is_bare and (reply.follow_up or (reply.excerpts and asks[0].words)):
            return None
        return self._walked(is_bare=is_bare)

    def _signs(self) -> Decision | None:
        """Someone who asks whether it can wait is better shown every warning sign than a few that seem near."""
        source = self._document() if self.consultation.role == "patient" else None
        is_told = any(quote.met for quote in self.found.reply.cautions)
        if source is None or source.is_medicine or is_told or self._is_walked(source):
            return None
        is_on_it = source.compiled.document.id == self.conversation.document
        return Walk(Sections(self.consultation, source)).start() if is_on_it else None

    def _only(self, reason: Reason) -> Decision:
        """No answer, but still what the person meets, such as a bar on the medicine that they have just told of."""
        reply, names, entries = self.found.reply, self.consultation.names, self.consultation.library.entries
        theirs = {entries[place].id for name in self.trace.question.taken for place in names.documents_about(name)}
        theirs.add(self.conversation.document or "")
        met = tuple(
            q for q in reply.cautions if q.met and (reason == "person" or reply.passages[q.passage].document in theirs)
        )
        bars = (each for each in self.found.answers[:1] if each.act in WARNING and each.status == "met")
        if reason == "noted" and any(each.path.document in theirs for each in bars):
            return self.found
        return Decision(Reply("no_answer", reason=reason, cautions=met, passages=reply.passages if met else ()))

    @property
    def _case(self) -> Case:
        return self.trace.question.case

    @property
    def _told(self) -> list[Fact]:
        return [fact for fact in told_in(self.conversation.case, self._case) if not fact.is_story]

    @property
    def _concepts(self) -> set[str]:
        return {fact.concept for fact in self._case.person.facts}

    @property
    def _complaints(self) -> list[Fact]:
        facts = (fact for fact in self._case.person.facts if fact.topic == self._case.topic)
        return [fact for fact in facts if not fact.is_story and not is_background(fact)]

    @property
    def _is_bare(self) -> bool:
        """One complaint in a few words, and nothing that could choose a branch."""
        said = sum(len(clause.split()) for clause in self._case.person.said)
        told = list(dict.fromkeys(fact for fact in (*self._complaints, *self._told) if fact.concept != "age"))
        told = [fact for fact in told if not any(fact.words in other.words != fact.words for other in told)]
        return said <= MOST_BARE_WORDS and len(told) <= 1 and not any(fact.value for fact in told)

    @property
    def _sends_for_help(self) -> bool:
        """By a reason that the person has told of."""
        chosen = next(iter(self.found.answers), None)
        if chosen is None or not chosen.path.urgency or not chosen.conditions:
            return False
        is_told = not self._is_bare and chosen.source.examiner.overlap(chosen.conditions[-1])[0] >= TOLD_IN_OWN_WORDS
        return is_told or chosen.status == evident(chosen, chosen.conditions[-1]).status == "met"

    @property
    def _is_their_branch(self) -> bool:
        """Otherwise it may be a leaflet's reassurance, given before its warning signs have been asked about."""
        chosen = self.found.answers[0]
        is_guided = self.consultation.role == "patient" and not chosen.source.is_medicine
        is_met = bool(chosen.conditions) and chosen.status == "met"
        is_sure = self._sends_for_help or (self.found.reply.confidence >= SURE and not self.conversation.thread.seen)
        is_sent = chosen.path.urgency > (0 if is_sure else ROUTINE)
        return is_met or is_sent or self._is_walked(chosen.source) or not is_guided

    def _is_anothers_medicine(self, answer: Candidate) -> bool:
        """Any label lists hives, but that of a medicine which nobody spoke of is no reply to them."""
        source = answer.source
        return bool(source.medicines) and not source.is_named and source.medicines.isdisjoint(source.question.taken)

    def _is_walked(self, source: Source) -> bool:
        has_signs = bool(Walk(Sections(self.consultation, source)).levels)
        is_same = self.conversation.document == source.compiled.document.id
        return not has_signs or (is_same and self.conversation.thread.walked)

    def _walk_in_progress(self) -> Decision | None:
        """More of the story, in place of a tap, leaves the question standing."""
        asked, before = self.conversation.thread.no_sign, self.conversation.case
        if asked is None or before.about != self._case.about:
            return None
        is_lost = self.found.reply.reason == "not_covered" and self._complaints and not self._is_bare
        is_taken_back = any(is_complaint(fact) and fact.concept not in self._concepts for fact in before.person.facts)
        if (before.topic != self._case.topic or is_taken_back) and not is_lost:
            return None
        source = self.consultation.document(self.trace.question, asked.document)
        return Walk(Sections(self.consultation, source)).step(int(asked.target)) if source else None

    def _own_document(self) -> Decision | None:
        """A medicine or a lasting illness opens its own document. Those of any others are offered."""
        had = (fact for fact in self._told if fact.status in ("present", "supposed") and not fact.value)
        sources = [*filter(None, map(self._document_of, filter(is_background, had)))]
        opened = menu(Sections(self.consultation, sources[0])) if sources else None
        if opened is None:
            return None
        others = (topic(each) for each in sources if each.compiled is not sources[0].compiled)
        return replace(opened, reply=replace(opened.reply, offers=distinct((*opened.reply.offers, *others))))

    def _document_of(self, fact: Fact) -> Source | None:
        names, named = self.consultation.names, concept(fact.concept)
        about = [place for name in named.ingredients for place in names.documents_about(name)]
        places = about or (names.documents_on(named.name) if named.kind != "state" else [])
        own = {self.consultation.library.entries[place].id for place in places}
        ranked = (source.compiled.document.id for source in self.trace.sources)
        documents = (*filter(own.__contains__, ranked), *sorted(own))
        sources = filter(None, (self.consultation.document(self.trace.question, each) for each in documents))
        return next((each for each in sources if not each.is_untaken_mixture), None)

    def _on_the_title(self) -> Decision | None:
        titled = (s for s in self.trace.sources[:1] if not s.is_medicine and _likeness(s) >= SURELY_ON_IT)
        menus = (menu(Sections(self.consultation, source)) for source in titled)
        return next(filter(None, menus), None)

    def _walked(self, *, is_bare: bool) -> Decision | None:
        source = self._document()
        if self._sends_for_help:  # Another illness's leaflet may list the complaint itself as a reason.
            told_by = self.found.answers[0].source
            if source is None or source is told_by or told_by.is_medicine:
                return None
        if source is None:  # A line from some other complaint's leaflet is no answer.
            quoted = next(iter(self.found.answers), None)
            if not is_bare or quoted is None:
                return self._own_document() if self.found.reply.reason == "not_covered" else None
            if quoted.source.signals[4] < HOLDS_THE_COMPLAINT:
                return Decision(Reply("no_answer", reason="not_covered"))
            return self.consultation.decider().excerpt([(quoted, shown([quoted]))], self.found.reply.confidence)
        sections = Sections(self.consultation, source)
        is_guided = self.consultation.role == "patient" and not source.is_medicine
        decision = Walk(sections).start() if is_guided else None
        decision = decision or (menu(sections) if is_bare or not self.found.excerpts else None)
        if decision is None or not decision.reply.follow_up or source.is_named or _likeness(source) >= SURELY_ON_IT:
            return decision
        other = Offer(WORDS.buttons["misread"], "misread")
        return replace(
            decision, reply=replace(decision.reply, notes=("closest",), offers=(*decision.reply.offers, other))
        )

    def _document(self) -> Source | None:
        """The one that is about the complaint, or a medicine that only the library knows."""
        subjects = self.trace.question.subjects
        sources = [s for s in self.trace.sources if not s.is_medicine or (s.is_named and (subjects or not s.medicines))]
        ranked = next((each.source for each in self.trace.ranking.candidates), None)
        told = [concept(fact.concept) for fact in self._complaints if fact.concept and not fact.value]
        is_vague = bool(told) and all(each.name in VAGUE for each in told)
        named = [source for source in sources if source.is_named and (source.is_medicine or not is_vague)]

        def fits(source: Source) -> bool:
            is_agreed = source is ranked and source.score + RANKED_BONUS >= sources[0].score
            is_found = bool(self.found.excerpts) or source.signals[4] >= HOLDS_THE_COMPLAINT
            least = ON_IT if not is_agreed else 0 if is_found else MAYBE_ON_IT
            is_akin = _is_akin(told, source) or (is_agreed and source.signals[0] > 0)
            return source in named or _likeness(source) >= (least if is_akin else SURELY_ON_IT)

        def worth(source: Source) -> float:
            return source.score + NAMED_BONUS * (source in named) + RANKED_BONUS * (source is ranked)

        return max(filter(fits, sources), key=worth, default=None)


def _likeness(source: Source) -> float:
    return float(source.signals[3:5].sum())


def _is_akin(told: Sequence[Concept], source: Source) -> bool:
    """An illness may show in any way. A title that names only other symptoms is about another complaint."""
    titled = [concept(name) for name in source.index.subjects]
    if not told or not titled or any(each.kind != "symptom" for each in titled):
        return True
    return any(one.above.keys() & other.above.keys() for one in told for other in titled)


def _asks_something(ask: Ask) -> bool:
    """The tagger takes a name by itself for an ask."""
    subjects = terms(" ".join(subject.words for subject in ask.subjects))
    is_a_name = {*terms(ask.words)} <= {*subjects, *terms(WORDS.idle)} and "asking" not in case_cues(ask.words)
    is_open = "what_to_do" in cues_in(ask.words) and ask.aspect not in MISHAPS
    return bool(ask.words) and not (is_a_name and subjects) and not is_open
