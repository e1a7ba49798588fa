"""BLEU, METEOR and ROUGE: how many words a paraphrase shares with another text."""

import os
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from knowledge.language import language_of

_TOKEN = re.compile(r"[ぁ-ヿ㐀-鿿]|\d+(?:\.\d+)?|[^\W\dぁ-ヿ㐀-鿿]+")
_BLEU_TOKENIZERS = {"en": "13a", "ja": "char", "zh": "zh"}
_ROUGES = {"rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rougeL": "ROUGE-L"}


def overlap_scores(reference: str, candidate: str) -> dict[str, float]:
    """Each from 0 to 1. ROUGE is the F measure."""
    from nltk.translate.meteor_score import single_meteor_score

    bleu = _bleu(_BLEU_TOKENIZERS[language_of(reference)]).sentence_score(candidate, [reference])
    words = map(_Words.tokenize, (reference, candidate))
    rouges = _rouge().score(reference, candidate)
    return {
        "BLEU": min(bleu.score / 100, 1.0),
        "METEOR": single_meteor_score(*words, wordnet=_wordnet(wordnet_folder())),
        **{name: float(rouges[kind].fmeasure) for kind, name in _ROUGES.items()},
    }


def wordnet_folder() -> Path:
    """WNSEARCHDIR is WordNet's own setting. The default is where Debian puts it."""
    return Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))


def has_wordnet() -> bool:
    return bool(_wordnet(wordnet_folder()).sets)


class _Words:
    """rouge-score's own tokenizer drops all that is not ASCII."""

    @staticmethod
    def tokenize(text: str) -> list[str]:
        return _TOKEN.findall(text.lower())


class _Lemma(NamedTuple):
    word: str

    def name(self) -> str:
        return self.word


class _Synset(NamedTuple):
    words: list[str]

    def lemmas(self) -> list[_Lemma]:
        return [_Lemma(word) for word in self.words]


class _WordNet(NamedTuple):
    """What METEOR needs of NLTK's reader, which wants a file that Debian's WordNet lacks."""

    sets: dict[str, list[list[str]]]

    def synsets(self, word: str) -> list[_Synset]:
        return [_Synset(words) for words in self.sets.get(word, ())]


@cache
def _wordnet(folder: Path) -> _WordNet:
    sets = defaultdict(list)
    for file in folder.glob("data.*"):
        for line in file.read_text(encoding="latin-1").splitlines():
            if line[:1].isdigit():  # offset, file, type, word count in hex, then words and ids
                *_, count, rest = line.split(" ", 4)
                listed = rest.split(" ", 2 * int(count, 16))[:-1:2]
                words = [word.partition("(")[0] for word in listed]
                for word in words if len(words) > 1 else ():
                    sets[word.lower()].append(words)
    return _WordNet(dict(sets))


@cache
def _bleu(tokenizer: str) -> Any:
    from sacrebleu.metrics.bleu import BLEU

    return BLEU(tokenize=tokenizer, effective_order=True)


@cache
def _rouge() -> Any:
    from rouge_score.rouge_scorer import RougeScorer

    return RougeScorer(list(_ROUGES), tokenizer=_Words)
