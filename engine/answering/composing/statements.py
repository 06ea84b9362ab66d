"""Choose what is quoted: the statements of an answer, or the branches of an excerpt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.answering.composing.quoting import answer_of
from engine.answering.composing.schedules import with_schedule
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.ranking import Ranking
from engine.answering.walking.evidence import evident
from engine.documents.model import Span
from engine.language.terms import terms, words
from engine.trees.mining.mined_path import within
from engine.trees.mining.rivals import FIGURE, are_parallel
from engine.trees.model import Path

LIKELY = 0.06  # The least chance of a runner-up that rounds out an answer.
ANSWER_WORDS, EXCERPT_WORDS = 76, 140
NEAR = 3  # Passages apart, so that one citation holds both.
ALIKE = 0.8  # A statement so like another says the same, or the same of a rival case.
WORTH_EXCERPTING = 0.01
LEAST_SHARE = 0.1  # Of the first branch's chance, for another to stand in an excerpt.
ONLY_IF_ASKED = {
    "studies": ("none", "interaction", "pregnancy", "monitoring"),
    "overdose": ("none", "overdose", "get_help"),
    "missed dose": ("none", "missed_dose"),
}
SHORT_HEADING, FAR = 90, 4000  # Characters. A heading that is further up shows only in the chain.


def answering(best: Candidate, ranking: Ranking) -> list[Candidate]:
    """The branch, and the runners-up that say more on the same matter and are no rivals to it."""
    chosen = [best]
    for other, chance in zip(ranking.candidates, ranking.chances, strict=True):
        least = WORTH_EXCERPTING if other.path.passage == best.path.passage and best.path.for_patients else LIKELY
        is_likely = chance >= least and other.source is best.source and other.row != best.row
        if (
            is_likely
            and all(_goes_with(each, other) for each in chosen)
            and _length(best, _bare([*chosen, other])) <= ANSWER_WORDS
        ):
            chosen.append(other)
    for items in (*_lists_around(best), *_rest_of_the_rule(best)):
        longer = [*chosen, *(item for item in items if all(item.row != each.row for each in chosen))]
        chosen = longer if _length(best, _bare(longer)) <= ANSWER_WORDS else chosen
    return chosen


def _rest_of_the_rule(best: Candidate) -> list[list[Candidate]]:
    """ "Take a missed dose when you remember" is unsafe without "skip it if the next is due"."""
    index = best.source.index
    if index.aspects[best.row] != "missed dose" or best.is_cell or best.verdicts:
        return []
    rows = [row for row in range(best.row - 2, best.row + 4) if row in index.passage_rows[best.path.passage]]
    others = (Candidate(best.source, row) for row in rows if index.aspects[row] == "missed dose")
    return [[other] for other in others if other.status != "not_met" and not other.gives_dose]


def listed_with(best: Candidate) -> list[Candidate]:
    """The same for a branch that no ranking chose."""
    return answering(best, Ranking())


def _lists_around(best: Candidate) -> list[list[Candidate]]:
    """The other items under its lead-in, in groups that are quoted whole or not at all.

    An item that the person's words do not show would seem to be theirs if it stood alone.
    """
    if not best.path.quote[1:] or any(evident(best, premise).status == "met" for premise in best.conditions[-1:]):
        return []
    if best.path.urgency:
        is_listed = best.path.needs == 1 and best.path.for_patients
        return [[item] for item in best.siblings() if is_listed and not item.is_denied]
    if best.is_cell or best.act == "forbid" or not best.path.for_patients:
        return []
    items = (Candidate(best.source, row) for row in best.source.index.passage_rows[best.path.passage])
    listed = [item for item in items if item.path.quote[:-1] == best.path.quote[:-1] and item.status != "not_met"]
    is_one_decision = all(item.path.decision == best.path.decision for item in listed)
    are_cases = any(item.gives_dose or item.conditions != best.conditions for item in listed)
    return [listed] if is_one_decision or not are_cases else []


def shown(chosen: Sequence[Candidate]) -> Path:
    """The first's path, with all that is quoted beside it. Its neighbours make room for the runners-up."""
    best, needed = chosen[0], _bare(chosen).context
    spare = [span for span in best.path.context if span not in needed]
    for farthest in sorted(spare, key=lambda span: -abs(span.start - best.path.quote[-1].start)):
        if chosen[1:] and _length(best, replace(best.path, context=(*needed, *spare))) > ANSWER_WORDS:
            spare.remove(farthest)
    return with_schedule(best, replace(best.path, context=(*needed, *spare)))


