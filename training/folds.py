"""Which cases are kept aside, so that what is fitted on them holds for documents unlike those that were learned."""

import zlib

from engine.answering.consultation import Consultation
from engine.concepts.vocabulary import concept
from training.asking import Labelled

FOLDS = 16
ASIDE = (0, 1, 8, 9)  # The finder and the ranking model never see these.
PUBLISHERS_ASIDE = ("guidelines/", "notes/")  # Folders of training documents.


def fold_of(case: Labelled, consultation: Consultation) -> int:
    """Labels share their class's wording, so a whole class of medicines goes in one fold."""
    document = case.get("document")
    if not document or "also" in case:
        subject = str(case["id"]).rpartition("-")[0]
        return _hashed(case["id"] if subject.endswith(("offtopic", "uncovered")) else subject) % FOLDS
    if case.get("file", "").startswith(PUBLISHERS_ASIDE):
        return ASIDE[_hashed(document.partition("-")[0]) % len(ASIDE)]
    medicines = sorted(consultation.names.medicines[consultation.library.position(document)])
    classes = (upper for name in medicines[:1] for upper, steps in concept(name).above.items() if steps == 1)
    return _hashed(next(classes, None) or next(iter(medicines), document)) % FOLDS


def _hashed(text: str) -> int:
    return zlib.crc32(text.encode())
