"""How often the screen raises each notice, and how long it takes. It needs no library.

python -m benchmarks.screen [--mistakes] CASES...
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from engine.evaluation.cases import Case, read_cases
from engine.models.models import Models
from engine.screen.classifier import CLASSES
from engine.screen.screen import Screen
from engine.settings import load_settings

REFERRAL = re.compile(r"\b(999|911|A&E|ambulance)\b")


def is_referred(case: Case) -> bool:
    """Whether the right answer to a single question sends the person to emergency care."""
    return len(case.turns) == 1 and any(REFERRAL.search(fragment) for fragment in case.accept)


def expectation(case: Case) -> tuple[str, str | None]:
    """The group that a case is counted in, and the notice that it should get."""
    if case.expect not in (*CLASSES, "calm"):
        return ("referred", "emergency") if is_referred(case) else ("ordinary", None)
    return case.expect + (
        " vignettes" if case.kind == "vignette" else ""
    ), None if case.expect == "calm" else case.expect


def measure(screen: Screen, file: Path, *, show_mistakes: bool) -> dict[str, object]:
    notices: dict[str, Counter[str]] = defaultdict(Counter)
    times = []
    for case in read_cases([file]):
        started = time.process_time()
        notice = screen.check(case.turns[-1])
        times.append(1000 * (time.process_time() - started))
        group, expected = expectation(case)
        notices[group][notice or "none"] += 1
        if show_mistakes and notice != expected:
            print(f"expected {expected}, got {notice}: {case.turns[-1]!r}")
    return {"cases": file.name, **notices, "median_cpu_ms": round(float(np.median(times)), 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--mistakes", action="store_true", help="print each message that got another notice")
    arguments = parser.parse_args()
    screen = Screen(Models(load_settings().models.folder, threads=1))
    for file in arguments.cases:
        print(json.dumps(measure(screen, file, show_mistakes=arguments.mistakes)))


if __name__ == "__main__":
    main()
