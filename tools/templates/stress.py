"""Drawing a template with many seeds, to see what can go wrong before an examinee does."""

from collections import Counter
from dataclasses import dataclass

from knowledge.language import Language, Phrase
from tools.templates.drawing import Drawing, Variant
from tools.templates.template import Template

_SUMMARY = Phrase(
    en="Stress check: {variants:,} variants from {seeds} seeds, with {failures:,} draws refused. "
    "Answers run from {lowest} to {highest}.",
    ja="ストレス検査: {seeds}個のシードで{variants:,}問を作り、{failures:,}回引き直しました。"
    "答えの範囲は{lowest}～{highest}です。",
    zh="压力检查：用{seeds}个种子生成{variants:,}道题，重抽{failures:,}次。"
    "答案范围为{lowest}至{highest}。",
)
_RANKS = Phrase(
    en="The key's rank, smallest option first: {shares}.",
    ja="正答の順位（小さい順）: {shares}。",
    zh="正确答案的位次（从小到大）：{shares}。",
)
_ENOUGH_DRAWS = 20_000


@dataclass(frozen=True)
class Stress:
    seeds: int
    variants: int
    failures: dict[str, int]  # draws refused, by cause
    lowest: Variant
    highest: Variant
    ranks: list[int]  # how often the key was the smallest option, the next, and so on

    def lines(self, language: Language = "en") -> list[str]:
        shares = ", ".join(f"{count / self.variants:.0%}" for count in self.ranks)
        summary = _SUMMARY(
            language,
            variants=self.variants,
            seeds=self.seeds,
            failures=sum(self.failures.values()),
            lowest=self.lowest.key.text,
            highest=self.highest.key.text,
        )
        causes = [f"{cause}: {count:,}." for cause, count in self.failures.items()]
        return [summary, _RANKS(language, shares=shares), *causes]

    def row(self) -> dict[str, object]:
        return {
            "seeds": self.seeds,
            "variants": self.variants,
            "failures": self.failures,
            "answer_min": self.lowest.answer,
            "answer_max": self.highest.answer,
            "key_ranks": self.ranks,
        }


def stress(template: Template, seeds: int = 50, each: int = 20) -> Stress:
    """Stops at fewer seeds if nearly every draw is refused."""
    variants: list[Variant] = []
    failures: Counter[str] = Counter()
    used = 0
    while used < seeds and failures.total() < _ENOUGH_DRAWS:
        drawing = Drawing(template, used)
        variants += drawing.take(each)
        failures += drawing.faults
        used += 1
    ranks = Counter([one.is_key for one in variant.options].index(True) for variant in variants)
    variants.sort(key=lambda variant: variant.answer)
    counts = [ranks[rank] for rank in range(template.fields.options)]
    return Stress(
        used, len(variants), dict(failures.most_common()), variants[0], variants[-1], counts
    )
