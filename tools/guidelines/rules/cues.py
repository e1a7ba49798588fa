"""Ways in which a test-wise examinee finds the key without knowing the subject."""

import re
from collections import Counter
from collections.abc import Iterator

from knowledge.aliases.scripts import CJK
from knowledge.aliases.spelling import name_key, word_form, word_list
from knowledge.language import Phrase
from knowledge.lexicon import rarity
from tools.editing.wording import occurrences
from tools.guidelines.case import Case
from tools.guidelines.quantities import quantity_of
from tools.guidelines.rule import ANY_LANGUAGE, Hit, Rule
from tools.guidelines.rules.positional import is_positional
from tools.guidelines.rules.stems import negation

_LONGER_THAN_LONGEST = 1.2
_LONGER_THAN_MEAN = 1.4
_LONGER_BY = 8  # characters
_SHORTER_THAN_MEAN = 2
_UNEVEN = 3.5  # longest over shortest
_UNEVEN_BY = 15  # characters
_TECHNICAL_WORD = 8  # characters, with its space
_DISTINCTIVE = 3.3  # rarity
_ECHO_REACH = 250  # characters before the options

_WORD = re.compile(r"[A-Za-z]{3,}|[ァ-ヺー]{4,}|(?=([㐀-鿿]{3}))")
_SUFFIX = re.compile(r"(?<=[a-z]{3})(?:ation|ated|ate|ing|ion|ed|er|ly|al|ic|e|y)$")
_FUNCTION_WORDS = word_list(
    "about above after again against also among another because been before being below between "
    "both cannot could does doing during each either following from have having into itself might "
    "more most much must neither other others over same should some such than that their them "
    "themselves then there these they this those through under until upon very were what when "
    "where whether which while whose will with within without would your likely patient "
    "true false"
)
_CJK_GRAMMAR = re.compile("[はがをにで。的是，在]")
_PARTS = re.compile(r",? and |[,;、，；/+] ?|[と和]")
_DIRECTIONS = {
    "up": r"increas\w+|ris\w+|higher|greater|goes up|増加|上昇|增[大加]|升高|变大",
    "down": r"decreas\w+|fall\w*|lower|less|smaller|goes down"
    r"|減少|低下|减[小少]|降低|变小",
    "level": r"unchanged|the same|no change|not change|constant|equal"
    r"|変化しない|変わらない|不変|不变",
}

_SHORT_KEY = Phrase(
    en="The key, “{quote}”, is far shorter than the distractors, so it stands out.",
    ja="正答「{quote}」だけが極端に短く、目立ちます。",
    zh="答案“{quote}”比干扰项短得多，显得突出。",
)
_UNEVEN_OPTIONS = Phrase(
    en="“{quote}” is several times as long as “{other}”, and examinees read length as a hint.",
    ja="「{quote}」は「{other}」の数倍の長さがあり、長さが手がかりと受け取られます。",
    zh="“{quote}”的长度是“{other}”的数倍，考生会把长度当作线索。",
)


def length(text: str) -> int:
    """In Latin characters, of which a CJK character is worth about two."""
    return len(text) + len(CJK.findall(text))


def content_words(text: str) -> dict[str, str]:
    """Each root, and its first spelling. Runs of three Han characters stand in for words."""
    words = (found[0] or found[1] for found in _WORD.finditer(text))
    kept = [word for word in words if word.lower() not in _FUNCTION_WORDS]
    return {_SUFFIX.sub("", word_form(word.lower())): word for word in reversed(kept)}


def _rivals(case: Case) -> list[str]:
    return [text for text in case.item.distractors if not is_positional(case, text)]


def _long_key(case: Case) -> Iterator[Hit]:
    rivals = sorted(_rivals(case), key=length)
    keys = [key for key in case.item.keys if not is_positional(case, key)]
    if not rivals:
        return
    mean = sum(map(length, rivals)) / len(rivals)
    for key in keys:
        longer = max(_LONGER_THAN_LONGEST * length(rivals[-1]), _LONGER_THAN_MEAN * mean)
        if length(key) >= max(longer, mean + _LONGER_BY) and not _is_one_name(key):
            yield Hit(key, key)
            return
    shortest, longest = (pick([*keys, *rivals], key=length) for pick in (min, max))
    if _is_one_name(longest):
        return
    size = length(shortest)
    if shortest in keys and mean >= max(_SHORTER_THAN_MEAN * size, size + _LONGER_BY):
        yield Hit(shortest, shortest, why=_SHORT_KEY)
    elif length(longest) >= max(_UNEVEN * size, size + _UNEVEN_BY):
        yield Hit(longest, longest, shortest, why=_UNEVEN_OPTIONS)


def _is_one_name(text: str) -> bool:
    """A technical name is as long as it is, and its length tells nothing."""
    if CJK.search(text):
        return len(text) < 12 or (len(text) < 20 and not _CJK_GRAMMAR.search(text))
    words = text.split()
    return len(words) < 3 or (len(words) < 6 and len(text) >= _TECHNICAL_WORD * len(words))


def _leaked(case: Case, text: str) -> str | None:
    if not 4 <= length(text) <= 200 or quantity_of(text):
        return None
    name = re.sub(r"(?i)^(?:the|an?) ", "", text).strip(" .。")
    if not all(word in case.item.stem.casefold() for word in name.casefold().split()):
        return None  # spares compiling a pattern
    return next((case.item.stem[a:b] for a, b in occurrences(name, case.item.stem)), None)


def _answer_leak(case: Case) -> Iterator[Hit]:
    leaks = [quote for key in case.item.keys if (quote := _leaked(case, key))]
    if leaks and not any(_leaked(case, text) for text in case.item.distractors):
        yield Hit(leaks[0])


