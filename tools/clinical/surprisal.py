"""How unexpected a key is to GPT-2, given its stem."""

from functools import cache
from typing import Any

from knowledge.pretrained import pretrained_folder

MODEL = "openai-community/gpt2"


def surprisal(stem: str, key: str) -> float:
    """-log p(key | stem), in nats."""
    import torch

    tokenizer, model = _gpt2()
    answer = tokenizer(f" {key}")["input_ids"][: model.config.n_positions // 2]
    tokens = (tokenizer(stem, verbose=False)["input_ids"] + answer)[-model.config.n_positions :]
    with torch.inference_mode():
        logits = model(torch.tensor([tokens]), logits_to_keep=len(answer) + 1).logits[0, :-1]
    return torch.nn.functional.cross_entropy(logits, torch.tensor(answer), reduction="sum").item()


@cache
def _gpt2() -> tuple[Any, Any]:
    from transformers import AutoModelForCausalLM, AutoTokenizer

    folder = pretrained_folder(MODEL, "ranking your approved charts as exemplars")
    return AutoTokenizer.from_pretrained(folder), AutoModelForCausalLM.from_pretrained(folder)
