"""Fit the small networks that `engine.models.networks.perceptron` runs."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.functional import dropout

Array = Any
Weights = dict[str, Array]
Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
BATCH, PADDING = 64, -1.0


def fit(
    name: str,
    inputs: Array,
    targets: Array,
    loss: Loss,
    *,
    hidden: int,
    epochs: int,
    decay: float,
    rate: float = 1e-2,
    seed: int = 0,
) -> Weights:
    """One hidden layer beside a linear one. Dropping some of the hidden units makes it an ensemble of sorts."""
    torch.manual_seed(seed)
    rows, labels = torch.from_numpy(inputs), torch.from_numpy(targets)
    width, outputs = rows.shape[-1], 1 if rows.dim() == 3 else labels.shape[-1]
    shapes = {"hidden": (width, hidden), "hidden_bias": (hidden,), "output": (hidden, outputs)}
    weights = {part: torch.randn(shape) * 0.08 for part, shape in shapes.items()}
    weights |= {"direct": torch.zeros(width, outputs), "bias": torch.zeros(outputs)}
    weights = {part: values.requires_grad_() for part, values in weights.items()}
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=decay)
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(rows)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(batches), pct_start=0.1)
    for batch in batches:
        chosen = rows[batch]
        units = (chosen @ weights["hidden"] + weights["hidden_bias"]).relu()
        kept = dropout(torch.ones(len(batch), *[1] * (rows.dim() - 2), hidden), 0.4)
        scores = (units * kept) @ weights["output"] + chosen @ weights["direct"] + weights["bias"]
        loss(scores, labels[batch]).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return {f"{name}.{part}": values.detach().numpy() for part, values in weights.items()}


def padded(arrays: Sequence[Array], value: float = 0) -> Array:
    whole = np.full((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), value, np.float32)
    for row, array in enumerate(arrays):
        whole[row, : len(array)] = array
    return whole


def averaged(networks: Sequence[Weights]) -> Weights:
    """One wider network that gives their mean, which is steadier than any of them."""
    joined = {}
    for key in networks[0]:
        parts, kind = [each[key] for each in networks], key.partition(".")[2]
        if kind == "output":
            joined[key] = np.concatenate(parts) / len(parts)
        else:
            joined[key] = np.concatenate(parts, axis=-1) if kind.startswith("hidden") else np.mean(parts, axis=0)
    return joined
