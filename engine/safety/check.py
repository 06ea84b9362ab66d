"""The one safety check, which every reply passes: what the person meets comes before what they asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from engine.answering.composing.quoting import Citations, quote
from engine.answering.composing.statements import listed_with
from engine.answering.consultation import Consultation, speaks_of_doses
from engine.answering.deciding import Decision
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.search import for_dangers, search_for
from engine.answering.finding.sources import Source
from engine.answering.reply import Level, Quote, Reply
from engine.case.meeting import concepts_met
from engine.case.model import Aspect, Fact
from engine.case.subjects import is_complaint
from engine.concepts.mentions import named_in
from engine.concepts.vocabulary import TAKEN, concept
from engine.language.doses import gives_dose
from engine.question.question import Question
from engine.safety.allergies import allergy_to, forbidding_allergy
from engine.safety.dangers import chances_of, facts_to_test, history_of, pairs_of
from engine.safety.mishaps import called_for
from engine.safety.pair import Pair
from engine.safety.standing import Group, standing_cautions
from engine.safety.urgency import EMERGENCY, ROUTINE, URGENT

# Chosen on documents that the weights had not seen; see docs/safety.md.
WORTH_SHOWING, MET_BY_NAME, MET, BARS = 0.07, 0.2, 0.35, 0.4
SEEKING_ADVICE = ("none", "get_help", "treatment", "self_care")
SEEKING_LEAVE = ("dose", "suitability", "interaction", "pregnancy")
LIKE_IT = 0.25
PREGNANCY, GRAVE = "pregnancy", ("forbid", "stop", "refer", "warn")
MOST_SHOWN, MOST_FOR_A_FACT = 4, 2
MOST_OTHER_DOCUMENTS, MOST_FOR_A_MEDICINE = 4, 2
REPEATED, SAME_STATEMENT = 0.5, 0.85
SCREENFUL = 110  # Words.
WITHHELD = Decision(Reply("no_answer", reason="not_covered"))


@dataclass(frozen=True)
class Danger:
    statement: Candidate
    fact: Fact
    chance: float
    is_plain: bool
    is_met: bool
    is_evident: bool = True  # Otherwise it is acted on as met, but the person is asked to check it.
    words: str = ""  # That show it, if they are not the fact's.
    is_linked: bool = False  # It is from a document that the question is not about.

    @property
    def is_ticked(self) -> bool:
        return self.is_met and self.is_evident

    @property
    def stands_out(self) -> bool:
        """It is worth showing ahead of the list that it belongs to."""
        return self.is_met or (self.chance >= MET / 2 and not self.statement.source.is_own_subject(self.fact))

    @property
    def may_be_met(self) -> bool:
        """It calls for action, and is too likely to be folded away. A complaint is like all of its warning signs."""
        is_likely = self.stands_out and (self.statement.source.is_medicine or self.chance >= 2 * MET)
        is_likely &= self.fact.concept not in self.statement.source.medicines
        is_event = is_complaint(self.fact) or bool(self.fact.concept and concept(self.fact.concept).kind == "activity")
        is_warned_of = is_event and self.statement.path.purpose in ("warning", "boxed_warning")
        return is_likely and not self.is_met and (self.statement.act in ("forbid", "stop", "refer") or is_warned_of)

    @property
    def bars(self) -> bool:
        is_sure = self.is_plain or (self.is_met and self.chance >= BARS)
        return is_sure and self.statement.act == "forbid" and self.fact.status != "supposed"


def checked(
    consultation: Consultation, question: Question, decision: Decision, sources: Sequence[Source], *, emergency: bool
) -> Decision:
    """`sources` are the documents that the question is about, for a decision that chose none."""
    # A citation may have grown to hold a heading or a neighbour, and with it what lay between.
    if consultation.crisis and any(speaks_of_doses(cited.text) for cited in decision.reply.passages):
        decision = WITHHELD
    dangers = _dangers(consultation, question, decision, sources)
    if consultation.role == "patient":
        decision = _made_safe(consultation, question.aspect, decision, dangers, emergency=emergency)
        if emergency or any(danger.bars for danger in dangers):
            dangers = [each for each in dangers if each.statement.act == "forbid" or not each.statement.gives_dose]
        if emergency:
            dangers = [each for each in dangers if each.stands_out or each.statement.path.urgency != ROUTINE]
    if not (decision.chosen or decision.excerpts):  # Nothing shows that an unnamed document is on the subject.
        dangers = [each for each in dangers if each.stands_out or _is_on_the_subject(each.statement)]
        dangers = [each for each in dangers if each.is_met or _is_theirs(each.statement.source, each.fact)]
    reply, citations = decision.reply, Citations(decision.reply.passages)

    def caution(group: Sequence[Candidate]) -> Quote:
        compiled = group[0].source.compiled
        cited = [citations.cite(compiled, each.path, _level(consultation, reply, each)) for each in group]
        return Quote(quote(compiled.document.text, (span for each in group for span in each.path.quote)), cited[0])

    leading = (*decision.excerpts[:1], *[each for each in decision.excerpts if each.gives_dose][:1])
    groups = [
        g
        for answer in decision.answers or leading
        for source in consultation.kin(answer.source)
        for g in standing_cautions(answer, consultation.role, consultation.allowed, source)
    ]
    listed = {each.path.id for group in groups for each in group}
    dangers = [d for d in dangers if not any(_is_rival_dose(d.statement, answer) for answer in decision.answers)]
    dangers = [d for d in dangers if not (d.statement.gives_dose and _was_given(consultation, d.statement, decision))]
    level = max((answer.path.urgency for answer in decision.answers), default=0)
    dangers = [d for d in dangers if not (d.is_linked and 0 < d.statement.path.urgency < level)]
    shown = _to_show([d for d in dangers if d.stands_out or d.statement.path.id not in listed], reply)
    likeliest = next((danger for danger in shown if danger.may_be_met), None)
    cautions = [
        replace(caution([d.statement]), met=True, fact=d.words or d.fact.words)
        if d.is_ticked
        else replace(caution([d.statement]), likely=d.is_met or d is likeliest or _still_bars(consultation, d))
        for d in shown
    ]
    said = {danger.statement.path.id for danger in shown}
    rests = filter(None, ([each for each in group if each.path.id not in said] for group in groups))
    is_open = _opening(consultation, question, decision)
    cautions += (replace(caution(rest), likely=is_open(rest)) for rest in rests)
    if consultation.role == "patient" and (due := called_for(question, decision, sources, consultation.allowed)):
        cautions.insert(0, replace(caution([due]), met=True, fact=question.case.asks[0].words))
    distinct: dict[str, Quote] = {}
    for each in cautions:
        distinct.setdefault(each.text, each)
    return replace(decision, reply=replace(reply, cautions=tuple(distinct.values()), passages=citations.passages))


def _still_bars(consultation: Consultation, danger: Danger) -> bool:
    """An earlier answer forbade it, or warned of what they take, so it is not folded under a later one."""
    is_taken = bool(danger.fact.concept) and not danger.fact.value and concept(danger.fact.concept).kind in TAKEN
    is_ruling = danger.statement.act == "forbid" or (is_taken and not danger.statement.gives_dose)
    return is_ruling and danger.statement.path.id in consultation.given


def _is_on_the_subject(statement: Candidate) -> bool:
    """A leaflet may share only a word with the message, and "see a GP if you are worried" would then be the reply."""
    return statement.source.is_named and (statement.source.is_medicine or statement.path.urgency != ROUTINE)


def _opening(consultation: Consultation, question: Question, decision: Decision) -> Callable[[Group], bool]:
    """Tells which lists of reasons to get help are never folded. After a tap, the walk has asked about them."""
    given, is_tap = consultation.given, decision.reply.confidence >= 1
    answered = max((each.path.urgency for each in decision.answers), default=0)
    is_of_a_page = any(not each.source.is_medicine for each in decision.answers or decision.excerpts)
    is_troubled = any(map(is_complaint, question.facts)) or question.aspect in ("none", "get_help")
    is_first = consultation.role == "patient" and is_of_a_page and is_troubled and not (given or answered)

    def is_open(group: Group) -> bool:
        level = group[0].path.urgency
        is_pressing = level > ROUTINE or (level == ROUTINE and question.aspect == "get_help")
        was_an_answer = is_pressing and any(each.path.id in given for each in group)
        is_due = (level == EMERGENCY and 0 < answered < EMERGENCY) or (is_first and level > ROUTINE)
        return was_an_answer or (is_due and not is_tap)

    return is_open


def _was_given(consultation: Consultation, dose: Candidate, decision: Decision) -> bool:
    """An earlier answer's dose must not stand above the one that takes its place."""
    return dose.path.id in consultation.given and any(
        each.gives_dose for each in (*decision.answers, *decision.excerpts)
    )


