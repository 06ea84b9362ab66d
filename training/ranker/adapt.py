"""Fine-tune the ranking model's adapter further, and write it back to engine/models.

Usage: python -m training.ranker.adapt EXAMPLES.jsonl... [--epochs N] [--fresh]
One core learns from about 350 cases a minute.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
import transformers
from safetensors.torch import load_file
from torch.nn.functional import binary_cross_entropy_with_logits

from engine.models.catalogue import RANKER
from engine.models.export import INPUTS
from training.adapters import FROZEN, Adapted, adapt, save_adapter
from training.ranker.examples import Example

RANK, GROUP, GROUPS_PER_STEP, WARM_UP = 64, 8, 16, 0.06
MOST_POSITIVES, HARDEST = 2, 14
PAIRS_AT_ONCE, FROZEN_LAYERS = 16, 2


class Trainer:
    def __init__(self, adapter: Path | None) -> None:
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.tokens = cache(transformers.AutoTokenizer.from_pretrained(RANKER.repository).encode)
        self.network = transformers.AutoModelForSequenceClassification.from_pretrained(RANKER.repository, **FROZEN)
        self.weights = adapt(self.network, RANK)
        for name, values in load_file(adapter).items() if adapter else ():
            self.weights[name].data = values.float()
        self._save_time()
        self.network.to(self.device).train()

    def _save_time(self) -> None:
        """The lowest layers stay as they are, and only the first token of the last is read. That halves the work."""
        layers = self.network.bert.encoder.layer
        for name, layer in list(layers[:FROZEN_LAYERS].named_modules()):
            if isinstance(layer, Adapted):
                layers.set_submodule(name, layer.merged())
        layers[-1].attention.register_forward_hook(lambda _, __, outputs: (outputs[0][:, :1], *outputs[1:]))

    def logits(self, pairs: list[tuple[str, str]]) -> torch.Tensor:
        ids, mask, types = tokens = np.zeros((3, len(pairs), RANKER.max_tokens), np.int64)
        for row, (question, path) in enumerate(pairs):
            asked, said = self.tokens(question), self.tokens(path)[1:]
            # As the tokenizer does: the longer side is cut first, and each side keeps its separator.
            room = max(RANKER.max_tokens - len(said), RANKER.max_tokens // 2)
            asked = [*asked[:-1][: room - 1], asked[-1]]
            joined = [*asked, *said[:-1][: RANKER.max_tokens - len(asked) - 1], said[-1]]
            ids[row, : len(joined)], mask[row, : len(joined)], types[row, len(asked) : len(joined)] = joined, 1, 1
        # Pairs of like length go together, which saves padding.
        order, logits = np.argsort(mask.sum(axis=1)), []
        for rows in np.split(order, range(PAIRS_AT_ONCE, len(order), PAIRS_AT_ONCE)):
            width = -(-mask[rows].sum(axis=1).max() // 8) * 8
            inputs = dict(zip(INPUTS, torch.from_numpy(tokens[:, rows, :width]).to(self.device), strict=True))
            logits.append(self.network(**inputs).logits[:, 0].float())
        return torch.cat(logits)[np.argsort(order)]

    def train(self, examples: list[Example], epochs: int, rate: float) -> None:
        random = np.random.default_rng(len(examples))
        steps = epochs * (len(examples) // GROUPS_PER_STEP)
        optimiser = torch.optim.AdamW(self.weights.values(), rate, weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, rate, steps, pct_start=WARM_UP, anneal_strategy="linear"
        )
        order, losses = np.concatenate([random.permutation(len(examples)) for _ in range(epochs)]), []
        for step in range(steps):
            batch = [examples[index] for index in order[step * GROUPS_PER_STEP :][:GROUPS_PER_STEP]]
            groups = [(example, _sample(np.array(example.labels), random)) for example in batch]
            logits = self.logits([(example.question, example.paths[row]) for example, rows in groups for row in rows])
            labels = torch.tensor(
                [[example.labels[row] for row in rows] for example, rows in groups], device=self.device
            )
            (loss := _loss(logits.view(-1, GROUP), labels)).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            losses.append(loss.item())
            if step % 25 == 24:
                print(f"step {step + 1} of {steps}: loss {np.mean(losses[-25:]):.3f}", flush=True)


def _sample(labels: Any, random: np.random.Generator) -> list[int]:
    """Some right paths, and wrong ones, most of them among those that retrieval liked best."""
    right = (
        random.permutation(np.flatnonzero(labels > 0.9)).tolist()
        + np.flatnonzero((labels > 0.5) & (labels <= 0.9)).tolist()
    )
    wrong = np.flatnonzero(labels <= 0.5)
    likely = np.argsort(np.log(np.arange(len(wrong)) + HARDEST / 4) * 1.5 - random.gumbel(size=len(wrong)))
    return np.resize([*right[:MOST_POSITIVES], *wrong[likely].tolist()], GROUP).tolist()  # type: ignore[no-any-return]


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Put a right path first; and make each logit mean something alone, so that a low best one says "decline"."""
    answerable = labels.amax(dim=1) > 0.5
    chance = (logits.softmax(dim=1) * labels.square()).sum(dim=1)
    listwise = -(chance[answerable] + 1e-6).log().sum() / len(labels)
    # In a group this small the right paths are commoner than among a question's candidates.
    return listwise + 3 * binary_cross_entropy_with_logits(logits + np.log(16 / GROUP), labels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=6e-4)
    parser.add_argument("--fresh", action="store_true", help="start from the published model")
    parser.add_argument("--output", type=Path, default=RANKER.adapter)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    trainer = Trainer(None if arguments.fresh else RANKER.adapter)
    examples = [
        each for file in arguments.examples for each in msgspec.json.Decoder(Example).decode_lines(file.read_bytes())
    ]
    trainer.train(examples, arguments.epochs, arguments.rate)
    save_adapter(trainer.weights, arguments.output)


if __name__ == "__main__":
    main()
