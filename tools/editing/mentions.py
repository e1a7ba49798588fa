"""Options that a free-form message points at."""

import re
import unicodedata
from contextlib import suppress

from knowledge.items import Item, Option
from tools.editing.numerals import NUMBER
from tools.editing.references import ORDINALS, AmbiguousReferenceError, labelled, resolved
from tools.editing.wording import is_quoted, occurrences, unquoted

_LONGEST_ANSWER = 300  # characters
_KEY = r"(?:the |my )?(?:correct |right |best )?(?:answers?|keys?|ans|ones?|options?)"
_ANNOUNCEMENT = re.compile(
    r"^(?:(?:oh|sorry|oops|ok|okay|well|i think|i'd say)\b[, ]*)*"
    rf"(?:(?P<plainly>{_KEY}(?: (?:is|are|should be)\b:?| ?[:：=])|correct ?:"
    r"|(?:正解|正答|答え?|解答)(?:は|[:：])|(?:正确)?答案(?:应该)?(?:是|为|选|[:：]))"
    r"|it['’]?s\b|it is\b|that(?:['’]s| is| would be)\b|they(?:['’]re| are)\b|(?:应该)?[是选])?\s*",
    re.IGNORECASE,
)
_CONFIRMATION = re.compile(
    rf"(?P<plainly> (?:is|are) (?:correct|right|{_KEY})|が(?:正解|正答|答え)|是?(?:正确答案|对的))?"
    r"(?:,? (?:please|of course|i think)|です|だよ?|でお願いします|吧)?[.。!！ ]*$",
    re.IGNORECASE,
)
_ANOTHER_REQUEST = re.compile(
    r"^/|[?？]$|\n|\b(?:distract[oe]rs?|counterfactual|(?:items?|questions?) (?:on|about))\b"
    r"|^(?:please|can you|could you|i (?:do not|don['’]?t|want|need)|you |not sure|no idea|dunno"
    r"|never ?mind|forget|give me|show me|tell me|draft|paraphrase|reword|explain|what|why|how)\b"
    r"|^(?:write|make|review|check|save|export|search|find|change|drop|undo|fix)"
    r" (?:it|this|that|the (?:stem|item|question)|an? (?:item|question)|to|for)\b"
    rf"|^(?:help|undo|cancel|skip|stop|save|export|review|thanks|thank you|(?:{NUMBER} )?more)\W*$"
    r"|(?:して|って|えて|ください|ません|ない)[。！]?$|誤答|ヘルプ|取り消し"
    r"|^(?:请|帮|给我|再来|出.道|不知道|不确定|算了|取消|撤销|保存$|导出)|干扰项",
    re.IGNORECASE,
)
_MENTION = re.compile(
    rf"(?i:\b(?:option|choice|answer|number) (?:[a-z]|{NUMBER})\b(?! [a-z]+ (?:is|for)\b)"
    rf"|\b(?:{ORDINALS}|last|\d(?:st|nd|rd|th)) (?:one|option|choice|answer)\b)"
    rf"|第{NUMBER}[个项]|{NUMBER}(?:番目?|つ目)|最後の選択肢|最后一[个项]"
    r"|(?<![A-Za-z\d./'’-])(?<!itamin )(?<!atitis )(?<!type )"
    r"(?:[B-Hb-h]|(?<!^)A|A(?! [a-z]+ [a-z])|A(?= (?:is|and|or)\b)|a(?= (?:wrong|is|and)\b|\W*$)"
    r"|[1-9](?= (?:is|and|or|wrong|right|correct|incorrect|not)\b|[^\w.%/]*$|[はがとも、"
    r",和不错对是]))"
    r"(?![A-Za-z\d型树細细+'’-]|\.\w)"
)
_THE_KEY = re.compile(
    r"\bthe (?:key|(?:correct |right )?answer)\b|正解|正答|正确答案", re.IGNORECASE
)


def with_named_key(item: Item, message: str) -> Item | None:
    """`item` keyed by the answer to "which is the key?", or None if that is no such answer."""
    if len(message := message.strip()) > _LONGEST_ANSWER:
        return None
    opening = _ANNOUNCEMENT.match(message)
    closing = _CONFIRMATION.search(message, opening.end() if opening else 0)
    assert opening and closing  # both may match nothing
    answer = message[opening.end() : closing.start()].strip()
    if not item.options:
        announced = opening["plainly"] or closing["plainly"] or is_quoted(answer)
        if not unquoted(answer) or (not announced and _ANOTHER_REQUEST.search(message)):
            return None
        return item.but(options=(Option(text=unquoted(answer), is_key=True),))
    texts = [option.text for option in item.options]
    with suppress(AmbiguousReferenceError):
        partly = not _ANOTHER_REQUEST.search(message)
        named = resolved(message, texts, partly=False) or resolved(answer, texts, partly)
        if named and all(0 <= position < len(texts) for position in named):
            options = (one.but(is_key=at in named) for at, one in enumerate(item.options))
            return item.but(options=tuple(options))
    return None


def named_options(item: Item, message: str) -> list[Option]:
    """The options that `message` refers to, in the item's order."""
    rest, named = unicodedata.normalize("NFKC", message), set()
    # Longest first, so that "vitamin B12 deficiency" does not also name "vitamin B12" or B.
    for position, option in sorted(enumerate(item.options), key=lambda one: -len(one[1].text)):
        wording = unicodedata.normalize("NFKC", option.text).rstrip(".。")
        if len(wording) == 1 and wording.isascii() and re.search(f"ption {wording}", rest):
            continue
        for start, end in occurrences(wording, rest):
            named.add(position)
            rest = rest[:start] + "_" * (end - start) + rest[end:]
    for mention in _MENTION.finditer(rest):
        named.update(labelled(mention[0], len(item.options)) or ())
    found = [option for position, option in enumerate(item.options) if position in named]
    if not found and _THE_KEY.search(message):
        return [option for option in item.options if option.is_key]
    return found
