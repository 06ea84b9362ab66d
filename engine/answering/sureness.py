"""Whether the best path is sure enough to be shown. Declining is better than a wrong answer."""

import numpy as np

from engine.answering.candidates import Candidate
from engine.answering.ranking import Ranking
from engine.language.terms import terms
from engine.question.cues import ASPECTS

# Shares of the least confidence, for answers with less to go wrong.
PLAIN_RECORD, MEDICINE_RECORD, ONLY_SECTION, MET_BRANCH = 0.24, 0.57, 0.4, 0.7
UNRIVALLED = 0.95
ASKING = frozenset(terms("much many own"))  # These shape a question, and name nothing in a document.


def is_sure(ranking: Ranking, min_confidence: float) -> bool:
    return not _misses_the_point(ranking.candidates[0]) and ranking.confidence >= min_confidence * _share(ranking)


def _share(ranking: Ranking) -> float:
    best = ranking.candidates[0]
    source = best.source
    if not any(passage.headings for passage in source.compiled.passages) and not best.path.urgency:
        return MEDICINE_RECORD if source.is_medicine else PLAIN_RECORD  # It has no sections to mistake.
    pairs = zip(ranking.candidates, ranking.chances, strict=True)
    together = sum(
        chance for other, chance in pairs if other.source is source and other.path.passage == best.path.passage
    )
    is_plain = is_what_was_asked(best) and not best.gives_dose and best.path.choice < 0
    if _is_the_only_dose(best) or (is_plain and together >= UNRIVALLED):
        return ONLY_SECTION
    rivals = zip(ranking.candidates[1:], ranking.chances[1:], strict=True)
    contested = sum(chance for other, chance in rivals if all(v.status != "not_met" for _, v in other.verdicts))
    return MET_BRANCH if source.is_named and _is_met(best) and contested <= 1 - UNRIVALLED else 1.0


def _is_met(best: Candidate) -> bool:
    return bool(best.verdicts) and all(verdict.status == "met" for _, verdict in best.verdicts)


def _is_the_only_dose(best: Candidate) -> bool:
    """The document doses in one passage alone, and any choice within it is settled by the person's values."""
    paths, rows = best.source.compiled.paths, np.flatnonzero(best.source.index.acts == "dose")
    is_alone = {paths[row].passage for row in rows} == {best.path.passage}
    return best.gives_dose and is_alone and (len(rows) == 1 or _is_met(best)) and is_what_was_asked(best)


def is_what_was_asked(best: Candidate) -> bool:
    """The question names this document, asks for this kind of section, and brings up little that it lacks."""
    source, question = best.source, best.source.question
    is_covered = sum(not source.index.has(term) for term in question.focus - ASKING) <= 1
    return source.is_named and best.path.purpose in question.intents and is_covered and not _misses_the_point(best)


def _misses_the_point(best: Candidate) -> bool:
    compiled = best.source.compiled
    asked = " ".join(clause.text for clause in best.source.question.clauses if clause.asks)
    said = compiled.passages[best.path.passage].span.of(compiled.document.text)
    return any(aspect.search(asked) and not aspect.search(f"{best.described} {said}") for aspect in ASPECTS)
