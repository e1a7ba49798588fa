"""Messages about a review's findings, such as "dismiss 2" and "accept the repair"."""

import re
import unicodedata
from typing import Literal, NamedTuple

from tools.editing.numerals import NUMBER, value_of

Action = Literal["accept", "refuse", "restore", "dismiss", "repair"]

_LONGEST = 120
_COURTESY = re.compile(
    r"^(?:(?:please|ok|okay|yes|no|now|can you|could you),? |请|はい、|いいえ、)+"
    r"|(?:,? (?:please|thanks)|を?お願い(?:します)?|(?:して)?ください"
    r"|して|します|する|吧|[.!?。 ])+$"
)
_FINDING = r"(?:findings?|warnings?|errors?|flaws?|issues?|flags?|指摘|警告|意见|问题)"
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NUMBER = rf"(?:{NUMBER}|{'|'.join(_ORDINALS)})"
_ALL = r"all|both|every|them|すべて|全て|全部|所有"
_FILLER = (
    r"the|that|this|it|of|and|number|no\.|を|は|の|と|番目?|つ目|第|条|项|个|和|这|その|[ ,、#&]"
)
_NAMED = rf"(?:{_FINDING}|{_NUMBER}|{_ALL}|{_FILLER}|[a-z]+_[a-z_]+){{0,30}}"
_THE_REPAIR = r"(?: (?:the|that|this|your))?(?: (?:suggested|proposed))? (?:repair|fix|proposal)"
_PATTERNS: dict[Action, str] = {
    "accept": rf"accept(?: it| that)?|(?:accept|apply|use|take){_THE_REPAIR}"
    r"|(?:その)?(?:修正案?を)?(?:採用|適用)|(?:接受|采纳|采用)(?:这个)?(?:修改|修复)?",
    "refuse": rf"(?:refuse|reject|decline)(?: it| that)?|(?:refuse|reject|decline){_THE_REPAIR}"
    r"|(?:その)?(?:修正案?[をは])?(?:不採用|見送[るり])|修正案?を却下|(?:拒绝|不采纳)(?:这个)?(?:修改|修复)?",
    "restore": rf"(?:show|restore|bring back)(?: the| all)? dismissed(?: {_FINDING})?"
    r"|却下した指摘を(?:表示|戻す?し?て?)|(?:恢复|显示)已?忽略的(?:意见|警告|问题)",
    "dismiss": rf"(?:dismiss|ignore|suppress|忽略){_NAMED}|{_NAMED}(?:却下|無視)",
    "repair": rf"(?:repair|fix|mend|修复){_NAMED}|{_NAMED}(?:修正案?|直して)",
}


class FindingRequest(NamedTuple):
    action: Action
    numbers: tuple[int, ...] = ()  # from 1, as the review listed them
    rules: tuple[str, ...] = ()
    every: bool = False


def finding_request(message: str) -> FindingRequest | None:
    if len(message) > _LONGEST:
        return None
    plain = _COURTESY.sub("", unicodedata.normalize("NFKC", message).casefold().strip())
    action = next((one for one, words in _PATTERNS.items() if re.fullmatch(words, plain)), None)
    if not action:
        return None
    named = re.sub(r"(?<=first|econd|third|ourth|fifth| that| this) one|\w+_\w+", "", plain)
    numbers = [
        _ORDINALS.index(word) + 1 if word in _ORDINALS else value_of(word)
        for word in re.findall(rf"(?<![a-z]){_NUMBER}(?![a-z])", named)
    ]
    rules = re.findall("[a-z]+_[a-z_]+", plain)
    return FindingRequest(action, tuple(numbers), tuple(rules), bool(re.search(_ALL, named)))
