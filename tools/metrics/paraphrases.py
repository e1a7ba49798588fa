"""All the metrics for paraphrases, with the fact checks beside them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from knowledge.errors import InputError
from knowledge.language import Language, Phrase, language_of
from tools.metrics.distractors import Scores, Summary
from tools.metrics.intervals import bootstrap, wilson
from tools.metrics.overlap import has_wordnet, overlap_scores
from tools.metrics.parascore import USUAL_ENCODER, parascore, token_vectors
from tools.paraphrase.checks import faults, really_differs

METRICS = ("BLEU", "METEOR", "ROUGE-1", "ROUGE-2", "ROUGE-L", "ParaScore")
SHARES = ("usable", "facts_kept", "reworded")  # the first is both of the others
LONGEST_TEXT = 5_000  # characters

_PAIRS_AT_ONCE = 200
_NO_WORDNET = Phrase(
    en="METEOR ran without synonyms: there is no WordNet. Install it (wordnet-base on Debian), or "
    "name its folder in WNSEARCHDIR.",
    ja="WordNetがないため、METEORは同義語なしで計算しました。WordNet（Debianではwordnet-base）を"
    "入れるか、そのフォルダーをWNSEARCHDIRに指定してください。",
    zh="未找到WordNet，METEOR未使用同义词。请安装（Debian上为wordnet-base），或用WNSEARCHDIR指定其目录。",
)
_ENGLISH_ONLY = Phrase(
    en="ParaScore's encoder reads English, so Japanese and Chinese texts have no ParaScore.",
    ja="ParaScoreのエンコーダーは英語用のため、日本語と中国語の文には算出しません。",
    zh="ParaScore的编码器只支持英语，因此不为日语和中文文本计算ParaScore。",
)


class Pair(NamedTuple):
    source: str
    candidate: str
    reference: str = ""  # a person's paraphrase

    @property
    def is_english(self) -> bool:
        return language_of(self.source) == "en"

    def evenly_spaced(self) -> "Pair":
        """A no-break space would be a token of its own, and count as other wording."""
        return Pair(*(" ".join(text.split()) for text in self))


def score_pairs(
    pairs: Sequence[Pair], progress: Callable[[int], None] = lambda done: None
) -> Summary:
    return summarise(scores_of(pairs, progress))


def scores_of(
    pairs: Sequence[Pair],
    progress: Callable[[int], None] = lambda done: None,
    encoder: str = USUAL_ENCODER,
) -> list[Scores]:
    """Word overlap is with the reference, or with the source when there is none."""
    for number, pair in enumerate(pairs, 1):
        if not (pair.source.strip() and pair.candidate.strip()):
            raise InputError(f"Pair {number:,} needs both an original and a paraphrase.")
        if max(map(len, pair)) > LONGEST_TEXT:
            raise InputError(f"Pair {number:,} has a text of over {LONGEST_TEXT:,} characters.")
    rows = []
    for at in range(0, len(pairs), _PAIRS_AT_ONCE):
        progress(at)
        block = [pair.evenly_spaced() for pair in pairs[at : at + _PAIRS_AT_ONCE]]
        english = [text for pair in block if pair.is_english for text in pair if text]
        vectors = token_vectors(english, encoder) if english else {}
        for pair in block:
            row = overlap_scores(pair.reference or pair.source, pair.candidate)
            if pair.is_english:
                row["ParaScore"] = parascore(*pair, vectors)
            row["facts_kept"] = not faults(pair.source, pair.candidate)
            row["reworded"] = really_differs(pair.source, pair.candidate)
            rows.append(row | {"usable": row["facts_kept"] and row["reworded"]})
    return rows


def summarise(rows: Sequence[Scores]) -> Summary:
    if not rows:
        raise InputError("There are no paraphrases to score.")
    columns = {name: [row[name] for row in rows if name in row] for name in METRICS}
    means = {name: bootstrap(values) for name, values in columns.items() if values}
    shares = {name: wilson(int(sum(row[name] for row in rows)), len(rows)) for name in SHARES}
    return Summary(len(rows), means | shares)


def notices(pairs: Sequence[Pair], language: Language = "en") -> list[str]:
    """What was left out of the scores."""
    english = [pair.is_english for pair in pairs]
    due = ((_NO_WORDNET, any(english) and not has_wordnet()), (_ENGLISH_ONLY, not all(english)))
    return [phrase(language) for phrase, applies in due if applies]


def as_row(summary: Summary) -> dict[str, Any]:
    return {
        **dict.fromkeys(METRICS),
        **{name: one.value for name, one in summary.metrics.items()},
        "items": summary.items,
        "intervals": {name: [one.low, one.high] for name, one in summary.metrics.items()},
    }


def as_text(summary: Summary) -> str:
    """Means with 95% intervals, or the bare scores of a single pair."""
    if summary.items == 1:
        return scores_as_text({name: one.value for name, one in summary.metrics.items()})
    lines = (f"{name:<10} {estimate}" for name, estimate in summary.metrics.items())
    return "\n".join([f"n = {summary.items:,}", *lines])


def scores_as_text(scores: Scores) -> str:
    return "\n".join(f"{name:<10} {scores[name]:.3f}" for name in METRICS if name in scores)
