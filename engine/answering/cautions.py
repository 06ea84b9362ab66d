"""The source's safety net: when to get help, and who must not take a medicine."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from engine.answering.candidates import Candidate
from engine.answering.entailment import Examiner
from engine.answering.quoting import Citations, quote
from engine.answering.reply import Quote, Role
from engine.answering.signals import word_overlap

BARS = ("contraindication", "boxed_warning")
MOST_LISTS = 5
MOST_BARS_TESTED = 3
WORTH_TESTING = 0.45


def bars_of(candidate: Candidate) -> list[Candidate]:
    """The contraindications and boxed warnings in its document."""
    source = candidate.source
    return [Candidate(source, int(row)) for row in np.flatnonzero(np.isin(source.index.purposes, BARS))]


def met_bar(dose: Candidate, examiner: Examiner, allowed: Callable[[Candidate], bool]) -> Candidate | None:
    """A contraindication or boxed warning that the person's stated facts meet."""
    likely = []
    for bar in bars_of(dose):
        if bar.conditions and not bar.ruled_out and allowed(bar):
            by_numbers = any(p is bar.conditions[-1] and v.status == "met" and v.firm for p, v in bar.verdicts)
            overlap = 1.0 if by_numbers else word_overlap(bar.conditions[-1], bar.source)[0]
            # "In children" alone describes a risk that the dose for children already allows for.
            is_age_group = all(not bounds.unit for bounds in bar.conditions[-1].ranges) and bar.conditions[-1].ranges
            is_bar = bar.path.purpose == "contraindication" or not is_age_group
            if overlap >= WORTH_TESTING and is_bar and not bar.conditions[-1].exception:
                likely.append((overlap + 0.2 * bar.path.for_patients, bar))
    likely.sort(key=lambda pair: -pair[0])
    return next((bar for _, bar in likely[:MOST_BARS_TESTED] if examiner.innermost(bar).status == "met"), None)


def cautions_for(
    best: Candidate, role: Role, citations: Citations, allowed: Callable[[Candidate], bool]
) -> tuple[Quote, ...]:
    source = best.source
    lists = []
    if best.gives_dose or best.path.purpose == "dosage":
        lists += _bars([bar for bar in bars_of(best) if allowed(bar)], role)
    if all(path.for_patients for path in source.compiled.paths[:1]):
        rows = np.flatnonzero(source.index.is_escalation)
        escalations = (Candidate(source, int(row)) for row in rows)
        open_ones = (
            other
            for other in escalations
            if (other.conditions or other.path.urgency > 1)
            and not other.ruled_out
            and allowed(other)
            and (other.path.urgency > best.path.urgency or not best.conditions or not best.path.urgency)
        )
        ordered = sorted(_grouped(open_ones), key=lambda group: (-max(c.path.urgency for c in group), len(group) == 1))
        lists += [group for index, group in enumerate(ordered) if index < MOST_LISTS or len(group) > 1]
    text, said = source.compiled.document.text, {*best.path.quote, *best.path.context}
    quotes = [
        Quote(quote(text, (span for other in group for span in other.path.quote)), _cite(group, citations))
        for group in lists
        if not all(said.issuperset(other.path.quote) for other in group)
    ]
    return tuple({caution.text: caution for caution in quotes}.values())


def _cite(group: list[Candidate], citations: Citations) -> int:
    return citations.cite(group[0].source.compiled, group[0].path)


def _grouped(candidates: Iterable[Candidate]) -> list[list[Candidate]]:
    """The paths of one passage are shown together, as the list that they came from."""
    groups: dict[int, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        groups[candidate.path.passage].append(candidate)
    return list(groups.values())


def _bars(bars: list[Candidate], role: Role) -> list[list[Candidate]]:
    """Labels say these things up to three times; one telling is enough, in the reader's own wording if there is one."""
    barred = [bar for bar in bars if bar.path.purpose == "contraindication"]
    own = [bar for bar in barred if bar.path.for_patients == (role == "patient")] or barred
    groups = _grouped(bar for bar in own if bar.conditions or not bar.path.for_patients)
    boxed = _grouped(bar for bar in bars if bar.path.purpose == "boxed_warning" and "boxed warning" not in bar.words)
    is_summary = len(groups) > 1 and len(groups[0]) > 1 and len(groups[1]) > 1 and not groups[0][0].path.for_patients
    return [*(group[:2] for group in boxed[:1]), *groups[is_summary:]]
