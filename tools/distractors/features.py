"""What the ranker knows about each candidate."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
from rapidfuzz.fuzz import ratio

from knowledge.embeddings import Embedder, Vectors
from knowledge.items import Item
from knowledge.language import comparable, language_of
from tools.distractors.evidence import Evidence
from tools.distractors.form import styled_like, words

_MODEL_SIGNALS = ("listed", "negated")
_BANK_SIGNALS = (
    "beside_key", "as_similar_key", "beside_similar_key", "key_of_similar_stem",
    "under_similar_stem", "similar_item",
)  # fmt: skip
_RULE_SIGNALS = ("exchanged", "reordered", "in_sources", "listed_with_key", "same_head_in_sources")
_UNLIKELY = -9.0  # the log probability given to whatever the model did not reach
_LONGEST_OPTION = 300


@dataclass
class Contender:
    """All the leads for one text."""

    text: str
    origins: list[str] = field(default_factory=list)
    signals: dict[str, float] = field(default_factory=lambda: defaultdict(float))


@dataclass(frozen=True)
class Described:
    contenders: list[Contender]
    features: list[dict[str, float]]
    vectors: Vectors


def contenders(item: Item, evidence: Evidence) -> list[Contender]:
    merged: dict[str, Contender] = {}
    for lead in evidence.leads:
        text = styled_like(item.keys[0], " ".join(lead.text.split()))
        if not words(text) or len(text) > _LONGEST_OPTION + len(item.keys[0]) or "\ufffd" in text:
            continue
        contender = merged.setdefault(comparable(text), Contender(text))
        if lead.origin not in contender.origins:
            contender.origins.append(lead.origin)
        for name, value in lead.signals.items():
            contender.signals[name] += value
    return list(merged.values())


def describe(
    item: Item, found: list[Contender], beginnings: dict[str, float], embedder: Embedder
) -> Described:
    key = "; ".join(item.keys)
    names = [comparable(contender.text) for contender in found]
    vectors = embedder.embed(names)
    to_key, to_stem = (vectors @ embedder.embed([comparable(key), item.stem]).T).T
    # Candidates that resemble the well-supported ones are of the kind that is asked for.
    support = np.array([_support(contender) for contender in found])
    among = vectors @ vectors.T
    np.fill_diagonal(among, 0)
    to_others = among @ support / (support.sum() - support + 1e-9)
    features = [
        _signals(contender)
        | _likelihood(contender, beginnings)
        | _form(name, comparable(key), item.stem)
        | {
            "to_key": float(to_key[n]),
            "too_near_key": max(0.0, float(to_key[n]) - 0.8),
            "to_key_beside_best": float(to_key[n] - to_key.max()),
            "to_stem": float(to_stem[n]),
            "to_others": float(to_others[n]),
        }
        for n, (name, contender) in enumerate(zip(names, found, strict=True))
    ]
    return Described(found, features, vectors)


def _support(contender: Contender) -> float:
    signals = contender.signals
    bank = signals["beside_key"] + signals["beside_similar_key"]
    return math.sqrt(signals["likely"]) + 0.3 * signals["listed"] + 0.1 * bank + 1e-3


def _signals(contender: Contender) -> dict[str, float]:
    names = (*_MODEL_SIGNALS, *_BANK_SIGNALS, *_RULE_SIGNALS)
    return {name: math.log1p(3 * contender.signals[name]) for name in names} | {
        "branches": len(contender.origins) - 1.0
    }


def _likelihood(contender: Contender, beginnings: dict[str, float]) -> dict[str, float]:
    text, reached = contender.text.lower(), contender.signals["likely"]
    known = [end for end in range(1, len(text) + 1) if text[:end] in beginnings]
    begun = max(_UNLIKELY, beginnings[text[: known[-1]]]) if known else _UNLIKELY
    share = known[-1] / len(text) if known else 0.0
    first = max((beginnings[text[:end]] for end in known if end > 2), default=_UNLIKELY)
    return {
        "reached": float(reached > 0),
        "likely": max(0.0, math.log(reached) - _UNLIKELY) if reached else 0.0,
        "begun": (begun - _UNLIKELY) * share,
        "first_token": max(0.0, first - _UNLIKELY),
    }


def _form(text: str, key: str, stem: str) -> dict[str, float]:
    from wordfreq import zipf_frequency

    own, keys, stems = words(text), words(key) or [key], set(words(stem))
    shared, added = set(own) & set(keys), set(own) - set(keys)
    english = language_of(stem) == "en"
    frequency, key_frequency = (
        min(zipf_frequency(word, "en") for word in some) if english else 0.0 for some in (own, keys)
    )
    return {
        "shared_words": len(shared) / len({*own, *keys}),
        "same_first_word": float(own[0] == keys[0]),
        "same_last_word": float(own[-1] == keys[-1]),
        "one_word_differs": float(len(own) == len(keys) > 1 and len(added) == 1),
        "within_or_around_key": float(not added or shared == set(keys)),
        "same_word_count": float(len(own) == len(keys)),
        "more_words": max(0.0, math.log(len(own) / len(keys))),
        "fewer_words": max(0.0, math.log(len(keys) / len(own))),
        "length_gap": abs(math.log(len(text) / len(key))),
        "spelling": ratio(text, key) / 100,
        "same_ending": float(text[-3:] == key[-3:]),
        "number_differs": float(text.endswith("s") != key.endswith("s")),
        "digits_differ": float(any(map(str.isdigit, text)) != any(map(str.isdigit, key))),
        "list_differs": float(_is_list(text) != _is_list(key)),
        "in_stem": len(added & stems) / max(1, len(added)),
        "frequency": frequency / 5,
        "frequency_gap": abs(frequency - key_frequency) / 5,
        "unknown_word": float(english and frequency == 0),
    }


def _is_list(text: str) -> bool:
    return any(joint in text for joint in (",", ";", " and ", " or ", "、"))
