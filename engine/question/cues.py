"""The cue words of cues.yaml, compiled."""

import re
from pathlib import Path

from engine.language.vocabulary import any_of, load_yaml

_CUES = load_yaml(Path(__file__).with_name("cues.yaml"))
MENTIONS = {measure: any_of(patterns) for measure, patterns in _CUES.pop("mentions").items()}
SOUGHT = {measure: any_of(patterns) for measure, patterns in _CUES.pop("sought").items()}
SECTIONS: dict[str, list[str]] = _CUES.pop("sections")
LEAST_AGES: dict[str, int] = _CUES.pop("least_ages")
CUES = {name: any_of(patterns) for name, patterns in _CUES.items()}


def plain(text: str) -> str:
    """Text as the cues expect it."""
    return re.sub("['’]", "", text).strip()
