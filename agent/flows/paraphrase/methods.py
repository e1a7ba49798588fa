"""The ways of paraphrasing that `compare` sets side by side. Each gives nothing if it fails."""

from collections.abc import Callable

from agent.flows.model_language import inability
from agent.flows.paraphrase.prompts import plain_prompt
from agent.flows.paraphrase.rewording import MOST_SENTENCES, rewordings
from agent.turn import Turn
from tools.editing.wording import unquoted
from tools.metrics.paraphrases import LONGEST_TEXT
from tools.paraphrase.prose import sentence_spans


def can_reword(text: str) -> bool:
    return len(text) <= LONGEST_TEXT and 0 < len(sentence_spans(text)) <= MOST_SENTENCES


def _checked(turn: Turn, text: str) -> str:
    return "" if inability(turn, text) else "".join(rewordings(turn, text, 1))


def _plain(turn: Turn, text: str) -> str:
    return unquoted(turn.model.write(plain_prompt(text), 40 + len(text.encode()) // 2))


PARAPHRASERS: dict[str, Callable[[Turn, str], str]] = {"checked": _checked, "plain": _plain}
