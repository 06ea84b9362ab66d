"""Load the word lists that are kept as YAML beside the code."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml


def load_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the patterns as whole words, in any case."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)
