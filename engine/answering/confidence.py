"""How sure a reply is. One network judges every kind of document, and it is fitted on final outcomes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np

from engine.answering.composing.statements import repeats
from engine.answering.finding.candidates import Candidate
from engine.answering.finding.coverage import coverage_signals
from engine.answering.finding.ranking import Ranking
from engine.answering.walking.follow_up import Split
from engine.case.replies import CHOICE
from engine.language.terms import terms
from engine.library.compiled import Vectors
from engine.models.networks import Weights, perceptron, sigmoid, softmax
from engine.question.cues import SECTIONS
from engine.trees.dimensions import EXCLUSIVE, MEDICINE
from engine.trees.model import Origin, Path

ASKED_OFTEN = ("age", "weight", "clearance", "duration", f"{CHOICE} indication", f"{CHOICE} severity", CHOICE)


@dataclass(frozen=True)
class Confidence:
    """Three chances."""

    right: float  # That the answer is right.
    lacking: float  # That a fact which was not given decides.
    near: float  # That an excerpt would hold the answer.


def confidence_of(signals: Vectors, weights: Weights) -> Confidence:
    return Confidence(*sigmoid(perceptron(weights, "outcome", signals)).tolist())


def outcome_signals(ranking: Ranking, best: Candidate, answer: Path, splits: Sequence[Split | None]) -> Vectors:
    """The leading path's signals, with how much of the chance the answer covers, and what is unknown."""
    assert ranking.signals is not None
    chances, scores, said = softmax(ranking.scores), ranking.scores, {*answer.quote, *answer.context}
    beside = np.array([other.source is best.source for other in ranking.candidates])
    covered = beside & [other.path.quote[-1] in said or repeats(other, best) for other in ranking.candidates]
    covered[0] = True  # Where the walk left it for another branch, its chance goes along.
    in_passage = beside & [other.path.passage == best.path.passage for other in ranking.candidates]
    doses = np.array([other.gives_dose for other in ranking.candidates])
    meaning = best.source.index.whole[best.row]
    likeness = np.array([other.source.index.whole[other.row] @ meaning for other in ranking.candidates])
    relevance = ranking.signals[:, -1]
    shares = covered, in_passage, beside, doses & ~covered, likeness, likeness > 0.8, relevance
    spread = [float(chances @ each) for each in shares]
    spread += (scores[each].max(initial=-8) / 4 for each in (covered, ~covered, ~beside, doses & ~covered))
    spread += (relevance[each].max(initial=-2) for each in (covered, ~covered))
    spread += np.logaddexp.reduce(scores) / 4, -chances @ np.log(chances + 1e-9) / 2, chances[0], len(chances) / 16
    spread += best is not ranking.candidates[0], *_branch_signals(best), *coverage_signals(best)
    spread.append(
        float(chances @ [other.source is best.source and _is_untold_sign(other) for other in ranking.candidates])
    )
    spread.append(sum(other.ruled_out for other in ranking.pool[:3]) / 3)
    unknown = (signal for split in splits for signal in _split_signals(split, ranking))
    return np.array([*ranking.signals[0], *spread, *unknown], np.float32)


def _is_untold_sign(other: Candidate) -> bool:
    """A reason to get help that nobody told of is no rival to general advice. It goes with it as a caution."""
    told = (other.source.examiner.overlap(premise)[0] for premise in other.conditions[-1:])
    return other.path.urgency > 0 and other.status != "met" and not any(told)


def _branch_signals(best: Candidate) -> Iterator[float]:
    """How far typed tests, rather than the ranker, vouch for the branch."""
    question = best.source.question
    typed = [verdict.status for choice, verdict in best.choices if choice.dimension in (MEDICINE, *EXCLUSIVE)]
    tested = [best.verdict(premise).status for premise in best.open_conditions]
    is_settled = "met" in (*typed, *tested) and set(tested) <= {"met"}
    is_wanted = best.gives_dose and question.aspect == "dose"
    doses = {best.source.compiled.paths[row].passage for row in np.flatnonzero(best.source.index.acts == "dose")}
    yield from (min(typed.count("met"), 3) / 2, min(tested.count("met"), 3) / 2, "unknown" in tested, is_settled)
    yield from (best.gives_dose, is_wanted, is_wanted and is_settled, best.is_cell and is_settled)
    yield is_wanted and best.source.is_named and len(doses) == 1
    is_general = not (best.conditions or best.path.urgency or best.source.is_medicine)
    yield from (is_general, is_general and not any(terms(ask.words) for ask in question.case.asks))
    is_counted = best.path.needs > 1
    yield from (
        is_counted,
        is_counted and any(each.verdict(each.conditions[-1]).is_decided for each in best.siblings()),
    )
    sections = SECTIONS.get(question.aspect, ())
    is_lacking = bool(sections) and not np.isin(best.source.index.purposes, sections).any()
    yield from (best.path.purpose in sections, is_lacking, is_lacking and best.source.is_medicine)


def _split_signals(split: Split | None, ranking: Ranking) -> Iterator[float]:
    measure = split.unknown.measure if split else None
    rivals = {other.row for other in split.unknown.rivals} if split else set()
    yield from (measure == each for each in ASKED_OFTEN)
    yield from (bool(split), bool(split and split.unknown.tested), min(len(rivals), 3) / 3)
    yield split.weight / 3 if split else 0
    yield bool(split and measure in split.candidate.source.question.unmeasured)
    chances = [p for other, p in zip(ranking.candidates, ranking.chances, strict=True) if other.row in rivals]
    yield from (2 * sum(chances), max(chances, default=0) / ranking.chances[0])
    depth = split.unknown.depth if split else None
    label = split.candidate.path.premises[depth] if split and depth is not None else None
    yield from (bool(label and label.origin == origin) for origin in get_args(Origin))
    yield bool(label and label.relation == "condition")
    yield bool(split and split.candidate.gives_dose)
    yield bool(split and split.candidate is ranking.candidates[0])
    own = split.candidate.source.index.own if split else None
    yield max(own[row] @ own[split.candidate.row] for row in rivals) if split and own is not None and rivals else 0
