"""The rules that only a capable chat model can judge. Code checks each thing that it claims."""

import random
from string import ascii_uppercase
from typing import NamedTuple

from pydantic import BaseModel

from agent.model.chat import ChatModel
from agent.model.prompt import Prompt
from knowledge.items import Item, Option, Record
from tools.editing.wording import occurrences, unquoted
from tools.formats.typed import item_as_text
from tools.guidelines import Guidelines
from tools.guidelines.rule import Hit, Rule
from tools.guidelines.rules.judged import WRONG_KEY
from tools.guidelines.rules.positional import is_positional

_SOLVE = "Reply with the letter of a right option."
_CRITICISE = (
    "You review an exam item. Most items have none of these flaws; name only clear ones.\n{flaws}\n"
    'Reply in JSON: {{"flaws": [{{"rule": "...", "quote": "..."}}]}}. Copy each quote exactly from '
    "the stem or from one option, without its letter."
)
_ABOUT_A_DISTRACTOR = ("second_key", "implausible")


class Flaw(BaseModel):
    rule: str
    quote: str


class Criticism(BaseModel):
    flaws: list[Flaw]


class Mark(NamedTuple):
    """A flaw as places in `texts_of` the item, so that storing it stores none of the words."""

    rule: str
    text: int
    start: int
    end: int
    other: int | None = None


class Verdict(Record):
    checked: tuple[str, ...]
    marks: tuple[Mark, ...]

    def hits(self, item: Item) -> list[tuple[str, Hit]]:
        texts = texts_of(item)

        def hit(mark: Mark) -> Hit:
            text, other = texts[mark.text], texts[mark.other] if mark.other else ""
            quote, option = text[mark.start : mark.end], text if mark.text else None
            return Hit(quote, option, other, certain=False, by_model=True)

        return [(mark.rule, hit(mark)) for mark in self.marks]


def texts_of(item: Item) -> list[str]:
    """The stem, then the options in an order that shuffling does not change."""
    return [item.stem, *sorted(option.text for option in item.options)]


def judge(model: ChatModel, guidelines: Guidelines, item: Item) -> Verdict:
    rules = [rule for rule in guidelines.rules if rule.for_model and rule is not WRONG_KEY]
    verdict = _criticised(model, item, rules) if rules else Verdict(checked=(), marks=())
    solvable = item.keys and item.distractors and len(item.options) <= len(ascii_uppercase)
    if not (solvable and guidelines.applies(WRONG_KEY.id)):
        return verdict
    if (chosen := blind_answer(model, guidelines, item)) is None:
        return verdict
    wrong = [] if chosen.is_key else [chosen.text]
    texts, key = texts_of(item), item.keys[0]
    marks = [Mark(WRONG_KEY.id, texts.index(key, 1), 0, len(key), texts.index(t, 1)) for t in wrong]
    return Verdict(checked=(*verdict.checked, WRONG_KEY.id), marks=(*marks, *verdict.marks))


def blind_answer(model: ChatModel, guidelines: Guidelines, item: Item) -> Option | None:
    """None if the model's answer follows the options' order: it then knows nothing of this key."""
    chosen = {_solved(model, item.stem, order) for order in _orders(guidelines, item)}
    return chosen.pop() if len(chosen) == 1 or all(one.is_key for one in chosen) else None


def _orders(guidelines: Guidelines, item: Item) -> list[list[Option]]:
    case = guidelines.case(item)
    if any(is_positional(case, text) for text in case.texts):
        return [list(item.options)]  # "Both A and B" would change its meaning
    shuffled = sorted(item.options, key=lambda option: option.text)
    random.Random(item.stem).shuffle(shuffled)
    half = len(shuffled) // 2
    return [shuffled, shuffled[half:] + shuffled[:half]]  # no option keeps its letter


def _solved(model: ChatModel, stem: str, options: list[Option]) -> Option:
    blind = Item(stem=stem, options=tuple(option.but(is_key=False) for option in options))
    letters = list(ascii_uppercase[: len(options)])
    return options[letters.index(model.choose(Prompt(_SOLVE, item_as_text(blind)), letters))]


def _criticised(model: ChatModel, item: Item, rules: list[Rule]) -> Verdict:
    flaws = "\n".join(f"{rule.id}: {rule.for_model}" for rule in rules)
    prompt = Prompt(_CRITICISE.format(flaws=flaws), item_as_text(item))
    ids = [rule.id for rule in rules]
    claimed = [flaw for flaw in model.structured(prompt, Criticism, 400).flaws if flaw.rule in ids]
    marks = [mark for flaw in claimed if (mark := _located(item, flaw))]
    # A flaw claimed in words that the item lacks is neither a finding nor a pass.
    unproven = {flaw.rule for flaw in claimed} - {mark.rule for mark in marks}
    return Verdict(checked=tuple(id for id in ids if id not in unproven), marks=tuple(marks))


def _located(item: Item, flaw: Flaw) -> Mark | None:
    texts, quote = texts_of(item), unquoted(flaw.quote)
    only_distractors = flaw.rule in _ABOUT_A_DISTRACTOR
    marks = [
        Mark(flaw.rule, place, *span)
        for place, text in enumerate(texts)
        for span in occurrences(quote, text)[:1]
    ]
    whole = [mark for mark in marks if mark.end - mark.start == len(texts[mark.text])]
    fitting = (
        m for m in whole or marks if not only_distractors or texts[m.text] in item.distractors
    )
    return next(fitting, None)
