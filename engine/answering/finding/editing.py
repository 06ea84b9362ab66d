"""A document's trees as they stand after the edits: without retired lines, with whole passages, and with grafts."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.answering.finding.candidates import Candidate
from engine.answering.finding.sources import Source
from engine.corrections.model import Corrections
from engine.documents.model import Span
from engine.library.compiled import Compiled
from engine.library.paths import PathIndex, index_of
from engine.trees.cells import is_cell
from engine.trees.mining.mined_path import within
from engine.trees.model import Path


@dataclass(frozen=True, eq=False, kw_only=True)
class _Edited(Source):
    original: Compiled  # An edit changes only what is shown beside a path, so the index stays.
    only: frozenset[str] | None

    @cached_property
    def index(self) -> PathIndex:
        return index_of(self.original)

    @cached_property
    def answering(self) -> NDArray[np.bool_]:
        may_answer = [self.only is None or path.id in self.only for path in self.compiled.paths]
        return np.logical_and(super().answering, may_answer, dtype=np.bool_)


def edited(source: Source, corrections: Corrections, only: frozenset[str] | None = None) -> Source:
    """`only` holds the paths that may answer, of a document that is there for its grafts alone."""
    compiled, is_written = source.compiled, source.compiled.document.id in corrections.passages
    retired = corrections.retired and corrections.retired.intersection(path.id for path in compiled.paths)
    if not (retired or is_written or only):
        return source
    kept = {field.name: getattr(source, field.name) for field in fields(Source)}
    kept["compiled"] = _edited(compiled, retired, is_written and not _doses_only_others(source))
    return _Edited(**kept, original=compiled, only=only)


def suits(line: Candidate) -> bool:
    """Of a written passage. Where the dose is for another age, so is each line that does not say whom it is for."""
    return _is_theirs(line) if _doses_only_others(line.source) else line.status != "not_met"


def _doses_only_others(source: Source) -> bool:
    """The passage's first dose is for another age, and none of the later ones is this person's."""
    doses = [line for row in range(len(source.compiled.paths)) if (line := Candidate(source, row)).gives_dose]
    if not doses or any(map(_is_theirs, doses)):
        return False
    ages = (premise for premise in doses[0].open_conditions if any(each.measure == "age" for each in premise.ranges))
    return any(doses[0].verdict(premise).status == "not_met" for premise in ages)


def _is_theirs(line: Candidate) -> bool:
    return bool(line.conditions) and line.status == "met"


def still_quoting(compiled: Compiled, path: Path, retired: Collection[str]) -> list[Path]:
    """The others that would not be whole without this path's words."""
    own = path.quote[-1]
    others = (other for other in compiled.paths if other.id not in retired and other.quote != path.quote)
    return [
        other
        for other in others
        if any(within(own, span) for span in (*other.quote[:-1], *(other.context if _needs_context(other) else ())))
    ]


@lru_cache(64)
def _edited(compiled: Compiled, retired: frozenset[str], is_whole: bool) -> Compiled:
    gone = [path.quote[-1] for path in compiled.paths if path.id in retired]

    def context(path: Path) -> tuple[Span, ...]:
        if is_whole and not gone:
            blocks = [b.span for b in compiled.document.blocks if not (b.table and within(path.quote[-1], b.span))]
            # With the pieces too, so that what is said in the answer is known not to be needed as a caution.
            pieces = (span for other in compiled.paths for span in other.quote)
            return tuple(dict.fromkeys((*blocks, *(span for span in pieces if any(within(span, b) for b in blocks)))))
        if _needs_context(path):
            return path.context
        return tuple(span for span in path.context if not any(span.overlaps(other) for other in gone))

    return replace(compiled, paths=tuple(replace(path, context=context(path)) for path in compiled.paths))


def _needs_context(path: Path) -> bool:
    """It is the rest of a procedure or a rule, or a table's notes."""
    return is_cell(path) or path.needs > 1 or any(within(path.quote[-1], span) for span in path.context)
