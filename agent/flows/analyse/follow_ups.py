"""Messages that this flow takes before the router sees them."""

import re

from agent.flows.selection import plain
from agent.request import Request
from agent.turn import ChatState, Turn

_OPTIONS = r"(?:distract[oe]rs?|options?|ones)"
_DEAD = re.compile(
    rf"(?i)\b(?:dead|non-? ?function(?:al|ing)|(?:rarely|seldom|never)[- ](?:chosen|picked)) "
    rf"{_OPTIONS}\b|\b{_OPTIONS} (?:that |which |did )?(?:are dead\b|(?:almost )?"
    r"(?:nobody|no[- ]one|hardly anyone) (?:chose|choose|picked|pick\b|selected))"
    r"|(?:機能していない|機能しない|(?:誰も|ほとんど)選ば(?:れ)?(?:なかった|ない|ていない))"
    r"(?:誤答肢?|選択肢)|(?:无效的?|(?:没人|无人)选择?的)(?:干扰项|选项)"
)
_LONGEST = 120  # characters; anything longer is an item or a passage


def follow_up(state: ChatState, turn: Turn) -> Request | None:
    message = turn.message
    if turn.attachments:
        claimed = not message and len(turn.attachments) > 1 and _has_a_key_file(turn)
    else:
        # "Replace the dead option with X" says what to put there, which is an edit.
        claimed = names_the_dead(message) and not re.search(r"\n|\bwith (?!new|better)", message)
    return Request("analyse", message) if claimed else None


def names_the_dead(message: str) -> bool:
    return len(message) <= _LONGEST and bool(_DEAD.search(plain(message)))


def _has_a_key_file(turn: Turn) -> bool:
    from tools.statistics.responses import is_key_file

    return any(map(is_key_file, turn.attachments))
