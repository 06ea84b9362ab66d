"""`ask --explain`: the case, the trees that were found, and the verdict on each premise."""

from collections.abc import Iterator

from rich.tree import Tree

from bot import wording
from bot.cli.rendering import plain
from engine.answering.finding.candidates import Candidate
from engine.case.model import Case
from engine.conversation.trace import Trace
from engine.library.library import Library

MOST_RULED_OUT = 4
LOOKED_AT = 16


def render_trace(trace: Trace, library: Library) -> Iterator[Tree]:
    yield _case(trace.question.case)
    documents = Tree(plain("Documents", "bold"))
    for source in trace.sources:
        documents.add(plain(f"{source.compiled.document.title} ({source.score:.2f})"))
    yield documents
    found, trees = Tree(plain("Trees found", "bold")), dict[str, Tree]()
    ranking = trace.ranking
    ranked = [(each, f"{chance:.0%}") for each, chance in zip(ranking.candidates, ranking.chances, strict=True)]
    ruled_out = [(each, "ruled out") for each in ranking.pool[:LOOKED_AT] if each.is_denied][:MOST_RULED_OUT]
    for candidate, standing in (*ranked, *ruled_out):
        tree = library.tree_of(candidate.path.document, candidate.path.id)
        name = tree.name if tree else candidate.source.compiled.document.title
        if name not in trees:
            trees[name] = found.add(plain(name, "cyan"))
        branch = trees[name].add(plain(f"{standing}  {candidate.words}"))
        for line in _verdicts(candidate):
            branch.add(plain(line, "dim"))
    yield found


def _case(case: Case) -> Tree:
    shown = Tree(plain("Case", "bold"))
    for ask in case.asks:
        subjects = ", ".join(subject.concept or subject.words for subject in ask.subjects) or "no subject"
        shown.add(plain(f"asks about {ask.aspect.replace('_', ' ')} ({subjects}): {ask.words}"))
    for person in case.people:
        facts = shown.add(plain(person.relation + " (asked about)" * (person.relation == case.about)))
        for fact in (fact for fact in person.facts if not fact.is_story):
            facts.add(plain(f"{fact.concept or 'told'}, {fact.status}, weight {fact.weight:g}: {fact.words}"))
    return shown


def _verdicts(candidate: Candidate) -> Iterator[str]:
    tested = [(premise.node.text, candidate.verdict(premise)) for premise in candidate.conditions]
    typed = [
        (f"{choice.dimension}: {', '.join(sorted(choice.values))}", verdict) for choice, verdict in candidate.choices
    ]
    for test, verdict in (*tested, *(typed if candidate.is_acted_on else ())):
        yield f"{wording.MARKS[verdict.status]} {test}" + (f" ({verdict.fact})" if verdict.is_decided else "")