def _is_rival_dose(statement: Candidate, answer: Candidate) -> bool:
    """Beside the answer, another row's dose would be taken for a second instruction."""
    is_beside = statement.source is answer.source and statement.path.passage == answer.path.passage
    return is_beside and answer.gives_dose and statement.act == "dose"


def _level(consultation: Consultation, reply: Reply, statement: Candidate) -> Level:
    document = statement.path.document
    if not consultation.library.is_compiled(document):
        return "reserve"
    return "passage" if not reply.passages or reply.passages[0].document == document else "other"


def _dangers(
    consultation: Consultation, question: Question, decision: Decision, sources: Sequence[Source]
) -> list[Danger]:
    """In the answer's documents, and in those of the person's own medicines and illnesses. The likeliest come first."""
    own = [each.source for each in (*filter(None, [decision.chosen]), *decision.also, *decision.excerpts)] or sources
    own = list({each.compiled.document.id: each for source in own for each in consultation.kin(source)}.values())
    told = facts_to_test(question, consultation.names, consultation.models)
    role = consultation.role
    search = search_for(history_of(question, consultation.names), for_dangers(role), consultation.models)
    found = [danger for source in own for danger in _weighed(pairs_of(source, told, search, role))]
    for source in own:
        if (allergy := allergy_to(source)) and (statement := forbidding_allergy(source, consultation.role)):
            found.append(Danger(statement, allergy, 1.0, is_plain=True, is_met=True))
        if source.index.scope and source.examiner.scope.firm:
            age = Fact("age", source.examiner.scope.fact or "")
            found.append(Danger(Candidate(source, source.index.scope.row), age, 1.0, is_plain=True, is_met=True))
    wider = _with_suggested_medicines(question, decision)
    told = facts_to_test(wider, consultation.names, consultation.models) if wider is not question else told
    at_issue = [each for each in told if each.fact.topic == question.case.topic and each.fact.weight > 0.5]
    had = [each for each in told if each.fact.status != "supposed" and each.fact.concept]
    for fact, source in _other_sources(consultation, wider, {source.compiled.document.id for source in own}):
        pairs = pairs_of(source, had if fact not in question.facts else at_issue, search, role)
        dangers = _weighed([pair for pair in pairs if pair.statement.act != "inform"])
        if fact.status == "present":
            dangers = chain(dangers, islice(_side_effects(pairs, question), 1))
        # Where it speaks of the medicine that was asked about, what the person meets it with is their own.
        linked = (replace(danger, is_linked=True) for danger in dangers if _counts(danger, fact))
        found += (replace(d, fact=fact, words="") if d.fact.status == "supposed" else d for d in linked)
    found = _with_pregnancy_met(found, question)
    allowed = (danger for danger in found if consultation.allowed(danger.statement))
    return sorted(allowed, key=lambda danger: -max(danger.chance, MET * danger.is_plain + danger.chance / 2))


