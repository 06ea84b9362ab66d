"""What a reply becomes when the patient has just told of a symptom: never milder than the library's advice on it."""

from dataclasses import dataclass, replace

from engine.answering.composing.quoting import Citations
from engine.answering.composing.statements import listed_with, shown
from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.reply import Level, Note, Reply
from engine.answering.walking.evidence import evident
from engine.case.model import Aspect
from engine.conversation.context import SURE
from engine.conversation.model import Conversation
from engine.conversation.symptoms import Report, Sign, report_in
from engine.question.question import Question
from engine.safety.check import SEEKING_ADVICE, checked
from engine.safety.urgency import ROUTINE

OF_THE_SYMPTOM = {*SEEKING_ADVICE, "side_effects", "symptoms", "cause", "outlook", "other"}
FOR_RELIEF = {"treatment", "self_care"}
DECIDED_BY_IT = {"dose", "suitability"}
WORRIED = {"none", "get_help", "side_effects"}  # These ask no more than whether it matters.


def heeded(
    consultation: Consultation, before: Conversation, text: str, question: Question, found: Decision, *, emergency: bool
) -> Decision:
    """`found` is the reply so far, checked."""
    is_due = consultation.role == "patient" and not consultation.crisis
    report = report_in(consultation, before, text, question) if is_due else None
    asked = {ask.aspect for ask in question.case.asks if ask.words and ask.words in text}
    if report is None or not (report.is_bodily or asked <= OF_THE_SYMPTOM):  # The story of another question.
        return found
    return _Heeding(report, report.sign(), asked, before.thread.walked, emergency).decision(found)


@dataclass(frozen=True)
class _Heeding:
    report: Report
    sign: Sign | None
    asked: set[Aspect]  # By this message. Without any, the search has borrowed an earlier question.
    is_walked: bool
    emergency: bool

    def decision(self, found: Decision) -> Decision:
        sign = self.sign
        if sign and self._leads(sign, found):
            return self._led_by(sign)
        if self.emergency:
            return found
        if not self._misses_it(found):
            return self._guarded(found)
        if listed := self.report.side_effect():
            return self._guarded(self._given(listed))
        if sign and sign.is_grave:
            return self._led_by(sign)
        met = tuple(quote for quote in found.reply.cautions if quote.met)
        reply = Reply("no_answer", reason="unmatched", cautions=met, passages=found.reply.passages if met else ())
        unmatched = Decision(reply, Candidate(self.report.own[0], 0))  # The conversation stays with that document.
        return _beside(unmatched, sign) if sign else unmatched

    def _leads(self, sign: Sign, found: Decision) -> bool:
        """It takes the place of a milder reply. A dose or our own question yields only to urgent advice."""
        reply, given = found.reply, self.report.consultation.given
        is_likely = sign.fits or (sign.is_grave and reply.kind == "no_answer" and not self.emergency)
        is_barred = any(c.act == "forbid" and c.status == "met" and c.path.id not in given for c in found.answers)
        if (
            not (is_likely and self.asked <= OF_THE_SYMPTOM)
            or is_barred
            or sign.statement.last_piece in (reply.answer or "")
        ):
            return False
        if found.answers and self.asked and self.asked <= FOR_RELIEF and sign.statement.status != "met":
            return False  # It is shown beside the answer.
        is_pressing = self.emergency or reply.follow_up or self.report.question.aspect == "dose"
        return sign.level > max((ROUTINE * bool(is_pressing), *(each.path.urgency for each in found.answers)))

    def _misses_it(self, found: Decision) -> bool:
        """It speaks of something else. Words that are not of the body may only be a detail of the last question."""
        report, reply = self.report, found.reply
        if not (report.own and self.asked <= WORRIED) or reply.reason == "person":
            return False
        if reply.follow_up:
            is_menu = any(offer.action == "aspect" for offer in reply.offers)
            return is_menu and report.is_bodily and reply.passages[0].document == report.document
        is_borrowed = not self.asked and report.question.aspect not in WORRIED
        if any(map(report.is_spoken_of, found.answers or found.excerpts)):
            return False
        if not found.answers:
            return report.is_bodily or not (is_borrowed or reply.excerpts or reply.reason == "noted")
        answer = found.answers[0]
        if is_borrowed and reply.confidence >= SURE and answer.path.id not in report.consultation.given:
            return False  # The message has changed the answer.
        is_barred = answer.act == "forbid" and answer.status == "met"
        is_ruling = is_barred or answer.path.urgency > ROUTINE or report.question.aspect in DECIDED_BY_IT
        return report.is_bodily and answer.source.is_medicine and not is_ruling

    def _guarded(self, found: Decision) -> Decision:
        """Reassurance is never the whole reply. A leaflet's has its urgent signs beside it, unless they were asked."""
        sign, is_worried = self.sign, self.asked <= WORRIED
        if found.reply.follow_up or any(each.path.urgency for each in found.answers):
            return _beside(found, sign) if sign and sign.fits else found
        is_repeated = not self.asked and any(c.path.id in self.report.consultation.given for c in found.answers)
        is_of_a_page = any(not each.source.is_medicine for each in found.answers or found.excerpts)
        is_unwalked = is_worried and not self.is_walked and (is_of_a_page or is_repeated)
        is_doubtful = bool(sign and (sign.fits or sign.is_grave))
        found = _beside(found, sign) if sign and (is_doubtful or is_unwalked) else found
        is_new = is_doubtful or (is_worried and self.report.is_bodily and self.report.question.aspect != "dose")
        return _noted(found, "new_symptom") if is_new and found.reply.passages else found

    def _led_by(self, sign: Sign) -> Decision:
        decision = self._given(sign.statement)
        tests = ((each, premise) for each in listed_with(sign.statement) for premise in each.conditions[-1:])
        is_shown = any(evident(each, premise).status == "met" for each, premise in tests)
        return decision if is_shown or decision.chosen is not sign.statement else _noted(decision, "like_a_sign")

    def _given(self, statement: Candidate) -> Decision:
        consultation, (_, *beside) = self.report.consultation, listed_with(statement)
        reply = consultation.decider().answer(statement, consultation.min_confidence, beside=beside)
        return checked(consultation, self.report.question, Decision(reply, statement), (), emergency=self.emergency)


def _beside(found: Decision, sign: Sign) -> Decision:
    """As a caution that is never folded."""
    reply, statement = found.reply, sign.statement
    unfolded = (*reply.also, *reply.excerpts, *(each for each in reply.cautions if each.met or each.likely))
    listed = reply.follow_up.quotes if reply.follow_up else ()
    if any(statement.last_piece in text for text in (reply.answer or "", *(q.text for q in (*unfolded, *listed)))):
        return found
    citations = Citations(reply.passages)
    level: Level = "other" if reply.passages and reply.passages[0].document != statement.path.document else "passage"
    quote = replace(citations.quote(statement.source.compiled, shown(listed_with(statement)), level), likely=True)
    met, rest = [q for q in reply.cautions if q.met], [q for q in reply.cautions if not q.met and q.text != quote.text]
    return replace(found, reply=replace(reply, cautions=(*met, quote, *rest), passages=citations.passages))


def _noted(decision: Decision, note: Note) -> Decision:
    return replace(decision, reply=replace(decision.reply, notes=(*decision.reply.notes, note)))
