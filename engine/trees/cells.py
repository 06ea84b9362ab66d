"""Whether a path or a premise comes from a table."""

from engine.trees.model import Path

IN_TABLE = ("row", "column")  # As a premise's origin.


def is_cell(path: Path) -> bool:
    return any(premise.origin in IN_TABLE for premise in path.premises)
