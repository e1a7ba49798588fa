"""How the options are laid out: their order, length, notation and house style."""

import re
from collections.abc import Iterator, Sequence

from knowledge.aliases.spelling import ROMAN, shared_length, written_plainly
from knowledge.items import Option
from knowledge.language import Phrase
from tools.editing.wording import occurrences
from tools.guidelines.case import Case
from tools.guidelines.quantities import common_values, in_unit, quantity_of
from tools.guidelines.rule import ANY_LANGUAGE, Hit, Rule
from tools.guidelines.rules.cues import length
from tools.guidelines.rules.positional import is_positional

_HEAVY = 160  # characters in an average option
_SHARED_OPENING = 15  # characters
_FIGURE = re.compile(r"(?<![A-Za-z])(-?\d[\d,]*(?:\.\d+)?|\b[IVX]{1,4}\b)")
_STAGED = re.compile(r"(?i)\b(?:stage|grade|phase|class|level|step|day|week)\b|[期度級级]")
_NO_VALUE = re.compile(
    r"(?i)cannot be|can't be|not enough|insufficient|inadequate|无法|不能确定|^none|^no \w"
)
_HAN = re.compile(r"[㐀-鿿]")

_OPTION_COUNT = Phrase(
    en="This exam's items have {other} options.",
    ja="この試験の選択肢の数は{other}です。",
    zh="本考试的选项数为{other}。",
)
_STEM_ENDING = Phrase(
    en="This exam's stems end in {other}, not “{quote}”.",
    ja="この試験の問題文は「{quote}」ではなく{other}で終えます。",
    zh="本考试的题干应以{other}结尾，而不是“{quote}”。",
)
_CHINESE_FORM = Phrase(
    en="“{quote}” is a Chinese character form, not a Japanese one.",
    ja="「{quote}」は中国語の字体で、日本語の表記ではありません。",
    zh="“{quote}”是中文字形，不是日文写法。",
)


def answers(case: Case) -> list[str]:
    """The options, less any such as "None of the above" that stand last whatever the order."""
    return [
        text
        for text in case.texts
        if not is_positional(case, text) and not _NO_VALUE.search(text[:80])
    ]


def option_values(texts: list[str]) -> list[float] | None:
    """Amounts, or the one figure in which otherwise equal options differ."""
    if values := common_values(texts):
        return values
    pieces = [_FIGURE.split(written_plainly(text)) for text in texts if len(text) < 200]
    frames = {tuple(piece[::2]) for piece in pieces}
    if len(pieces) < len(texts) or len(frames) != 1 or len(pieces[0]) != 3:
        return None
    # "Vitamin B12" and "factor VIII" are names; "stage III" and "after 3 days" have an order.
    frame = " ".join(pieces[0][::2])
    figures = [piece[1] for piece in pieces]
    if _STAGED.search(frame) or (len(frame.split()) > 2 and not figures[0].isalpha()):
        values = [
            ROMAN.get(f.lower(), 0) if f.isalpha() else float(f.replace(",", "")) for f in figures
        ]
    return values


def shared_opening(texts: list[str]) -> str:
    """The whole words with which every option begins."""
    opening = texts[0][: shared_length(texts)]
    if opening.isascii():
        return opening.rpartition(" ")[0]
    return re.sub(r"[^はがをにでの的是，、]*$", "", opening[:200])


def _option_order(case: Case) -> Iterator[Hit]:
    texts = answers(case)
    values = option_values(texts) if len(texts) > 2 else None
    if values and values not in (sorted(values), sorted(values, reverse=True)):
        rising = values[0] <= values[1]
        turn = next(
            n
            for n in range(2, len(values))
            if values[n] != values[n - 1] and (values[n] > values[n - 1]) != rising
        )
        yield Hit(texts[turn], texts[turn])


