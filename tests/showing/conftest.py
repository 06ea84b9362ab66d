from dataclasses import replace

import pytest

from engine.answering.reply import Citation
from engine.documents.reading import read_paths

LABEL = """# Orvadex syrup

## 1 USES

Orvadex eases a cough. (1)

## 2 DOSAGE

### 2.1 Children

| Age | Morning | Evening |
|---|---|---|
| 2 to 5 years | 5 ml | 2.5 ml |
| 6 to 11 years | 5 ml | 5 ml |

Do not give more than 10 ml a day [see Warnings (3)].

### 2.2 Adults

Take 20 ml twice a day. (2.2)

To take it:

1. Shake the bottle.
2. Fill the cup.
3. Rinse the cup.

## 3 WARNINGS

See a doctor if you have:

- a rash
- swelling of:
  - the lips
  - the tongue
- a fever

Orvadex may make you sleepy.
"""


class OneDocument:
    """As much of a library as showing a reply needs."""

    def __init__(self, document):
        self.document = document

    def is_compiled(self, id):
        return id == self.document.id

    def compiled(self, id):
        return self

    def entry(self, id):
        return self.document

    def cite(self, first, last):
        text = self.document.text
        start = text.index(first)
        end = text.index(last, start) + len(last)
        own = self.document
        return Citation(own.id, own.title, "", text[start:end], start, end, source=own.source, date=own.date)


@pytest.fixture
def library(tmp_path):
    (tmp_path / "orvadex.md").write_text(LABEL)
    (document,) = read_paths([tmp_path / "orvadex.md"])
    return OneDocument(replace(document, date="2024-03"))
