"""Train the finder, which scores every path from one reading of the question.

Usage: python -m training.finder.train examples HOME CASES.jsonl OUT.pickle [--every N]
       python -m training.finder.train fit EXAMPLES.pickle... [--epochs N]
"""

import argparse
import pickle
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch.nn.functional import normalize, softplus
from torch.nn.utils.rnn import pad_sequence

from engine.answering.finding.search import SHARPNESS, TRAITS, VECTORS, for_dangers, places_of, traits_towards
from engine.answering.finding.sources import Source
from engine.language.terms import terms
from engine.library.paths import PathIndex
from engine.models.catalogue import FINDER
from engine.models.models import DIMENSIONS
from engine.safety.dangers import history_of
from training.adapters import FROZEN, adapt, save_adapter
from training.asking import questions
from training.folds import ASIDE, fold_of
from training.labels import labels_of, warnings_of

RANK, BATCH, RATE, MOST_PATHS = 32, 32, 1.5e-3, 320
Array = Any


@dataclass(frozen=True, eq=False)
class Example:
    group: str
    fold: int
    purpose: str
    telling: str
    terms: list[str]
    paths: list[tuple[Array, Array]]  # Of each document, the vectors of all its paths and the rows that were drawn.
    keywords: Array  # A row for each path that was drawn, as have the next two.
    traits: Array
    labels: Array


def write_examples(home: Path, cases: Path, output: Path, every: int) -> None:
    """One for each answer, and another for each danger."""
    examples = []
    for case, consultation, question in questions(home, cases, every):
        sources, fold, role = consultation.sources(question), fold_of(case, consultation), consultation.role
        labels = [np.where(source.answering, labels_of(case, source), -1) for source in sources]
        examples += _examples((cases.stem, fold, role, question.telling), sources, labels)
        if case.get("warn") and (own := consultation.document(question, case["document"])):
            opening = f"{cases.stem} dangers", fold, for_dangers(role), history_of(question, consultation.names)
            examples += _examples(opening, [own], [warnings_of(case, own)])
    output.write_bytes(pickle.dumps([vars(example) for example in examples]))


def _examples(opening: tuple[str, int, str, str], sources: list[Source], labels: list[Array]) -> Iterator[Example]:
    if sources and max(each.max() for each in labels) > 0.5:
        found = list(dict.fromkeys(terms(opening[-1])))
        drawn = [each for each in zip(sources, labels, _drawn(sources, labels), strict=True) if len(each[-1])]
        yield Example(
            *opening,
            found,
            [(_vectors(source.index), rows) for source, _, rows in drawn],
            np.vstack([_keywords(source, found)[rows] for source, _, rows in drawn]).astype(np.float16),
            np.vstack([traits_towards(source)[rows] for source, _, rows in drawn]).astype(np.float16),
            np.concatenate([own[rows] for _, own, rows in drawn]),
        )


@cache
def _vectors(index: PathIndex) -> Array:
    return np.hstack([index.whole, index.own]).astype(np.float16)


def _drawn(sources: list[Source], labels: list[Array]) -> list[Array]:
    """The right paths, and wrong ones, most of them like the question. One that may not answer is labelled -1."""
    noise = np.random.default_rng(0).gumbel
    scores = [
        s.meaning
        + 0.3 * s.meeting.max(axis=1)
        + 0.1 * s.keywords
        + s.score
        + 9 * (own > 0.5)
        - 99 * (own < 0)
        + 0.06 * noise(size=len(own))
        for s, own in zip(sources, labels, strict=True)
    ]
    least = max(np.sort(np.concatenate(scores))[-MOST_PATHS:][0], -50)
    return [np.flatnonzero(each >= least) for each in scores]


def _keywords(source: Source, found: list[str]) -> Array:
    columns = [source.index.keyword_scores({term: source.index.rarity(term)}) for term in found]
    return np.reshape(columns, (len(found), len(source.compiled.paths))).T


