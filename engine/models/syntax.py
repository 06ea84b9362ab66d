"""spaCy's small English pipeline: tokens, tags, lemmas and dependencies."""

import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from engine.models.conda import install

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_sm"
UNUSED = ("ner", "senter")


@cache
def load_pipeline(folder: Path) -> "Language":
    """Load the installed model, or else the copy in `folder`, which is fetched on first use."""
    _import_thinc_without_torch()
    import spacy

    if find_spec(MODEL):
        return spacy.load(MODEL, exclude=UNUSED)
    prefix = install(f"spacy-model-{MODEL}", folder, dependencies=False)
    return spacy.load(next(prefix.glob(f"site-packages/{MODEL}/{MODEL}-*")), exclude=UNUSED)


def _import_thinc_without_torch() -> None:
    """Thinc imports torch whenever it can, which costs seconds and is of no use to this pipeline."""
    if "torch" in sys.modules:
        return
    sys.modules["torch"] = None  # type: ignore[assignment]  # Makes `import torch` raise ImportError.
    try:
        import thinc.compat  # noqa: F401
    finally:
        del sys.modules["torch"]
