"""Options that compete with the key or with each other."""

import re
from collections.abc import Sequence
from functools import lru_cache

from knowledge.aliases.medical import medical_entries
from knowledge.aliases.spelling import name_key, word_list
from knowledge.items import Option
from knowledge.language import Phrase
from knowledge.lexicon import unlisted_words
from tools.guidelines.case import Case
from tools.guidelines.opposites import opposed
from tools.guidelines.quantities import agreement, intersect, quantity_of, span_of
from tools.guidelines.rule import ANY_LANGUAGE, Hit, Rule

REPLACE = Phrase(
    en="Replace this option.", ja="この選択肢を差し替えてください。", zh="请替换这个选项。"
)

_ABOUT_NOTATION = re.compile(
    r"(?i)significant (?:figure|digit)|sig\.? figs|notation|simplest|lowest terms|standard form"
    r"|decimal places|有効数字|有效数字|科学[记计]数|最简"
)
_QUALIFIERS = word_list(
    "acute chronic bacterial viral fungal congenital severe mild malignant benign allergic "
    "unstable stable hereditary idiopathic 急性 慢性 细菌性 ウイルス性 病毒性 先天性"
)
_NOT_A_FORM = re.compile(
    r"(?i)non|no$|pseudo|false|pre|post|anti|impending|threatened|portal|pulmonary"
)
_CJK_QUALIFIER = re.compile(r"(?![非伪假仮]).{1,8}[性型]")
_ASKS_FOR_A_MEMBER = re.compile(
    r"(?i)(?:(?:which|what)(?: one)?(?: of (?:the following|these))?(?: [\w-]+){0,2}? "
    r"(?:is|are|belongs to)|name|select|identify|give)"
    r"(?: classified as| considered| an example of)?(?: an?| one| the class of)? ([\w -]+)[?.]"
    r"|(?:an example of|one)(?: an?)? ([\w -]+) is[\s:_.]*"
    r"|(?:次のうち、?)?(.+?)(?:に分類されるの|に含まれるの|に属するの|であるの|なの|の|疾患)?はどれか。?"
    r"|.{0,12}?(?:属于|是)(.+?)(?:的是|的有)?[\s()（）。？?:：]*"
)
_LONGEST_TERM = 4  # words


