"""The network, in three parts that are exported one by one: over tokens, over units, and over ways to split a span."""

from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

SPACY_WIDTH = 96
EMBEDDING = 128
TOKEN_STATE = 256
UNIT_STATE = 192
SPLIT_STATE = 256
ROLES = 64  # Room for GUM's dependency relations.
LONGEST = 12  # Spans of more units than this are all just long.


def _recur(lstm: nn.LSTM, inputs: Tensor, lengths: Tensor | None) -> Tensor:
    """`lengths` is None for a single sequence, which has no padding."""
    if lengths is None:
        states = lstm(inputs)[0]
    else:
        packed = pack_padded_sequence(inputs, lengths, batch_first=True, enforce_sorted=False)
        states = pad_packed_sequence(lstm(packed)[0], batch_first=True)[0]
    return cast(Tensor, states)


def _bilstm(inputs: int, outputs: int, layers: int = 1, dropout: float = 0.0) -> nn.LSTM:
    return nn.LSTM(inputs, outputs // 2, layers, batch_first=True, dropout=dropout, bidirectional=True)


class Tokens(nn.Module):
    """Gives each token a state, and the log odds that a unit starts at it."""

    def __init__(self, features: int, dropout: float) -> None:
        super().__init__()
        self.embedding = nn.Embedding(features + 1, EMBEDDING, padding_idx=0)
        nn.init.normal_(self.embedding.weight[1:], std=0.05)
        self.norm = nn.LayerNorm(EMBEDDING)
        self.drop = nn.Dropout(dropout)
        self.lstm = _bilstm(EMBEDDING + SPACY_WIDTH, TOKEN_STATE, 2, dropout)
        self.boundary = nn.Sequential(nn.Linear(2 * TOKEN_STATE, 128), nn.ReLU(), nn.Linear(128, 1))

    def forward(self, ids: Tensor, vectors: Tensor, lengths: Tensor | None = None) -> tuple[Tensor, Tensor]:
        inputs = torch.cat([self.norm(self.embedding(ids).sum(2)), vectors], -1)
        states = self.drop(_recur(self.lstm, self.drop(inputs), lengths))
        before = torch.cat([torch.zeros_like(states[:, :1]), states[:, :-1]], 1)
        return states, self.boundary(torch.cat([before, states], -1))[..., 0]


class Units(nn.Module):
    """Gives each unit a state, from its first, last and mean token and from the units around it."""

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.mix = nn.Sequential(nn.Linear(3 * TOKEN_STATE, UNIT_STATE), nn.Tanh(), nn.Dropout(dropout / 2))
        self.lstm = _bilstm(UNIT_STATE, UNIT_STATE)
        self.drop = nn.Dropout(dropout / 2)

    def forward(self, states: Tensor, starts: Tensor, ends: Tensor, lengths: Tensor | None = None) -> Tensor:
        """`states` holds one row a token; `starts` and `ends` index it, window by unit."""
        own = self.mix(torch.cat([states[starts], states[ends - 1], _means(states, starts, ends)], -1))
        units: Tensor = self.drop(own + _recur(self.lstm, own, lengths))
        return units


class Splits(nn.Module):
    """Scores cutting the units `first` to `end` before `middle`, and each label for the two halves."""

    def __init__(self, labels: int, dropout: float) -> None:
        super().__init__()
        self.mix = nn.Linear(6 * UNIT_STATE, SPLIT_STATE)
        self.left_size = nn.Embedding(LONGEST + 1, SPLIT_STATE)
        self.right_size = nn.Embedding(LONGEST + 1, SPLIT_STATE)
        self.layout = nn.Embedding(8, SPLIT_STATE)
        for embedding in (self.left_size, self.right_size, self.layout):
            nn.init.normal_(embedding.weight, std=0.1)
        self.scores = nn.Sequential(nn.ReLU(), nn.Dropout(dropout), nn.Linear(SPLIT_STATE, 1 + labels))

    def forward(self, units: Tensor, sentences: Tensor, first: Tensor, middle: Tensor, end: Tensor) -> Tensor:
        corners = [first, middle - 1, middle, end - 1]
        parts = [*(units[corner] for corner in corners), _means(units, first, middle), _means(units, middle, end)]
        layout = sum((sentences[corners[at]] != sentences[corners[at + 1]]).long() * 2**at for at in range(3))
        sizes = self.left_size((middle - first).clamp(max=LONGEST)) + self.right_size((end - middle).clamp(max=LONGEST))
        scores: Tensor = self.scores(self.mix(torch.cat(parts, -1)) + sizes + self.layout(layout))
        return scores


def _means(rows: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
    totals = torch.cat([torch.zeros_like(rows[:1]), rows.cumsum(0)])
    return (totals[ends] - totals[starts]) / (ends - starts).unsqueeze(-1)


class Network(nn.Module):
    def __init__(self, folder: Path, dropout: float = 0.0) -> None:
        """Sized for the vocabulary and the labels that `prepare` wrote to `folder`."""
        super().__init__()
        self.tokens = Tokens(len(np.load(folder / "vocabulary.npy")), dropout)
        self.units = Units(dropout)
        self.splits = Splits(len((folder / "labels.txt").read_text().splitlines()), dropout)
        self.roles = nn.Linear(TOKEN_STATE, ROLES)
