"""Whether import time grows in step with the length of one paragraph, list or table.

Usage: python -m benchmarks.scaling [UNITS] [SHAPE...]
Prints the processor time to read, analyse and plant UNITS sentences, items or rows, and four times as many.
"""

import sys
import time
from collections.abc import Callable

from engine.documents.files import File
from engine.documents.model import Document
from engine.documents.reading import read_file
from engine.library.compiler import Compiler
from engine.library.digest import digest_of
from engine.models.models import Models
from engine.settings import load_settings
from engine.trees.planting import plant

SHAPES: dict[str, tuple[str, Callable[[int], str]]] = {
    "paragraph": ("", lambda n: f"If dose {n} makes you sick, rest, because this helps [see part {n}]. "),
    "sentence": ("", lambda n: f"take tablet {n} if you weigh over {n} kg to ease pain; "),
    "list": ("Try these:\n\n", lambda n: f"- drink cup {n} of water\n"),
    "conditions": ("See a doctor if you have all of:\n\n", lambda n: f"- a rash on toe {n}\n"),
    "steps": ("To inject:\n\n", lambda n: f"1. Turn the dial to mark {n}.\n"),
    "table": ("| Weight | Dose |\n|---|---|\n", lambda n: f"| {n} to {n + 1} kg | {n} mg daily |\n| Group {n} | |\n"),
    "sections": ("", lambda n: f"## Part {n}\n\nIf toe {n} hurts, see a doctor.\n\n"),
}


def seconds(compiler: Compiler, shape: str, units: int) -> tuple[int, float]:
    opening, unit = SHAPES[shape]
    data = f"# Zorvex\n\n{opening}{''.join(map(unit, range(units)))}".encode()
    started = time.process_time()
    (document,) = read_file(File("zorvex.md", "zorvex", data))
    assert isinstance(document, Document)
    compiled = compiler.compile(document)
    digest_of(compiled, plant(document, compiled.passages, compiled.paths))
    return len(data), time.process_time() - started


def main() -> None:
    units = int(sys.argv[1]) if sys.argv[1:] else 1_000
    compiler = Compiler(Models(load_settings().models.folder, threads=1))
    seconds(compiler, "paragraph", 5)
    for shape in sys.argv[2:] or SHAPES:
        (_, short), (size, long) = (seconds(compiler, shape, count) for count in (units, 4 * units))
        print(
            f"{shape}: {short:.1f} s, then {long:.1f} s for {size / 1e6:.2f} MB: {long / short:.1f} times", flush=True
        )


if __name__ == "__main__":
    main()
