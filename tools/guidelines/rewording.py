"""A name with a generic word added or its words moved, as small models love to offer."""

import re
from functools import lru_cache

from knowledge.aliases.spelling import joined, name_words, word_form

Words = tuple[str, ...]


def _forms(words: str) -> frozenset[str]:
    return frozenset(map(word_form, words.split()))


_FILLERS = _forms("of the a an")
_OPENERS = _forms("by through via in using")
_GENERIC = _forms(
    "process hormone enzyme gland molecule organ organelle disease syndrome disorder condition "
    "infection method technique procedure algorithm stage phase element compound substance gas "
    "particle structure phenomenon concept principle mechanism drug medication therapy bone "
    "planet organism region type traversal neurotransmitter"
)
# Here the generic word makes another thing: thyroid hormone is not the thyroid.
_ITS_OWN_THING = re.compile(
    r"(?:thyroid|growth|pituitary|steroid|sex|adrenal|peptide|plant|protein)hormone"
    r"|(?:sweat|oil|mucus|tear|sebaceous|milk)gland|(?:liver|kidney|heart|lung|bone|skin|brain|blood"
    r"|muscle|thyroid|eye|ear|joint|nerve|gene|cell)(?:disease|disorder|infection|therapy|structure"
    r"|type|bone)|(?:heat|cold|radiation|hormone|oxygen|light|water)therapy"
)
_NAMES_A_CELL = re.compile(r"cyte$|blast$|clast$|phil$|phage$|^neuron$|^sperm$|^egg$")
_CJK_GENERIC = re.compile(r"(?:作用|过程|现象|算法|方法|ホルモン|激素|法|症|病|剂|药|类)$")
_CJK_OWN_THING = re.compile(
    r"(?:腺|性|长|成长|生长|黄体|卵胞|垂体|皮质|髓质)(?:ホルモン|激素)$|[脏肝肾肺肤血]病$"
)
_ORDER_MATTERS = re.compile(r"respective|order|sequence|順|顺序|依次|分别|_{2,}[^_]+_{2,}", re.I)
_LIST_SEPARATOR = re.compile(r",? and |, |、|と|和|与|及び|および")
_ASKED_FOR = re.compile(
    r"(?i)\b(?:which|what)(?: of the following| of these| type of| kind of)? (\w+)"
)


def padded(first: str, second: str, stem: str) -> bool:
    """One is the other with an idle word: "insulin hormone", "the process of osmosis"."""
    short, long = sorted((_content(first), _content(second)), key=len)
    if not short or len(long) - len(short) > 4 or short[0] not in long:
        return False
    if short == long:
        return len(short[0]) > 2 and _lacks_labels(first, second)
    if not long[-1].isascii():
        whole = joined(long)
        bare = _CJK_GENERIC.sub("", whole)
        return bare == joined(short) and len(bare) > 1 and not _CJK_OWN_THING.search(whole)
    generic = _GENERIC | _asked_for(stem) | ({"cell"} if _NAMES_A_CELL.search(short[-1]) else set())
    added = set(long) - set(short)
    return (
        added <= generic
        and tuple(word for word in long if word not in added) == short
        and not (len(short) == 1 and short[0] in generic)
        and (long[0] not in added or " of " in f"{first} {second}" or long[0] in _asked_for(stem)
             or long[0] in ("hormone", "enzyme", "planet", "element", "drug"))
        and not _ITS_OWN_THING.fullmatch(joined(long))
    )  # fmt: skip


def reordered(first: str, second: str, stem: str) -> bool:
    """The same words in another order, where the order carries no meaning."""
    one, other = _content(first), _content(second)
    if len(one) != len(other) or one == other or sorted(one) != sorted(other) or len(one) > 12:
        return False
    lists = [sorted(map(_content, _LIST_SEPARATOR.split(text))) for text in (first, second)]
    if len(lists[0]) > 1 and len(lists[1]) > 1:
        # Bare commas may list a sequence, or fill two gaps.
        joins = all(re.search(" and |[と和与]", text) for text in (first, second))
        return joins and lists[0] == lists[1] and not _ORDER_MATTERS.search(stem)
    plain = all(re.fullmatch(r"[A-Za-z ',.]+", text) for text in (first, second))
    if not plain or _ORDER_MATTERS.search(stem):
        return False
    turned = (" of " in first) != (" of " in second) or ("," in first) != ("," in second)
    return (
        len(one) <= 4
        if turned
        else len(one) == 2 and min(map(len, one)) > 3 and " of " not in first
    )


@lru_cache(maxsize=20_000)
def _content(text: str) -> Words:
    words = name_words(text)
    words = words[1:] if words[:1] and words[0] in _OPENERS - {"in"} else words
    # A last "a" is a label, as in vitamin A.
    return tuple(w for n, w in enumerate(words, 1) if w not in _FILLERS or n == len(words))


def _lacks_labels(*texts: str) -> bool:
    return not any(re.search(r"\bA\b", text[1:]) or text.startswith("A ") for text in texts)


@lru_cache(maxsize=200)
def _asked_for(stem: str) -> frozenset[str]:
    """The noun in "Which vitamin…": with it or without it, an option names the same thing."""
    nouns = _forms(" ".join(_ASKED_FOR.findall(stem)).lower())
    return frozenset(noun for noun in nouns if len(noun) > 3)