def _counts(danger: Danger, brought_by: Fact) -> bool:
    """In another document, it must be met, or else be a medicine's warning that is much like their complaint."""
    is_taken = brought_by.status == "present" and danger.statement.source.is_medicine
    # The page on a complaint is full of everyday advice to people who have it.
    is_of_it = danger.fact == brought_by or (
        is_complaint(brought_by) and (is_complaint(danger.fact) or danger.fact.value)
    )
    is_everyday = is_of_it and danger.statement.path.urgency < URGENT
    is_met = danger.is_met and (danger.statement.source.is_medicine or (danger.is_evident and not is_everyday))
    return is_met or (is_taken and is_complaint(danger.fact) and danger.may_be_met and danger.chance >= LIKE_IT)


def _with_pregnancy_met(dangers: list[Danger], question: Question) -> list[Danger]:
    """A label's many statements on pregnancy share their chance, so that none may reach the bar. The gravest is met."""
    facts = [each.fact for each in question.met.get(PREGNANCY, ()) if each.fact.status == "present"]
    own = [d for d in dangers if d.fact in facts and d.statement.source.is_medicine and d.statement.source.is_named]
    naming = [
        d for d in own if PREGNANCY in d.statement.source.index.named[d.statement.row] and d.statement.act in GRAVE
    ]
    if not naming or any(each.is_met for each in own):
        return dangers
    gravest = min(
        naming, key=lambda d: (GRAVE.index(d.statement.act), d.statement.path.purpose != "boxed_warning", -d.chance)
    )
    return [replace(d, is_met=True, chance=max(d.chance, MET)) if d is gravest else d for d in dangers]


