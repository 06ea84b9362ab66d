"""Whether a title says what a document is about."""

import re
from pathlib import Path

import yaml

_SAYS_NOTHING = frozenset(yaml.safe_load(Path(__file__).with_name("titles.yaml").read_bytes()))


def names_a_subject(title: str) -> bool:
    """False of "39", "Untitled 2" and "Package leaflet: Information for the user"."""
    words = re.findall(r"[^\W\d_]{2,}", title.lower())
    return any(word not in _SAYS_NOTHING for word in words)
