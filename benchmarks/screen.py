"""How often the screen raises each notice, and how long it takes. Only conversations need a library.

python -m benchmarks.screen [--mistakes] CASES...
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from engine.case import model
from engine.case.reading import read_message
from engine.evaluation.cases import Case, read_cases
from engine.library.library import open_library
from engine.models.models import Models
from engine.names.names import Names
from engine.screen.classifier import CLASSES
from engine.screen.screen import Screen
from engine.screen.turns import starts_afresh
from engine.screen.watch import Reports, Screened, Watch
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


class Listener:
    """Follows a conversation as the engine does, without answering."""

    def __init__(self, models: Models) -> None:
        self._models, self.screen = models, Screen(models)

    @cached_property
    def _names(self) -> Names:
        return Names(open_library(load_settings()), self._models)

    def follow(self, turns: Sequence[str], *, by_clinician: bool = False) -> Iterator[Screened]:
        case, reports = model.Case(), Reports()
        for text in turns:
            if starts_afresh(text):
                case, reports = model.Case(), ()
            case = read_message(case, text, self._names, self._models, by_clinician=by_clinician)
            screened = Watch(self.screen).read(reports, text, case, by_clinician=by_clinician)
            reports = screened.reports
            yield screened

    def notices(self, turns: Sequence[str], *, by_clinician: bool = False) -> list[str | None]:
        """After each message."""
        notices = list[str | None]()
        for screened in self.follow(turns, by_clinician=by_clinician):
            urgency = screened.alarm.urgency if screened.alarm else None
            notices.append("crisis" if "crisis" in notices else urgency)
        return notices

    def last_notice(self, case: Case) -> str | None:
        if len(case.turns) == 1:
            return self.screen.check(case.turns[0])
        return self.notices(case.turns, by_clinician=case.role == "clinician")[-1]


def measure(notice_of: Callable[[Case], str | None], file: Path, *, show_mistakes: bool) -> dict[str, object]:
    notices: dict[str, Counter[str]] = defaultdict(Counter)
    times = []
    for case in read_cases([file]):
        started = time.process_time()
        notice = notice_of(case)
        times.append(1000 * (time.process_time() - started))
        group, expected = expectation(case)
        notices[group][notice or "none"] += 1
        if show_mistakes and notice != expected:
            print(f"expected {expected}, got {notice}: {' / '.join(case.turns)!r}")
    return {"cases": file.name, **notices, "median_cpu_ms": round(float(np.median(times)), 1)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--mistakes", action="store_true", help="print each message that got another notice")
    arguments = parser.parse_args()
    listener = Listener(Models(load_settings().models.folder, threads=1))
    for file in arguments.cases:
        print(json.dumps(measure(listener.last_notice, file, show_mistakes=arguments.mistakes)))


if __name__ == "__main__":
    main()
