"""Time and memory of `library add`, for a share of MedQuAD and then for one more leaflet.

python -m benchmarks.importing 0.1 [--home DIR] [--reserve]
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil

CORPORA = Path(__file__).parents[2] / "shared" / "corpora"
SAMPLING_SECONDS = 0.25


def share_of_medquad(fraction: float, folder: Path) -> Path:
    """A seeded sample of its files; a smaller share lies within a larger."""
    with zipfile.ZipFile(CORPORA / "medquad.zip") as whole, zipfile.ZipFile(folder / "medquad.zip", "w") as part:
        names = sorted(name for name in whole.namelist() if name.endswith(".xml"))
        random.Random(0).shuffle(names)
        for name in sorted(names[: round(fraction * len(names))]):
            part.writestr(name, whole.read(name))
    return folder / "medquad.zip"


def measure(home: Path, *arguments: str | Path) -> dict[str, float]:
    """Memory is the peak of the resident sizes of the command and its workers, added together."""
    command = [sys.executable, "-m", "bot.cli.main", "--home", home, "library", "add", *arguments]
    started, cpu, peak = time.perf_counter(), _children_cpu(), 0
    with subprocess.Popen(command, stdout=sys.stderr) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                root = psutil.Process(process.pid)
                peak = max(peak, sum(each.memory_info().rss for each in (root, *root.children(recursive=True))))
            with suppress(subprocess.TimeoutExpired):
                process.wait(SAMPLING_SECONDS)
    if process.returncode:
        raise SystemExit(f"The import ended with status {process.returncode}.")
    return {
        "wall_s": round(time.perf_counter() - started, 1),
        "cpu_s": round(_children_cpu() - cpu, 1),
        "peak_mb": round(peak / 1e6),
        "disk_mb": round(sum(file.stat().st_size for file in (home / "library").rglob("*")) / 1e6),
    }


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fraction", type=float, help="the share of MedQuAD, up to 1")
    parser.add_argument("--home", type=Path, help="keep the library here (default: a temporary folder)")
    parser.add_argument("--reserve", action="store_true", help="put MedQuAD in the reserve")
    parser.add_argument("--leaflet", type=Path, default=CORPORA / "leaflets" / "cough.md", help="the one to add after")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = arguments.home or Path(scratch, "home")
        medquad = share_of_medquad(arguments.fraction, Path(scratch))
        imported = measure(home, medquad, *(["--reserve"] if arguments.reserve else []))
        print(json.dumps({"fraction": arguments.fraction, **imported}), flush=True)
        print(json.dumps({"leaflet": arguments.leaflet.name, **measure(home, arguments.leaflet)}))


if __name__ == "__main__":
    main()
