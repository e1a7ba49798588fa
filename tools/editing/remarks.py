"""The talk around an edit: courtesies, reasons and reassurances, none of which is new wording."""

import re

from tools.editing.wording import is_quoted, outside_quotations, without

_OPENING = re.compile(
    r"(?:(?:please|pls|now|ok(?:ay)?|actually|just(?! the)|oh|sorry|oops|no(?=[,.!])|hmm|yes(?! to)"
    r"|and|then|so|i think|let['’]s|(?:can|could|would) (?:you|u|we)"
    r"|i(?:['’]d like| want) (?:you )?to)\b[,.!]?\s+"
    r"|(?:请|麻烦你?|帮我|やっぱり|すみません|では|じゃあ)[、，]?|\s)*",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:,? (?:please|pls|thanks|thank you|for me|instead)|を?お願い(?:します)?|ください|下さい"
    r"|ほしい|もらえますか|おいて|一下|吧|[.!。！\s]){1,8}$",
    re.IGNORECASE,
)
_PART = r"(?:the )?(?:stem|question|options|choices|key|rest|others|everything else)"
# A whole clause that asks for no change.
REMARK = re.compile(
    rf"(?:leave|don['’]?t (?:touch|change)) {_PART}(?: alone| as (?:it is|is|they are)| unchanged)?"
    rf"|keep {_PART} (?:the same|as (?:it is|is|they are)|unchanged)|(?:change )?nothing else"
    r"|(?:fix|update|correct) (?:the key|it|that)(?: only)?|(?:it|that|they)(?:['’]?s| is| are"
    r"|['’]re)"
    r" (?:too \w+(?: \w+)?|not \w+|an? \w+(?: \w+)?|obvious|perfect|good|fine|great|wrong"
    r"|silly|weak)"
    r"|too \w+|i (?:like|love|marked|mixed|keyed) (?:it|that|them)[\w ]{0,20}|my (?:mistake|bad)"
    r"|(?:nobody|no one) (?:will|would) [\w ]{1,20}|wrong key|the (?:key|answer) is wrong|thanks"
    r"|(?:選択肢|問題文|ほか|他)はそのままで?|(?:正解|正答)(?:の\w{2})?が(?:違います|間違っています|ずれています)"
    r"|(?:选项|题干|其他|别的|其余)(?:别动|不动|不变|不要动)|我[标弄写]\w{1,3}|(?:标准)?答案[标弄]?错了",
    re.IGNORECASE,
)
_DESCRIPTION = re.compile(
    r"^(?:something|anything|another|some|more|less|be|make|so|it|them|this|that|(?:a )?few|about"
    r"|too|not|very|quite|rather|still|a bit|kind of|probably|maybe)\b"
    r"|^(?:(?:a|an|one|two|three|four|five|\d) )?(?:more |better |harder |easier |different |new )"
    r"|\b(?:ones?|more|options?|distractors?|choices?|rationales?|explanations?|details?)$"
    r"|^(?:a (?:bit|little) |much )?(?:(?:short|long|clear|hard|clos|simpl|easi|bett|tricki"
    r"|strong)er"
    r"|plural|singular|(?:lower|upper).?case|capitali[sz]ed|bold|different|(?:im)?plausible|wrong"
    r"|(?:in)?correct|right|ambiguous|obvious|unclear|debatable|vague|fine|good|ok|missing"
    r"|(?:chang|fix|reword|shorten|replac|improv)ed|in \w+)(?: than .*)?$"
    r"|もっと|別の|他の|もの$|誤答|選択肢|别的|其他|更.+的|一点|一些|^(?:不是)?太|吗|すぎ|干扰项|选项",
    re.IGNORECASE,
)
_TALK = re.compile(
    r"(?-i:\bI (?:am|do|\w+ed|think|want|like|mean))|\b(?:we|you|please|because|since|actually"
    r"|should|instead|it['’]s|that['’]s|and (?:leave|keep|make|fix|give|add))\b"
    r"|[,;] (?:not|i|it|that|but|so|leave|keep|as)\b|,(?: (?!and |or )[a-z]+){4}"
    r"|[a-z]{3}[.!?] \w| [-–—] [a-z]+ [a-z]+ "
    r'|"\0*"[,.;，、。]\s*[^\s"]|[。！？].|，[我你别不因]|です|ます|のほう',
    re.IGNORECASE,
)


def without_opening(text: str) -> str:
    return without(_OPENING, text)


def without_courtesies(text: str) -> str:
    return without(_CLOSING, without_opening(text))


def is_new_wording(text: str) -> bool:
    """False if `text` describes wording, as "something harder" does, or runs on into talk."""
    if is_quoted(text):
        return True
    return not _DESCRIPTION.search(text) and not _TALK.search(outside_quotations(text))
