"""The sentences of a text, and which of them can be read without the rest."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from knowledge.items import Passage
from tools.documents.passages import size_of
from tools.documents.plain import is_finished
from tools.sentences import sentences

MATHS = re.compile(r"\$\$?[^$]{1,300}\$\$?|\\\(.{1,300}?\\\)")

_SHORTEST, _LONGEST = 24, 330  # in English characters
_LONGEST_READ = 1000
_BULLET = re.compile(r"^(?:[-*•▪・●◦–]\s*|\(?\d{1,2}[.)）、](?!\d)\s*|[（(]\d{1,2}[)）]\s*)")
_NOT_PROSE = re.compile(
    r"^\s{2}|^(?:#|//|/\*|\*/|>>>|!!!|\?\?\?|===|```|\"\"\"|--|@|<|\|)|\s\|\s|\t|[{}]|[;\\]$|==|->"
    r"|\+=|\w\(\)[;:]|\s(?://|#)\s|^[\w.\[\], ]{1,40}(?<=[a-z\]\d] )=|&\w+;"
    r"|^(?:def|class|import|return|for|while|if|int|void|public|var|let|const)\b.*[(:=]"
)
_CAPTION = re.compile(
    r"(?i)^(?:(?:figure|fig\.|table|example|exercise|step|listing)\s*\d|[図表图例]\s*[\d<]|[QA][:：]"
    r"|(?:note|tip|hint|source|credit|answer|solution|question)s?:|提示|注[:：]|ヒント)"
)
_LEANS = re.compile(
    # It opens with a pronoun or a connective, or gives an order.
    r"(?i)^\W*(?:it|its|they|their|them|he|she|his|her|that|here|there(?! (?:is|are))|however|thus"
    r"|therefore|hence|also|but|and|or|so|yet|then|next|now|(?:first|second|third)(?:ly|(?=,))"
    r"|finally|lastly|again|still|instead|rather|otherwise|similarly|likewise|conversely|moreover"
    r"|furthermore|additionally|consequently|meanwhile|nevertheless|nonetheless|alternatively"
    r"|subsequently|together|specifically|eventually|accordingly|afterwards?|later|another|others?"
    r"|both(?! .* and )|each (?:is|has|of)|examples? (?:include|are|is)|an example is|one is"
    r"|for (?:example|instance)|in (?:addition|contrast|fact|turn|summary|short|other words"
    r"|comparison|particular|conclusion),?(?! to)|by contrast|as a result(?! of)|on the other hand"
    r"|at the same time|the (?:other|rest|remaining|second|third|next|last|result(?:ing)?)"
    r"|yes|no(?=,)|recall(?:ing)?|note|notice|consider|suppose|assume|imagine"
    r"|let|see|watch|visit|view|click|describe"
    r"|explain|identify|list|discuss|compare|define|calculate|find|remember|given)\b"
    r"|^(?:\S+ ){0,3}(?:it|they|them)\b|^[^,]*, (?:it|they|its|their)\b"
    # It points at something outside itself, or speaks of the book and its reader.
    r"|\b(?:this|these|such(?! as| that)|we|us|our|you|your|here|however|therefore|(?-i:I) (?:am"
    r"|have|will)|the (?:former|latter|following|above|previous|preceding|same way|example)"
    r"|as (?:follows|shown|noted|seen|such)|(?:figures?|figs?\.|chapters?|videos?|diagram)"
    r"|(?:table|section|equation|example|step|page|appendix) \(?\d"
    r"|the (?:table|section|code|paper)(?! of)"
    r"|(?:mentioned|discussed|described|shown|listed|illustrated|explained|introduced|covered) "
    r"(?:above|below|earlier|later|previously|in|next)|previously|for (?:example|instance),"
    r"|aforementioned|readers?|(?:was|were) (?:described|explained|discussed|covered|introduced))\b"
    r"|\b(?:above|below|earlier)(?:\s*[,.):]| (?:is|are|shows?)\b)"
    r"|[a-z]{2}[._][a-z]{3}|\w\(\)|\[[^\]]*\]|\(see\b|\(\)|https?:|www\.|_{3}"
    r"|^(?:因此|所以|但|然而|而|不过|此外|另外|另一|同时|同样|同理|于是|那么|然后|随后|接下来|最后|首先"
    r"|其次|再|例如|比如|譬如|也就|换句|换言|总的|总之|综上|具体|实际上|相[比较]之下|相反|反之|否则|即"
    r"|可见|由此|显然|值得|需要注意|请|注意|假[设如]|设(?![计备置])|给定|观察|考虑|两者|二者|前者|后者|其|与之"
    r"|并且|当然|至于|类似地|不难|容易|现在|第[一二三][，、步种]|是的|不是|有[，。])"
    r"|这|(?<!应)该|(?<![因如彼])此|上述|下述|以[上下](?!的)|如[上下]|[上下][图表式文面]"
    r"|我们(?![将把].*[称叫][为作做])|你|本[章节书文题例]|读者|论文中"
    r"|[前后]面|[上下]一?[节章]|前文|示例|^[^，]{0,8}[它他她]|^[^，是（]*，[它其]|^[^，]{0,6}后，"
    r"|[図表图]\s?\d|所示|为例"
    r"|^(?:また|しかし|そして|さらに|したがって|従って|よって|つまり|すなわち|ただし|なお|一方|例えば"
    r"|たとえば|次に|まず|最後に|続いて|同様に|逆に|実際|具体的|言い換え|要するに|前者|後者|両者|もう|だから"
    r"|では|でも|そ[のれこうし]|はい|いいえ|注意|総じて|まとめ|対照的|ところ)"
    r"|こ(?:の|れ|こ|う[しい])|^[^、]{0,12}そ(?:の|れ(?!ぞれ))|^[^、は]*、そ(?:の|れ(?!ぞれ))"
    r"|^[^、は]{0,12}(?:ため|なので|後)、|上記|下記|[前上後]述|[上下次]の[図表例式]"
    r"|次の|[上下]図|本[章節書問]|私|読者|ましょう|ください|とします|に示[すし]|を示します"
    r"|前[節章]|(?:から|ため)で(?:す|ある)。"
    r"|^(?:esto|est[aeo]s?|ell[oa]s?|además|sin embargo|cela|ce(?:ci|tte|s)?|ils?|elles?|dies\w*"
    r"|er|sie|isso|isto|quest[oaie]|это\w*|он[аи]?)\b|\b(?:figura|abbildung|tabla)\b"
)
_MAY_LEAN = re.compile(
    r"(?i)\b(?:it|its|they|them|their|those|also|then|thus|other|another|same|now|again|too|both)\b"
    r"|当前|先|由于|因此|しています|\b(?:after|the curve|the graph)\b"
    r"|[它其那也还则]|そ[のれ]|[もば]、|\$[^$]*\$|\d+|(?<=[㐀-鿿ぁ-ん，、] )(?:[a-z_]+|None)\b"
)
# A pointer to a figure, or a stray mark, which the sentence can do without.
_POINTER = re.compile(
    r"^(?:As (?:shown|illustrated|seen) (?:in [^,]{1,30}|below|above), (?=[a-z_])"
    r"|(?:如|观察)[上下]?[图表][\d .-]*(?:所示)?，"
    r"|(?:以?[上下]の?|次の)?[図表][\d .-]*(?:に示す|の)ように、)"
    r"| \((?:see )?(?:(?:Figure|Fig\.|Table) [\d.-]+[a-z]?|\[\w+\])\)"
    r"|，如[上下]?[图表][\d .-]*所示(?=。)|\[\d+\]|\*\*(?=[^\x00-\x7f])|(?<=[^\x00-\x7f])\*\*"
)
_PAIRS = (("(", ")"), ("（", "）"), ("“", "”"), ("「", "」"))


class Line(NamedTuple):
    """A sentence as it stands in the text."""

    source: Passage
    whole: bool  # not a heading, a label or a part of a sentence


def prose_in(passages: Sequence[Passage]) -> Iterator[Line]:
    """Without table rows and code."""
    unpunctuated = not any(re.search(r"[.。](?:\s|$)|。", one.text) for one in passages)
    cut_short = False
    for passage in passages:
        lines = passage.text.split("\n")
        code = [bool(_NOT_PROSE.search(MATHS.sub("x", line))) for line in lines]
        for at, line in enumerate(lines):
            if code[at] or (0 < at < len(lines) - 1 and code[at - 1] and code[at + 1]):
                continue
            in_notes = unpunctuated or passage.place.startswith("slide ") or _BULLET.match(line)
            for text in sentences(_BULLET.sub("", line.strip())):
                ended = is_finished(text)
                whole = ended or bool(in_notes and text not in passage.place)
                if len(text) <= _LONGEST_READ:
                    yield Line(passage.but(text=text), whole and not (cut_short and at == 0))
                cut_short = not whole and size_of(text) > 80


def leans_on_context(text: str) -> bool:
    return bool(_LEANS.search(MATHS.sub("x", text))) or text.endswith(("?", "？", ":", "："))


def without_pointers(text: str) -> str:
    bare = _POINTER.sub("", text)
    return bare[:1].upper() + bare[1:] if text.startswith("As ") else bare


def stands_alone(line: Line) -> bool:
    text = without_pointers(line.source.text)
    return (
        line.whole
        and _SHORTEST <= size_of(text) <= _LONGEST
        and text[0].isalnum()
        and not (text[0].islower() and text.split()[0].islower())
        and not text.endswith(("!", "！", "か。"))
        and all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)
        and not _CAPTION.match(text)
        and not leans_on_context(text)
    )


def doubts(text: str) -> int:
    """How many words may refer to something outside the sentence, or to a worked example."""
    plain = re.sub(r"\$O\([^$]*\$|[（(][^()（）]*[)）]", "", text)
    return len(_MAY_LEAN.findall(plain))


def headings_in(passages: Sequence[Passage]) -> list[str]:
    places = dict.fromkeys(passage.place for passage in passages)
    parts = (re.sub(r"^(?:slide|page) \d+:? ?", "", place).split(" > ") for place in places)
    numbered = (heading for part in parts for heading in part)
    return list(dict.fromkeys(filter(None, (re.sub(r"^[\d.]+\s+", "", h) for h in numbered))))
