"""The guided walk: a complaint's reasons to get help, the most urgent first, and then its self-care."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.answering.composing.quoting import Citations
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import CROSS_REFERENCE, Candidate
from engine.answering.reply import FollowUp, Offer, Quote, Reply
from engine.assembly.joining import joined
from engine.case.replies import SIGNS
from engine.conversation.sections import CHOSEN, Sections
from engine.conversation.words import WORDS, cues_in
from engine.safety.urgency import EMERGENCY, ROUTINE
from engine.trees.aspects import HELP, OVERVIEW
from engine.trees.cells import IN_TABLE
from engine.trees.model import Premise

MOST_SIGNS = 24  # In one step. A document with more is no leaflet on one complaint.
MOST_SENTENCES = 3  # Of routine advice that is in no list.
BRIEF_SELF_CARE = 40  # Words.
AFTERWARDS = ("self-care", "treatment", "outlook")


def calls_an_ambulance(sign: Candidate) -> bool:
    return sign.path.urgency == EMERGENCY and sign.path.needs == 1 and "ambulance" in cues_in(_advice(sign))


def label_of(branch: Candidate) -> str:
    """What a sentence supposes, or else the branch's own words."""
    rows = [premise.node.text for premise in branch.conditions if premise.origin in IN_TABLE]
    is_item = any(premise.origin == "item" for premise in branch.conditions)
    supposed = [] if is_item else [premise.node.text for premise in _suppositions(branch)]
    if branch.gives_dose and not (rows or branch.path.urgency):  # Doses are told apart by whom they are for.
        rows = [premise.node.text for premise in branch.path.premises if premise.origin != "heading"][-1:]
    label = CROSS_REFERENCE.sub("", ", ".join(rows or supposed) or branch.last_piece)
    return " ".join(label.split()).removeprefix("if ").removeprefix("If ").removesuffix(".")


