"""Options that speak of other options instead of answering."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from knowledge.aliases.spelling import OPTION_LABEL, written_plainly
from knowledge.items import Option
from knowledge.language import Phrase
from tools.guidelines.case import Case
from tools.guidelines.rule import Hit, Rule

_THE_OTHERS = (
    r"(?:(?:the |these |those )?(?:\w+ ){0,2}?(?:above|below|aforementioned|preceding"
    r"|foregoing|previous|listed|given|mentioned)|(?:these|those)(?: \w+)?|them"
    r"|the (?:others|following|rest)"
    r"|(?:the |these )?(?:other |three |four )?"
    r"(?:answers?|options?|choices?|statements?|responses))"
)
_AFTERWORD = (
    r"(?:[- ](?:above|listed|given|mentioned|answers?|options?|choices?|statements?|here))*"
    r"(?:,? (?:is|are|apply|applies|can|may|have|has|were|would)\b.*| \(.*\)| correct| true)?"
)
_ABOVE_CJK = (
    r"(?:上記|以上|上述|前述|これら|这些|前[三两几]|选项"
    r"|選択肢|其[他余它]|[a-e1-5][~〜-][a-e1-5])"
)
_ALL = re.compile(
    rf"(?:all|any|each|every|both|either)(?: one| three| four)?(?: of)? {_THE_OTHERS}{_AFTERWORD}"
    r"|(?:all|both|they are all|they all)(?: three| four)?(?: are| is)?"
    r" (?:correct|true|right|apply)"
    r"|everything (?:listed )?above|all three|all four|aota"
    r"|[a-e1-5](?:,? ?(?:and |& )?[a-e1-5]){2,4} are (?:all )?(?:correct|true)"
    rf"|{_ABOVE_CJK}.{{0,5}}(?:すべて|全て|全部|いずれも|どれも|都|均|皆|全)[^不非无错误なず誤]{{0,8}}"
    r"|(?:すべて|全て|全部|いずれも|どれも)(?:の選択肢)?が?(?:正しい|正解|該当する|当てはまる|あてはまる|正确)"
    r"|[a-d、,和三四者项]{0,8}(?:都|均|全都|全)(?:对|是|正确|可以)"
)
_NONE = re.compile(
    rf"(?:none|neither|not any|no one|not one|nothing)(?: one)?(?: of)? {_THE_OTHERS}{_AFTERWORD}"
    r"|(?:none|neither)(?: is| are)? (?:correct|true|right|apply|applies)|nota"
    r"|(?:the )?(?:(?:correct|right) )?(?:answer )?(?:is )?"
    r"not (?:listed|given|shown)(?: above| here)?"
    r"|(?:正しい|当てはまる|あてはまる)(?:もの|選択肢)は?(?:ない|なし)"
    r"|(?:there is )?no (?:correct|right) (?:answer|option|choice)(?: \w+){0,2}"
    r"|no (?:answer|option|choice)s?(?: \w+)? (?:is|are) (?:correct|right|true)"
    rf"|all(?: of {_THE_OTHERS})? are (?:incorrect|false|wrong)"
    rf"|{_ABOVE_CJK}.{{0,6}}(?:(?:いずれ|どれ|すべて|全て).{{0,8}}(?:ない|なし|誤り|ません)|以外"
    r"|(?:都|均|皆|全)[不非无错].{0,3}|にはない|无一.{0,2})"
    r"|(?:いずれ|どれ)[にで]?も.{0,6}(?:ない|ません)|該当(?:するもの|する選択肢)?は?(?:なし|ない)|正解は?(?:なし|ない)"
    r"|(?:すべて|全て)誤り|[a-d、,和三四者项]{0,8}(?:都|均|全)(?:不对|不是|不正确|错误?)|(?:没有|无)正确.{2}"
)
_SOME = re.compile(
    rf"(?:some|two|(?:more than|at least) one|only one) of {_THE_OTHERS}{_AFTERWORD}"
)
_LETTERED = re.compile(r"^\(?[a-h1-6][.):] ?")
_BARE = {
    "all": "all",
    "both": "all",
    "すべて": "all",
    "全て": "all",
    "none": "none",
    "neither": "none",
}
# Here a bare "None" or "All" is itself an answer.
_TAKES_BARE_WORD = re.compile(
    r"(?i)python|\bnull\b|\breturn|\bprint|\boutput|evaluate|\bfunction\b.*\(|\w\(.*\)"
    r"|\bsql\b|返回|输出|(?:^|[.?] )how (?:many|much)\b|\bkeyword|quantifier|\bword\b"
)
_LABEL = r"\(?(?:[a-e]|i{1,3}|iv|vi?|[1-6])\)?"
_LABELS = (
    rf"{_LABEL}(?:(?:,? ?(?:and|or|nor|&|\+|but not|と|和|与|及|および) ?|[,、・] ?){_LABEL})+"
)
_COMBINED = re.compile(
    rf"(?P<cue>(?:(?:both|either|neither|only|options?|statements?|choices?) |仅|只有){{1,2}})?"
    rf"(?P<labels>{_LABELS}|{_LABEL})"
    r"(?P<tail> only| both| are (?:both )?(?:correct|true)|のみ|の両方|[都均](?:对|是|正确))?"
)
_CIRCLED = re.compile(r"[①-⑨](?:[\s、,，と和+]*[①-⑨])+")
_VERDICT = r"(?:true|false|(?:not )?wrong|right|(?:in)?correct|yes|no|[正誤误○×])"
_VERDICTS = re.compile(rf"{_VERDICT}(?:[,;、/] ?{_VERDICT})+")
_LISTS_STATEMENTS = re.compile(
    r"(?s)(?:\bI[.):]|\(I\)).*II[.):]|\bi[.)].*ii[.)]|\b1[.)] .*2[.)] |\(1\).*\(2\)|①.*②"
    r"|\ba[.)] .*\bb[.)] |Statement (?:1|I)\b"
)
# Subjects in which a letter or a numeral is a name: "A and B" is a fair answer about vitamins.
_LETTERS_ARE_NAMES = re.compile(
    r"(?i)vitamin|blood (?:type|group)|hepatitis|antigen|\bnerves?\b|factors?\b|\bleads?\b"
    r"|points?\b|types?\b|class|influenza|quadrant|complex|photosystem"
    r"|ビタミン|维生素|血液?型|肝炎|神[経经]|因子"
)


def _refers(case: Case, text: str) -> str | None:
    """ "all", "none" or "some", when `text` points at other options or at numbered statements."""
    return _reference(case.item.stem, text) if len(text) < 150 else None


def is_positional(case: Case, text: str) -> bool:
    return _refers(case, text) is not None


@lru_cache(maxsize=5_000)
def _reference(stem: str, text: str) -> str | None:
    written = OPTION_LABEL.sub("", written_plainly(text)).rstrip("!")
    plain = written.lower()
    for kind, pattern in (("none", _NONE), ("all", _ALL), ("some", _SOME)):
        if pattern.fullmatch(plain) or pattern.fullmatch(_LETTERED.sub("", plain)):
            return kind
    if plain in _BARE:
        return None if written == "ALL" or _TAKES_BARE_WORD.search(stem[-300:]) else _BARE[plain]
    combined = _CIRCLED.fullmatch(text.strip()) or _VERDICTS.fullmatch(plain)
    return "some" if combined or _combines_labels(stem, plain) else None


def _combines_labels(stem: str, plain: str) -> bool:
    found = _COMBINED.fullmatch(plain)
    if not found:
        return False
    several, cued = not re.fullmatch(_LABEL, found["labels"]), found["cue"] or found["tail"]
    if _LISTS_STATEMENTS.search(stem[-2000:]):
        return bool(several or cued)
    if not several or (_LETTERS_ARE_NAMES.search(stem) and not re.match("both [a-c] ", plain)):
        return False
    return bool(cued) or bool(re.match(r"\(?[a-d]\)?(?:,? ?and |, |と|和| & )", plain))


def _check(kind: str) -> Callable[[Case, Option, Sequence[Option]], Hit | None]:
    def check(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
        return Hit(option.text, option.text) if _refers(case, option.text) == kind else None

    return check


_OWN_ANSWER = Phrase(
    en="Write an option that is an answer in itself.",
    ja="それだけで答えになる選択肢にしてください。",
    zh="请改成本身就是一个答案的选项。",
)

ALL_OF_ABOVE = Rule(
    "all_of_above",
    Phrase(
        en="“{quote}” can be chosen or ruled out with partial knowledge.",
        ja="「{quote}」は部分的な知識だけで選択・除外できます。",
        zh="只凭部分知识就能选中或排除“{quote}”。",
    ),
    _OWN_ANSWER,
    bad="Which organ makes bile? | *Liver | Spleen | All of the above",
    good="Which leukemia is commonest in children? | *ALL | AML | CML",
    on_option=_check("all"),
    settles=True,
)
NONE_OF_ABOVE = Rule(
    "none_of_above",
    Phrase(
        en="“{quote}” does not show whether the examinee knows the right answer.",
        ja="「{quote}」では、受験者が正答を知っているかを確かめられません。",
        zh="“{quote}”无法表明考生是否知道正确答案。",
    ),
    _OWN_ANSWER,
    bad="Which organ makes bile? | *Liver | Spleen | None of these",
    good="What does a bare return give in Python? | *None | 0 | False",
    on_option=_check("none"),
    settles=True,
)
COMBINATION = Rule(
    "combination",
    Phrase(
        en="“{quote}” combines other statements, so knowing one of them narrows the choice.",
        ja="「{quote}」は記述の組合せなので、一つ分かるだけで選択肢を絞れます。",
        zh="“{quote}”是其他陈述的组合，知道其中一条就能缩小范围。",
    ),
    _OWN_ANSWER,
    bad="Which metal is in hemoglobin? | *Iron | Zinc | Both A and B",
    good="What does ipecac cause? | *Nausea and vomiting | Fever and chills | Cough and wheeze",
    on_option=_check("some"),
    settles=True,
)
