"""Words in an option that mark it as false, leave it undecidable or do not fit the stem."""

import re
from collections.abc import Sequence

from knowledge.items import Option
from knowledge.language import Phrase
from tools.guidelines.case import Case
from tools.guidelines.rule import Hit, Rule
from tools.guidelines.rules.stems import negation

_ABSOLUTE = re.compile(
    r"(?i)\b(?:always|never|absolutely|completely|entirely|totally|solely|exclusively|invariably"
    r"|definitely|guaranteed|forever|every(?:one|body)|nobody)\b(?!-)"
    r"|必ず|常に(?<![非異正通日]常に)|絶対に|決して|すべての|全ての|全く|のみ|一切"
    r"|总是|从不|绝不|绝对(?![值零不湿误])|一定(?=[会是能要不有为])|必然|所有(?![权者制])|任何|只能|只有|永远"
)
# These sweep only in a short claim, and only a distractor is marked false by them.
_SWEEPING = re.compile(
    r"(?i:\b(?:impossible|incapable"
    r"|every(?:thing|where|day)?|any(?:thing|where)|nothing|only)\b(?!-))"
    r"(?! (?:\d|two|three|four|six|other|few))|\b(?<!at )(?<!not )(?<!-)[Aa]ll\b(?!-| or no| but)"
)
_SHORT_CLAIM = 90  # characters
_VAGUE = re.compile(
    r"(?i)\b(?:(?<!more )(?<!less )(?<!how )(?:often|frequently|commonly)|usually|sometimes"
    r"|occasionally|rarely|seldom|generally|typically|probably|possibly|perhaps|somewhat"
    r"|very (?:little|few|low|high)(?! density))\b(?!-)|^(?:some|most|many|several)(?= \w+$| of )"
    r"|しばしば|ときどき|時々|たいてい|まれに|ことが多い|場合がある|ことがある"
    r"|通常|往往|有时|偶尔|经常|大概|或许"
)
_NEGATIVE = re.compile(
    r"(?i)\b(?:not|cannot|never|no)\b(?!-)|\w+n['’]t\b|(?<!少)ない|ません|不[是能会可需宜]|没有"
)
_ENDS_IN_ARTICLE = re.compile(r"\b(an?)[\s:_….]*$")
# H, U and capitals are left alone: an hour, a ureter, an MRI.
_VOWEL_SOUND = re.compile(r"(?!eu|one|once|ew)[aeio][a-z]")
_CONSONANT_SOUND = re.compile(r"[b-df-gj-np-tv-wyz][a-z]{2}")


def _marked_by(words: re.Pattern[str], case: Case, option: Option) -> Hit | None:
    found = words.search(option.text)
    # A quotation is somebody's own words, and a word that every option has marks none of them.
    if not found or option.text.startswith(("“", '"', "「")):
        return None
    rest = [text for text in case.texts if text != option.text]
    if rest and all(found[0].lower() in text.lower() for text in rest):
        return None
    return Hit(found[0], option.text)


def _absolute_term(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    sweeps = not option.is_key and len(option.text) <= _SHORT_CLAIM
    return _marked_by(_ABSOLUTE, case, option) or (
        _marked_by(_SWEEPING, case, option) if sweeps else None
    )


def _vague_term(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    return _marked_by(_VAGUE, case, option)


def _double_negative(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    found = _NEGATIVE.search(option.text)
    if found and (asked := negation(case)):
        return Hit(found[0], option.text, asked)
    return None


def _grammar_cue(case: Case, option: Option, others: Sequence[Option]) -> Hit | None:
    article = _ENDS_IN_ARTICLE.search(case.item.stem[-40:])
    if not article or re.search(r"[/(] ?an?\W*$|[a-z] a\.$", case.item.stem[-40:]):
        return None
    misfit = _VOWEL_SOUND if article[1] == "a" else _CONSONANT_SOUND
    first = option.text.strip()
    if misfit.match(first[:1].lower() + first[1:]) and not re.match("(?i)an? ", first):
        return Hit(first.split()[0], option.text, article[1])
    return None


_WITHOUT_THE_WORD = Phrase(
    en="Say it without “{quote}”, or give the exact condition.",
    ja="「{quote}」を使わずに書くか、条件を具体的に示してください。",
    zh="请去掉“{quote}”，或写明具体条件。",
)

ABSOLUTE_TERM = Rule(
    "absolute_term",
    Phrase(
        en="Examinees know that an option with “{quote}” is seldom right.",
        ja="「{quote}」のような断定表現は、誤答の手がかりになります。",
        zh="“{quote}”这类绝对化用语会暗示该选项是错的。",
    ),
    _WITHOUT_THE_WORD,
    bad="How do veins differ from arteries? | *They have valves | They always lack oxygen",
    good="What is 0 K called? | *Absolute zero | Triple point | Dew point",
    on_option=_absolute_term,
)
VAGUE_TERM = Rule(
    "vague_term",
    Phrase(
        en="“{quote}” means different things to different readers.",
        ja="「{quote}」は読み手によって受け取り方が異なります。",
        zh="不同的人对“{quote}”的理解不同。",
    ),
    _WITHOUT_THE_WORD,
    bad="How does migraine present? | *It is often one-sided | It wakes with a fever",
    good="What is the most likely cause of scurvy? | *Poor diet | Infection | Trauma",
    on_option=_vague_term,
)
DOUBLE_NEGATIVE = Rule(
    "double_negative",
    Phrase(
        en="“{quote}” meets “{other}” in the question and makes a double negative.",
        ja="「{quote}」が問いの「{other}」と重なり、二重否定になります。",
        zh="“{quote}”与问句中的“{other}”构成双重否定。",
    ),
    Phrase(
        en="Word the question or the option positively.",
        ja="問いか選択肢のどちらかを肯定形にしてください。",
        zh="请把问句或选项改为肯定表述。",
    ),
    bad="Which is NOT true of viruses? | *They divide | They do not respire",
    good="Which is NOT a lung cancer? | *Seminoma | Non-small-cell carcinoma",
    on_option=_double_negative,
)
GRAMMAR_CUE = Rule(
    "grammar_cue",
    Phrase(
        en="“{quote}” cannot follow “{other}” at the end of the stem.",
        ja="「{quote}」は問題文末尾の「{other}」に続けられません。",
        zh="“{quote}”不能接在题干末尾的“{other}”之后。",
    ),
    Phrase(
        en="Move the article into the options, or end the stem with “a(n)”.",
        ja="冠詞を選択肢に移すか、問題文を「a(n)」で終えてください。",
        zh="请把冠词移到选项中，或让题干以“a(n)”结尾。",
    ),
    bad="A protein that speeds a reaction is an | *enzyme | hormone | receptor",
    good="The tube that drains a kidney is a | *ureter | bronchus | duct",
    on_option=_grammar_cue,
    languages=("en",),
)
