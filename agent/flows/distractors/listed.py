"""Options that a model lists when asked outright. This works on any endpoint."""

from collections.abc import Callable, Sequence

from agent.flows.distractors.option_prompt import key_line, lettered, listed_options
from agent.model.chat import Call, ChatModel, Completion, Prompt
from knowledge.items import Item
from knowledge.language import language_of
from tools.distractors.evidence import Evidence, Lead

_SAMPLES = 3
_MOST_CARRIED = 14  # the letters must not run out


def direct_options(
    model: ChatModel,
    prompt: Prompt,
    item: Item,
    show: Callable[[Evidence], None],
    seed: int = 0,
    after: Sequence[str] = (),
) -> Evidence:
    """Several sampled lists. `after` are options already had, which the lists carry on from."""
    key, after = key_line(item), after[:_MOST_CARRIED]
    start = lettered([key, *after, ""]).rstrip()
    if model.endpoint.embedded:
        call = Call(prompt, _room(key, 4), 0.8, ("\n\n",), seed, _SAMPLES, opening=start)
    else:
        asked = (
            f"{prompt.user}\nCarry on this list with ten more options, and nothing else:\n{start}"
        )
        call = Call(Prompt(prompt.system, asked, prompt.examples), _room(key, 30), 0.8, (), seed, 2)
    skipped = 1 + len(after) if model.endpoint.embedded else 0
    replies = model.complete(
        call, lambda text: show(votes([Completion(text, cut_off=True)], model.name, skipped))
    )
    return votes(replies, model.name, skipped)


def votes(
    replies: Sequence[Completion], origin: str, skipped: int = 0, signal: str = "listed"
) -> Evidence:
    """A vote from each list for each of its entries, worth less further down."""
    return Evidence(
        tuple(
            Lead(text, origin, {signal: 3 / (3 + place) / len(replies)})
            for reply in replies
            for place, text in enumerate(dict.fromkeys(listed_options(reply)[skipped:]))
        )
    )


def _room(key: str, options: int) -> int:
    """Tokens for so many options of about the key's length."""
    tokens = 1 + len(key) // 5 if language_of(key) == "en" else 2 * len(key)
    return options * (4 + min(tokens, 40))
