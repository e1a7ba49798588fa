"""Write a sentence-transformers model as ONNX: python -m knowledge.embedding_export FROM TO

It runs once, in a process of its own, so that later runs need not spend seconds importing torch.
"""

import sys
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer


class _Pooled(torch.nn.Module):
    def __init__(self, model: SentenceTransformer) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        vectors = self.model({"input_ids": ids, "attention_mask": mask})["sentence_embedding"]
        return torch.nn.functional.normalize(vectors)


def export(source: str, target: Path) -> None:
    model = SentenceTransformer(source, device="cpu", local_files_only=True)
    sample = model.tokenizer(["one text", "and a longer one"], padding=True, return_tensors="pt")
    any_size = {0: torch.export.Dim.DYNAMIC, 1: torch.export.Dim.DYNAMIC}
    torch.onnx.export(
        _Pooled(model).eval(),
        (sample["input_ids"], sample["attention_mask"]),
        target / "model.onnx",
        dynamic_shapes=(any_size, any_size),
    )
    tokenizer = model.tokenizer.backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(model.max_seq_length)
    tokenizer.save(str(target / "tokenizer.json"))


if __name__ == "__main__":
    export(sys.argv[1], Path(sys.argv[2]))
