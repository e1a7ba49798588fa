"""A blank's knowledge point as a direct question, which a chat model writes."""

from collections.abc import Sequence

from agent.flows.draft import prompts
from agent.flows.draft.writing import Brief, write_item
from agent.turn import Turn
from knowledge.items import GAP, Item, new_id
from knowledge.language import Phrase, language_of
from tools.distractors.form import names
from tools.textrank.items import SELECT_ALL

NOT_SUPPORTED = Phrase(
    en="No direct question on “{key}” led back to that key from the quoted sentence, "
    "so the blank stays.",
    ja="引用文から正答「{key}」を導ける設問を作れなかったため、空欄補充のままにします。",
    zh="未能写出可由引文得出答案“{key}”的直接问句，因此保留填空形式。",
)

_TRIES = 2


def is_a_blank(item: Item) -> bool:
    return bool(GAP in item.stem and item.source and item.keys)


def may_ask_directly(turn: Turn, item: Item) -> bool:
    """As far as is known without loading the model."""
    language, abilities = language_of(item.stem), turn.model.known_abilities()
    if abilities and language != "en":
        return language in abilities.languages
    return language == "en" or not turn.model.endpoint.embedded


def as_direct_question(turn: Turn, blank: Item) -> Item | None:
    """With the same options. It is kept only if the model, given the sentence, answers the key."""
    assert blank.source
    sentence = blank.source.text
    key = min(blank.keys, key=lambda key: not names(sentence, key))
    refused: Sequence[Item] = ()
    for _ in range(_TRIES):
        if not (asked := write_item(turn, Brief(key=key, facts=[blank.source], earlier=refused))):
            return None
        answer = prompts.answer_to(turn.model, asked.stem, sentence, 0)
        if answer and not is_a_blank(asked) and _agrees(turn, answer, key):
            return blank.but(
                id=new_id(),
                stem=asked.stem + _instruction_in(blank.stem),
                stem_origin=asked.stem_origin,
                parent_id=blank.id,
                status="draft",
            )
        refused = (*refused, asked)
    return None


def _instruction_in(stem: str) -> str:
    instruction = SELECT_ALL(language_of(stem))
    return instruction if stem.endswith(instruction) else ""


def _agrees(turn: Turn, answer: str, key: str) -> bool:
    """An answer that repeats the whole sentence has the key in it, and shows nothing."""
    terse = len(answer) <= 2 * len(key) + 8
    return (terse and names(answer, key)) or turn.load_guidelines().same_thing(answer, key)
