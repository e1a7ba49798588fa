"""What goes to a chat model and what comes back."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Prompt:
    """The fixed parts come first, so that the server's prompt cache holds them."""

    system: str
    user: str
    examples: tuple[tuple[str, str], ...] = ()

    def messages(self) -> list[tuple[str, str]]:
        turns = [("system", self.system)] if self.system else []
        for asked, answered in self.examples:
            turns += [("user", asked), ("assistant", answered)]
        # Local servers would read "<|im_end|>" in an item as the end of the message.
        return [(role, text.replace("<|", "< |")) for role, text in [*turns, ("user", self.user)]]


@dataclass(frozen=True)
class Call:
    prompt: Prompt
    max_tokens: int
    temperature: float = 0.0
    stop: tuple[str, ...] = ()
    seed: int = 0
    samples: int = 1
    schema: str = ""  # a JSON schema, as JSON
    # These three only sharpen a reply, and only the embedded server is sent them.
    opening: str = ""  # words that the reply starts with
    grammar: str = ""  # llama.cpp's GBNF
    alternatives: int = 0  # how many likely tokens to report at each step


class Token(NamedTuple):
    text: str
    logprob: float
    alternatives: dict[str, float]


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool = False
    tokens: tuple[Token, ...] = ()  # those after the opening, when alternatives were asked for


@dataclass
class Usage:
    calls: int = 0
    prompt_tokens: int = 0  # not counting those that the server had cached
    reply_tokens: int = 0