def _equal_quantity(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    amount = quantity_of(option.text)
    for other in others if amount else ():
        rival = quantity_of(other.text)
        if not (amount and rival and (found := agreement(amount, rival))):
            continue
        if amount.unit != rival.unit or not _ABOUT_NOTATION.search(case.item.stem):
            return Hit(option.text, option.text, other.text, certain=found == "equal")
    return None


def _repeats(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    for other in others:
        if match := case.names.match(option.text, other.text):
            return Hit(option.text, option.text, other.text, certain=match == "certain")
    return None


def _key_alias(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    return _repeats(case, option, [other for other in others if other.is_key])


def _duplicate(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    return _repeats(case, option, [other for other in others if not other.is_key])


def _overlap(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    span = span_of(option.text)
    for other in others:
        pair = option.text, other.text
        if span and (rival := span_of(other.text)) and intersect(span, rival):
            return Hit(option.text, *pair)
        # Two wrong names that overlap do little harm; one that overlaps the key may be right.
        if other.is_key and (_contains(case, *pair) or _contains(case, *pair[::-1])):
            return Hit(option.text, *pair, certain=False)
    return None


def _contains(case: Case, whole: str, part: str) -> bool:
    broad, narrow = name_key(whole), name_key(part)
    qualifier = narrow.removesuffix(broad) if narrow.endswith(broad) else ""
    if qualifier in _QUALIFIERS or (len(broad) > 1 and _CJK_QUALIFIER.fullmatch(qualifier)):
        return True
    # A disease's name with a word before it is a form of that disease.
    before, _, rest = part.partition(" ")
    is_form = name_key(rest) == broad and not _NOT_A_FORM.match(before)
    if is_form and any(entry.field == "disease" for entry in medical_entries(whole)):
        return True
    return case.names.includes(whole, part)


def _same_class(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    """ "Which is a noble gas?", with two of them among the options."""
    asked = None if option.is_key else _class_asked_for(case.item.stem)
    if not asked:
        return None
    wanted = case.aliases.keys(name_key(asked))
    members = [option.text, *case.item.keys]
    if case.item.keys and all(case.aliases.kinds(member) & wanted for member in members):
        return Hit(option.text, option.text, certain=False)
    return None


@lru_cache(maxsize=200)
def _class_asked_for(stem: str) -> str | None:
    found = _ASKS_FOR_A_MEMBER.fullmatch(stem.strip()) if len(stem) < 150 else None
    return found[found.lastindex or 0] if found else None


def _opposing_pair(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    twin = next((other.text for other in others if opposed(option.text, other.text)), None)
    return Hit(option.text, option.text, twin) if twin else None


def _coined_term(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    if option.is_key or len(option.text.split()) > _LONGEST_TERM or len(option.text) > 60:
        return None
    unlisted = unlisted_words(option.text)
    # Where the lists lack the key itself, they do not cover the subject.
    if not unlisted or any(map(unlisted_words, case.item.keys)):
        return None
    if case.aliases.groups(name_key(option.text)):
        return None
    own = case.own_text.casefold()
    for word in unlisted:
        listed = case.aliases.groups(name_key(word))
        if not (listed or word.casefold() in own or case.material.attests(word, option.text)):
            return Hit(word, option.text, certain=False)
    return None


EQUAL_QUANTITY = Rule(
    "equal_quantity",
    Phrase(
        en="“{quote}” is the same amount as “{other}”.",
        ja="「{quote}」は「{other}」と同じ量です。",
        zh="“{quote}”与“{other}”是同一个量。",
    ),
    REPLACE,
    bad="How far does the runner go? | *1.2 km | 1200 m | 12 km",
    good="What is the laser's power? | *5 mW | 5 W | 5 MW",
    on_option=_equal_quantity,
    languages=ANY_LANGUAGE,
    settles=True,
)
KEY_ALIAS = Rule(
    "key_alias",
    Phrase(
        en="“{quote}” is the key, “{other}”, under another name or spelling.",
        ja="「{quote}」は正答「{other}」の別名または別表記です。",
        zh="“{quote}”是答案“{other}”的别名或另一种写法。",
    ),
    REPLACE,
    bad="Which drug relieves pulmonary edema fastest? | *Furosemide | Lasix | Digoxin",
    good="Which tube drains the kidney? | *Ureter | Urethra | Oviduct",
    on_option=_key_alias,
    languages=ANY_LANGUAGE,
    settles=True,
)
DUPLICATE_DISTRACTORS = Rule(
    "duplicate_distractors",
    Phrase(
        en="“{quote}” says the same as “{other}”, so both can be ruled out.",
        ja="「{quote}」は「{other}」と同じ内容なので、どちらも誤答だと分かります。",
        zh="“{quote}”与“{other}”意思相同，两者都可被排除。",
    ),
    REPLACE,
    bad="Which tube carries food? | *Esophagus | Trachea | Windpipe",
    good="Which tube carries food? | *Esophagus | Trachea | Bronchus",
    on_option=_duplicate,
    languages=ANY_LANGUAGE,
    settles=True,
)
OVERLAP = Rule(
    "overlap",
    Phrase(
        en="“{quote}” and “{other}” overlap, so one answer can fit both.",
        ja="「{quote}」と「{other}」は範囲が重なり、両方に当てはまる答えがありえます。",
        zh="“{quote}”与“{other}”范围重叠，一个答案可能同时符合两者。",
    ),
    Phrase(
        en="Make the options exclude each other.",
        ja="互いに重ならない選択肢にしてください。",
        zh="请让各选项互不包含。",
    ),
    bad="Where is most iron absorbed? | *Duodenum | Small intestine | Stomach",
    good="Which disease deposits urate? | *Gout | Pseudogout | Osteoporosis",
    on_option=_overlap,
    languages=ANY_LANGUAGE,
)
SECOND_KEY = Rule(
    "second_key",
    Phrase(
        en="“{quote}” can also be defended as the answer.",
        ja="「{quote}」も正答として成り立ちます。",
        zh="“{quote}”也可以成立为答案。",
    ),
    Phrase(
        en="Replace it, or add the fact that rules it out.",
        ja="差し替えるか、除外できる条件を加えてください。",
        zh="请替换它，或补充能排除它的条件。",
    ),
    bad="Which of these is a noble gas? | *Neon | Argon | Nitrogen",
    good="Which noble gas is lightest? | *Helium | Argon | Neon",
    on_option=_same_class,
    for_model="an expert could defend this distractor as a best answer",
    settles=True,
)
OPPOSING_PAIR = Rule(
    "opposing_pair",
    Phrase(
        en="“{quote}” is the opposite of “{other}”, which suggests that one of them is the key.",
        ja="「{quote}」は「{other}」と対になっており、どちらかが正答だと推測されます。",
        zh="“{quote}”与“{other}”正好相反，暗示答案是其中之一。",
    ),
    REPLACE,
    bad="インスリンの過量投与で起こるのはどれか。 | *低血糖 | 高血糖 | 黄疸 | 貧血",
    good="インスリンの過量投与で起こるのはどれか。 | *低血糖 | 血尿 | 黄疸 | 貧血",
    on_option=_opposing_pair,
)
COINED_TERM = Rule(
    "coined_term",
    Phrase(
        en="“{quote}” is in no word list, source or bank item. It may be coined or misspelt.",
        ja="「{quote}」は辞書にも資料・問題バンクにもありません。造語か誤記の可能性があります。",
        zh="词表、资料和题库中都没有“{quote}”，可能是生造词或拼写错误。",
    ),
    Phrase(
        en="Use an attested term, or dismiss this if the term is real.",
        ja="実在する用語にしてください。実在する場合はこの指摘を却下してください。",
        zh="请改用确实存在的术语；若确有此词，可忽略本条。",
    ),
    bad="Which enzyme digests starch? | *Amylase | Starchulase | Lipase",
    good="Which joint holds a tooth? | *Gomphosis | Syndesmosis | Suture",
    on_option=_coined_term,
    languages=("en", "ja"),
)
