"""A rationale for each option, or for a candidate: why it tempts and why it is wrong."""

import re
from itertools import takewhile

from agent.flows.model_language import language_note, require_language
from agent.model.chat import Call, Prompt
from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.items import Candidate, Item, Option
from knowledge.language import Phrase, comparable
from tools.distractors.form import names
from tools.editing import named_options
from tools.sentences import sentences

_SYSTEM = (
    "Explain one option of an exam question in two short sentences. For a wrong option, say why "
    "it tempts, then why it is wrong. For the key, say why it is right."
)
_ASKED = "Which organ stores bile?\nKey: gallbladder"
_EXAMPLES = (
    (
        f"{_ASKED}\nExplain the wrong option: liver",
        "The liver is tempting because it makes bile. It is wrong because it passes bile on and "
        "does not store it.",
    ),
    (
        f"{_ASKED}\nExplain the key: gallbladder",
        "The gallbladder is right because it holds and concentrates bile between meals.",
    ),
)
_DENIAL = re.compile(r"(?i)(?:it|this) is (?:wrong|incorrect|tempting)\b")
_CANDIDATE_NUMBER = re.compile(r"(?i)(?:candidate|候補|候选)\D{0,4}(\d{1,3})")

_EXPLAINING = Phrase(en="Explaining: {text}", ja="解説を作成中: {text}", zh="正在解析：{text}")
_UNCHECKED = Phrase(
    en="{model} wrote the new rationales. They are not checked.",
    ja="新しい解説は{model}が書いたもので、未確認です。",
    zh="新的解析由{model}撰写，未经核实。",
)
_NO_SUCH_CANDIDATE = Phrase(
    en="There is no candidate {number}.", ja="候補{number}はありません。", zh="没有候选{number}。"
)


def explain(state: ChatState, turn: Turn) -> ChatState:
    item = turn.current_item(state)
    if candidate := _candidate_named(turn, item):
        was_blank = _explain_candidate(turn, item, candidate)
    else:
        options = named_options(item, turn.request.instruction) or list(item.options)
        was_blank = _explain_options(turn, item, options)
    if was_blank:
        turn.say(_UNCHECKED, model=turn.model.name)
    return {}


def _candidate_named(turn: Turn, item: Item) -> Candidate | None:
    said = turn.request.instruction
    shown = [one for one in turn.workspace.pool.list(item.id) if one.state == "shown"]
    if numbered := _CANDIDATE_NUMBER.search(said):
        if not 1 <= (number := int(numbered[1])) <= len(shown):
            raise InputError(_NO_SUCH_CANDIDATE(turn.language, number=number))
        return shown[number - 1]
    ticked = set(map(comparable, item.distractors))
    spare = (one for one in shown if comparable(one.text) not in ticked and names(said, one.text))
    return max(spare, key=lambda one: len(one.text), default=None)


def _explain_candidate(turn: Turn, item: Item, candidate: Candidate) -> bool:
    rationale = candidate.rationale or _rationale(turn, item, Option(text=candidate.text))
    turn.workspace.pool.put(item.id, [candidate.but(rationale=rationale)])
    turn.reply.paragraphs.append(f"{candidate.text}: {rationale}")
    return not candidate.rationale


def _explain_options(turn: Turn, item: Item, options: list[Option]) -> bool:
    """A rationale that is already there may be the writer's, so it stays."""
    written: dict[str, str] = {}
    try:
        for option in options:
            if not option.rationale:
                written[option.text] = _rationale(turn, item, option)
            letter = chr(ord("A") + item.options.index(option))
            rationale = option.rationale or written[option.text]
            turn.reply.paragraphs.append(f"{letter}. {option.text}: {rationale}")
    finally:
        # Read again: the writer may have edited the item on the page meanwhile.
        if written and (latest := turn.workspace.items.find(item.id)):
            explained = (
                one.but(rationale=one.rationale or written.get(one.text, ""))
                for one in latest.options
            )
            note = f"rationales by {turn.model.name}"
            turn.workspace.items.put(latest.but(options=tuple(explained)), note)
    return bool(written)


def _rationale(turn: Turn, item: Item, option: Option) -> str:
    require_language(turn, item.stem)
    turn.step(_EXPLAINING, text=option.text)
    lines = [item.stem, f"Key: {'; '.join(item.keys)}", *language_note(item.stem)]
    lines += [f"Source: {item.source.text}"] if item.source else []
    lines.append(f"Explain the {'key' if option.is_key else 'wrong option'}: {option.text}")
    reply = turn.model.complete(Call(Prompt(_SYSTEM, "\n".join(lines), _EXAMPLES), 110))[0]
    said = sentences(reply.text)
    if option.is_key:  # A small model goes on to say why the key is wrong.
        said = said[:1] + list(takewhile(lambda one: not _DENIAL.match(one), said[1:]))
    return " ".join((said[:-1] or said if reply.cut_off else said)[:3])