class Trainer:
    def __init__(self, traits: int) -> None:
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(FINDER.repository)
        self.network = transformers.AutoModelForTokenClassification.from_pretrained(
            FINDER.repository, num_labels=VECTORS.stop + traits, **FROZEN
        )
        self.weights = adapt(self.network, RANK)
        head = self.network.classifier.float().requires_grad_()
        # It starts as the model that embedded the documents, with every keyword alike.
        head.weight.data.zero_()[VECTORS] = torch.eye(DIMENSIONS).repeat(2, 1)
        head.bias.data.zero_()[1] = 1
        self.weights |= {f"classifier.{name}": values for name, values in head.named_parameters()}
        self.encoded = cache(self._encoded)

    def _encoded(self, example: Example) -> tuple[torch.Tensor, ...]:
        """Its tokens and their types, which of them are the telling's, and where each of its terms stands."""
        (tokens,) = self.tokenizer(
            example.purpose, example.telling, truncation=True, max_length=FINDER.max_tokens
        ).encodings
        inside = [token for token, sequence in enumerate(tokens.sequence_ids) if sequence == 1]
        places = places_of(example.telling, [tokens.offsets[token][0] for token in inside])
        where = [(example.terms.index(term), token) for term, token in places if term in example.terms]
        return *map(torch.tensor, (tokens.ids, tokens.type_ids, inside)), *torch.tensor(where).long().view(-1, 2).T

    def scores(self, batch: list[Example]) -> list[torch.Tensor]:
        encoded = [self.encoded(example) for example in batch]
        ids, types = (pad_sequence([each[part] for each in encoded], batch_first=True) for part in (0, 1))
        hidden = self.network.bert(
            input_ids=ids, attention_mask=ids > 0, token_type_ids=types
        ).last_hidden_state.float()
        head, found = self.network.classifier, []
        odds = hidden @ head.weight[:2].T + head.bias[:2]
        for example, (_, _, inside, term, token), states, own in zip(batch, encoded, hidden, odds, strict=True):
            shares, weights = own[inside].T
            by_term = torch.zeros(len(example.terms)).scatter_reduce(0, term, softplus(weights)[token], "amax")
            found.append((shares.softmax(0) @ states[inside], by_term))
        wholes = head(torch.stack([pooled for pooled, _ in found]))
        vectors = SHARPNESS / 2 * normalize(wholes[:, VECTORS].unflatten(1, (2, -1)), dim=2).flatten(1)
        return [
            torch.from_numpy(np.vstack([every[rows] for every, rows in example.paths])).float() @ vector
            + torch.from_numpy(example.keywords).float() @ by_term
            + torch.from_numpy(example.traits).float() @ wanted
            for example, vector, wanted, (_, by_term) in zip(batch, vectors, wholes[:, TRAITS], found, strict=True)
        ]

    def train(self, examples: list[Example], aside: list[Example], epochs: int) -> None:
        plan = [_batches(examples) for _ in range(epochs)]
        optimiser = torch.optim.AdamW(self.weights.values(), weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, RATE, sum(map(len, plan)), pct_start=0.08, anneal_strategy="linear"
        )
        for epoch in plan:
            for batch in epoch:
                pairs = zip(self.scores(batch), (torch.from_numpy(each.labels) for each in batch), strict=True)
                losses = [-((scores.softmax(0) @ labels.square()) + 1e-5).log() for scores, labels in pairs]
                torch.stack(losses).mean().backward()  # type: ignore[no-untyped-call]
                torch.nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
        self.report(aside)

    @torch.no_grad()
    def report(self, aside: list[Example]) -> None:
        places: dict[str, list[int]] = {}
        for batch in _batches(aside):
            for example, scores in zip(batch, self.scores(batch), strict=True):
                ranked = example.labels[scores.argsort(descending=True).numpy()]
                places.setdefault(example.group, []).append(int(np.argmax(ranked > 0.5)))
        for group, found in sorted(places.items()):
            print(group, len(found), {n: round(float(np.mean(np.less(found, n))), 3) for n in (1, 3, 12)}, flush=True)


def _batches(examples: list[Example]) -> list[list[Example]]:
    """Of like length, which saves padding."""
    ordered = sorted(examples, key=lambda each: len(each.telling) * random.uniform(0.75, 1.25))
    found = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return random.sample(found, len(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("examples", "fit"))
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--epochs", type=int, default=2)
    arguments = parser.parse_args()
    if arguments.step == "examples":
        home, cases, output = arguments.files
        write_examples(home, cases, output, arguments.every)
        return
    torch.manual_seed(0)
    random.seed(0)
    examples = [Example(**fields) for file in arguments.files for fields in pickle.loads(file.read_bytes())]
    trainer = Trainer(examples[0].traits.shape[1])
    aside = [each for each in examples if each.fold in ASIDE]
    trainer.train([each for each in examples if each.fold not in ASIDE], aside, arguments.epochs)
    assert FINDER.adapter
    save_adapter(trainer.weights, FINDER.adapter)


if __name__ == "__main__":
    main()
