"""Units as writers spell them, turned into base units by pint."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from knowledge.aliases.spelling import word_table

_CJK_UNITS = word_table(
    """
    秒>s 秒間>s 秒钟>s 分>min 分間>min 分钟>min 時間>h 小时>h 个小时>h 日>day 日間>day
    天>day 週>week 週間>week 周>week 星期>week か月>month ヶ月>month カ月>month
    个月>month 年>year 年間>year メートル>m 米>m 公里>km グラム>g 克>g 公斤>kg 吨>t
    トン>t リットル>L 升>L 摄氏度>degC 度>degree カロリー>cal 卡>cal ニュートン>N 牛>N
    牛顿>N ジュール>J 焦>J 焦耳>J ワット>W 瓦>W 瓦特>W ボルト>V 伏>V 伏特>V アンペア>A 安>A
    安培>A オーム>ohm 欧>ohm 欧姆>ohm ヘルツ>Hz 赫兹>Hz 帕>Pa パスカル>Pa モル>mol
    摩尔>mol 気圧>atm バイト>byte 字节>byte ビット>bit 比特>bit 位>bit
    パーセント>percent 平方メートル>m^2 平方米>m^2 立方メートル>m^3 立方米>m^3 平方厘米>cm^2
    立方厘米>cm^3 時>h 时>h 回>count 次>count 拍>count 月>month 弧度>rad
    ラジアン>rad キロ>k 千>k センチ>c 厘>c ミリ>m 毫>m マイクロ>u 微>u 纳>n 毎>/ 每>/
    """
)
_CJK_UNIT = re.compile("|".join(sorted(_CJK_UNITS, key=len, reverse=True)))
_RESPELLINGS = tuple(
    (re.compile(written), meant)
    for written, meant in (
        (r"(?:°|º|[Dd]eg(?:rees?)?|^o) ?(?:C|[Cc]elsius|[Cc]entigrade)\b|^[Cc]elsius$", "degC"),
        (r"(?:°|º|[Dd]eg(?:rees?)?|^o) ?(?:F|[Ff]ahrenheit)\b|^[Ff]ahrenheit$", "degF"),
        (r"\bper ?cent\b|%", "percent"),
        (r" per ", "/"),
        (r"\bbpm\b", "count/min"),
        (r"\b(?:beats?|breaths?|cycles?|times)(?=/)", "count"),
        (r"^\$$|^dollars?$", "dollar"),
        (r"\bmm (?:of )?Hg\b", "mmHg"),
        (r"\b[Kk]([Gg]|[Mm])s?\b", lambda found: f"k{found[1].lower()}"),
        (r"\bgms?\b", "g"),
        (r"\bKcal\b|\bCal\b", "kcal"),
        (r"\bkm(?:ph|/hr)\b", "km/h"),
        (r"\b([kKMGT]?)bps\b", r"\1b/s"),
        (r"\bK(?=b\b)", "k"),
        (r"\b([kMGT]?)b\b", r"\1bit"),  # pint's b is the barn
        (r"\b[Kk]B\b", "KiB"),  # memory sizes are powers of two in every computing course
        (r"\b([MGT])B\b", r"\1iB"),
        (r"\b[A-Z][a-z]{3,}\b", lambda found: found[0].lower()),
        (r"(?<=[A-Za-z])\^?(-?[1-4])\b", r"^\1"),
        (r"[·⋅*]", " "),
    )
)
_FACTOR = r"[A-Za-zμΩÅ°‰]{1,20}(?:\^-?[1-4])?"
# Nothing else reaches pint's parser, which would evaluate arithmetic.
_UNIT = re.compile(rf"{_FACTOR}(?:(?: | ?/ ?){_FACTOR}){{0,4}}")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)\b")  # pint reads 2nd as two nanodays
# These share their base units with something that means otherwise.
_KEPT_APART = re.compile(r"Sv\b|sievert|rem\b")


class Scale(NamedTuple):
    """A value v is v * factor + offset in `base` units."""

    factor: float
    offset: float
    base: str


@lru_cache(maxsize=5_000)
def scale_of(unit: str) -> Scale:
    """Words after the unit, as in "m/s north", stay in `base`; so does a unit that pint lacks."""
    spelled = _CJK_UNIT.sub(lambda found: _CJK_UNITS[found[0]], unit)
    for written, meant in _RESPELLINGS:
        spelled = written.sub(meant, spelled)
    words = spelled.split()
    for length in range(min(len(words), 5), 0, -1):
        if scale := _parsed(" ".join(words[:length])):
            apart = ["dose equivalent"] if _KEPT_APART.search(spelled) else []
            return scale._replace(base=" ".join([scale.base, *apart, *words[length:]]).strip())
    return Scale(1.0, 0.0, re.sub(r"(?<=[a-z]{3})s\b", "", " ".join(words)))


def dimensions(unit: str) -> set[str]:
    """The base units that `unit` is made of; none if it is unknown."""
    return set(re.findall(r"(meter|gram|second|kelvin|ampere|mole)\^", scale_of(unit).base))


def _parsed(unit: str) -> Scale | None:
    from pint import PintError

    if not _UNIT.fullmatch(unit) or _ORDINAL.match(unit):
        return None
    registry = _registry()
    try:
        parsed = registry.parse_units(unit)
        zero, one, two = (registry.Quantity(value, parsed).to_root_units() for value in (0, 1, 2))
    except (PintError, ValueError, TypeError):
        return None
    factor = one.magnitude - zero.magnitude
    if abs(two.magnitude - one.magnitude - factor) > 1e-9 * abs(factor):
        return None  # decibels and the like
    base = " ".join(
        f"{name}^{power:g}" for name, power in sorted(one.unit_items()) if name != "count"
    )
    return Scale(factor, zero.magnitude, base)


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    registry: Any = UnitRegistry()
    for definition in (
        "equivalent = [equivalence] = Eq",
        "IU = [international_unit]",
        "dollar = [currency]",
        "cent = dollar / 100",
    ):
        registry.define(definition)
    return registry