def _numeric_format(case: Case) -> Iterator[Hit]:
    texts = answers(case)
    amounts = [amount for text in texts if (amount := quantity_of(text))]
    if len(amounts) < max(3, len(texts)) or re.search(r"(?i)\bunits?\b|単位|单位", case.item.stem):
        return
    shown = [(text, amount) for text, amount in zip(texts, amounts, strict=True) if amount.value]
    for text, amount in shown:
        rest = [other for _, other in shown if other is not amount]
        units = {other.unit.removesuffix("s") for other in rest}
        if len(rest) < 2 or len(units) > 1 or amount.unit.removesuffix("s") in units:
            continue
        comparable = in_unit(amount, rest[0].unit) is not None
        # "3 days, 1 week, 2 weeks" is how people speak of time.
        if not (amount.unit and rest[0].unit) or (comparable and in_unit(amount, "s") is None):
            yield Hit(text, text)


def _heavy_options(case: Case) -> Iterator[Hit]:
    written = [text for text in case.texts if not text.startswith(("“", '"', "「"))]
    if written and sum(map(length, written)) > _HEAVY * len(case.texts):
        longest = max(written, key=length)
        yield Hit(longest, longest)


def _repeated_prefix(case: Case) -> Iterator[Hit]:
    opening = shared_opening(case.texts) if len(case.texts) > 2 else ""
    if length(opening) >= _SHARED_OPENING and (len(opening.split()) > 2 or not opening.isascii()):
        yield Hit(opening, case.texts[0])


def _nonparallel(case: Case) -> Iterator[Hit]:
    texts = answers(case)
    if len(texts) < 3:
        return
    forms = [_form(text) for text in texts]
    for text, form in zip(texts, forms, strict=True):
        rest = set(forms) - {form}
        if forms.count(form) == 1 and len(rest) == 1 and {form, *rest} in _CLASHES:
            yield Hit(text, text)


_CLASHES = ({"term", "sentence"}, {"amount", "sentence"})


def _form(text: str) -> str:
    if quantity_of(text):
        return "amount"
    if not text.isascii():
        return (
            "sentence"
            if text.endswith("。") and len(text) > 8
            else "term"
            if len(text) < 7
            else "phrase"
        )
    size = len(text.split())
    is_clause = size > 6 or (size > 2 and re.match(r"(?i)(?:it|they|he|she|there|because) ", text))
    return "sentence" if is_clause else "term" if size < 3 else "phrase"


def _house_spelling(case: Case, text: str) -> Hit | None:
    for written, wanted in case.style.avoid.items():
        for start, end in occurrences(written, text):
            return Hit(text[start:end], other=wanted)
    for sign in _HAN.findall(text) if case.language == "ja" else ():
        if not sign.encode("euc_jis_2004", "ignore") and sign.encode("gb2312", "ignore"):
            return Hit(sign, why=_CHINESE_FORM)
    return None


