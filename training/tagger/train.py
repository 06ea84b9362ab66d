"""Train the model that tags a message's ask, subject and facts, and score it on documents that were kept aside.

Usage: python -m training.tagger.train [--epochs N] [--threads N]
It learns from the cases in training/data/readings. On two cores, 8,000 messages take about ten minutes.
"""

import argparse
import json
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from engine.case.tagging import ABOUTS, ASPECTS, HEADS, PARTS, context_of
from engine.models.catalogue import TAGGER
from training.adapters import FROZEN, adapt, save_adapter

CASES = Path(__file__).parents[1] / "data" / "readings"
RANK, BATCH, RATE, IGNORED = 32, 24, 2e-3, -100
ASIDE = 12  # One document in this many is not trained on.
WEIGHTS = (1.0, 1.5, 0.5, 0.3)  # Of each head's loss.
MASKED = 0.06  # Hiding some tokens teaches it to read a name that it has never seen by the words around it.


@dataclass(frozen=True)
class Example:
    ids: torch.Tensor
    types: torch.Tensor
    labels: torch.Tensor  # For each token, one for each head.
    is_aside: bool


def examples(tokenizer: Any) -> Iterator[Example]:
    for file in sorted(CASES.glob("*.jsonl")):
        for case in map(json.loads, file.read_bytes().splitlines()):
            is_aside, before = zlib.crc32(str(case.get("document") or case["id"]).encode()) % ASIDE == 0, None
            subjects: list[str] = []
            for text, reading in zip(case["turns"], case.get("readings", ()), strict=False):
                context = context_of(before, subjects, by_clinician=case["role"] == "clinician")
                before = before if reading["about"] == "nobody" else reading["about"]
                subjects = [text[start:end] for start, end, mark in reading["marks"] if mark == "subject"] or subjects
                encoded = tokenizer(context, text, truncation=True, max_length=TAGGER.max_tokens).encodings[0]
                labels = [
                    _labels(start, reading) if sequence == 1 else [IGNORED] * len(HEADS)
                    for (start, _), sequence in zip(encoded.offsets, encoded.sequence_ids, strict=True)
                ]
                yield Example(*map(torch.tensor, (encoded.ids, encoded.type_ids, labels)), is_aside)


def _labels(offset: int, reading: dict[str, Any]) -> list[int]:
    marks = [mark for start, end, mark in reading["marks"] if start <= offset < end]
    part = next((mark for mark in marks if mark != "ask"), "story")
    aspect = ASPECTS.index(reading["aspect"]) if "ask" in marks else IGNORED
    return ["ask" in marks, PARTS.index(part), aspect, ABOUTS.index(reading["about"])]


def outputs(network: Any, batch: list[Example], mask: int | None = None) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """For each head, its log odds and its labels."""
    ids, types = (pad_sequence([getattr(each, name) for each in batch], batch_first=True) for name in ("ids", "types"))
    labels = pad_sequence([each.labels for each in batch], batch_first=True, padding_value=IGNORED)
    if mask:
        ids = ids.masked_fill((torch.rand(ids.shape) < MASKED) & (labels[..., 0] != IGNORED), mask)
    with torch.autocast("cpu", torch.bfloat16):
        odds = network(input_ids=ids, attention_mask=ids > 0, token_type_ids=types).logits
    heads = odds.float().flatten(0, 1).split([len(head) for head in HEADS], dim=1)
    return zip(heads, labels.flatten(0, 1).T, strict=True)


def batches(chosen: list[Example]) -> list[list[Example]]:
    """Of like length, which saves padding."""
    ordered = sorted(chosen, key=lambda each: len(each.ids) * random.uniform(0.85, 1.15))
    found = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    return random.sample(found, len(found))


@torch.no_grad()
def report(network: Any, aside: list[Example]) -> dict[str, float]:
    """By token: F1 for the ask and each part, and accuracy for the aspect and the person."""
    network.eval()
    found = [
        [torch.stack([odds.argmax(1), gold]) for odds, gold in outputs(network, batch)] for batch in batches(aside)
    ]
    asking, parts, aspects, abouts = (
        pair[:, pair[1] != IGNORED] for pair in (torch.cat(h, 1) for h in zip(*found, strict=True))
    )

    def f1(pair: torch.Tensor, label: int) -> torch.Tensor:
        return 2 * (pair == label).all(0).sum() / (pair == label).sum()

    scores = {"ask": f1(asking, 1), **{part: f1(parts, label) for label, part in enumerate(PARTS)}}
    scores |= {"aspect": (aspects[0] == aspects[1]).float().mean(), "about": (abouts[0] == abouts[1]).float().mean()}
    return {name: round(float(score), 3) for name, score in scores.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    torch.manual_seed(0)
    random.seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(TAGGER.repository)
    network = transformers.AutoModelForTokenClassification.from_pretrained(
        TAGGER.repository, num_labels=sum(map(len, HEADS)), **FROZEN
    )
    weights = adapt(network, RANK)
    network.classifier.float()
    weights |= {f"classifier.{name}": values.requires_grad_() for name, values in network.classifier.named_parameters()}
    found = list(examples(tokenizer))
    plan = [batches([each for each in found if not each.is_aside]) for _ in range(arguments.epochs)]
    optimiser = torch.optim.AdamW(weights.values(), RATE, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, sum(map(len, plan)), pct_start=0.08, anneal_strategy="linear"
    )
    for epoch in plan:
        network.train()
        for batch in epoch:
            heads = zip(WEIGHTS, outputs(network, batch, tokenizer.mask_token_id), strict=True)
            losses = [weight * cross_entropy(odds, gold) for weight, (odds, gold) in heads if (gold != IGNORED).any()]
            torch.stack(losses).sum().backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
        print(len(found), "messages", report(network, [each for each in found if each.is_aside]), flush=True)
    assert TAGGER.adapter
    save_adapter(weights, TAGGER.adapter)


if __name__ == "__main__":
    main()
