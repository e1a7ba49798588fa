"""The options that the embedded model finds most likely, read off its token probabilities.

Sampling spends most of its tokens on repeats. Here each call follows the likeliest fork not yet
taken to the end of the line, so every call gives a new option, and its probability with it.
"""

import math
import re
from collections.abc import Callable

from agent.flows.distractors.option_prompt import key_line
from agent.model.chat import Call, ChatModel, Prompt
from agent.model.prompt import Token
from knowledge.items import Item
from tools.distractors.evidence import Evidence, Lead

_FIRST_ALTERNATIVES = 100
_LATER_ALTERNATIVES = 8
_MOST_CALLS = 22
_TOKEN_BUDGET = 70
# A late fork mostly rewords an option already found, so it must be this much likelier.
_LATE_FORK_HANDICAP = math.log(3)
_COULD_END_HERE = math.log(0.1)  # below this, the words so far are only a fragment
_STARTS_AN_OPTION = re.compile(r" (\w|$)")


def likely_options(
    model: ChatModel, prompt: Prompt, item: Item, show: Callable[[Evidence], None], effort: int = 1
) -> Evidence:
    """`show` gets all found so far after each call."""
    key = key_line(item)
    opening, longest = f"A. {key}\nB.", 8 + len(key) // 3
    tree = _Tree(key)
    root = Call(prompt, 1, opening=opening, alternatives=_FIRST_ALTERNATIVES)
    tree.add("", 0.0, model.complete(root)[0].tokens, followed=False)
    spent = 0
    for _ in range(_MOST_CALLS * effort):
        if spent >= _TOKEN_BUDGET * effort or not (fork := tree.take()):
            break
        start, logprob = fork
        reply = model.complete(
            Call(prompt, longest, 0, ("\n",), opening=opening + start,
                 alternatives=_LATER_ALTERNATIVES)
        )[0]  # fmt: skip
        spent += 1 + len(reply.tokens)
        total = tree.add(start, logprob, reply.tokens, followed=True)
        if not reply.cut_off:
            tree.options.setdefault(reply.text.removeprefix(opening).strip(), total)
        show(tree.evidence(model.name))
    return tree.evidence(model.name)


class _Tree:
    """Log probabilities of the ways in which an option can begin."""

    def __init__(self, key: str) -> None:
        self.options: dict[str, float] = {}
        self._key = f" {key.lower()} "
        self._beginnings: dict[str, float] = {}  # in lower case, with the cases pooled
        self._forks: dict[str, tuple[str, float]] = {}  # not yet followed: spelling, handicap

    def add(self, start: str, logprob: float, tokens: tuple[Token, ...], followed: bool) -> float:
        """Note the forks along a path, and return the log probability of its end."""
        for token in tokens:
            for text, chance in token.alternatives.items():
                if text != "\n":
                    self._note(start, text, logprob + chance)
                elif start and chance > _COULD_END_HERE:
                    self.options.setdefault(start.strip(), logprob + chance)
            start, logprob = start + token.text, logprob + token.logprob
            if followed:
                self._forks.pop(start.lower(), None)
        return logprob

    def take(self) -> tuple[str, float] | None:
        if not self._forks:
            return None
        best = max(self._forks, key=lambda fork: self._beginnings[fork] - self._forks[fork][1])
        return self._forks.pop(best)[0], self._beginnings[best]

    def evidence(self, origin: str) -> Evidence:
        leads = (Lead(text, origin, {"likely": math.exp(p)}) for text, p in self.options.items())
        return Evidence(tuple(leads), {text[1:]: p for text, p in self._beginnings.items()})

    def _note(self, start: str, text: str, logprob: float) -> None:
        fork = (start + text).lower()
        if fork in self._beginnings:
            self._beginnings[fork] = math.log(math.exp(logprob) + math.exp(self._beginnings[fork]))
        elif text and "\n" not in text and _STARTS_AN_OPTION.match(fork):
            self._beginnings[fork] = logprob
            # Leaving the key's own wording is the first real choice, however late it comes.
            late = not self._key.startswith(start.lower())
            if f"{fork} " != self._key:
                self._forks[fork] = (start + text, late * _LATE_FORK_HANDICAP)
