"""How many things the writer wants. Ages, option numbers and quantities are not counts."""

import re
import unicodedata

from agent.request import Intent
from tools.editing.numerals import NUMBER, value_of
from tools.editing.wording import outside_quotations

_ITEMS = (
    r"items?|questions?|mcqs?|qs|sbas?|vignettes?|cases?|problems?|stems?|blanks?|clozes?|\S*gaps?"
)
_VERSIONS = (
    r"versions?|variants?|variations?|copies|sets?|counterfactuals?|paraphrases?|re(?:word|phras)ings?"
    r"|rewrites?|wordings?|phrasings?|ways?|times|siblings?|twins?|charts?|papers?|forms?"
)
_OPTIONS = r"dist\w+|options?|choices?|answers?|foils?|lures?|decoys?|candidates?|alternatives?"
_THINGS: dict[Intent, str] = {
    "draft": _ITEMS,
    "from_text": _ITEMS,
    "search": f"{_ITEMS}|results?|matches",
    "export": _ITEMS,
    "distractors": rf"{_OPTIONS}|ideas?|suggestions?|values?|terms?|things?",
    "chart": f"{_ITEMS}|{_VERSIONS}",
    "counterfactual": f"{_ITEMS}|{_VERSIONS}",
    "variants": f"{_ITEMS}|{_VERSIONS}",
    "paraphrase": f"{_ITEMS}|{_VERSIONS}",
    "undo": r"steps?|changes?|edits?|times",
}
_NOT_A_COUNT = (
    r"(?<!option )(?<!choice )(?<!chapter )(?<!section )(?<!page )(?<!year )(?<!grade )(?<!type )"
    r"(?<!step )(?<!seed )(?<!have )(?<!got )(?<!this )(?<!that )(?<!these )(?<!those )(?<!than )"
    r"(?<!question )(?<!item )(?<!number )(?<!level )(?<!unit )(?<!week )(?<!aged )(?<!no )"
)
_NUMERAL = rf"(?<![\w.-]){_NOT_A_COUNT}({NUMBER})(?: of)?"
_BETWEEN = r"(?: (?!(?:years?|with|for|on|in|to|and|is|best answer)\b)[\w'/-]+){0,4}?"
_COUNTER = (
    rf"(?<![第\d.这那同上下每前后哪])(?<!選択肢)({NUMBER}) ?"
    r"(?:問|題|つ|個|通り|パターン|種類?|案|件|回|バージョン|セット|道|个|题|种|套|份|版|组|条|步)"
    r"(?![目選月]|を?選[べぶ]|の選択肢[のでを]?(?:ある|問題)|选项的)"
)
# Chinese has no article: 一个 and 一组 are a bare "a".
_BARE_A = re.compile("一[个组种份套版道]")


def count_in(instruction: str, intent: Intent) -> int | None:
    if intent not in _THINGS:
        return None
    plain = outside_quotations(unicodedata.normalize("NFKC", instruction)).casefold()
    patterns = (
        rf"{_NUMERAL} (?:more|others?|extra|additional|further)\b",
        rf"(?<!the ){_NUMERAL}{_BETWEEN} (?:{_THINGS[intent]}|ones)\b",
        rf"\b(?:another|give me|need|want|make|generate|write|do|just|top) (?:a )?({NUMBER})"
        r"(?=$|[,.!?]| (?:please|pls|of|on|about|with|that|from|for|like)\b)",
        r"(?:^| )[x×] ?(\d+)$",
        rf"(?:^|[,:;.-] |\b(?:see|last|latest|first) ){_NOT_A_COUNT}({NUMBER})"
        r"(?:$|,? please| (?:on|about|from|out of|in total|in all|of (?:them|these|those)|and "
        r"i)\b)",
    )
    for pattern in patterns:
        if found := re.search(pattern, plain):
            return value_of(found[1])
    counted = [found for found in re.finditer(_COUNTER, plain) if not _BARE_A.fullmatch(found[0])]
    if counted:
        return value_of(counted[-1 if intent == "distractors" else 0][1])
    return 2 if re.search(r"\btwice\b", plain) else None
