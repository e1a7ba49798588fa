"""What happens before any flow: routing, storing what came with the message, and the key."""

from dataclasses import replace

from agent.flows.analyse import follow_ups as analyse
from agent.flows.attachments import take_attachments
from agent.flows.counterfactual import follow_ups as counterfactual
from agent.flows.from_text import follow_ups as from_text
from agent.flows.variants import follow_ups as variants
from agent.request import Intent, Request
from agent.routing import understand
from agent.turn import ChatState, Turn, focus_on
from knowledge.items import Item
from knowledge.language import Phrase
from tools.editing import with_named_key
from tools.formats.typed import item_as_text

_NEED_A_KEY: tuple[Intent, ...] = ("distractors", "chart", "counterfactual", "explain", "review")
_READ_THEIR_OWN_FILES: tuple[Intent, ...] = ("score", "analyse", "variants", "paraphrase")
_FOLLOW_UPS = (counterfactual.follow_up, variants.follow_up, from_text.follow_up, analyse.follow_up)

_WHICH_OPTION = Phrase(
    en="Which option is the key? Give its letter or its words.",
    ja="正答はどの選択肢ですか。記号か文言で答えてください。",
    zh="正确答案是哪个选项？请给出字母或文字。",
)
_WHAT_KEY = Phrase(
    en="What is the key (the correct answer) to this question?",
    ja="この問題の正答は何ですか。",
    zh="这道题的正确答案是什么？",
)
_KEY_IS = Phrase(en="Key: {key}", ja="正答: {key}", zh="答案：{key}")
_NEXT_FOR_ITEMS = (
    Phrase(en="Review these items", ja="これらの問題をレビューして", zh="审查这些题"),
    Phrase(en="Save these to the bank", ja="これらをバンクに保存して", zh="把这些题保存到题库"),
)
_NEXT_FOR_A_SOURCE = (
    Phrase(
        en="Draft three items from this source",
        ja="この資料から3問作って",
        zh="根据这份资料出三道题",
    ),
)


def route(state: ChatState, turn: Turn) -> ChatState:
    current = _current(state, turn)
    waiting = state.get("awaiting_key_for")
    if turn.routed:
        pass
    elif waiting and current and (keyed := _keyed(turn, current)):
        turn.workspace.items.put(keyed, "key named")
        turn.say(_KEY_IS, key="; ".join(keyed.keys))
        turn.request = Request(waiting, count=state.get("awaited_count"))
    else:
        claims = (follow_up(state, turn) for follow_up in _FOLLOW_UPS)
        turn.request = next(filter(None, claims), None) or understand(turn, current is not None)
    turn.reply.intent = turn.request.intent
    return {"awaiting_key_for": None}


def take_in(state: ChatState, turn: Turn) -> ChatState:
    request = turn.request
    items = [turn.workspace.items.put(item, "pasted") for item in request.pasted]
    if turn.attachments and request.intent not in _READ_THEIR_OWN_FILES:
        turn.documents, attached = take_attachments(turn)
        items += attached
        if not turn.message or (request.intent == "from_text" and not turn.documents):
            offers = _NEXT_FOR_ITEMS if attached else _NEXT_FOR_A_SOURCE
            turn.reply.suggestions += [offer(turn.language) for offer in offers]
            turn.done = True
    turn.request = replace(request, pasted=tuple(items))
    turn.reply.item_ids += [item.id for item in items]
    return focus_on(state, *items) if items else {}


def lacks_key(state: ChatState, turn: Turn) -> bool:
    """A stem alone may be drafted from, but no one guesses which of a writer's options is right."""
    item, request = _current(state, turn), turn.request
    if item is None or item.keys or len(request.pasted) > 1:
        return False
    if request.intent == "draft":
        return bool(request.pasted and item.options)
    return request.intent in _NEED_A_KEY and (request.intent != "review" or bool(request.pasted))


def ask_for_key(state: ChatState, turn: Turn) -> ChatState:
    request = turn.request
    if (item := turn.current_item(state)).options:
        turn.reply.paragraphs.append(item_as_text(item))
    turn.say(_WHICH_OPTION if item.options else _WHAT_KEY)
    resumed: Intent = "distractors" if request.intent == "draft" else request.intent
    return {"awaiting_key_for": resumed, "awaited_count": request.count}


def _current(state: ChatState, turn: Turn) -> Item | None:
    return turn.workspace.items.find(state.get("item_id") or "")


def _keyed(turn: Turn, item: Item) -> Item | None:
    return None if item.keys or turn.attachments else with_named_key(item, turn.message)
