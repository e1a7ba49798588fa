"""Flaws in the question itself."""

import re
from collections.abc import Iterator
from functools import lru_cache

from knowledge.language import Phrase
from tools.editing.numerals import NUMBER, value_of
from tools.editing.wording import outside_quotations
from tools.guidelines.case import Case
from tools.guidelines.rule import ANY_LANGUAGE, Hit, Rule

_NEGATION = re.compile(
    r"(?i)\b(?:(?<!or )not(?! only)|cannot|never|except|all but(?=\W*$)|"
    r"incorrect|untrue|inappropriate|unlikely"
    r"|(?<!at )least(?![- ](?:squares|common|significant|recently))|\w+n['’]t"
    r"|(?:(?<=is )|(?<=are ))(?:false|wrong)(?![- ](?:positive|negative))"
    r"|(?:false|wrong)(?= statement| about| regarding))\b"
    r"|(?:(?<!少)ない|誤っている|誤り|誤った|不適切|不要|にくい|可能性が低い)(?=な?(?:の|もの)[はを]|はどれ)"
    r"|(?:不正确|错误|不对|不恰当|不合理|不准确|有误|无关)(?=的?(?:[是有为]|一项|选项|说法|叙述|描述|[\s(（]*[)）]?\W*$))"
    r"|不(?:属于|包括|包含|符合|是|能|宜|应|会|可能|具有|需要?)(?=[^，。；]*$)|除外(?=\W*$)"
)
# A negative in a clause that sets the scene is part of the facts, not of the question.
_SETTING = re.compile(
    r"(?i)^(?:if|when|although|though|because|since|given|assuming|apart)\b[^?]*,"
)
_ASIDE = re.compile(
    r"(?i)\([^()]*\)|\b(?:who|that|but|and|when|because|if|so) (?:\w+ ){0,2}?"
    r"(?:not|cannot|\w+n['’]t)\b|\b(?:how many|how much|given that)\b.*"
)
# A closed sentence tells, unless it is an instruction or has a gap.
_TELLS = re.compile(
    r"(?is)(?!.*(?:select|choose|identify|pick|mark|which|except|all of|_)).*[a-z]\."
)
_GAP = re.compile(
    r"(?<!\d)_{2,}(?![a-z]\w*_)|(?<!\S)_(?![\w{])|(?<=[-+×=] )\?(?= [-+×=])|"
    r"＿+|\*\*blank\*\*|\[blank\]|(?<=\s)-{4,}(?=\s)"
)
_ASKS_WHICH_IS_TRUE = re.compile(
    r"(?i)(?:(?:which|what)(?: one)?(?: of (?:the following|these))?(?: statements?)?"
    r"(?: (?:about|regarding|concerning) [^?]+?)? (?:is|are) (?:not |most )?"
    r"|(?:select|choose|identify) the )(?:true|false|(?:in)?correct|accurate)"
    r"(?: statements?)?(?: (?:about|of|regarding|concerning|for) [^?]+)?\s?[?:.]?"
    r"|(?:下列|以下)(?:说法|叙述|选项|描述)中?，?(?:正确|错误|不正确)的是\W*|(?:正しい|誤っている)のはどれか。?"
)
_KEYS_WANTED = re.compile(
    rf"(?i)(?:^|(?<=[.?!(\n] )|(?<=[(\n]))(?:select|choose|pick|mark) (?:the |exactly )?({NUMBER})"
    r"(?=(?: (?:best|correct))? (?:answers?|options?|responses?|choices?|that apply)|\s*[.)]|\s*$)"
    rf"|({NUMBER})つ選[べびん]|[选選][出择]({NUMBER})[项个](?=\W*$|正确|答案)|(单选|単一選択)"
)
_ANY_NUMBER = re.compile(
    r"(?i)all that apply|(?:select|choose|mark) all|one or more|[すべ全]て選|不定项"
)
_SEVERAL = re.compile(r"多选|多项选择|複数選")
_PLURAL_QUESTION = re.compile(r"(?i)\bwhich (?:two|three|[23])\b|\bare\b|哪些|的有")
_READING = r"(?:\s|is|was|of|[:=：は为])*(\d+(?:\.\d+)?)"
_POSSIBLE = tuple(
    (re.compile(pattern), low, high)
    for pattern, low, high in (
        (rf"(?:(?:[Hh](?:is|er) |[Bb]ody )temperature|体温){_READING} ?(?:°C|℃)", 13, 47),
        (rf"(?:[Pp]ulse|[Hh]eart rate|脈拍|心拍数|脉搏|心率){_READING}", 0, 350),
        (rf"(?:[Oo]xygen saturation|SpO[2₂]|酸素飽和度|血氧饱和度){_READING} ?[%％]", 0, 100),
        (rf"(?:[Aa]rterial pH|[Bb]lood pH){_READING}", 6.2, 8.1),
        (r"\b(\d+)-year-old (?:man|woman|male|female|patient)", 0, 122),
    )
)
_BLOOD_PRESSURE = re.compile(rf"(?:[Bb]lood pressure|\bBP|血[圧压]){_READING}/(\d{{1,3}})")


def negation(case: Case) -> str | None:
    """The word by which the lead-in asks for what is not so."""
    return _negation(case.lead_in[-400:])


@lru_cache(maxsize=200)
def _negation(lead_in: str) -> str | None:
    if _TELLS.fullmatch(lead_in):
        return None
    asking = _ASIDE.sub("", _SETTING.sub("", outside_quotations(lead_in)))
    found = _NEGATION.search(asking)
    return found[0] if found else None


def _negative_lead_in(case: Case) -> Iterator[Hit]:
    word = negation(case)
    if not word:
        return
    # Plain text loses the bold type in which a Japanese exam prints its negatives.
    emphasised = word.isupper() or not word.isascii() or f"*{word}*" in case.lead_in
    if not (emphasised and case.style.emphasised_negatives):
        yield Hit(word)


