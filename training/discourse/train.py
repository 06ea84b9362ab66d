"""Step 2: train on `train`, keeping the best epoch on `dev`. Usage: python -m training.discourse.train WORK_FOLDER"""

import argparse
import random
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from training.discourse.examples import Example, load_examples
from training.discourse.network import Network

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BATCH_TOKENS = 1500
RATE = 3e-3
DECAY = 0.2
DROPOUT = 0.25
FEATURE_DROPOUT = 0.3
ROLE_WEIGHT = 2.0
BOUNDARY_WEIGHT = 12.0  # Boundaries are scored a token, and most tokens are easy.
BATCHINGS = 3  # Different ways of grouping the examples, used in turn.


@dataclass(frozen=True, slots=True)
class Batch:
    ids: Tensor
    vectors: Tensor
    lengths: Tensor
    roles: Tensor
    boundaries: Tensor  # 1 where a unit starts, 0 elsewhere, -1 in the padding.
    starts: Tensor  # These two index the batch's tokens, laid end to end.
    ends: Tensor
    unit_counts: Tensor
    sentences: Tensor
    candidates: Tensor  # Rows of first, middle and end, which index the batch's units, laid end to end.
    rivals: Tensor  # For each branch its candidates, the right one first; -1 in the padding.
    labels: Tensor


def collate(examples: list[Example]) -> Batch:
    def padded(rows: list[np.ndarray], fill: int = 0, kind: torch.dtype = torch.long) -> Tensor:
        return pad_sequence([torch.tensor(row, dtype=kind) for row in rows], True, fill).to(DEVICE)

    width, most_units = max(len(one.ids) for one in examples), max(len(one.starts) for one in examples)
    candidates: list[tuple[int, int, int]] = []
    rivals = []
    for row, one in enumerate(examples):
        for first, middle, end in (one.splits[:, :3].astype(int) + row * most_units).tolist():
            cuts = [middle, *(cut for cut in range(first + 1, end) if cut != middle)]
            rivals.append(np.arange(len(cuts)) + len(candidates))
            candidates.extend((first, cut, end) for cut in cuts)
    row_starts = torch.arange(len(examples), device=DEVICE)[:, None] * width
    return Batch(
        ids=padded([one.ids for one in examples]),
        vectors=padded([one.vectors for one in examples], kind=torch.float32),
        lengths=torch.tensor([len(one.ids) for one in examples]),
        roles=padded([one.roles for one in examples], -1),
        boundaries=padded([np.isin(np.arange(len(one.ids)), one.starts) for one in examples], -1),
        starts=padded([one.starts for one in examples]) + row_starts,
        ends=padded([np.append(one.starts[1:], len(one.ids)) for one in examples], 1) + row_starts,
        unit_counts=torch.tensor([len(one.starts) for one in examples]),
        sentences=padded([one.sentences for one in examples]).flatten(),
        candidates=torch.tensor(candidates, device=DEVICE),
        rivals=padded(rivals, -1),
        labels=torch.tensor(np.concatenate([one.splits[:, 3] for one in examples]), dtype=torch.long, device=DEVICE),
    )


def batches(examples: list[Example]) -> list[Batch]:
    """Examples of about the same length go together, to save padding."""
    groups: list[list[Example]] = [[]]
    for one in sorted(examples, key=lambda one: len(one.ids) * random.uniform(0.6, 1.4)):
        if sum(len(other.ids) for other in groups[-1]) > BATCH_TOKENS:
            groups.append([])
        groups[-1].append(one)
    return [collate(group) for group in groups if any(len(one.splits) for one in group)]


def predict(network: Network, batch: Batch, ids: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Scores of boundaries, roles, cuts (the right one first) and labels, given the right units and spans."""
    states, boundaries = network.tokens(ids, batch.vectors, batch.lengths)
    units = network.units(states.flatten(0, 1), batch.starts, batch.ends, batch.unit_counts)
    scores = network.splits(units.flatten(0, 1), batch.sentences, *batch.candidates.unbind(1))
    cuts = scores[:, 0][batch.rivals].masked_fill(batch.rivals < 0, -1e4)
    return boundaries, network.roles(states), cuts, scores[batch.rivals[:, 0], 1:]


def loss(network: Network, batch: Batch) -> Tensor:
    hidden = torch.rand(batch.ids.shape, device=DEVICE) < FEATURE_DROPOUT
    boundaries, roles, cuts, labels = predict(network, batch, batch.ids.masked_fill(hidden, 0))
    real = (batch.boundaries >= 0).float()
    missed = functional.binary_cross_entropy_with_logits(boundaries, batch.boundaries * real, real, reduction="sum")
    total: Tensor = (
        BOUNDARY_WEIGHT * missed / real.sum()
        + ROLE_WEIGHT * functional.cross_entropy(roles.flatten(0, 1), batch.roles.flatten(), ignore_index=-1)
        + functional.cross_entropy(cuts, torch.zeros_like(batch.labels))
        + functional.cross_entropy(labels, batch.labels, label_smoothing=0.05)
    )
    return total


@torch.no_grad()
def evaluate(network: Network, dev: list[Batch]) -> dict[str, float]:
    network.eval()
    counts: Counter[str] = Counter()
    for batch in dev:
        boundaries, _, cuts, labels = predict(network, batch, batch.ids)
        found, gold = (boundaries > 0) & (batch.boundaries >= 0), batch.boundaries == 1
        counts.update(
            agreed=2 * int((found & gold).sum()),
            boundaries=int(found.sum() + gold.sum()),
            cuts=int((cuts.argmax(1) == 0).sum()),
            labels=int((labels.argmax(1) == batch.labels).sum()),
            branches=len(batch.labels),
        )
    right = {name: counts[name] / counts["branches"] for name in ("cuts", "labels")}
    return {"segmentation": counts["agreed"] / counts["boundaries"], **right}


def train(folder: Path, epochs: int) -> None:
    random.seed(0)
    torch.manual_seed(0)
    examples = load_examples(folder / "train.safetensors")
    batchings = [batches(examples) for _ in range(BATCHINGS)]
    dev = batches(load_examples(folder / "dev.safetensors"))
    network = Network(folder, DROPOUT).to(DEVICE)
    moving = get_ema_multi_avg_fn(0.995)  # type: ignore[no-untyped-call]
    average = AveragedModel(network, DEVICE, multi_avg_fn=moving)
    assert isinstance(average.module, Network)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    best = 0.0
    for epoch in range(epochs):
        network.train()
        batching = batchings[epoch % BATCHINGS]
        for batch in random.sample(batching, len(batching)):
            optimiser.zero_grad()
            torch.autograd.backward(loss(network, batch))
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            average.update_parameters(network)
        scores = evaluate(average.module, dev)
        print(epoch + 1, *(f"{name} {score:.4f}" for name, score in scores.items()), flush=True)
        if (overall := 4 * scores["segmentation"] + scores["cuts"] + scores["labels"]) > best:
            best = overall
            weights = {name: value.cpu().clone() for name, value in average.module.state_dict().items()}
            save_file(weights, folder / "network.safetensors")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--epochs", type=int, default=20)
    options = parser.parse_args()
    train(options.folder, options.epochs)


if __name__ == "__main__":
    main()
