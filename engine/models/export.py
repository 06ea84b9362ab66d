"""Download a model with transformers and export it from torch to 8-bit ONNX. Whisper is saved as it is.

Runs as a process of its own, so that torch never stays in a serving worker's memory.
"""

import sys
from pathlib import Path
from typing import Any

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from safetensors.torch import load_file

from engine.models.catalogue import MODELS, Head, Model

LOADERS: dict[Head, Any] = {
    "embedding": transformers.AutoModel,
    "classification": transformers.AutoModelForSequenceClassification,
    "span": transformers.AutoModelForQuestionAnswering,
    "tagging": transformers.AutoModelForTokenClassification,
}
INPUTS = ("input_ids", "attention_mask", "token_type_ids")
ONNX_FLOAT = 1


class SingleOutput(torch.nn.Module):
    def __init__(self, network: Any, head: Head) -> None:
        super().__init__()
        self.network, self.head = network, head

    def forward(self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor) -> Any:
        # A ready-made additive mask keeps the library's mask logic, which does not trace, out of the graph.
        additive = (1.0 - mask[:, None, None, :].float()) * -10000.0
        output = self.network(input_ids=ids, attention_mask=additive, token_type_ids=types)
        if self.head == "embedding":
            return torch.nn.functional.normalize((output.last_hidden_state * mask[..., None]).sum(1), dim=-1)
        if self.head == "span":
            return torch.stack([output.start_logits, output.end_logits], dim=1)
        return output.logits


def merge_adapter(network: torch.nn.Module, adapter: dict[str, torch.Tensor]) -> None:
    """Add `NAME.up @ NAME.down` to each parameter NAME, or replace it if the adapter has it whole."""
    for name, parameter in network.named_parameters():
        if f"{name}.up" in adapter:
            parameter.data += adapter[f"{name}.up"].float() @ adapter[f"{name}.down"].float()
        elif name in adapter:
            parameter.data = adapter[name].float()


def export(model: Model, folder: Path) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model.repository, revision=model.revision)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    loader = LOADERS[model.head]
    network = loader.from_pretrained(model.repository, revision=model.revision, attn_implementation="eager").eval()
    if model.adapter:
        merge_adapter(network, load_file(model.adapter))
    example = tokenizer(["a cough", "a cough that lasts"], padding=True, return_tensors="pt")
    ids = example["input_ids"]
    exact = folder / "exact.onnx"
    torch.onnx.export(
        SingleOutput(network, model.head).eval(),
        (ids, example["attention_mask"], torch.zeros_like(ids)),
        exact,
        input_names=list(INPUTS),
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in INPUTS},
        opset_version=17,
        dynamo=False,
    )
    optimize_model(str(exact), opt_level=0).save_model_to_file(str(exact))
    # Seven-bit weights: full-range products overflow on processors without VNNI.
    quantize_dynamic(
        exact,
        folder / "model.onnx",
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": ONNX_FLOAT},
    )
    exact.unlink()


def save_whisper(model: Model, folder: Path) -> None:
    """In half precision, in which it was trained."""
    processor: Any = transformers.WhisperProcessor
    network: Any = transformers.WhisperForConditionalGeneration
    processor.from_pretrained(model.repository, revision=model.revision).save_pretrained(folder)
    network.from_pretrained(model.repository, revision=model.revision, dtype=torch.float16).save_pretrained(folder)


if __name__ == "__main__":
    wanted = MODELS[sys.argv[1]]
    (save_whisper if wanted.head == "speech" else export)(wanted, Path(sys.argv[2]))