def _mid_blank(case: Case) -> Iterator[Hit]:
    if case.item.source:  # a cloze that the writer asked for
        return
    for gap in _GAP.finditer(case.item.stem):
        rest = case.item.stem[gap.end() :][:80]
        if re.match(r"[-+×= ,]*\w", rest):
            yield Hit(gap[0] + re.split(r"(?<=\w)[\s。，、]", rest)[0])
            return


def _unfocused_stem(case: Case) -> Iterator[Hit]:
    stem = case.item.stem.strip()
    fragment = case.language == "en" and len(re.findall(r"[^\W_]+", stem)) < 3 and "?" not in stem
    asked = stem if case.language != "en" else case.lead_in
    if fragment or (len(asked) < 300 and _ASKS_WHICH_IS_TRUE.fullmatch(asked)):
        yield Hit(stem if fragment else asked)


def _key_count(case: Case) -> Iterator[Hit]:
    stem, marked = case.item.stem, len(case.item.keys)
    if stated := [*_KEYS_WANTED.finditer(stem)]:
        number = next(filter(None, stated[-1].groups()[:3]), "1")
        if value_of(number) != marked:
            yield Hit(stated[-1][0], other=str(marked))
    elif several := _SEVERAL.search(stem):
        if marked < 2:
            yield Hit(several[0], other=str(marked))
    elif not marked or (
        marked > 1 and not (_ANY_NUMBER.search(stem) or _PLURAL_QUESTION.search(case.lead_in))
    ):
        yield Hit(case.lead_in, other=str(marked), certain=not marked)


def _impossible_values(case: Case) -> Iterator[Hit]:
    for pattern, low, high in _POSSIBLE:
        for found in pattern.finditer(case.item.stem):
            if not low <= float(found[1]) <= high:
                yield Hit(found[0])
    for found in _BLOOD_PRESSURE.finditer(case.item.stem):
        if not int(found[2]) < float(found[1]) <= 370:
            yield Hit(found[0])


NEGATIVE_LEAD_IN = Rule(
    "negative_lead_in",
    Phrase(
        en="“{quote}” asks for what is not so, and is easily overlooked.",
        ja="「{quote}」は否定形の問いで、読み落とされやすくなります。",
        zh="“{quote}”是否定式提问，容易被看漏。",
    ),
    Phrase(en="Ask for what is so.", ja="肯定形で問うてください。", zh="请改为肯定式提问。"),
    bad="Which of these is not a mammal? | *Shark | Whale | Bat",
    good="A man has not passed urine today. What should be done? | *Bladder scan | Biopsy",
    on_item=_negative_lead_in,
)
MID_BLANK = Rule(
    "mid_blank",
    Phrase(
        en="The gap at “{quote}” makes the examinee reread the stem for each option.",
        ja="「{quote}」の空欄のため、選択肢ごとに問題文を読み直すことになります。",
        zh="“{quote}”处的空格使考生每看一个选项都要重读题干。",
    ),
    Phrase(
        en="Ask a question, or move the gap to the end.",
        ja="疑問文にするか、空欄を文末に移してください。",
        zh="请改成问句，或把空格移到句末。",
    ),
    bad="The _____ stores bile between meals. | *gallbladder | pancreas | duodenum",
    good="Between meals, bile is stored in the _____. | *gallbladder | pancreas | duodenum",
    on_item=_mid_blank,
    languages=ANY_LANGUAGE,
)
UNFOCUSED_STEM = Rule(
    "unfocused_stem",
    Phrase(
        en="“{quote}” cannot be answered with the options covered.",
        ja="「{quote}」は、選択肢を隠すと答えられません。",
        zh="遮住选项后，“{quote}”无法作答。",
    ),
    Phrase(
        en="Ask about one definite thing.",
        ja="何を問うのかを一つに定めてください。",
        zh="请明确提出一个具体问题。",
    ),
    bad="Which of the following is true? | *Bats fly | Eels walk | Owls swim",
    good="胃について正しいのはどれか。 | *塩酸を分泌する。 | 胆汁を生成する。 | 尿を濃縮する。",
    on_item=_unfocused_stem,
)
KEY_COUNT = Rule(
    "key_count",
    Phrase(
        en="The number of keys, {other}, does not fit “{quote}”.",
        ja="正答の数（{other}）が「{quote}」と合いません。",
        zh="答案个数（{other}）与“{quote}”不符。",
    ),
    Phrase(
        en="Change the keys, or say how many to choose.",
        ja="正答を見直すか、選ぶ数を明記してください。",
        zh="请调整答案，或写明应选几项。",
    ),
    bad="胸腔にあるのはどれか。2つ選べ。 | *心臓 | 肝臓 | 腎臓 | 脾臓",
    good="胸腔にあるのはどれか。2つ選べ。 | *心臓 | *肺 | 腎臓 | 脾臓",
    on_item=_key_count,
)
INCONSISTENT_CASE = Rule(
    "inconsistent_case",
    Phrase(
        en="“{quote}” is impossible, or conflicts with the rest of the case.",
        ja="「{quote}」はありえない値か、症例の他の記述と矛盾します。",
        zh="“{quote}”不可能出现，或与病例的其他内容矛盾。",
    ),
    Phrase(en="Correct this finding.", ja="この所見を直してください。", zh="请更正这项表现。"),
    bad="Her blood pressure is 80/120 mm Hg. What is the next step? | *Fluids | Discharge",
    good="Her blood pressure is 60/30 mm Hg. What is the next step? | *Fluids | Discharge",
    on_item=_impossible_values,
    for_model="facts in the stem contradict each other or are impossible",
)
