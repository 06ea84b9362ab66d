"""The shipped weights against GUM's `dev`, and the path from the corpus to training batches."""

import numpy as np
import pytest

from benchmarks.discourse import compare, full, right_branching, unit_starts
from engine.discourse.network import WEIGHTS, Network
from engine.models.syntax import load_pipeline
from training.discourse.gum import read_split


@pytest.fixture
def samples(shared):
    return list(read_split("dev"))[::4]


def test_the_weights_still_fit_the_features(parser, samples):
    paragraphs = list(parser.parse(sample.text for sample in samples))
    gold, parsed = [sample.tree for sample in samples], [paragraph.tree for paragraph in paragraphs]
    assert compare(unit_starts, parsed, gold).f1 >= 0.9
    assert compare(full, parsed, gold).f1 > 0.3 > compare(full, list(map(right_branching, paragraphs)), gold).f1


def test_training_lowers_the_loss(settings, samples):
    import torch

    from training.discourse import network, prepare, train

    windows = prepare.windows(load_pipeline(settings.models.folder), samples[:6])
    vocabulary, labels = np.load(WEIGHTS / "vocabulary.npy"), Network().labels
    batch = train.collate([prepare.example(window, vocabulary, labels, ["root"]) for window in windows])
    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = network.Network(WEIGHTS).to(train.DEVICE)
    optimiser = torch.optim.Adam(model.parameters())
    losses = []
    for _ in range(4):
        optimiser.zero_grad()
        loss = train.loss(model, batch)
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
    assert losses[-1] < losses[0]
