"""How fast a library opens, builds its indexes, scores documents and answers lattice queries.

python -m benchmarks.lattice HOME
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from engine.language.terms import terms
from engine.lattice.attributes import concepts_in, subjects_of
from engine.library.draft import Draft
from engine.library.folder import Folder
from engine.library.library import open_library
from engine.settings import load_settings

QUERIES = 200


def milliseconds(work: Callable[[Any], object], inputs: Iterable[Any]) -> dict[str, float]:
    """Processor time, which other work on the machine disturbs less than the clock."""
    times = []
    for each in inputs:
        started = time.process_time()
        work(each)
        times.append(1000 * (time.process_time() - started))
    return {f"p{rank}_ms": round(float(np.percentile(times, rank)), 2) for rank in (50, 95, 100)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path, help="a home folder with a library")
    settings = load_settings(parser.parse_args().home)
    library, chance = open_library(settings), random.Random(0)
    snapshot = Folder.of(settings).current()
    if library.is_sample or not library.entries or snapshot is None:
        raise SystemExit("That library has no compiled documents.")
    context = library.lattice.context
    trees = chance.choices(range(len(context.attributes_of)), k=QUERIES)
    # Concepts as questions meet them: those of one or two attributes of some tree.
    intents = [context.attributes_of[tree].tolist() for tree in trees]
    concepts = [context.concept(chance.choices(intent, k=chance.randint(1, 2))) for intent in intents if intent]
    documents = [library.compiled(entry.id) for entry in chance.choices(library.entries, k=40)]
    paths = [(each, chance.choice(each.paths)) for each in documents * (QUERIES // 40) if each.paths]
    questions = [(each, path, terms(f"{each.document.title} {path.decision.text}")[:12]) for each, path in paths]
    cases = [(path, subjects_of(each.document), concepts_in(path.decision.text)) for each, path in paths]

    def rebuild(_: object) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            Draft(Folder.of(settings), Path(scratch), snapshot.path).finish()

    size = {"trees": len(context.attributes_of), "crosses": len(context.attributes_of.members)}
    print(json.dumps({"documents": len(library.entries), **size}))
    measures: dict[str, tuple[Callable[[Any], object], Iterable[Any]]] = {
        "build the indexes and the context": (rebuild, range(1)),
        "open": (lambda _: open_library(settings), range(3)),
        "stale": (lambda _: library.stale(), range(QUERIES)),
        "signals": (lambda q: library.signals(q[2], q[0].vectors[0]), questions),
        "linked documents": (lambda c: library.linked_documents(c[0].document, c[0].id, c[1] | c[2], 6), cases),
        "warning documents": (lambda c: library.warning_documents(c[1] | c[2], c[2], 4), cases),
        "upper neighbours": (lambda concept: list(context.upper_neighbours(concept)), concepts),
        "ten largest lower neighbours": (lambda concept: list(islice(context.lower_neighbours(concept), 10)), concepts),
        "all lower neighbours": (lambda concept: list(context.lower_neighbours(concept)), concepts),
        "tree of concepts": (lambda _: library.topics(), range(1)),
    }
    for name, (work, inputs) in measures.items():
        print(json.dumps({"measure": name, **milliseconds(work, inputs)}), flush=True)


if __name__ == "__main__":
    main()
