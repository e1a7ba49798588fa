"""How unexpected a key is to GPT-2, given its stem."""

from functools import cache
from typing import Any

from knowledge.errors import ModelError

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

    # The Hub is contacted only for the first download.
    for local in (True, False):
        try:
            return (
                AutoTokenizer.from_pretrained(MODEL, local_files_only=local),
                AutoModelForCausalLM.from_pretrained(MODEL, local_files_only=local),
            )
        except OSError:
            continue
    raise ModelError(f"Could not fetch {MODEL}, which ranks your approved charts as exemplars.")