def _weighed(pairs: Sequence[Pair]) -> Iterator[Danger]:
    for pair, chance in zip(pairs, chances_of(pairs), strict=True):
        if (chance >= WORTH_SHOWING or pair.is_plain) and not pair.is_for_others:
            is_standing = pair.signals["fact is a medicine"] or pair.signals["lasting"]
            is_named = is_standing and pair.statement.conditions and pair.signals["condition names it"]
            is_met = pair.is_plain or (chance >= (MET_BY_NAME if is_named else MET) and pair.is_shown_by_the_words)
            danger = Danger(pair.statement, pair.fact, chance, pair.is_plain, is_met)
            yield replace(danger, is_evident=pair.is_evident, words=pair.words) if is_met else danger


def _side_effects(pairs: Sequence[Pair], question: Question) -> Iterator[Danger]:
    """The complaint that is asked about may come from a medicine that the person takes."""
    complaints = {subject.concept for ask in question.case.asks for subject in ask.subjects}
    for pair in sorted(pairs, key=lambda pair: pair.statement.is_cell):
        is_listed = pair.statement.path.purpose == "side_effect" and pair.signals["names it exactly"]
        if is_listed and pair.fact.concept in complaints and pair.signals["fact is a symptom"]:
            yield Danger(pair.statement, pair.fact, MET, is_plain=False, is_met=True)


def _with_suggested_medicines(question: Question, decision: Decision) -> Question:
    """A leaflet may suggest a painkiller that does not go with what the person takes."""
    case, reply, quoted = question.case, decision.reply, decision.chosen or next(iter(decision.excerpts), None)
    words = " ".join((reply.answer or "", *(each.text for each in reply.excerpts)))
    if not question.facts or not quoted or quoted.source.is_medicine:
        return question
    named = dict.fromkeys(m.concept for m in named_in(words) if concept(m.concept).kind == "medicine")
    facts = (
        *question.facts,
        *(Fact(name, "", "supposed", topic=case.topic) for name in named if name not in question.met),
    )
    if len(facts) == len(question.facts):
        return question
    return replace(question, case=case.with_person(replace(case.person, facts=facts)), met=concepts_met(facts))


def _other_sources(consultation: Consultation, question: Question, seen: set[str]) -> list[tuple[Fact, Source]]:
    """Those that the lattice links to the person's medicines and illnesses, or to suggested medicines, by fact."""
    find = partial(consultation.library.warning_documents, clinician_documents=consultation.clinician_documents)
    others, brought = [name for name, (nearest, *_) in question.met.items() if not nearest.steps], dict[str, Fact]()
    for fact in sorted(question.facts, key=lambda fact: -fact.weight) if consultation.follows_links else ():
        is_suggested = fact.status == "supposed" and not fact.words
        if (
            (fact.status == "present" or is_suggested)
            and fact.concept
            and not fact.value
            and not concept(fact.concept).is_general
        ):
            # The person may describe a danger in words that name no concept.
            most = MOST_FOR_A_MEDICINE if concept(fact.concept).ingredients else 1
            brought = (
                dict.fromkeys(find([fact.concept], others, most) or find([fact.concept], (), most), fact) | brought
            )
    documents = sorted(brought.keys() - seen, key=lambda name: (-brought[name].weight, name))
    sources = ((brought[name], consultation.document(question, name)) for name in documents)
    return [*islice(((fact, s) for fact, s in sources if s and _is_theirs(s, fact)), MOST_OTHER_DOCUMENTS)]


def _is_theirs(source: Source, brought_by: Fact) -> bool:
    """A page on testosterone in pregnancy is not for everyone who is pregnant."""
    taken = source.question.taken.union(concept(brought_by.concept).ingredients if brought_by.concept else ())
    return not (source.is_untaken_mixture or (source.medicines and source.medicines.isdisjoint(taken)))


