"""Choosing the answer that a variant will have."""

from collections.abc import Sequence

from agent.flows.distractors.pool import as_option, next_candidates
from agent.turn import Turn
from knowledge.errors import InputError, ModelError
from knowledge.items import Item, Option
from knowledge.language import Phrase
from tools.distractors.numeric import is_numeric
from tools.editing import named_options
from tools.ordering import is_positional

_ALREADY_THE_KEY = Phrase(
    en="“{key}” is already the key. Name another answer.",
    ja="「{key}」はすでに正答です。別の答えを指定してください。",
    zh="“{key}”已经是正确答案，请指定另一个答案。",
)
_NUMERIC = Phrase(
    en="The key is a number. A variant would rest on a model's arithmetic, so I write none.",
    ja="正答が数値です。モデルの計算に頼ることになるため、反事実の類題は作りません。",
    zh="答案是数值。变式将依赖模型的计算，因此不予生成。",
)
_NO_OTHER_ANSWER = Phrase(
    en="I found no other answer to write a variant for. Name one.",
    ja="類題の正答にできる答えが見つかりません。指定してください。",
    zh="没有找到可用于变式的其他答案，请指定一个。",
)


def new_key(turn: Turn, parent: Item, named: str, taken: Sequence[str]) -> Option:
    """The writer's choice, else one of the item's distractors, else one from the search."""
    same = turn.load_guidelines().same_thing
    if is_numeric(parent):
        raise InputError(_NUMERIC(turn.language))
    if named:
        option = _named_option(turn, parent, named)
        if any(same(option.text, key) for key in parent.keys):
            raise InputError(_ALREADY_THE_KEY(turn.language, key=option.text))
        return _as_key(option)

    def is_free(option: Option) -> bool:
        used = any(same(option.text, text) for text in (*parent.keys, *taken))
        return not used and not is_positional(option.text)

    if own := next(filter(is_free, parent.options), None):
        return _as_key(own)
    pool = turn.workspace.pool.list(parent.id)
    shown = [one for one in pool if one.state == "shown" and is_free(as_option(one))]
    found = shown or next_candidates(turn, parent, len(taken) + 1, pool=pool)[0]
    if proposed := next(filter(is_free, map(as_option, found)), None):
        return _as_key(proposed)
    raise ModelError(_NO_OTHER_ANSWER(turn.language))


def _named_option(turn: Turn, parent: Item, named: str) -> Option:
    same = turn.load_guidelines().same_thing
    if worded := next((one for one in parent.options if same(one.text, named)), None):
        return worded
    # A letter or a number; "vitamin C" is a new answer.
    labelled = named_options(parent, f"option {named}") if len(named) == 1 else []
    return labelled[0] if labelled else Option(text=named)


def _as_key(option: Option) -> Option:
    return Option(text=option.text, is_key=True, origin=option.origin)
