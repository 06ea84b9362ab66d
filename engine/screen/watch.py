"""The screen over a whole conversation: each person's signs and tablets add up, and an emergency stays raised."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.case.model import ME, Case
from engine.case.subjects import is_medicine
from engine.screen.bystanders import is_of_another
from engine.screen.excess import too_many
from engine.screen.model import Alarm, Report, Sign
from engine.screen.redflags import ASKED, LONGEST_OWNED, OVERDOSE, Findings
from engine.screen.screen import Screen, alarm_of, gravest
from engine.screen.turns import PERSONAL, turns_in, with_number_corrected, without_denied

MOST_REPORTS, MOST_SIGNS = 16, 60
APART = 10_000  # Places between messages, so that an innocent explanation excuses only a sign in its own.
SENTENCE = re.compile(r"[^.?!\n]+")

Reports = tuple[Report, ...]


@dataclass(frozen=True)
class Screened:
    reports: Reports
    alarm: Alarm | None  # That stands after the message.
    is_new: bool  # This message raised it.
    asks_of_suicide: bool = False  # Only as a side effect that a document lists.
    is_of_another: bool = False  # The message is plainly about someone who has no emergency.

    @property
    def is_held(self) -> bool:
        """Only grave advice may be shown."""
        return self.alarm is not None and not self.is_of_another


def standing(reports: Sequence[Report]) -> Alarm | None:
    """The first emergency. A crisis is kept by the conversation itself, and nothing takes it back."""
    return next((each.raised.emergency for each in reports if each.raised and each.raised.emergency), None)


def with_emergency(reports: Reports, person: str, words: str) -> Reports:
    """The person has tapped a sign for which a document calls an ambulance."""
    alarm = Alarm("emergency", (words,))
    return _trimmed((*reports, Report(person, words, alone=alarm, raised=alarm)))


def without_guesses(reports: Reports) -> Reports:
    """The person says that we misread them. Their signs still count towards a rule."""
    return tuple(replace(r, alone=None, raised=None) if r.raised and r.raised.is_guess else r for r in reports)


class Watch:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def read(
        self, earlier: Reports, text: str, case: Case, *, by_clinician: bool = False, is_reply: bool = False
    ) -> Screened:
        """`case` has read the message already, so it knows whom that is about. `is_reply`: it answers our question."""
        about = case.about or ME
        goes_on = any(each.doses for each in earlier if each.person == about)
        medicine = "" if goes_on else _spoken_of(case)
        find = self._screen.flags.find
        findings = find(text, case.relations, by_clinician=by_clinician, goes_on=goes_on, medicine=medicine)
        reports, alone = self._corrected(earlier, text, findings), self._screen.judge(text, findings)
        if reports != earlier and alone and alone.urgency == "emergency" and not findings.alarming:
            alone = None  # A correction repeats the alarming words, which misleads the classifier.
        told = list(_reports(text, findings, alone, about))
        reports = self._judged((*reports, *told), len(reports))
        fresh = [each.raised for each in reports[len(reports) - len(told) :] if each.raised]
        # A clinician moves on to the next patient.
        before, after = (
            standing([r for r in each if r.person == about or not by_clinician]) for each in (earlier, reports)
        )
        crisis = next((alarm for alarm in fresh if alarm.urgency == "crisis"), None)
        is_new_person = any(
            each.raised and not standing([e for e in earlier if e.person == each.person]) for each in reports
        )
        alarm = gravest(crisis, fresh[0] if fresh and (is_new_person or not after) else after)
        is_new = bool(crisis or is_new_person or not before)
        alarming = [each for each in reports if each.raised]
        is_apart = not (is_new or by_clinician) and is_of_another(text, case, alarming, is_reply=is_reply)
        return Screened(_trimmed(reports), alarm, is_new, findings.asks_of_suicide, is_apart)

    def _judged(self, reports: Reports, start: int) -> Reports:
        """With what each report from `start` on raises, given those before it."""
        judged = list(reports[:start])
        for report in reports[start:]:
            before = [each for each in judged if each.person == report.person]
            added = self._added_up(before, report) if before else None
            judged.append(replace(report, raised=gravest(report.alone, added)))
        return tuple(judged)

    def _added_up(self, before: Sequence[Report], last: Report) -> Alarm | None:
        old, signs = _signs(before), _signs([*before, last])
        flags = self._screen.flags
        met = [rule for rule in flags.rules_met(signs) if not rule.is_met(old)]
        return alarm_of((rule, signs) for rule in met)

    def _corrected(self, reports: Reports, text: str, findings: Findings) -> Reports:
        """The message may take back a sign, a number or all of the last alarm."""
        if not reports:
            return reports
        cues = turns_in(text)
        for number in reversed(range(len(reports))):
            report = reports[number]
            if "disowning" in cues and report.raised and report.text == reports[-1].text:
                return self._judged((*reports[:number], *reports[number + 1 :]), number)
            amended = with_number_corrected(report.text, text, cues)
            if amended is None and "correcting" in cues and "passed" not in cues:
                amended = without_denied(report, text, findings.denied)
            if "dating" in cues and report is reports[-1] and not report.raised:
                amended = f"{report.text}. {text}"
            if amended is not None:
                goes_on = any(each.doses for each in reports[:number])
                medicine = next((dose.medicine for dose in report.doses), "")
                again = self._screen.flags.find(amended, [report.person], goes_on=goes_on, medicine=medicine)
                told = _reports(amended, again, self._screen.judge(amended, again), report.person)
                own = (each for each in told if each.person == report.person)
                return self._judged((*reports[:number], *own, *reports[number + 1 :]), number)
        return reports


def _reports(text: str, findings: Findings, alone: Alarm | None, about: str) -> Iterator[Report]:
    general = [each[0] for each in SENTENCE.finditer(text) if _is_general(each[0])]
    signs = [sign for sign in findings.told if sign.name == ASKED or not any(sign.words in each for each in general)]
    raising = (sign.owner for sign in signs if alone and sign.words in alone.words and sign.owner)
    alarmed = next(raising, about)
    for person in dict.fromkeys(
        (alarmed, *(sign.owner or about for sign in signs), *(o or about for o, _ in findings.doses))
    ):
        own = tuple(sign for sign in signs if (sign.owner or about) == person)
        doses = tuple(dose for owner, dose in findings.doses if (owner or about) == person)
        # A number is kept so that its correction does not fall on an older one.
        if own or doses or (person == alarmed and (alone or re.search(r"\d", text))):
            yield Report(
                person, text[:LONGEST_OWNED], own[:MOST_SIGNS], doses[:MOST_SIGNS], alone if person == alarmed else None
            )


def _spoken_of(case: Case) -> str:
    medicines = {subject.concept for ask in case.asks for subject in ask.subjects if is_medicine(subject)}
    return medicines.pop() if len(medicines) == 1 else ""


def _is_general(sentence: str) -> bool:
    return "asking" in turns_in(sentence) and not PERSONAL.search(sentence)


def _signs(reports: Sequence[Report]) -> list[Sign]:
    signs = [replace(s, place=s.place + APART * number) for number, each in enumerate(reports) for s in each.signs]
    excess = too_many([dose for each in reports for dose in each.doses])
    return signs + [Sign(OVERDOSE, -APART, dose.words) for dose in excess]


def _trimmed(reports: Reports) -> Reports:
    """The oldest go first, but never the one that raised a person's emergency."""
    firsts = {each.person: id(each) for each in reversed(reports) if standing([each])}
    kept = set(list(firsts.values())[-MOST_REPORTS:])
    return tuple(
        each for number, each in enumerate(reports) if id(each) in kept or number >= len(reports) - MOST_REPORTS
    )
