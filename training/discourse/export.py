"""Step 3: write the weights that the parser loads. Usage: python -m training.discourse.export WORK_FOLDER"""

import argparse
import shutil
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn

from engine.discourse.network import WEIGHTS
from training.discourse.examples import load_examples
from training.discourse.network import SPACY_WIDTH, TOKEN_STATE, UNIT_STATE, Network


def export(part: nn.Module, inputs: dict[str, tuple[Tensor, int]], name: str, folder: Path) -> None:
    """`inputs` gives an example of each input, and the axis whose length varies."""
    exact = folder / f"{name}.onnx"
    torch.onnx.export(
        part,
        tuple(example for example, _ in inputs.values()),
        exact,
        input_names=list(inputs),
        dynamic_axes={key: {axis: f"{key}_count"} for key, (_, axis) in inputs.items()},
        opset_version=17,
        dynamo=False,
    )
    # Seven-bit weights: full-range products overflow on processors without VNNI.
    quantize_dynamic(
        exact,
        WEIGHTS / exact.name,
        ["LSTM", "MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    network = Network(folder).eval()
    network.load_state_dict(load_file(folder / "network.safetensors"))
    features = load_examples(folder / "dev.safetensors")[0].ids.shape[1]
    places = torch.arange(3)
    tokens = {"ids": (torch.ones(1, 5, features, dtype=torch.long), 1), "vectors": (torch.ones(1, 5, SPACY_WIDTH), 1)}
    units = {"states": (torch.ones(5, TOKEN_STATE), 0), "starts": (places[None], 1), "ends": (places[None] + 1, 1)}
    splits = {"units": (torch.ones(5, UNIT_STATE), 0), "sentences": (torch.arange(5), 0)}
    splits |= {name: (places + step, 0) for step, name in enumerate(("first", "middle", "end"))}
    export(network.tokens, tokens, "tokens", folder)
    export(network.units, units, "units", folder)
    export(network.splits, splits, "splits", folder)
    for name in ("vocabulary.npy", "labels.txt"):
        shutil.copy(folder / name, WEIGHTS)


if __name__ == "__main__":
    main()
