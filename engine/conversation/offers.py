"""What a reply offers next, so that none is a dead end."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest

from engine.answering.composing.quoting import Citations
from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.answering.reply import FollowUp, Offer, Reply
from engine.conversation.labels import labels_of
from engine.conversation.model import Conversation, Thread
from engine.conversation.sections import CHOSEN, Sections
from engine.conversation.signs import Walk, label_of
from engine.conversation.trace import Trace
from engine.conversation.words import WORDS, short_title
from engine.safety.urgency import EMERGENCY, ROUTINE
from engine.trees.aspects import DOSE, HELP, STUDIES

MOST_ASPECTS, ASPECTS_AFTER_AN_ANSWER, ASPECTS_AFTER_A_DECLINE = 8, 2, 4
MOST_TOPICS, MOST_NEXT_BEST, MOST_RUNNERS_UP, MOST_SEEN = 3, 4, 24, 200
OTHER_TOPICS = 2  # Beside a complaint's leaflet that the person did not name.
NEAR_TOPIC, RELATED_TOPIC, RIVAL_SHARE = 0.45, 0.28, 0.8
PERSON = Offer(WORDS.buttons["person"], "person")


def is_near(source: Source, least: float = NEAR_TOPIC) -> bool:
    return bool(source.signals[3:].max() >= least)


def menu(sections: Sections) -> Decision | None:
    """A document's aspects, as a question."""
    offers, first = tuple(islice(aspects(sections), MOST_ASPECTS)), Candidate(sections.source, 0)
    if not offers:
        return None
    citations = Citations()
    citations.cite(sections.source.compiled, first.path)
    question = FollowUp(WORDS.questions["aspects"], tuple(offer.text for offer in offers))
    return Decision(
        Reply("follow_up", passages=citations.passages, follow_up=question, confidence=CHOSEN, offers=offers), first
    )


def aspects(sections: Sections, seen: Collection[str] = (), *, walked: bool = False) -> Iterator[Offer]:
    """The walk comes first, and then any aspect that was asked about."""
    document, role = sections.source.compiled.document.id, sections.consultation.role
    can_walk = role == "patient" and not sections.source.is_medicine and bool(Walk(sections).levels)
    if can_walk and not walked:
        yield Offer(WORDS.buttons["signs"], "signs", document)
    asked = sections.source.question.aspect
    for name in sorted(
        sections.aspects(seen), key=lambda name: sections.words[name].aspect != asked or asked == "other"
    ):
        if not (can_walk and name == HELP):
            yield Offer(sections.words[name].label(role), "aspect", document, name)


def offered(
    consultation: Consultation, decision: Decision, source: Source | None, before: Conversation, trace: Trace | None
) -> tuple[Reply, Thread]:
    """`source` is the document that the conversation is now about. A tap has no `trace`, since nothing was searched."""
    reply, sections = decision.reply, source and Sections(consultation, source)
    if trace and reply.reason == "not_covered":
        reply = _declined(reply, trace)
    goes_on = source is not None and source.compiled.document.id == before.document
    goes_on = goes_on and (trace is None or trace.question.case.about == before.case.about)
    thread = before.thread if goes_on else Thread()
    said = " ".join((reply.answer or "", *(quote.text for quote in reply.also)))
    seen = (*thread.seen, *(sections.said_in(said) if sections and reply.answer else ()))[-MOST_SEEN:]
    sends_for_help = any(each.path.urgency for each in decision.answers)
    thread = Thread(
        next_best=_next_best(consultation, decision, trace) if trace else before.thread.next_best,
        shown=tuple(each.path.id for each in decision.answers or decision.excerpts),
        is_sure=reply.kind == "answer" and "side_by_side" not in reply.notes,
        seen=seen,
        question=(reply.follow_up.text, *reply.follow_up.options) if reply.follow_up and not reply.offers else (),
        walked=thread.walked or "no_sign" in reply.notes or (bool(thread.no_sign) and sends_for_help),
    )
    is_guess = source is not None and not (source.is_named or source.is_medicine or goes_on)
    other_topics = _other_topics(trace, source) if trace and source and is_guess else []
    if reply.follow_up:
        is_walk = any(offer.action == "no_sign" for offer in reply.offers)
        reply = Walk(sections).with_later_signs(reply) if sections and is_walk else reply
        reply = replace(reply, offers=distinct((*reply.offers, *other_topics))) if is_walk else reply
        return reply, replace(thread, offers=reply.offers)
    if sections and decision.answers:
        offers = [*_after_answer(sections, decision.answers[0], thread), *other_topics]
    elif sections and decision.excerpts:
        others = (each for each in aspects(sections, walked=thread.walked) if trace or each.target != DOSE)
        offers = [*_branches(consultation, decision.excerpts), *islice(others, 1), *other_topics]
    elif reply.reason == "noted":
        return reply, thread
    else:
        is_its_own = sections and source and (source.is_named or goes_on) and reply.reason != "unknown_medicine"
        own = aspects(sections, seen, walked=thread.walked) if sections and is_its_own else ()
        offers = list(islice(own, ASPECTS_AFTER_A_DECLINE))
        topics = (each for each in (_nearest(trace) if trace else ()) if each.compiled.document.title in reply.topics)
        offers += [topic(each) for each in topics if not (offers and each is source)]
    reply = replace(
        reply,
        offers=distinct((*offers, *([PERSON] if consultation.role == "patient" and reply.reason != "person" else []))),
    )
    return reply, replace(thread, offers=reply.offers)


