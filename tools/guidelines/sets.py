"""What shows only across a set: where the keys stand, how long they are, and duplicates."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Language, Phrase
from tools.editing.references import letter
from tools.guidelines.findings import Finding, Review
from tools.guidelines.guidelines import Guidelines
from tools.guidelines.rule import Hit
from tools.guidelines.rules.across import ENEMY_ITEM, KEY_POSITION
from tools.guidelines.rules.cues import length

_ALPHA = 0.01
_MOST_LISTED = 20

_EMPTY = Phrase(
    en="There are no items to report on.", ja="対象の問題がありません。", zh="没有可统计的题目。"
)
_TOTALS = Phrase(
    en="Items: {items:,}. With errors: {errors:,}. With warnings only: {warnings:,}.",
    ja="問題数 {items:,}、エラーあり {errors:,}、警告のみ {warnings:,}。",
    zh="共{items:,}题，有错误的{errors:,}题，仅有警告的{warnings:,}题。",
)
_POSITIONS = Phrase(
    en="Key positions: {counts}.", ja="正答の位置: {counts}。", zh="答案位置：{counts}。"
)
_LONGEST = Phrase(
    en="The key is the longest option in {count:,} of {items:,}; chance would give {chance:.0f}.",
    ja="正答が最長の問題は{items:,}問中{count:,}問です（偶然なら{chance:.0f}問）。",
    zh="{items:,}题中有{count:,}题的答案最长（随机情况下约{chance:.0f}题）。",
)
_ENEMIES = Phrase(
    en="Duplicates and giveaways: {pairs}.",
    ja="重複・正答の手がかりになる組: {pairs}。",
    zh="重复或互相泄露答案的题目：{pairs}。",
)
_NONE = Phrase(en="none found", ja="見つかりません", zh="未发现")
_COMMONEST = Phrase(en="Findings: {counts}.", ja="指摘: {counts}。", zh="发现的问题：{counts}。")


@dataclass(frozen=True)
class SetReport:
    """Positions and lengths count the `single_key` items: those with one key and a distractor."""

    items: int
    with_errors: int
    with_warnings_only: int
    single_key: int
    key_positions: dict[str, int]
    key_positions_by_chance: dict[str, float]
    key_longest: int
    key_longest_by_chance: float
    enemies: list[tuple[str, str]]
    rules: dict[str, int]  # how many items break each
    findings: list[Finding]  # about the set as a whole

    def row(self) -> dict[str, Any]:
        return asdict(self) | {"findings": [finding.model_dump() for finding in self.findings]}

    def lines(self, language: Language = "en") -> list[str]:
        counts = {"errors": self.with_errors, "warnings": self.with_warnings_only}
        lines = [_TOTALS(language, items=self.items, **counts)]
        if self.rules:
            lines.append(_COMMONEST(language, counts=_counted(self.rules)))
        if self.single_key:
            longest = {"count": self.key_longest, "chance": self.key_longest_by_chance}
            lines.append(_POSITIONS(language, counts=_counted(self.key_positions)))
            lines += [f"{finding.message} {finding.suggestion}" for finding in self.findings]
            lines.append(_LONGEST(language, items=self.single_key, **longest))
        pairs = [" / ".join(pair) for pair in self.enemies[:_MOST_LISTED]]
        pairs += [f"… ({len(self.enemies):,})"] * (len(self.enemies) > _MOST_LISTED)
        return [*lines, _ENEMIES(language, pairs="; ".join(pairs) or _NONE(language))]


def set_report(
    items: Sequence[Item],
    guidelines: Guidelines,
    language: Language = "en",
    reviews: Sequence[Review] = (),
) -> SetReport:
    """Pass `reviews` if they have been made already."""
    if not items:
        raise InputError(_EMPTY(language))
    reviews = reviews or guidelines.review_set(items, language)
    single = [item for item in items if len(item.keys) == 1 and item.distractors]
    held = Counter([option.is_key for option in item.options].index(True) for item in single)
    places = range(max((len(item.options) for item in single), default=0))
    positions = {letter(place): held[place] for place in places}
    by_chance = {
        letter(place): sum(1 / len(item.options) for item in single if place < len(item.options))
        for place in places
    }
    lengths = [[length(text) for text in (*item.keys, *item.distractors)] for item in single]
    one_longest = [sizes for sizes in lengths if sizes.count(max(sizes)) == 1]
    worst = Counter(review.findings[0].severity for review in reviews if review.findings)
    broken = Counter(rule for review in reviews for rule in _rules_broken(review))
    crowded = _crowded(positions, by_chance) if guidelines.applies(KEY_POSITION.id) else []
    return SetReport(
        items=len(items),
        with_errors=worst["error"],
        with_warnings_only=worst["warning"],
        single_key=len(single),
        key_positions=positions,
        key_positions_by_chance=by_chance,
        key_longest=sum(sizes[0] == max(sizes) for sizes in one_longest),
        key_longest_by_chance=sum(1 / len(sizes) for sizes in one_longest),
        enemies=_enemies(items, reviews),
        rules=dict(broken.most_common()),
        findings=[guidelines.finding(KEY_POSITION.id, hit, language) for hit in crowded],
    )


def _crowded(positions: dict[str, int], by_chance: dict[str, float]) -> list[Hit]:
    from scipy.special import bdtrc

    total = sum(positions.values())
    return [
        Hit(place, other=f"{count:,}/{total:,}")
        for place, count in positions.items()
        if bdtrc(count - 1, total, by_chance[place] / total) < _ALPHA / len(positions)
    ]


def _enemies(items: Sequence[Item], reviews: Sequence[Review]) -> list[tuple[str, str]]:
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for item, review in zip(items, reviews, strict=True):
        for other in (one.other for one in review.findings if one.rule == ENEMY_ITEM.id):
            pairs.setdefault(frozenset((item.id, other)), (item.id, other))
    return list(pairs.values())


def _rules_broken(review: Review) -> list[str]:
    return list(dict.fromkeys(finding.rule for finding in review.findings))


def _counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())
