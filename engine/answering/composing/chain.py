"""The decision chain of a reply: each premise with its status, then the decision."""

from engine.answering.composing.quoting import Citations
from engine.answering.finding.candidates import Candidate
from engine.answering.reply import Level, Step
from engine.answering.walking.evidence import evident
from engine.trees.model import Premise
from engine.trees.scores import Item
from engine.trees.verdicts import Verdict

MOST_TOPICS = 2


def chain_of(candidate: Candidate, citations: Citations, level: Level = "passage") -> list[Step]:
    path, compiled = candidate.path, candidate.source.compiled
    topics = [p for p in path.premises if p.origin == "heading" and p.relation == "topic"]
    passed = [premise for premise in topics[:-MOST_TOPICS] if not evident(candidate, premise).is_decided]
    shown = {p.node.text: (p, evident(candidate, p)) for p in path.premises if p not in passed}
    for other in candidate.siblings() if path.needs > 1 else ():
        shown[other.conditions[-1].node.text] = other.conditions[-1], evident(other, other.conditions[-1])
    items = [
        _step(item.premise, verdict, citations.cite(compiled, compiled.paths[item.row], level), item.points)
        for item, verdict in _items(candidate)
    ]
    steps = [
        _step(p, verdict, citations.cite_piece(compiled, path, p.node.span, level), _total(candidate, p))
        for p, verdict in shown.values()
    ]
    passage = citations.cite_piece(compiled, path, path.decision.span, level)
    return [*items, *steps, Step("decision", path.decision.text, passage, modality=path.decision.modality)]


def _items(candidate: Candidate) -> list[tuple[Item, Verdict]]:
    """Those of a score that was added up to reach this branch."""
    examiner = candidate.source.examiner
    tested = {bounds.measure for premise in candidate.conditions for bounds in premise.ranges}
    return [item for score in examiner.totals if score.measure in tested for item in examiner.items(score)]


def _total(candidate: Candidate, premise: Premise) -> float | None:
    """The points of the items that are met, if the premise tests their score."""
    examiner, tested = candidate.source.examiner, {bounds.measure for bounds in premise.ranges}
    items = [each for score in examiner.totals if score.measure in tested for each in examiner.items(score)]
    return sum(item.points for item, verdict in items if verdict.status == "met") if items else None


def _step(premise: Premise, verdict: Verdict, passage: int, points: float | None) -> Step:
    # "Check if your baby has reflux" is a title, though it holds an age that the person has given.
    is_title = premise.origin == "heading" and verdict.fact and not verdict.missing
    if (premise.relation != "condition" or is_title) and not verdict.is_decided:
        relation = "topic" if is_title else premise.relation
        return Step("premise", premise.node.text, passage, relation, modality=premise.node.modality)
    fact = verdict.fact if verdict.is_decided else None
    points = points if verdict.status == "met" else None
    return Step("premise", premise.node.text, passage, "condition", verdict.status, fact, points=points)