@dataclass(frozen=True)
class Walk:
    sections: Sections
    seen: Collection[str] = ()  # The paths that have been given as answers.

    @cached_property
    def levels(self) -> dict[int, list[Candidate]]:
        """The signs that the person may have, by how soon they call for help."""
        found: dict[int, dict[str, Candidate]] = defaultdict(dict)
        for each in filter(_is_sign, self._referrals):
            found[each.path.urgency].setdefault(label_of(each).casefold(), each)
        levels = {level: list(signs.values()) for level, signs in sorted(found.items(), reverse=True)}
        if routine := levels.get(ROUTINE):
            listed = [each for each in routine if each.conditions[-1].origin == "item"]
            in_section = [each for each in routine if each.path.purpose == "help"]
            levels[ROUTINE] = listed or in_section or routine[:MOST_SENTENCES]
        return levels if all(len(signs) <= MOST_SIGNS for signs in levels.values()) else {}

    def start(self) -> Decision | None:
        """Some complaints need help in themselves, whatever else is so."""
        outright = [each for each in self._outright if each.path.urgency == EMERGENCY]
        return self.sections.page(outright) or (self.step(EMERGENCY) if self.levels else None)

    def step(self, level: int) -> Decision:
        """The most urgent signs from this level down, or the end of the walk."""
        level = next((each for each in self.levels if each <= level), 0)
        if not level:
            return self._end()
        signs, document = self.levels[level], self.sections.source.compiled.document.id
        if told := next((sign for sign in signs if sign.path.id in self.seen and sign.status == "met"), None):
            return Decision(self.sections.consultation.decider().answer(told, CHOSEN), told)
        offers = (
            *(Offer(label_of(sign), "sign", document, sign.path.id) for sign in signs),
            Offer(WORDS.buttons["no_sign" if signs[1:] else "not_the_sign"], "no_sign", document, str(level)),
        )
        citations = Citations()
        text = WORDS.questions["signs" if signs[1:] else "sign"]
        question = FollowUp(text, tuple(offer.text for offer in offers), _lists(signs, citations))
        offers += (Offer(WORDS.buttons["unsure"], "unsure", document),)
        reply = Reply("follow_up", passages=citations.passages, follow_up=question, confidence=CHOSEN, offers=offers)
        return Decision(reply, signs[0], SIGNS)

    def with_later_signs(self, reply: Reply) -> Reply:
        """Someone who taps nothing, or whose client shows no buttons, still has every reason to get help."""
        citations = Citations(reply.passages)
        asked = next(int(offer.target) for offer in reply.offers if offer.action == "no_sign")
        lists = (quote for level, signs in self.levels.items() if level <= asked for quote in _lists(signs, citations))
        own = self.sections.source.compiled.document.id
        kept = (q for q in reply.cautions if q.met or (q.likely and reply.passages[q.passage].document != own))
        cautions = (*kept, *lists)
        return replace(reply, cautions=cautions, passages=citations.passages)

    def met(self, sign: Candidate) -> Decision:
        """The source's own level of care. Self-care follows only where help can wait."""
        reply = self.sections.consultation.decider().answer(sign, CHOSEN)
        own, said = sign.conditions[-1].node.text, label_of(sign)
        chain = (replace(s, status="met", fact=said) if s.status and s.text == own else s for s in reply.chain)
        reply = replace(reply, chain=tuple(chain))
        # The sentence before a list of remedies tends to reassure.
        advice = list(self.sections.tree(AFTERWARDS[0]))
        care = self.sections.page([each for each in advice if _is_listed(each)] or advice, BRIEF_SELF_CARE)
        if care and sign.path.urgency == ROUTINE and len((care.reply.answer or "").split()) <= 1.5 * BRIEF_SELF_CARE:
            reply = joined(reply, replace(care.reply, chain=()))
        return Decision(reply, sign)

    def _end(self) -> Decision:
        """A complaint that has urgent signs and no self-care is not left with a description of itself."""
        aspects = AFTERWARDS if set(self.levels) <= {ROUTINE} else AFTERWARDS[:1]
        pages = map(self.sections.page, (self._outright, *map(self.sections.tree, aspects)))
        end = next(filter(None, pages), Decision(Reply("no_answer", reason="person")))
        return replace(end, reply=replace(end.reply, notes=("no_sign", *end.reply.notes)))

    @cached_property
    def _referrals(self) -> list[Candidate]:
        source, allowed = self.sections.source, self.sections.consultation.allowed
        every = (Candidate(source, int(row)) for row in np.flatnonzero(source.index.is_escalation))
        return [each for each in every if allowed(each) and each.path.for_patients and not each.is_denied]

    @cached_property
    def _outright(self) -> list[Candidate]:
        """Advice to get help that opens the document, and hangs on nothing."""
        aspects = self.sections.source.index.aspects
        opening = next((row for row, name in enumerate(aspects) if name not in (OVERVIEW, HELP)), len(aspects))
        first_sign = next((each.row for each in self._referrals if each.conditions), opening)
        before = (each for each in self._referrals if each.row < min(opening, first_sign))
        return [each for each in before if each.path.passage <= 2 and each.words.endswith(".")]


def _is_listed(statement: Candidate) -> bool:
    start = statement.path.quote[-1].start
    blocks = statement.source.compiled.document.blocks
    return any(block.kind == "item" and block.span.start <= start < block.span.end for block in blocks)


def _is_sign(referral: Candidate) -> bool:
    return bool(_suppositions(referral)) or any(premise.origin in ("item", "row") for premise in referral.conditions)


def _suppositions(branch: Candidate) -> list[Premise]:
    """ "Before you stop a medicine, speak to a GP" has a condition, but supposes nothing."""
    return [p for p in branch.conditions if p.origin == "clause" and "conditional" in cues_in(p.node.text)]


def _advice(referral: Candidate) -> str:
    """Its words without those of a list's item, which may mention an ambulance in passing."""
    is_item = any(premise.origin == "item" for premise in referral.conditions)
    return referral.words.removesuffix(" ".join(referral.last_piece.split())) if is_item else referral.words


def _lists(signs: Sequence[Candidate], citations: Citations) -> tuple[Quote, ...]:
    """One quote for each section, with all that governs its signs."""
    sections: dict[tuple[str, ...], list[Candidate]] = defaultdict(list)
    for sign in signs:
        sections[sign.source.compiled.passages[sign.path.passage].headings].append(sign)
    quotes = []
    for first, *others in sections.values():
        headings = (premise.node.span for premise in first.conditions if premise.origin == "heading")
        context = (*headings, *(span for other in others for span in other.path.quote))
        quotes.append(citations.quote(first.source.compiled, replace(first.path, context=context)))
    return tuple(quotes)
