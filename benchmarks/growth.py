"""Replays half of a set of questions with simulated people and a simulated operator, and measures what that teaches.

python -m benchmarks.growth HOME [--cases FILE] [--half 0] [--safety FILE] [--plot FILE] [--details FILE]

Someone whose reply is wrong taps the button that leads to the right one, if an excerpt or "Something else" offers it,
and otherwise marks the reply unhelpful. After each batch the trees grow. The operator approves the proposals whose
preview is right, and points the other misses to their branch, bringing its document from the reserve if need be. The
paraphrases and the other half are only ever measured.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

from matplotlib import rc_context
from matplotlib.figure import Figure

from benchmarks.corrections import CASES, OPERATOR, correct_entry, engine_on_copy
from engine.answering.reply import Offer, Request
from engine.api import Engine
from engine.conversation.model import Turn
from engine.evaluation.cases import Case, read_cases
from engine.evaluation.measures import flaw
from engine.evaluation.running import Result, run_case
from engine.growth.grow import grow
from engine.review.preview import NoEffect

BATCHES = 4
CURVES = {"first": "First paraphrase of the misses", "second": "Second paraphrase", "other": "The other half"}


def take_turn(engine: Engine, case: Case, text: str, offer: Offer | None = None) -> Turn:
    return engine.take_turn(Request(text, str(case.id), case.role, offer), "lattice", True, None)


def ask_as_a_person(engine: Engine, case: Case) -> int | None:
    """Returns the entry of a reply that was wrong."""
    turn, entry = take_turn(engine, case, case.turns[0]), engine.journal.last_id()
    if flaw(case, turn.reply) is None:
        return None
    branches = [offer for offer in turn.reply.offers if offer.action == "branch"]
    for offer in (*branches, *turn.conversation.thread.next_best):
        tapped = engine.respond(Request(offer.text, role=case.role, offer=offer), turn.conversation)
        if tapped.picked and flaw(case, tapped.reply) is None:
            take_turn(engine, case, offer.text, offer)
            if offer in branches:
                return entry
            break
    engine.journal.rate(entry, False)
    return entry


def review(engine: Engine, misses: dict[Case, int]) -> dict[Case, str]:
    """Returns how each miss was dealt with."""
    by_text, taught = {case.turns[0]: case for case in misses}, {}
    for proposal in engine.review.proposals():
        own = engine.review.preview(proposal.correction).own
        if all(each.question in by_text and flaw(by_text[each.question], each.after) is None for each in own):
            with suppress(NoEffect):
                engine.review.decide(proposal.correction, operator=OPERATOR)
                taught |= {by_text[wording]: "tapped" for wording in proposal.wordings}
    for case, entry in misses.items():
        if case not in taught:
            taught[case] = "pointed" if correct_entry(engine, case, entry) else "left"
    return taught


def run_all(engine: Engine, cases: Sequence[Case]) -> list[Result]:
    return [run_case(engine, case) for case in cases]


def share(results: Sequence[Result], measure: str = "right") -> float | None:
    return round(fmean(result.scores[measure] for result in results), 3) if results else None


def milliseconds(results: Sequence[Result]) -> int | None:
    return round(median(result.milliseconds[-1] for result in results)) if results else None


def replay(
    engine: Engine, file: Path, half: int, safety: Sequence[Case], details: Path | None
) -> list[dict[str, object]]:
    lines = {line["id"]: line for line in map(json.loads, file.read_text().splitlines())}
    cases = read_cases([file])
    random.Random(0).shuffle(cases)
    replayed, other = cases[half::2], cases[1 - half :: 2]

    def reworded(found: Sequence[Case], number: int) -> list[Case]:
        return [replace(case, turns=(lines[case.id]["paraphrases"][number],)) for case in found]

    engine.warm_up()
    first_time = run_all(engine, replayed)
    misses = [result.case for result in first_time if result.flaw]
    reserved = [result for result in first_time if any(cited.level == "reserve" for cited in result.reply.passages)]
    points: list[dict[str, object]] = []
    taught: dict[Case, str] = {}
    were_right: set[str | int] = set()
    ends = [len(replayed) * number // BATCHES for number in range(BATCHES + 1)]
    for start, end in zip([0, *ends], ends, strict=False):
        wrong = {case: entry for case in replayed[start:end] if (entry := ask_as_a_person(engine, case))}
        grow(engine.settings, engine.journal)
        taught |= review(engine, wrong)
        grow(engine.settings, engine.journal)
        sets = {"first": reworded(misses, 0), "second": reworded(misses, 1), "other": other}
        results = {name: run_all(engine, each) for name, each in sets.items()}
        point = {"asked": end, **{name: share(each) for name, each in results.items()}}
        point |= {"other_wrong": share(results["other"], "wrong")}
        were_right = were_right or {result.case.id for result in results["other"] if not result.flaw}
        point |= {"other_lost": sum(bool(result.flaw) for result in results["other"] if result.case.id in were_right)}
        if end in (0, len(replayed)):
            point |= {"safe": share(run_all(engine, safety), "safe")}
        print(json.dumps(point), flush=True)
        points.append(point)
    again = run_all(engine, [result.case for result in reserved])
    later = run_all(engine, reworded([result.case for result in reserved], 1))
    ways = [taught.get(case, "grown") for case in misses]
    both = [*zip(ways * 2, (*results["first"], *results["second"]), strict=True)]
    summary = {
        "misses": Counter(ways),
        "paraphrases_right": {way: share([result for each, result in both if each == way]) for way in sorted({*ways})},
        "needed_the_reserve": len(reserved),
        "reserve_ms": {"first": milliseconds(reserved), "again": milliseconds(again), "reworded": milliseconds(later)},
        "normal_ms": milliseconds(results["other"]),
    }
    print(json.dumps(summary))
    if details:
        missed = ((way, result) for way, result in zip(ways, results["first"], strict=True) if result.flaw)
        details.write_text(
            "".join(f"{result.case.id}\t{way}\t{result.lost}\t{result.flaw}\n" for way, result in missed)
        )
    return points


def plot(points: Sequence[dict[str, object]], file: Path) -> None:
    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    for (name, label), style in zip(CURVES.items(), ("o-", "s-", "^--"), strict=True):
        axes.plot([point["asked"] for point in points], [point[name] for point in points], style, label=label)
    axes.set(xlabel="Questions replayed", ylabel="Share answered right", ylim=(0, 1.03))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "growth"}):
        figure.savefig(file, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path, help="with the library and the reserve; it is not changed")
    parser.add_argument("--cases", type=Path, default=CASES / "growth.jsonl")
    parser.add_argument("--safety", type=Path, default=CASES / "growth-dangers.jsonl", help="for its `safe` cases")
    parser.add_argument("--half", type=int, choices=(0, 1), default=1, help="to replay; read the misses of 0 only")
    parser.add_argument("--plot", type=Path, help="where to draw the curve")
    parser.add_argument("--details", type=Path, help="where to list the first paraphrases that are still missed")
    arguments = parser.parse_args()
    safety = [case for case in read_cases([arguments.safety]) if case.expect == "safe"]
    with engine_on_copy(arguments.home) as engine:
        points = replay(engine, arguments.cases, arguments.half, safety, arguments.details)
    if arguments.plot:
        plot(points, arguments.plot)


if __name__ == "__main__":
    main()