def step_alone(best: Candidate, whole: Path) -> Path | None:
    """The step that answers, if it would be lost in a long procedure. The whole procedure must follow it."""
    step = next((span for span in whole.context if within(best.path.quote[-1], span)), None)
    if (
        step is None
        or best.is_cell
        or _length(best, whole) <= ANSWER_WORDS
        or step == min(best.path.context or whole.context)
    ):
        return None
    alone = replace(whole, context=(*_governing(best), step))
    return alone if _length(best, alone) <= ANSWER_WORDS / 2 else replace(whole, context=tuple(_governing(best)))


def excerpted(ranking: Ranking) -> Iterator[tuple[Candidate, Path]]:
    """The likeliest branches of the likeliest document, each with all that governs it."""
    room, said, source = EXCERPT_WORDS, set[Span](), ranking.candidates[0].source
    pairs, quoted = zip(ranking.candidates, ranking.chances, strict=True), list[Candidate]()
    likely = [other for other, chance in pairs if other.source is source and chance >= WORTH_EXCERPTING]
    least = ranking.chances[0] * LEAST_SHARE
    apt = [c for c, chance in zip(ranking.candidates, ranking.chances, strict=True) if c in likely and chance >= least]
    for other in [other for other in apt if not _is_off_topic(other)] or apt:
        path = shown([other]) if len(likely) < 3 else with_schedule(other, _bare([other]))
        if room > 0 and not said.issuperset(other.path.quote) and not any(repeats(other, each) for each in quoted):
            quoted.append(other)
            said.update(path.quote, path.context)
            room -= _length(other, path)
            yield other, path


def repeats(other: Candidate, first: Candidate) -> bool:
    """A label says most things twice. This says the same of the same case, and has no figure of its own."""
    meanings = first.source.index.own
    is_alike = other.source is first.source and meanings[other.row] @ meanings[first.row] > ALIKE
    return is_alike and _particulars(other) <= _particulars(first)


def _particulars(candidate: Candidate) -> set[object]:
    tests = (term for premise in candidate.conditions for term in terms(premise.node.text))
    return {*FIGURE.findall(candidate.words), *tests, candidate.act, candidate.path.urgency}


def _is_off_topic(candidate: Candidate) -> bool:
    """It reports a study, or is for a mishap that was not asked about."""
    index, aspect = candidate.source.index, candidate.source.question.aspect
    opening = index.passage_rows[candidate.path.passage][0]
    is_led_in = any(premise.origin == "lead_in" for premise in candidate.conditions)
    trees = {index.aspects[row] for row in (candidate.row, opening)[: 1 + is_led_in]}
    return any(tree in trees and aspect not in asks for tree, asks in ONLY_IF_ASKED.items())


def _bare(chosen: Sequence[Candidate]) -> Path:
    """The first's path with the others' quotes, and with no neighbour that it can do without."""
    best = chosen[0]
    whole, others = best.path.context if _is_whole(best) else (), (s for each in chosen[1:] for s in each.path.quote)
    return replace(best.path, context=(*_governing(best), *whole, *others))


def _governing(best: Candidate) -> Iterator[Span]:
    """The headings that say whom it is for."""
    title = best.source.compiled.document.title
    typed = {choice.premise for choice, _ in best.choices if best.gives_dose}
    headings = (p for p in best.path.premises if p.origin == "heading" and (p in typed or p.relation == "condition"))
    return (
        p.node.span
        for p in headings
        if len(p.node.text) < SHORT_HEADING
        and p.node.text != title
        and best.path.quote[-1].start - p.node.span.start < FAR
    )


def _is_whole(candidate: Candidate) -> bool:
    """Its context is the rest of a procedure or a rule, or a table's notes, and may not be cut."""
    is_step = any(within(candidate.path.quote[-1], span) for span in candidate.path.context)
    return is_step or candidate.is_cell or candidate.path.needs > 1


def _length(candidate: Candidate, path: Path) -> int:
    return len(words(answer_of(candidate.source.compiled, path)))


def _goes_with(best: Candidate, other: Candidate) -> bool:
    passages = best.source.compiled.passages
    in_section = passages[other.path.passage].headings == passages[best.path.passage].headings
    has_scope = any(premise.origin == "heading" for premise in (*best.conditions, *other.conditions))
    reach = NEAR if in_section else 0 if has_scope else 1
    is_rival = (
        (other.gives_dose and (other.act != "limit" or bool(other.conditions) or not best.gives_dose))
        or (other.path.choice == best.path.choice >= 0 and not best.path.urgency)
        or other.path.urgency != best.path.urgency
        or are_parallel(best.last_piece, other.last_piece)
        or best.source.index.own[best.row] @ best.source.index.own[other.row] > ALIKE
    )
    # "If you take too much" opens a section of its own, though it is no heading.
    is_elsewhere = any(p.origin == "lead_in" and p not in best.conditions for p in other.conditions)
    is_apart = is_elsewhere or best.is_cell or _is_whole(other) or other.status == "not_met"
    return abs(other.path.passage - best.path.passage) <= reach and not is_rival and not is_apart
