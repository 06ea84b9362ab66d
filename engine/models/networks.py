"""Run the small networks that weigh signals. training/networks.py fits them."""

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float32]
Weights = dict[str, Values]


def perceptron(weights: Weights, name: str, inputs: Values) -> Values:
    hidden = np.maximum(inputs @ weights[f"{name}.hidden"] + weights[f"{name}.hidden_bias"], 0)
    outputs: Values = hidden @ weights[f"{name}.output"] + inputs @ weights[f"{name}.direct"] + weights[f"{name}.bias"]
    return outputs


def softmax(scores: Values) -> Values:
    odds: Values = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def sigmoid(odds: Values) -> Values:
    chances: Values = 1 / (1 + np.exp(-odds.clip(-30, 30)))
    return chances
