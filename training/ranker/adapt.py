"""Fine-tune the ranking model with low-rank adapters (Hu et al., 2021), once for each fold and once on everything.

Usage: python -m training.ranker.adapt pairs PAIRS.json.xz EXAMPLES.npz...
       python -m training.ranker.adapt train PAIRS.json.xz FOLDER [--fold N]
With --fold it trains on the other folds and scores that one. Without, it writes adapter.safetensors and scores the
cases that are not for training. Minutes on a GPU, hours on two cores.
"""

import argparse
import json
import lzma
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from safetensors.torch import save_file
from torch.nn.functional import binary_cross_entropy_with_logits, linear

from engine.models.catalogue import RANKER
from training.ranker.data import load_examples, pair_key

RANK, GROUP, GROUPS_PER_STEP, WARM_UP = 64, 16, 24, 0.06
MOST_POSITIVES, HARDEST = 3, 8
INPUTS = ("input_ids", "attention_mask", "token_type_ids")


class Adapted(torch.nn.Module):
    def __init__(self, base: torch.nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.down = torch.nn.Parameter(torch.randn(RANK, base.in_features) / base.in_features**0.5)
        self.up = torch.nn.Parameter(torch.zeros(base.out_features, RANK))

    def forward(self, inputs: torch.Tensor) -> Any:
        return linear(inputs, torch.addmm(self.base.weight, self.up, self.down), self.base.bias)


class Trainer:
    def __init__(self, model: str, paths: list[str]) -> None:
        self.paths = paths
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        tokenizer = transformers.AutoTokenizer.from_pretrained(model)
        self.tokens = cache(tokenizer.encode)
        self.network = transformers.AutoModelForSequenceClassification.from_pretrained(model, dtype=torch.float32)
        self.network.requires_grad_(False)
        self.adapters = {}
        for name, layer in list(self.network.named_modules()):
            if isinstance(layer, torch.nn.Linear) and name != "classifier":
                self.adapters[name] = Adapted(layer)
                self.network.set_submodule(name, self.adapters[name])
        self.network.to(self.device)

    def logits(self, pairs: list[tuple[str, int]]) -> torch.Tensor:
        ids, mask, types = tokens = np.zeros((3, len(pairs), RANKER.max_tokens), np.int64)
        for row, (question, path) in enumerate(pairs):
            asked, said = self.tokens(question), self.tokens(self.paths[path])[1:]
            # As the tokenizer does: the longer side is cut first, and each side keeps its separator.
            room = max(RANKER.max_tokens - len(said), RANKER.max_tokens // 2)
            asked = [*asked[:-1][: room - 1], asked[-1]]
            joined = [*asked, *said[:-1][: RANKER.max_tokens - len(asked) - 1], said[-1]]
            ids[row, : len(joined)], mask[row, : len(joined)], types[row, len(asked) : len(joined)] = joined, 1, 1
        inputs = dict(zip(INPUTS, torch.from_numpy(tokens).to(self.device), strict=True))
        with torch.autocast(self.device, torch.bfloat16, enabled=self.device == "cuda"):
            logits: torch.Tensor = self.network(**inputs).logits[:, 0]
        return logits.float()

    def train(self, cases: list[dict[str, Any]], epochs: int, rate: float) -> None:
        random = np.random.default_rng(0)
        steps = epochs * (len(cases) // GROUPS_PER_STEP)
        optimiser = torch.optim.AdamW(
            [p for p in self.network.parameters() if p.requires_grad], rate, weight_decay=0.05, fused=True
        )
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, rate, steps, pct_start=WARM_UP, anneal_strategy="linear"
        )
        order = np.concatenate([random.permutation(len(cases)) for _ in range(epochs)])
        self.network.train()
        for step in range(steps):
            batch = [cases[index] for index in order[step * GROUPS_PER_STEP :][:GROUPS_PER_STEP]]
            groups = [(case, _sample(np.array(case["labels"]), random)) for case in batch]
            logits = self.logits([(case["question"], case["paths"][row]) for case, rows in groups for row in rows])
            labels = torch.tensor([[case["labels"][row] for row in rows] for case, rows in groups], device=self.device)
            _loss(logits.view(-1, GROUP), labels).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()

    @torch.no_grad()
    def scores(self, cases: list[dict[str, Any]], file: Path) -> None:
        self.network.eval()
        pairs = [(case["question"], path) for case in cases for path in case["paths"]]
        scores = torch.cat([self.logits(pairs[start : start + 1024]) for start in range(0, len(pairs), 1024)])
        keys = np.array([pair_key(question, self.paths[path]) for question, path in pairs], np.uint64)
        np.savez(file, keys=keys, scores=scores.half().cpu().numpy())

    def save(self, file: Path) -> None:
        named = (
            (f"{name}.weight.{part}", getattr(a, part)) for name, a in self.adapters.items() for part in ("up", "down")
        )
        save_file({name: weights.detach().half().cpu() for name, weights in named}, file)


def _sample(labels: Any, random: np.random.Generator) -> list[int]:
    """Some right paths, the wrong ones that retrieval liked best, and others at random."""
    right = random.permutation(np.flatnonzero(labels > 0.5))[:MOST_POSITIVES].tolist()
    wrong = np.flatnonzero(labels <= 0.5).tolist()
    rows = [*right, *wrong[:HARDEST], *random.permutation(wrong[HARDEST:]).tolist()]
    return np.resize(rows, GROUP).tolist()  # type: ignore[no-any-return]


def _loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Put a right path first; and make each logit mean something alone, so that a low best one says "decline"."""
    answerable = labels.amax(dim=1) > 0.5
    chance = (logits.softmax(dim=1) * labels.square()).sum(dim=1)
    listwise = -(chance[answerable] + 1e-6).log().sum() / len(labels)
    return listwise + 3 * binary_cross_entropy_with_logits(logits, labels)


def write_pairs(files: list[Path], output: Path) -> None:
    paths: dict[str, int] = {}
    cases = [
        {
            "question": example.question,
            "paths": [paths.setdefault(path, len(paths)) for path in example.paths],
            "labels": [round(label, 2) for label in example.labels.tolist()],
            "fold": example.fold,
            "held": not example.is_training,
            "usable": example.is_training and (example.expect == "no_answer" or bool(example.labels.max() > 0.5)),
        }
        for example in load_examples(files)
    ]
    output.write_bytes(lzma.compress(json.dumps({"paths": list(paths), "cases": cases}).encode(), preset=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("pairs", "train"))
    parser.add_argument("pairs", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--fold", type=int)
    parser.add_argument("--model", default=RANKER.repository)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=8e-4)
    arguments = parser.parse_args()
    if arguments.step == "pairs":
        write_pairs(arguments.files, arguments.pairs)
        return
    torch.manual_seed(0)
    data, fold, (folder,) = json.loads(lzma.decompress(arguments.pairs.read_bytes())), arguments.fold, arguments.files
    trainer = Trainer(arguments.model, data["paths"])
    trainer.train(
        [case for case in data["cases"] if case["usable"] and case["fold"] != fold], arguments.epochs, arguments.rate
    )
    scored = [case for case in data["cases"] if (case["held"] if fold is None else case["fold"] == fold)]
    folder.mkdir(parents=True, exist_ok=True)
    trainer.scores(scored, folder / f"scores-{'all' if fold is None else fold}.npz")
    if fold is None:
        trainer.save(folder / "adapter.safetensors")


if __name__ == "__main__":
    main()
