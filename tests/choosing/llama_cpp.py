"""A real llama.cpp server from conda-forge, with SmolLM2-135M-Instruct. Both are downloaded on first use."""

import json
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import gguf
import httpx
import pytest
from huggingface_hub import snapshot_download
from safetensors.torch import load_file

from engine.errors import DecTSupError
from engine.models.conda import install
from tests.telegram.processes import until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTEXT = 4096


@contextmanager
def llama_server(folder):
    """Yields its address."""
    program, weights = _fetched(folder)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --ctx-size {CONTEXT} --parallel 1 --threads 1 --log-disable".split()
    with subprocess.Popen([program, "--model", weights, *options]) as process:
        try:
            until(lambda: process.poll() is not None or _is_ready(port), 120)
            assert process.poll() is None
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def _fetched(folder):
    weights, wanted = folder / "smollm2-135m.gguf", ["*.json", "*.txt", "model.safetensors"]
    try:
        program = install("llama.cpp * cpu*", folder) / "bin" / "llama-server"
        source = None if weights.exists() else Path(snapshot_download(MODEL, allow_patterns=wanted))
    except (DecTSupError, OSError, httpx.HTTPError) as error:
        pytest.skip(f"needs llama.cpp and {MODEL}: {error}")
    if source:
        _convert(source, weights)
    return program, weights


def _is_ready(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health").is_success
    except httpx.TransportError:
        return False


def _convert(source, target):
    """The model is published as safetensors, and llama.cpp reads GGUF."""
    config, partial = json.loads((source / "config.json").read_text()), target.with_suffix(".partial")
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(partial, "llama")
    writer.add_context_length(CONTEXT)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    _add_tokenizer(writer, source)
    names, packing = (
        gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"]),
        gguf.GGMLQuantizationType.Q8_0,
    )
    for name, tensor in load_file(source / "model.safetensors").items():
        values = tensor.float().numpy()
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbouring rows, and not a head's halves.
            values = values.reshape(count, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        packed = (gguf.quantize(values, packing), None, packing) if values.ndim == 2 else (values,)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), *packed)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.rename(target)


def _add_tokenizer(writer, source):
    tokenizer = json.loads((source / "tokenizer.json").read_text())
    numbers, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(numbers, key=numbers.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)