def _made_safe(
    consultation: Consultation, aspect: Aspect, decision: Decision, dangers: Sequence[Danger], *, emergency: bool
) -> Decision:
    """A met contraindication takes the place of a dose, and nothing mild stands under an emergency notice."""
    reply = decision.reply
    bar = next((danger for danger in dangers if danger.bars), None)
    met = (danger for danger in dangers if danger.is_met and danger.statement.path.urgency)
    referral = max(met, key=lambda danger: danger.statement.path.urgency, default=None)
    urgent = referral if referral and referral.statement.path.urgency > 1 else None
    # Another document's advice stands above the reply. Only urgent advice that was asked for takes its place.
    is_apt = not (referral and referral.is_linked) or (aspect in SEEKING_ADVICE and urgent is not None)
    doses = [a for a in decision.answers if a.act != "forbid" and (a.gives_dose or gives_dose(reply.answer or ""))]
    excerpted = decision.excerpts if any(gives_dose(each.text) for each in reply.excerpts) else ()
    if emergency and not _is_grave(decision):
        instead, decision = urgent, WITHHELD
    elif any(allergy_to(dose.source) for dose in (*doses, *excerpted)) or (excerpted and bar):
        instead, decision = bar, WITHHELD
    elif doses:
        instead = bar or (urgent if urgent and urgent.chance > 2 * MET else None)
    elif reply.kind == "answer":
        instead = None
    elif reply.excerpts:  # What the person meets stands above an excerpt anyway.
        is_plain = bar and bar.is_plain and aspect in SEEKING_LEAVE
        is_new = referral and referral.chance > 2 * MET and referral.statement.path.id not in consultation.given
        instead = bar if is_plain else referral if is_new and is_apt else None
    elif aspect in SEEKING_ADVICE:
        instead = referral if reply.kind == "no_answer" and is_apt else urgent
    else:
        # Our question may yet show that a doubtful bar is for someone else.
        is_due = bar and aspect in SEEKING_LEAVE and (bar.is_plain or reply.kind != "follow_up")
        instead = bar if is_due else urgent if is_apt else None
    if instead is None:
        return decision
    statement, confidence = instead.statement, max(instead.chance, consultation.min_confidence)
    decider = consultation.decider()
    # A reason that their words do not show would seem to be theirs if it stood alone.
    others = [] if instead.is_evident else listed_with(statement)[1:]
    is_alone = not others or any(each.gives_dose for each in others)
    return Decision(decider.answer(statement, confidence, beside=() if is_alone else others, alone=is_alone), statement)


def _is_grave(decision: Decision) -> bool:
    is_met = any(step.status == "met" for step in decision.reply.chain)
    grave = [each.path.urgency > 1 or (is_met and each.act in ("forbid", "stop")) for each in decision.answers]
    return bool(grave) and all(grave)


def _to_show(dangers: Sequence[Danger], reply: Reply) -> list[Danger]:
    """Every fact that meets something, and then what only may apply while there is room. Nothing is said twice."""
    said = " ".join((reply.answer or "", *(each.text for each in reply.also)))
    excerpted = " ".join(each.text for each in reply.excerpts)
    waiting = [d for d in dangers if d.statement.last_piece not in (said if d.is_ticked else f"{said} {excerpted}")]
    shown: list[Danger] = []

    def worth(danger: Danger) -> float:
        repeats = sum(other.fact == danger.fact for other in shown)
        return (danger.chance + MET * danger.is_plain) * REPEATED**repeats

    while waiting:
        waiting.remove(danger := max(waiting, key=worth))
        room = SCREENFUL - sum(len(each.statement.words.split()) for each in (*shown, danger))
        told = (other for other in shown if other.is_met and other.statement.source is danger.statement.source)
        is_due = danger.is_met and not any(other.fact == danger.fact for other in told)
        if is_due and len(shown) < 2 * MOST_SHOWN or (len(shown) < MOST_SHOWN and room >= 0):
            repeats = sum(other.is_met and other.fact == danger.fact for other in shown)
            is_second = danger.is_met and not is_due and (not danger.is_plain or repeats >= MOST_FOR_A_FACT)
            shown.append(replace(danger, is_met=False) if is_second else danger)
            waiting = [other for other in waiting if not _say_the_same(other.statement, danger.statement)]
    return sorted(shown, key=lambda danger: (not danger.is_ticked, not danger.is_met))


def _say_the_same(one: Candidate, other: Candidate) -> bool:
    return float(one.source.index.own[one.row] @ other.source.index.own[other.row]) > SAME_STATEMENT
