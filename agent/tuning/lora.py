"""Training a LoRA, and keeping the checkpoint with the lowest validation loss."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from agent.model.conversion import convert_folder
from agent.tuning.examples import Example
from knowledge.errors import InputError

_RANK = 16
_LEARNING_RATE = 3e-4
_EXAMPLES_A_STEP = 4
_LONGEST = 1024  # tokens


class _Encoded(NamedTuple):
    tokens: list[int]
    learned: int  # how many at the end count towards the loss


class Trainer:
    """One example a pass: nothing is padded, and memory stays near the size of the weights."""

    def __init__(self, base: Path, seed: int, progress: Callable[[str], None]) -> None:
        logging.disable_progress_bar()
        torch.manual_seed(seed)
        self._chance, self._progress = random.Random(seed), progress
        self._tokenizer = AutoTokenizer.from_pretrained(base)
        if not self._tokenizer.chat_template:
            raise InputError(f"{base} has no chat template. Name an instruction-tuned model.")
        network = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32)
        layers = network.config.num_hidden_layers
        lora = LoraConfig(
            r=_RANK,
            lora_alpha=2 * _RANK,
            target_modules=[f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down")],
            layers_to_transform=list(range(layers // 2, layers)),  # halves the backward pass
        )
        self._model = get_peft_model(network, lora)
        self._model.to(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        self._weights = [weight for weight in self._model.parameters() if weight.requires_grad]

    def fit(
        self, epochs: Sequence[Sequence[Example]], validation: Sequence[Example]
    ) -> list[float]:
        """The validation loss before training and after each epoch. The best weights stay."""
        checks = self._encoded(validation)
        optimiser = torch.optim.AdamW(self._weights, _LEARNING_RATE, fused=True)
        losses, best = [self._validation_loss(checks)], self._checkpoint()
        for epoch, lessons in enumerate(map(self._encoded, epochs), 1):
            self._chance.shuffle(lessons)
            self._model.train()
            for number, lesson in enumerate(lessons, 1):
                tenths = 10 * number // len(lessons)
                self._progress(f"Epoch {epoch} of {len(epochs)}: {tenths / 10:.0%}")
                self._loss(lesson).backward()
                if number % _EXAMPLES_A_STEP == 0 or number == len(lessons):
                    torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
                    optimiser.step()
                    optimiser.zero_grad()
            losses.append(self._validation_loss(checks))
            if losses[-1] < min(losses[:-1]):
                best = self._checkpoint()
        for weight, kept in zip(self._weights, best, strict=True):
            weight.data = kept
        return losses

    def save(self, target: Path) -> None:
        """The adapter, and beside it the merged model as a GGUF file."""
        self._model.save_pretrained(str(target.with_name("adapter")))
        with TemporaryDirectory(dir=target.parent) as merged:
            self._model.merge_and_unload().save_pretrained(merged)
            self._tokenizer.save_pretrained(merged)
            convert_folder(Path(merged), target, self._progress)

    def _checkpoint(self) -> list[Any]:
        return [weight.detach().clone() for weight in self._weights]

    def _encoded(self, examples: Sequence[Example]) -> list[_Encoded]:
        tokenizer, encoded = self._tokenizer, []
        for example in examples:
            asked = tokenizer.apply_chat_template(
                example.asked(), add_generation_prompt=True, tokenize=False
            )
            texts = [asked + example.opening, asked + example.reply + tokenizer.eos_token]
            given, whole = tokenizer(texts, add_special_tokens=False)["input_ids"]
            if len(whole) <= _LONGEST:
                encoded.append(_Encoded(whole, len(whole) - len(given)))
        if not encoded:
            raise InputError(f"The items are longer than the limit of {_LONGEST:,} tokens.")
        return encoded

    def _loss(self, example: _Encoded) -> Any:
        tokens = torch.tensor([example.tokens], device=self._model.device)
        output = self._model(tokens[:, :-1], logits_to_keep=example.learned, use_cache=False)
        return torch.nn.functional.cross_entropy(output.logits[0], tokens[0, -example.learned :])

    def _validation_loss(self, checks: Sequence[_Encoded]) -> float:
        self._model.eval()
        total = 0.0
        with torch.no_grad():
            for check in checks:
                self._progress("Measuring the validation loss")
                total += self._loss(check).item()
        return total / len(checks)
