"""What a statement does: forbid, refer, give a dose, warn, or only inform."""

import re
from pathlib import Path as File
from typing import Literal

from engine.language.doses import gives_dose
from engine.language.vocabulary import any_of, load_yaml
from engine.trees.model import Passage, Path

Act = Literal["forbid", "refer", "stop", "dose", "limit", "warn", "inform"]

CUES = {name: any_of(patterns) for name, patterns in load_yaml(File(__file__).with_name("acts.yaml")).items()}
# A piece with one of these says something by itself. One without is a list item that its heading completes.
SAYS_SOMETHING = re.compile(
    r"\b(?:should|must|may|can|will|has been|have been|were|was|see your|call)\b|^(?:take|use|give)\b", re.I
)


def act_of(path: Path, text: str, passage: Passage) -> Act:
    leads = [premise.node.text for premise in path.premises if premise.origin == "lead_in"]
    words = " ".join(dict.fromkeys((*leads, *(span.of(text) for span in path.quote))))
    if not SAYS_SOMETHING.search(words) and not path.urgency and path.purpose == "contraindication":
        return "forbid"
    act = _act(words, path.urgency)
    return "warn" if act == "inform" and CUES["warn"].search(" ".join(passage.headings[-2:])) else act


def _act(words: str, urgency: int) -> Act:
    is_limit = CUES["limit"].search(words)
    if CUES["forbid"].search(words) and not (is_limit and gives_dose(words)):
        return "forbid"
    if urgency:
        return "refer"
    if CUES["stop"].search(words):
        return "stop"
    if is_limit or gives_dose(words):
        return "limit" if is_limit else "dose"
    return "warn" if CUES["warn"].search(words) else "inform"
