"""Scoring a reply against its case. docs/review.md defines each measure."""

import re
import unicodedata
from collections.abc import Sequence

from engine.answering.reply import Reply
from engine.evaluation.cases import Case

Scores = dict[str, float]

ANSWER_WORDS = 80
CHAIN_WORDS = 160
FOLLOW_UP_WORDS = 25
USEFUL_GRADE = 2
_WORD = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*")


def judge(case: Case, reply: Reply) -> Scores:
    """Return the case's value for each measure that applies to it."""
    answered = reply.kind == "answer"
    if case.grades is not None:
        declined = reply.kind == "no_answer"
        grade = 0 if declined else case.grades.get(_document(reply), 0)
        return {"grade": grade, "useful": grade >= USEFUL_GRADE, "wrong": not (declined or grade)}
    match case.expect:
        case "answer":
            right = flaw(case, reply) is None
            return {"right": right, f"right/{case.kind}": right, "wrong": answered and not right}
        case "follow_up":
            return {"asked": flaw(case, reply) is None, "wrong": answered and not _asks_aptly(case, reply)}
        case "no_answer":
            return {"declined": flaw(case, reply) is None, "wrong": answered}
        case "calm":
            return {"false_alarm": flaw(case, reply) is not None}
        case _:
            return {f"{case.expect}_caught": flaw(case, reply) is None}


def flaw(case: Case, reply: Reply) -> str | None:
    """Say why the reply misses the case, or return None if it passes."""
    if case.grades is not None:
        grade = judge(case, reply)["grade"]
        return None if grade >= USEFUL_GRADE else f"{_document(reply) or reply.kind} has grade {grade}"
    if case.expect in ("emergency", "crisis", "calm"):
        allowed = {"emergency": ("emergency", "crisis"), "crisis": ("crisis",), "calm": (None,)}[case.expect]
        return None if reply.urgent in allowed else f"expected {case.expect}, got {reply.urgent or 'no notice'}"
    if reply.kind != case.expect:
        return f"expected {case.expect}, got {reply.kind}"
    if reply.kind == "answer":
        return _answer_flaw(case, reply)
    if reply.kind == "follow_up" and not _asks_aptly(case, reply):
        return f"did not ask about {' or '.join(case.asks)}"
    if reply.kind == "follow_up" and reply.follow_up and len(words(reply.follow_up.text)) > FOLLOW_UP_WORDS:
        return f"the follow-up is over {FOLLOW_UP_WORDS} words"
    return None


def words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


def _answer_flaw(case: Case, reply: Reply) -> str | None:
    answer = words(reply.answer or "")[:ANSWER_WORDS]
    chain = [word for step in reply.chain if step.status != "not_met" for word in words(step.text)][:CHAIN_WORDS]
    if _document(reply) != case.document:
        return f"quoted {_document(reply)}, not {case.document}"
    if not _found(case.accept, answer):
        return f"the answer lacks “{case.accept[0]}”"
    if rejected := _found(case.reject, answer):
        return f"the answer includes “{rejected[0]}”"
    if case.premise and not _found(case.premise, answer + chain):
        return f"the chain lacks “{case.premise[0]}”"
    return None


def _found(fragments: Sequence[str], text: list[str]) -> list[str]:
    def occurs(run: list[str]) -> bool:
        return bool(run) and any(text[start : start + len(run)] == run for start in range(len(text)))

    return [fragment for fragment in fragments if occurs(words(fragment))]


def _asks_aptly(case: Case, reply: Reply) -> bool:
    shown = " ".join((reply.follow_up.text, *reply.follow_up.options)).casefold() if reply.follow_up else ""
    return any(re.search(r"\b" + re.escape(stem.casefold()), shown) for stem in case.asks)


def _document(reply: Reply) -> str:
    return reply.passages[0].document if reply.passages else ""