def _house_option(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    hit = _house_spelling(case, option.text)
    return hit and hit._replace(option=option.text)


def _house_item(case: Case) -> Iterator[Hit]:
    style, stem = case.style, case.item.stem.strip()
    if style.option_counts and case.item.distractors and len(case.texts) not in style.option_counts:
        counts = " / ".join(map(str, style.option_counts))
        yield Hit(case.texts[-1], other=counts, why=_OPTION_COUNT)
    endings = [end for end in style.stem_endings if end.isascii() == (case.language == "en")]
    ends = (written_plainly(f"{text}|") for text in (stem, case.lead_in))
    if endings and not any(
        end.endswith(tuple(written_plainly(f"{e}|") for e in endings)) for end in ends
    ):
        yield Hit(stem[-12:], other=" / ".join(f"“{end}”" for end in endings), why=_STEM_ENDING)
    if hit := _house_spelling(case, stem):
        yield hit


OPTION_ORDER = Rule(
    "option_order",
    Phrase(
        en="“{quote}” is out of order, which makes the options harder to compare.",
        ja="「{quote}」の位置が順序どおりでなく、選択肢を比べにくくなっています。",
        zh="“{quote}”不按大小排列，不便比较选项。",
    ),
    Phrase(
        en="Sort the options from smallest to largest.",
        ja="小さい順に並べてください。",
        zh="请从小到大排列选项。",
    ),
    bad="How many chambers has the heart? | 3 | *4 | 2",
    good="How many chambers has the heart? | *4 | 3 | 2",
    on_item=_option_order,
    languages=ANY_LANGUAGE,
)
NUMERIC_FORMAT = Rule(
    "numeric_format",
    Phrase(
        en="“{quote}” is not in the unit of the other options.",
        ja="「{quote}」だけ単位が他の選択肢と異なります。",
        zh="“{quote}”的单位与其他选项不一致。",
    ),
    Phrase(
        en="Give every option in one unit.",
        ja="単位をそろえてください。",
        zh="请统一各选项的单位。",
    ),
    bad="How long is the ramp? | 50 cm | *2 m | 4 m",
    good="How long is the ramp? | 0.5 m | *2 m | 4 m",
    on_item=_numeric_format,
    languages=ANY_LANGUAGE,
)
HEAVY_OPTIONS = Rule(
    "heavy_options",
    Phrase(
        en="Options as long as “{quote}” test reading more than knowledge.",
        ja="「{quote}」のように長い選択肢は、知識より読解力を測ってしまいます。",
        zh="像“{quote}”这样长的选项更多是在考阅读。",
    ),
    Phrase(
        en="Keep each option to one short claim.",
        ja="各選択肢を一つの短い内容にしてください。",
        zh="请让每个选项只含一个简短的说法。",
    ),
    bad="Why do leaves fall? | *Shorter days lower the auxin made in the blade, so that ethylene "
    "acts on the base of the stalk, where enzymes then weaken the cell walls until the wind breaks "
    "them | Colder nights freeze the sap inside the blade, so that ice builds up at the base of "
    "the stalk, where it then splits the cell walls until the weight of the blade tears them",
    good="Why do leaves fall? | *Ethylene weakens the stalk | Ice splits the stalk",
    on_item=_heavy_options,
    languages=ANY_LANGUAGE,
)
REPEATED_PREFIX = Rule(
    "repeated_prefix",
    Phrase(
        en="Every option begins with “{quote}”.",
        ja="すべての選択肢が「{quote}」で始まっています。",
        zh="每个选项都以“{quote}”开头。",
    ),
    Phrase(
        en="Move these words into the stem.",
        ja="この部分を問題文に移してください。",
        zh="请把这些字移到题干中。",
    ),
    bad="Bile is | *produced by the liver | produced by the spleen | produced by the colon",
    good="Which vitamin prevents scurvy? | Vitamin A | *Vitamin C | Vitamin D",
    on_item=_repeated_prefix,
    languages=ANY_LANGUAGE,
)
NONPARALLEL = Rule(
    "nonparallel",
    Phrase(
        en="“{quote}” differs in form from the other options, so it stands out.",
        ja="「{quote}」だけ形式が他の選択肢と異なり、目立ちます。",
        zh="“{quote}”的形式与其他选项不同，显得突出。",
    ),
    Phrase(
        en="Give all the options one grammatical form.",
        ja="選択肢の形式をそろえてください。",
        zh="请统一各选项的语法形式。",
    ),
    bad="What causes tides? | *Gravity | Wind | It is the heat of the Sun",
    good="What causes tides? | *Gravity | Wind | Solar heating",
    on_item=_nonparallel,
)
HOUSE_STYLE = Rule(
    "house_style",
    Phrase(
        en="This exam writes “{other}”, not “{quote}”.",
        ja="この試験では「{quote}」ではなく「{other}」と表記します。",
        zh="本考试写作“{other}”，不写“{quote}”。",
    ),
    Phrase(
        en="Follow the profile's style, or choose another profile.",
        ja="プロファイルの様式に合わせるか、別のプロファイルを選んでください。",
        zh="请遵循所选考试配置的格式，或另选配置。",
    ),
    bad="胆汁を生成する臓器は？ | *肝臓 | 膵臓 | 脾臓",
    good="胆汁を生成するのはどれか。 | *肝臓 | 膵臓 | 脾臓 | 腎臓",
    on_option=_house_option,
    on_item=_house_item,
    languages=ANY_LANGUAGE,
)