def _word_echo(case: Case) -> Iterator[Hit]:
    # Under a negative lead-in the key is the odd one out, and an echo points away from it.
    if not case.item.distractors or negation(case) or any(_answer_leak(case)):
        return
    stem = content_words(case.item.stem[-_ECHO_REACH:])
    elsewhere = content_words(" ".join(case.item.distractors))
    for key in (key for key in case.item.keys if not is_positional(case, key)):
        words = content_words(key)
        echoes = [
            word
            for root, word in words.items()
            if root in stem and root not in elsewhere and rarity(word.lower()) >= _DISTINCTIVE
        ]
        if echoes:
            yield Hit(max(echoes, key=lambda word: (rarity(word.lower()), word)), key)


def _convergence(case: Case) -> Iterator[Hit]:
    if len(case.item.keys) != 1 or len(rivals := _rivals(case)) < 3:
        return
    key = case.item.keys[0]
    parts = [set(map(name_key, _PARTS.split(text[:200]))) - {""} for text in (key, *rivals)]
    counts = Counter(part for option in parts for part in option)
    scores = [sum(counts[part] - 1 for part in option) / max(len(option), 1) for option in parts]
    shared = [part for part in parts[0] if counts[part] > 1]
    if len(shared) > 1 and scores[0] > max(scores[1:]):
        yield Hit(key, key)


def _exhaustive_subset(case: Case) -> Iterator[Hit]:
    if len(case.texts) < 4 or max(map(len, case.texts)) > 200:
        return
    ways = {
        text: [way for way, words in _DIRECTIONS.items() if re.search(words, text, re.IGNORECASE)]
        for text in case.texts
    }
    plain = {way[0]: text for text, way in ways.items() if len(way) == 1 and length(text) < 30}
    if len(plain) == 3 and sum(map(bool, ways.values())) == 3:
        up, down = (re.sub(_DIRECTIONS[way], "", plain[way].lower()) for way in ("up", "down"))
        if up == down:
            yield Hit(plain["level"], plain["level"], f"{plain['up']} / {plain['down']}")


LONG_KEY = Rule(
    "long_key",
    Phrase(
        en="The key, “{quote}”, is clearly the longest option, which gives it away.",
        ja="正答「{quote}」だけが明らかに長く、手がかりになります。",
        zh="答案“{quote}”明显最长，容易被猜中。",
    ),
    Phrase(
        en="Give the key and the distractors about the same detail.",
        ja="正答と誤答の詳しさをそろえてください。",
        zh="请让答案与干扰项同样详细。",
    ),
    bad="Why does ice float? | *Its open lattice makes it less dense than water | Cold | Salt",
    good="Which test records brain waves? | *Electroencephalography | Myelography | Biopsy",
    on_item=_long_key,
    languages=ANY_LANGUAGE,
)
WORD_ECHO = Rule(
    "word_echo",
    Phrase(
        en="“{quote}” echoes the stem in the key and in no distractor.",
        ja="問題文にある「{quote}」が正答にだけ出てきます。",
        zh="题干中的“{quote}”只在答案中重现。",
    ),
    Phrase(
        en="Use another word, or use this one in the distractors too.",
        ja="別の語にするか、誤答にも同じ語を使ってください。",
        zh="请换一个词，或让干扰项也用这个词。",
    ),
    bad="Which force acts between two magnets? | *Magnetic force | Normal force | Buoyant force",
    good="Which force holds the Moon in orbit? | *Gravitational force | Electrostatic force",
    on_item=_word_echo,
)
ANSWER_LEAK = Rule(
    "answer_leak",
    Phrase(
        en="The stem states the answer: “{quote}”.",
        ja="問題文に正答「{quote}」が書かれています。",
        zh="题干中已出现答案“{quote}”。",
    ),
    Phrase(
        en="Describe it in the stem without naming it.",
        ja="問題文では名称を出さずに説明してください。",
        zh="请在题干中只作描述，不要点名。",
    ),
    bad="A man with gout has a hot toe. What is the diagnosis? | *Gout | Cellulitis | Bursitis",
    good="Which is denser, iron or lead? | *Lead | Iron",
    on_item=_answer_leak,
    languages=ANY_LANGUAGE,
)
CONVERGENCE = Rule(
    "convergence",
    Phrase(
        en="The key, “{quote}”, is made of the parts that the options repeat most.",
        ja="正答「{quote}」は、選択肢に最も多く現れる要素の組合せです。",
        zh="答案“{quote}”由各选项中重复最多的部分组成。",
    ),
    Phrase(
        en="Use each part equally often.",
        ja="各要素の出現回数をそろえてください。",
        zh="请让各部分出现的次数相同。",
    ),
    bad="What is in bronze? | *Copper and tin | Copper and zinc | Lead and tin | Iron and carbon",
    good="What is in bronze? | *Copper and tin | Copper and zinc | Lead and tin | Lead and zinc",
    on_item=_convergence,
)
EXHAUSTIVE_SUBSET = Rule(
    "exhaustive_subset",
    Phrase(
        en="“{quote}” and “{other}” cover every case, so the other options cannot be right.",
        ja="「{quote}」と「{other}」ですべての場合が尽きるため、残りの選択肢は誤答だと分かります。",
        zh="“{quote}”和“{other}”已涵盖所有情况，其余选项不可能正确。",
    ),
    Phrase(
        en="Drop the other options, or vary all of them in the same way.",
        ja="残りの選択肢を削るか、すべてを同じ観点でそろえてください。",
        zh="请删去其余选项，或让所有选项沿同一维度变化。",
    ),
    bad="What does heating do to the pressure? | *It rises | It falls | It is unchanged | It glows",
    good="What does heating do to the pressure? | *It rises | It falls | It is unchanged",
    on_item=_exhaustive_subset,
)
