"""Round out an answer with the runner-up, where that says more on the same matter and is no rival branch."""

from dataclasses import replace

from engine.answering.branching import Walker
from engine.answering.candidates import Candidate
from engine.answering.quoting import answer_of
from engine.answering.ranking import Ranking
from engine.trees.model import Path

LIKELY = 0.12  # The runner-up's chance of being the right path.
MOST_WORDS = 75
NEAR = 1  # Passages apart, so that one citation holds both.


def companion_of(best: Candidate, ranking: Ranking, walker: Walker) -> Candidate | None:
    pairs = zip(ranking.candidates[:3], ranking.chances, strict=False)
    likely = (
        other for other, chance in pairs if chance >= LIKELY and other.source is best.source and other.row != best.row
    )
    return next((other for other in likely if _goes_with(best, other) and _holds(other, best, walker)), None)


def _holds(other: Candidate, best: Candidate, walker: Walker) -> bool:
    """Beside a branch with a condition of its own, one with another condition must be met too."""
    status = walker.status(other)
    differs = best.conditions and not set(other.conditions) <= set(best.conditions)
    return status == "met" or (status == "unknown" and not differs)


def _goes_with(best: Candidate, other: Candidate) -> bool:
    said = answer_of(best.source.compiled, best.path)
    is_new = other.last_piece not in said
    is_rival = (
        (other.gives_dose and best.gives_dose)
        or ((other.gives_dose or best.gives_dose) and best.path.purpose != other.path.purpose)
        or (other.path.choice == best.path.choice >= 0 and not best.path.urgency)
        or other.path.urgency != best.path.urgency
        or _scope(other) != _scope(best)
        or any(premise.origin in ("row", "column") for premise in (*best.path.premises, *other.path.premises))
    )
    is_near = abs(other.path.passage - best.path.passage) <= NEAR
    return is_new and is_near and not is_rival and len(f"{said} {other.words}".split()) <= MOST_WORDS


def _scope(candidate: Candidate) -> set[str]:
    """Whom its section is for."""
    return {premise.node.text for premise in candidate.conditions if premise.origin == "heading"}


def with_companion(best: Candidate, companion: Candidate | None) -> Path:
    return replace(best.path, context=(*best.path.context, *companion.path.quote)) if companion else best.path
