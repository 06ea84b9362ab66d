"""What a reply becomes when the patient has just told of a symptom: never milder than the library's advice on it."""

from dataclasses import replace

from engine.answering.composing.quoting import Citations
from engine.answering.composing.statements import answering, shown
from engine.answering.consultation import Consultation
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import settled
from engine.answering.reply import Level, Note, Reply
from engine.answering.walking.evidence import evident
from engine.conversation.model import Conversation
from engine.conversation.symptoms import Report, Sign, report_in
from engine.question.question import Question
from engine.safety.check import SEEKING_ADVICE, checked
from engine.safety.urgency import ROUTINE, URGENT

OF_THE_SYMPTOM = (*SEEKING_ADVICE, "side_effects", "symptoms", "cause", "outlook", "other")
WORRIED = ("none", "get_help", "side_effects")


def heeded(
    consultation: Consultation, before: Conversation, text: str, question: Question, found: Decision, *, emergency: bool
) -> Decision:
    """`found` is the reply so far, checked."""
    is_due = consultation.role == "patient" and not consultation.crisis
    report = report_in(consultation, before, question) if is_due else None
    if report is None:
        return found
    sign, asked = report.sign(), {ask.aspect for ask in question.case.asks if ask.words and ask.words in text}
    if sign and asked.issubset(OF_THE_SYMPTOM) and _leads(sign, found, emergency=emergency):
        return _led_by(report, sign, emergency=emergency)
    if emergency:
        return found
    is_grave = bool(sign and sign.may_fit and sign.level >= URGENT)
    if asked.issubset(WORRIED) and _misses_it(report, found, is_asked=bool(asked)):
        if listed := report.side_effect():
            found = _given(report, listed)
        elif sign and is_grave:
            return _led_by(report, sign)
        else:
            return _beside(_unmatched(report, found), sign) if sign else _unmatched(report, found)
    is_mild = not found.reply.follow_up and not any(each.path.urgency for each in found.answers)
    is_doubtful = bool(sign and sign.fits) or (is_mild and is_grave)
    found = _beside(found, sign) if sign and is_doubtful else found
    is_new = is_doubtful or (bool(report.symptoms) and asked.issubset(WORRIED) and question.aspect != "dose")
    return _noted(found, "new_symptom") if is_mild and is_new and found.reply.passages else found


def _leads(sign: Sign, found: Decision, *, emergency: bool) -> bool:
    """It takes the place of a milder reply. A dose or our own question yields only to urgent advice."""
    statement = sign.statement
    is_barred = any(each.act == "forbid" and each.status == "met" for each in found.answers)
    if not sign.fits or is_barred or statement.last_piece in (found.reply.answer or ""):
        return False
    given = max((each.path.urgency for each in found.answers), default=0)
    if emergency:
        return statement.path.urgency > max(given, ROUTINE)
    return sign.level > max(given, ROUTINE * bool(found.reply.follow_up or statement.source.question.aspect == "dose"))


def _misses_it(report: Report, found: Decision, *, is_asked: bool) -> bool:
    """It speaks of something else. Words that name no symptom may only be a detail of the last question."""
    reply, quoted = found.reply, found.answers or found.excerpts
    if not report.own or reply.follow_up or reply.reason == "person" or any(map(report.is_spoken_of, quoted)):
        return False
    if any(each.gives_dose or each.act == "forbid" or each.path.urgency for each in found.answers):
        return False
    is_an_old_ask = not is_asked and report.question.aspect not in WORRIED
    if reply.kind == "answer":
        is_new = is_an_old_ask and found.answers[0].path.id not in report.consultation.given
        return bool(report.symptoms) and found.answers[0].source.is_medicine and not is_new
    return reply.reason != "noted" and (bool(report.symptoms) or not is_an_old_ask)


def _led_by(report: Report, sign: Sign, *, emergency: bool = False) -> Decision:
    decision = _given(report, sign.statement, emergency=emergency)
    is_shown = any(evident(sign.statement, each).status == "met" for each in sign.statement.conditions[-1:])
    return decision if is_shown else _noted(decision, "like_a_sign")


def _given(report: Report, statement: Candidate, *, emergency: bool = False) -> Decision:
    consultation = report.consultation
    reply = consultation.decider().answer(statement, consultation.min_confidence, beside=_listed_with(statement)[1:])
    return checked(consultation, report.question, Decision(reply, statement), (), emergency=emergency)


def _listed_with(statement: Candidate) -> list[Candidate]:
    return answering(statement, settled(statement, (), 1, lacks_fact=False))


def _unmatched(report: Report, found: Decision) -> Decision:
    """It stays with the person's own document, and keeps what they meet."""
    met = tuple(quote for quote in found.reply.cautions if quote.met)
    reply = Reply("no_answer", reason="unmatched", cautions=met, passages=found.reply.passages if met else ())
    return Decision(reply, Candidate(report.own[0], 0))


def _beside(found: Decision, sign: Sign) -> Decision:
    """As a caution that is never folded."""
    reply, statement = found.reply, sign.statement
    unfolded = (*reply.also, *reply.excerpts, *(each for each in reply.cautions if each.met or each.likely))
    listed = reply.follow_up.quotes if reply.follow_up else ()
    if any(statement.last_piece in text for text in (reply.answer or "", *(q.text for q in (*unfolded, *listed)))):
        return found
    citations = Citations(reply.passages)
    level: Level = "other" if reply.passages and reply.passages[0].document != statement.path.document else "passage"
    path = shown(_listed_with(statement))
    quote = replace(citations.quote(statement.source.compiled, path, level), likely=True)
    met, rest = [q for q in reply.cautions if q.met], [q for q in reply.cautions if not q.met and q.text != quote.text]
    return replace(found, reply=replace(reply, cautions=(*met, quote, *rest), passages=citations.passages))


def _noted(decision: Decision, note: Note) -> Decision:
    return replace(decision, reply=replace(decision.reply, notes=(*decision.reply.notes, note)))
