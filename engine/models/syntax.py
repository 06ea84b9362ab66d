"""spaCy's small English pipeline: tokens, tags, lemmas and dependencies."""

import re
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from engine.models.conda import install

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_sm"
VERSION = "3.8.0"  # The discourse network reads this version's token vectors.
UNUSED = ("ner", "senter")
NO_WORD = re.compile(r"\S{200}")  # Kept as one token: peeling marks off such a run takes quadratic time.


@cache
def load_pipeline(folder: Path) -> "Language":
    """Load the installed model, or else the copy in `folder`, which is fetched on first use."""
    _import_thinc_without_torch()
    import spacy

    source: str | Path = MODEL
    if not find_spec(MODEL):
        prefix = install(f"spacy-model-{MODEL} =={VERSION}", folder, dependencies=False)
        source = prefix / "site-packages" / MODEL / f"{MODEL}-{VERSION}"
    pipeline = spacy.load(source, exclude=UNUSED)
    pipeline.tokenizer.token_match = NO_WORD.match  # type: ignore[union-attr]
    return pipeline


def _import_thinc_without_torch() -> None:
    """Thinc imports torch whenever it can, which costs seconds and is of no use to this pipeline."""
    if "torch" in sys.modules:
        return
    sys.modules["torch"] = None  # type: ignore[assignment]  # Makes `import torch` raise ImportError.
    try:
        import thinc.compat  # noqa: F401
    finally:
        del sys.modules["torch"]
