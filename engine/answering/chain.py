"""The decision chain of a reply: each premise with its status, then the decision."""

from engine.answering.candidates import Candidate
from engine.answering.entailment import Examiner
from engine.answering.quoting import Citations
from engine.answering.reply import Level, Step
from engine.trees.model import Premise

MOST_TOPICS = 2
MOST_TESTED = 3  # Worded premises beyond the innermost few are shown as unknown, to bound the model's time.


def chain_of(candidate: Candidate, examiner: Examiner, citations: Citations, level: Level = "passage") -> list[Step]:
    path, compiled = candidate.path, candidate.source.compiled
    topics = [premise for premise in path.premises if premise.origin == "heading" and premise.relation == "topic"]
    shown = {
        premise.node.text: (candidate, premise) for premise in path.premises if premise not in topics[:-MOST_TOPICS]
    }
    if path.needs > 1:
        shown |= {other.conditions[-1].node.text: (other, other.conditions[-1]) for other in candidate.siblings()}
    tested = candidate.conditions[-MOST_TESTED:]

    def step(owner: Candidate, premise: Premise) -> Step:
        passage = citations.cite_piece(compiled, path, premise.node.span, level)
        if premise.relation != "condition":
            return Step("premise", premise.node.text, passage, premise.relation, modality=premise.node.modality)
        if owner is candidate and premise not in tested and not premise.ranges:
            return Step("premise", premise.node.text, passage, premise.relation, "unknown")
        verdict = examiner.verdict(owner, premise)
        fact = verdict.fact if verdict.status != "unknown" else None
        return Step("premise", premise.node.text, passage, premise.relation, verdict.status, fact)

    passage = citations.cite_piece(compiled, path, path.decision.span, level)
    steps = [step(owner, premise) for owner, premise in shown.values()]
    return [*steps, Step("decision", path.decision.text, passage, modality=path.decision.modality)]
