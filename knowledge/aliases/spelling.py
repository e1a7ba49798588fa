"""One form for all the ways of writing a name: case, width, plural, spelling and script."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from knowledge.aliases.scripts import CJK, common_script


def word_list(words: str) -> tuple[str, ...]:
    return tuple(words.split())


def word_table(pairs: str) -> dict[str, str]:
    """From text such as "grey>gray disc>disk"."""
    return dict(pair.split(">") for pair in pairs.split())


# Left on an option that was copied from a lettered list. "(A) and (B)" is an option in itself.
OPTION_LABEL = re.compile(r"^[A-H]\) ?(?!and |or |& )(?=\S)")

_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ]+")
_MARKS = str.maketrans("’‘′−–—‐‑", "'''-----", '“”"「」『』®™')
_GREEK = {
    letter: f" {name} "
    for letter, name in zip(
        "αβγδεθκλπσω",
        word_list("alpha beta gamma delta epsilon theta kappa lambda pi sigma omega"),
        strict=True,
    )
}
_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_ARTICLE = re.compile(
    r"^(?:an?|the) (?=[^\W\d]{3})(?!(?:and|only|wave|band|cell|site|antigen)s?\b)"
)
# A hyphen inside a name, but not the minus of x-1 or the charge of Cl-.
_JOINER = re.compile(
    r"(?<=[a-z]{3})\s?-\s?(?=\w)|(?<=\w)-(?=[a-z]{3}|[^\x00-\x7f])|(?<=[a-z]{2})-(?=[a-z\d])"
    r"|(?<=[a-z]{4} [a-z])-(?=\d)"
    r"|(?<=[a-z]{2})'s?(?![a-z])|(?<=[a-z])\^(?=\d?[+-]$|\d$|\d\))|[・･]"
    r"|(?<=[a-z]{2}),(?= [a-z]{2})"
)
_DOTTED = re.compile(r"\b(?:[a-z]\.){2,}[a-z]?\b")
_ORDINAL = re.compile(r"(?<![\d.])([1-9]|1[0-2])(?:st|nd|rd|th)\b")
_ORDINALS = word_list(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)
_TOKEN = re.compile(r"[a-z]+|\d+(?:\.\d+)?|\S")
_CASED_SYMBOL = re.compile(r"[A-Za-z]{1,2}")
_SHORT_WORDS = {"no", "up", "on", "in", "ph"}

_NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        word_list(
            "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen twenty"
        )
    )
}
ROMAN = {
    numeral: value
    for value, numeral in enumerate(
        word_list("i ii iii iv v vi vii viii ix x xi xii xiii"), start=1
    )
}
_INDEXED = {"type", "class", "factor", "stage", "grade", "phase", "nerve", "complex", "group"}
_WHOLE_WORDS = {word: str(value) for word, value in _NUMBER_WORDS.items()} | word_table(
    """
    aluminium>aluminum grey>gray disc>disk discs>disk mould>mold moulds>mold programme>program
    tyre>tire artefact>artifact neurone>neuron neurones>neuron defence>defense licence>license
    offence>offense plough>plow draught>draft gramme>gram cheque>check orthopaedic>orthopedic
    ageing>aging judgement>judgment thiamin>thiamine thyroxin>thyroxine adrenalin>adrenaline
    caecum>ceca caeca>ceca men>man women>woman children>child teeth>tooth feet>foot mice>mouse
    lice>louse geese>goose oxen>ox leaves>leaf halves>half calves>calf lives>life knives>knife
    wolves>wolf hooves>hoof shelves>shelf gases>gas lenses>lens lens>lens genera>genus
    corpora>corpus viscera>viscus crura>crus femora>femur ova>ovum ovum>ovum axes>axis
    testes>testis pelves>pelvis irides>iris crises>crisis theses>thesis epididymides>epididymis
    taxa>taxon atlases>atlas pancreas>pancreas people>person calyces>calyx thoraces>thorax
    silica>silica alumina>alumina magnesia>magnesia ammonia>ammonia timbre>timbre
    manoeuvre>maneuver manoeuvres>maneuver caesarian>cesarean cesarian>cesarean cornea>cornea
    corneas>cornea corneum>corneum sceptic>skeptic kerb>curb pyjamas>pajamas storey>story
    ammonium>ammonium magnesium>magnesium aluminum>aluminum indium>indium
    """
)

# Singular and plural end up alike, though not always as a real word. The first match wins.
_ENDINGS = tuple(
    (re.compile(f"{ending}$"), shared)
    for ending, shared in (
        ("ae", "a"),
        ("(?<=[a-z]{2}[aeiouy])mata", "ma"),
        ("(?<=[au])mina(?<!lamina)", "men"),
        ("(?<=[a-z]{2})(?:ices|ex|ix|exes|ixes)", "ix"),
        ("(?<=[ayi]n)(?:ges|xes)(?<!syringes)(?<!ranges)(?<!changes)", "x"),
        ("(?:(?<=dri|gli|eri|ozo)|(?<=omen)|(?<=hedr))ons?", "a"),
        ("(?<=[a-z]{2})ums?", "a"),
        ("(?<=[a-z]{3})(?:i|uses|use)", "us"),
        ("(?<=[a-z]{4})(?:sis|ses)(?<!sses)", "se"),
        ("(?<=[a-z]{2})(?:ies|ie)", "y"),
        ("(?:(?<=ch|sh|ss)|(?<=[xo]))es?", ""),
        ("(?<![sui])s", ""),
    )
)
_AMERICAN = tuple(
    (re.compile(british), american)
    for british, american in (
        ("[ao]e(?=[a-z]{2}|a)", "e"),
        ("(?<=[a-z]{2})our", "or"),
        ("(?<=[a-z]{3}[iy])s(?=e$|ed$|er$|ing$|ation)", "z"),
        ("(?<=[a-z]{2}[tb])re$", "er"),
        ("(?<=[a-z]{3})ogue$", "og"),
        ("(?<=[a-z]{3}[ae]l)l(?=ed$|ing$|er$|or$)", ""),
        ("sulph", "sulf"),
        ("^ceph(?=al[eo][xrst]|r|az)", "cef"),
        ("leuc(?=[oe])", "leuk"),
    )
)


@lru_cache(maxsize=5_000)
def written_plainly(text: str) -> str:
    """Half-width, with plain quotes and dashes. A raised 3 becomes ^3, so 10³ is not 103."""
    raised = _RAISED.sub(lambda found: f"^{found[0]}", text)
    plain = unicodedata.normalize("NFKC", raised).translate(_MARKS)
    return " ".join(plain.split()).rstrip(" .,;:?。、")


def american(word: str) -> str:
    for british, spelling in _AMERICAN if len(word) > 4 else ():
        word = british.sub(spelling, word)
    return word


@lru_cache(maxsize=50_000)
def word_form(word: str) -> str:
    """What a lower-case word shares with its plural and its other spelling."""
    if word in _WHOLE_WORDS or len(word) < 4:
        return _WHOLE_WORDS.get(word, word)
    for ending, shared in _ENDINGS:
        if ending.search(word):
            return american(ending.sub(shared, word))
    return american(word)


@lru_cache(maxsize=20_000)
def name_words(text: str) -> tuple[str, ...]:
    """The words, numbers, signs and CJK characters of a name, each in its shared form."""
    plain = written_plainly(text)
    if _CASED_SYMBOL.fullmatch(plain) and (plain.isupper() or plain.lower() not in _SHORT_WORDS):
        return (plain,)  # Co is not CO
    plain = plain.casefold()
    if not plain.isascii():
        plain = common_script(plain) if CJK.search(plain) else plain
        plain = _ACCENTS.sub("", unicodedata.normalize("NFD", plain))
        plain = "".join(_GREEK.get(one, one) for one in unicodedata.normalize("NFC", plain))
    plain = _DOTTED.sub(lambda found: found[0].replace(".", ""), " ".join(plain.split()))
    plain = _ORDINAL.sub(lambda found: _ORDINALS[int(found[1]) - 1], plain)
    tokens = _TOKEN.findall(_JOINER.sub(" ", _ARTICLE.sub("", plain)))
    return tuple(
        str(ROMAN[token]) if _is_numeral(token, before, after) else word_form(token)
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)
    )


def shared_length(sequences: Iterable[Sequence[str]]) -> int:
    """How many characters, or words, they all begin with."""
    columns = zip(*sequences, strict=False)
    return sum(1 for _ in takewhile(lambda column: len(set(column)) == 1, columns))


def joined(words: tuple[str, ...]) -> str:
    """Spacing does not make a new name, except between two numbers."""
    parts = [
        f" {word}" if word[0].isdigit() and before[-1:].isdigit() else word
        for before, word in zip(("", *words), words, strict=False)
    ]
    return "".join(parts)


@lru_cache(maxsize=20_000)
def name_key(text: str) -> str:
    return joined(name_words(text))


def _is_numeral(token: str, before: str, after: str) -> bool:
    if token not in ROMAN:
        return False
    return before in _INDEXED or after in {"型", "期", "度"} or (len(token) > 1 and len(before) > 3)
