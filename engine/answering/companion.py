"""Round out an answer with the runner-up, where that says more on the same matter and is no rival branch."""

from engine.answering.branching import Walker
from engine.answering.candidates import Candidate
from engine.answering.quoting import GAP, answer_of, quote
from engine.answering.ranking import Ranking

LIKELY = 0.12  # The runner-up's chance of being the right path.
MOST_WORDS = 75


def companion_of(best: Candidate, ranking: Ranking, walker: Walker) -> Candidate | None:
    pairs = zip(ranking.candidates[:3], ranking.chances, strict=False)
    likely = (
        other for other, chance in pairs if chance >= LIKELY and other.source is best.source and other.row != best.row
    )
    return next((other for other in likely if _goes_with(best, other) and walker.status(other) != "not_met"), None)


def _goes_with(best: Candidate, other: Candidate) -> bool:
    said = answer_of(best.source.compiled, best.path)
    is_new = other.path.quote[-1].of(best.source.compiled.document.text) not in said
    is_rival = (
        (other.gives_dose and (best.gives_dose or best.path.purpose != other.path.purpose))
        or (other.path.choice == best.path.choice >= 0 and not best.path.urgency)
        or other.path.urgency != best.path.urgency
        or _scope(other) != _scope(best)
        or any(premise.origin in ("row", "column") for premise in (*best.path.premises, *other.path.premises))
    )
    return is_new and not is_rival and len(f"{said} {other.words}".split()) <= MOST_WORDS


def _scope(candidate: Candidate) -> set[str]:
    """Whom its section is for."""
    return {premise.node.text for premise in candidate.conditions if premise.origin == "heading"}


def answer_with(best: Candidate, companion: Candidate | None) -> str:
    compiled = best.source.compiled
    if companion is None:
        return answer_of(compiled, best.path)
    if companion.path.passage == best.path.passage:
        return quote(compiled.document.text, (*best.path.quote, *best.path.context, *companion.path.quote))
    return f"{answer_of(compiled, best.path)}{GAP}{quote(compiled.document.text, companion.path.quote)}"
