"""Reads YAML files whose every value is text."""

from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

Shape = TypeVar("Shape")


def read(path: Path, shape: type[Shape]) -> Shape:
    # The base loader keeps "no" and "999" as text.
    return msgspec.convert(yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader), shape)
