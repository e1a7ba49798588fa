"""Messages whose intent is certain from their form, so that nothing needs loading."""

import re
import unicodedata

from agent.flows.repair_words import finding_request
from agent.flows.viewing import asks_to_view
from agent.request import Intent
from agent.routing.examples import INTENTS
from tools.editing.numerals import NUMBER
from tools.editing.parsing import Edit, parse_edits
from tools.editing.references import labelled
from tools.editing.remarks import is_new_wording
from tools.editing.wording import is_quoted
from tools.formats.pasted import parse_pasted

_LONGEST_SHORTCUT = 80  # characters
_COMMAND = re.compile(r"[/／]([A-Za-z_-]+)(?:\s+|$|(?=[^\x00-\x7f]))")
_SPELLINGS: dict[str, Intent] = {"analyze": "analyse", "cloze": "from_text", "more": "distractors"}
_COURTESY = re.compile(
    r"^(?:(?:please|pls|ok|okay|now|can you|could you),? |请)+"
    r"|(?:,? (?:please|pls|thanks)|を?お願い(?:します)?|ください|吧|[.!?。 ])+$"
)
_IT = r"(?: (?:it|this|that)(?: one| item| question)?)?"
_SOME = rf"(?:(?:a |some |a few |(?:a )?{NUMBER} ))?"

_SHORTCUTS: dict[Intent, str] = {
    "distractors": rf"(?:(?:give|show) me )?{_SOME}(?:more|harder|easier|(?:more |harder |easier )?"
    rf"distractors?)(?: ones| options| candidates)?|another {NUMBER}|(?:what|anything) else"
    rf"|any others"
    rf"|もっと|(?:あと|もう){NUMBER}[つ個]|もっと難しく|再来{NUMBER}个|更多|换一批|再?难一点|还有[吗呢]|(?:ほか|他)には",
    "undo": rf"(?:undo|revert){_IT}|go back|(?:元に)?戻[しす]て?|取り消し?て?|撤销|撤回",
    "help": r"help|hi|hello|redo|ヘルプ|使い方|帮助|",
    "save": rf"save{_IT}|保存(?:して)?",
    "review": rf"(?:review|check){_IT}|レビュー(?:して)?|审题",
    "explain": rf"explain{_IT}|why|解説(?:して)?|解释|解析",
    "search": r"(?:find|search for|look for)(?: me)? (?:\w+ ){0,2}(?:items|questions) (?:on"
    r"|about) .+"
    r"|open \d+|.+問題を.{0,4}(?:探して|検索して)",
    "export": rf"export{_IT}|エクスポート|导出",
    "counterfactual": r"(?:make )?(?:a )?counterfactual",
    "other": r"thanks|thank you|ok(?:ay)?|yes|no|はい|いいえ|ありがとう(?:ございます)?|好的?|谢谢",
}


def slash_command(message: str) -> tuple[Intent | None, str]:
    """The intent that `/intent rest` names, and the rest. An unknown command asks for help."""
    if not (found := _COMMAND.match(message)):
        return None, message
    name = found[1].lower().replace("-", "_")
    known = _SPELLINGS | {intent: intent for intent in INTENTS}
    return (known[name], message[found.end() :]) if name in known else ("help", "commands")


def shortcut(message: str, has_current_item: bool) -> Intent | None:
    if len(message) <= _LONGEST_SHORTCUT:
        plain = _COURTESY.sub("", unicodedata.normalize("NFKC", message).casefold())
        for intent, pattern in _SHORTCUTS.items():
            if re.fullmatch(pattern, plain):
                return intent
        if has_current_item and asks_to_view(message):
            return "edit"
    if has_current_item and finding_request(message):
        return "review"
    edits = parse_edits(message) if has_current_item else None
    return "edit" if edits and all(map(_is_unmistakable, edits.steps)) else None


def _is_unmistakable(edit: Edit) -> bool:
    if edit.kind in ("shuffle", "sort", "sex"):
        return True
    if edit.kind in ("stem", "lead_in"):
        whole = is_quoted(edit.value) or edit.value.endswith(("?", "？", "。"))
        return whole and not any(item.options for item in parse_pasted(f"Stem: {edit.value}").items)
    if edit.kind == "key":
        return is_quoted(edit.value) or labelled(edit.value, 26) is not None
    if not is_new_wording(edit.value):
        return False
    if is_quoted(edit.target or edit.value):
        return True
    return labelled(edit.target, 26) is not None
