"""Turn a Llama-family folder of safetensors into a quantised GGUF file."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from safetensors import safe_open

from knowledge.errors import InputError
from knowledge.files import replacing

_WEIGHTS = gguf.GGMLQuantizationType.Q4_0
# The embedding matrix doubles as the output layer, where four bits cost the most accuracy.
_EMBEDDINGS = gguf.GGMLQuantizationType.Q8_0
_PRE_TOKENIZER_BY_VOCABULARY = {49152: "smollm", 128256: "llama-bpe"}


def convert_folder(folder: Path, target: Path, progress: Callable[[str], None]) -> None:
    """Write `folder` to `target`, whole or not at all."""
    config = read_config(folder)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with replacing(target) as draft:
        writer = gguf.GGUFWriter(draft, "llama", use_temp_file=True)
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        for shard in sorted(folder.glob("*.safetensors")):
            with safe_open(shard, "pt") as tensors:
                stored = list(tensors.keys())
                for done, name in enumerate(stored):
                    if done % 20 == 0:
                        progress(f"Converting the model, once only: {done / len(stored):.0%}")
                    if renamed := names.get_name(name, try_suffixes=(".weight", ".bias")):
                        _add(writer, renamed, tensors.get_tensor(name).float().numpy(), config)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()


def read_config(folder: Path) -> dict[str, Any]:
    """InputError unless `folder` can be converted."""
    for needed in ("config.json", "tokenizer.json", "tokenizer_config.json", "*.safetensors"):
        if not any(folder.glob(needed)):
            raise InputError(f"{folder} is not a model folder: it has no {needed}.")
    config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
    scaling = config.get("rope_scaling") or config.get("rope_parameters") or {}
    if (
        config.get("model_type") != "llama"
        or config["vocab_size"] not in _PRE_TOKENIZER_BY_VOCABULARY
        or scaling.get("rope_type", "default") != "default"
    ):
        raise InputError(
            f"Itemwright cannot convert {folder}: it converts SmolLM2 and Llama 3.0 models "
            "and their fine-tunes. Name a GGUF build of this model instead."
        )
    return config


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    heads = config["num_attention_heads"]
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_rope_freq_base((config.get("rope_parameters") or config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    special = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    by_id = {index: token for token, index in tokenizer["model"]["vocab"].items()} | special
    ids = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZER_BY_VOCABULARY[config["vocab_size"]])
    writer.add_token_list([by_id[index] for index in ids])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if index in special else gguf.TokenType.NORMAL for index in ids]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def _add(writer: gguf.GGUFWriter, name: str, tensor: np.ndarray, config: dict[str, Any]) -> None:
    heads = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    if count := heads.get(name.split(".")[-2]):
        # llama.cpp rotates neighbouring pairs; transformers rotates the two halves of a head.
        halves = tensor.reshape(count, 2, -1, *tensor.shape[1:])
        tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
    if tensor.ndim == 1:
        writer.add_tensor(name, tensor)
    else:
        kind = _EMBEDDINGS if name in ("token_embd.weight", "output.weight") else _WEIGHTS
        writer.add_tensor(name, gguf.quantize(tensor, kind), raw_dtype=kind)