def distinct(offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """A client takes an offer by its text."""
    first: dict[str, Offer] = {}
    for offer in offers:
        first.setdefault(offer.text.casefold(), offer)
    return tuple(first.values())


def _declined(reply: Reply, trace: Trace) -> Reply:
    """With the nearest topics, and whether the medicine is one that the library lacks."""
    asked, sources = trace.question.subjects, trace.sources
    lacks_medicine = asked and not any(source.gives_dose_of(asked) or source.medicines & asked for source in sources)
    least = NEAR_TOPIC if lacks_medicine else RELATED_TOPIC
    topics = dict.fromkeys(source.compiled.document.title for source in _nearest(trace) if is_near(source, least))
    reason = "unknown_medicine" if lacks_medicine else reply.reason
    return replace(reply, reason=reason, topics=(*topics,)[:MOST_TOPICS])


def _other_topics(trace: Trace, shown: Source) -> list[Offer]:
    least = min(NEAR_TOPIC, RIVAL_SHARE * shown.signals[3:].max())
    near = (each for each in _nearest(trace) if each.compiled is not shown.compiled and is_near(each, least))
    return [*map(topic, islice(near, OTHER_TOPICS))]


def _nearest(trace: Trace) -> list[Source]:
    """By the ranked paths and by the search in turn. A medicine that nobody named is no topic for a complaint."""
    ranked = dict.fromkeys(each.source for each in trace.ranking.candidates)
    pairs = zip_longest(ranked, trace.sources)
    found = {each.compiled.document.id: each for pair in pairs for each in pair if each}
    return [each for each in found.values() if is_near(each, RELATED_TOPIC) and (each.is_named or not each.is_medicine)]


def topic(source: Source) -> Offer:
    return Offer(source.compiled.document.title, "topic", source.compiled.document.id)


def _after_answer(sections: Sections, answer: Candidate, thread: Thread) -> Iterator[Offer]:
    """Nothing distracts from a bar that is met, or from advice to get help soon, but for more urgent signs."""
    level = answer.path.urgency
    if answer.act == "forbid" and sections.source.is_medicine and answer.conditions and answer.status == "met":
        return
    if level <= ROUTINE and any(sections.after(answer, thread.seen)):
        yield Offer(WORDS.buttons["more"], "more", answer.path.document, answer.path.id)
    own = sections.source.index.aspects[answer.row]
    others = (each for each in aspects(sections, thread.seen, walked=thread.walked) if each.target != own)
    if level <= ROUTINE:
        if sections.source.question.aspect == DOSE and answer.path.purpose != "dosage" and answer.act != "forbid":
            yield from (each for each in aspects(sections) if each.target == DOSE)
        yield from islice((each for each in others if each.target != DOSE), ASPECTS_AFTER_AN_ANSWER)
    elif level < EMERGENCY:
        is_guess = sections.source.is_medicine and answer.status != "met"
        yield from (each for each in islice(others, 1) if each.action == "signs" or is_guess)
    if level > ROUTINE and _is_only_listed(sections, answer):
        yield Offer(WORDS.buttons["no_sign"], "no_sign", answer.path.document, str(level))


def _is_only_listed(sections: Sections, answer: Candidate) -> bool:
    """Their words show none of the signs in its list, so the guided walk goes on from there."""
    signs = Walk(sections).levels.get(answer.path.urgency, ()) if not sections.source.is_medicine else ()
    is_listed = len(signs) > 1 and answer.row in (each.row for each in signs) and answer.status != "met"
    return is_listed and sections.consultation.role == "patient" and not any(each.status == "met" for each in signs)


def _branches(consultation: Consultation, excerpts: Sequence[Candidate]) -> Iterator[Offer]:
    """A patient is told not to pick a dose, so is given no button for one."""
    for each, label in zip(excerpts, labels_of(excerpts), strict=True):
        if consultation.role == "clinician" or not each.gives_dose:
            yield Offer(label, "branch", each.path.document, each.path.id)


def _next_best(consultation: Consultation, decision: Decision, trace: Trace) -> tuple[Offer, ...]:
    """The best path of each other tree that the search came upon, and then the nearest other topics."""
    reply, found = decision.reply, dict[tuple[str, str], Offer]()
    said = " ".join((reply.answer or "", *(quote.text for quote in (*reply.also, *reply.excerpts))))
    own = reply.passages[0].document if reply.passages else ""
    shown = {(each.path.document, each.source.index.aspects[each.row]) for each in decision.answers}
    near = [source for source in trace.sources if is_near(source)]
    likely = [source for source in near if source.is_named] or near
    has_ask = any(ask.words for ask in trace.question.case.asks)
    for each in (*trace.ranking.candidates, *trace.ranking.pool[:MOST_RUNNERS_UP]) if has_ask else ():
        tree = each.path.document, each.source.index.aspects[each.row]
        if len(found) < MOST_NEXT_BEST and tree not in found and each.source in likely and each.last_piece not in said:
            words = Sections(consultation, each.source).words.get(tree[1])
            name = words.label(consultation.role) if words else tree[1].capitalize()
            name = name if tree[0] == own else f"{short_title(each.source.compiled.document.title)}: {name}"
            if tree[1] != STUDIES and not each.is_denied and not (tree in shown and each.gives_dose):
                found[tree] = Offer(label_of(each) if tree in shown else name, "instead", tree[0], each.path.id)
    topics = (topic(source) for source in near if source.compiled.document.id != own or not found)
    return distinct((*found.values(), *islice(topics, MOST_TOPICS)))[:MOST_NEXT_BEST]
