"""The chat flow that rewords the current item, or each of several."""

import re

from agent.flows.attachments import take_attachments
from agent.flows.paraphrase.items import ORIGINAL, paraphrases_of
from agent.flows.score import score
from agent.flows.selection import items_in_view, says, summary
from agent.turn import MOST_AT_ONCE, ChatState, Turn, focus_on
from knowledge.errors import InputError, ItemwrightError, StoppedError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.editing.wording import unquoted
from tools.formats.typed import item_as_text
from tools.paraphrase.asking import asks

_ALL_ITEMS = (
    r"\b(?:these|those|all|both|every|each)(?: of)?(?: the(?:se)?)? (?:item|question|problem|stem)"
    r"|\b(?:reword|rephrase|paraphrase) (?:these|those|them|both)(?: all)?\W*$"
    r"|これら|全問|すべての問題|这些|所有题"
)
# The router hears "paraphrase" in these, but they ask about one that exists.
_WANTS_SCORES = (
    r"^(?:(?:please|can you|could you) )?(?:score|rate|evaluate|measure|how good (?:is|are))\b"
    r"|^\W*(?:para.?score|bleu|rouge|meteor)"
)
_TEXT_AFTER_REQUEST = re.compile(r"(?s)[^:：\n]{1,80}(?::\s|[：\n])(.+)")
_STYLE = (
    r"simpl|easier|plain|shorter|concise|formal|natural|reading level|weaker"
    r"|やさし|易し|簡単|簡潔|自然|简单|通俗|简洁"
)

_CHECKED = Phrase(
    en="Reworded by {model}. Code checked that the numbers, units, negations, conditions, terms "
    "and the thing asked are kept. It cannot judge grammar or every shade of meaning, so please "
    "read it. The original is kept, and “undo” returns to it.",
    ja="{model}が言い換えました。数値、単位、否定、条件、用語、問われている内容が保たれていることを"
    "確認しました。文法や細かな意味は判定できないため、お読みください。元の問題は残してあり、"
    "「元に戻す」で戻れます。",
    zh="已由{model}改写。程序已核对数字、单位、否定、条件、术语和所问内容均未改变，"
    "但无法判断语法和细微含义，请通读一遍。原题仍保留，输入“撤销”即可返回。",
)
_FEWER = Phrase(
    en="Only {made} of the {count} asked for passed the checks.",
    ja="{count}件のうち、チェックを通ったのは{made}件です。",
    zh="要求{count}个，只有{made}个通过检查。",
)
_NO_STYLE = Phrase(
    en="A paraphrase keeps the item's terms and level. To change those, edit it.",
    ja="言い換えでは用語と難しさを変えません。変えるには編集してください。",
    zh="改写不改变术语和难度。如需改变，请直接编辑。",
)
_TOO_MANY = Phrase(
    en="That would be {count:,} paraphrases, and the limit is {limit} at a time. The paraphrase "
    "command takes a file of any length.",
    ja="言い換えが{count:,}件になります。一度に{limit}件までです。paraphraseコマンドには上限がありません。",
    zh="这将生成{count:,}个改写，一次最多{limit}个。paraphrase命令没有此限制。",
)
_NO_ITEMS = Phrase(
    en="I found no items to reword in that file.",
    ja="そのファイルには言い換える問題がありません。",
    zh="该文件中没有可改写的题目。",
)
_STOPPED = Phrase(en="Stopped.", ja="停止しました。", zh="已停止。")
_NEXT = (
    Phrase(en="Reword it another way", ja="別の言い方に言い換えて", zh="再换一种说法"),
    Phrase(en="Score this paraphrase", ja="この言い換えのBLEUを計算して", zh="计算这个改写的BLEU"),
)


def paraphrase(state: ChatState, turn: Turn) -> ChatState:
    if says(_WANTS_SCORES, turn.request.instruction):
        turn.reply.intent = "score"
        return score(state, turn)
    items = _originals(state, turn)
    # In "reword these 3 items", the number is not of paraphrases.
    count = 1 if len(items) > 1 and turn.request.count == len(items) else turn.count(1)
    if (total := count * len(items)) > MOST_AT_ONCE:
        raise InputError(_TOO_MANY(turn.language, count=total, limit=MOST_AT_ONCE))
    known = turn.workspace.items.find_many(state.get("item_ids", []))
    for item in items:
        try:
            _reword(turn, item, count, [one.stem for one in known if one.parent_id == item.id])
        except StoppedError:
            turn.say(_STOPPED)
            break
        except ItemwrightError as error:
            if len(items) == 1:
                raise
            turn.reply.paragraphs.append(f"{summary(item)}\n{error}")
    if turn.made:
        turn.say(_CHECKED, model=turn.model.name)
        if says(_STYLE, turn.request.instruction):
            turn.say(_NO_STYLE)
        turn.reply.suggestions += [offer(turn.language) for offer in _NEXT]
    return focus_on(state | focus_on(state, *items), *(turn.made or items))


def _reword(turn: Turn, item: Item, count: int, taken: list[str]) -> None:
    made = [
        turn.workspace.items.put(one, "paraphrase")
        for one in paraphrases_of(turn, item, count, taken)
    ]
    turn.made += made
    turn.reply.item_ids += [item.id, *(one.id for one in made)]
    if len(made) == 1:
        turn.reply.paragraphs.append(item_as_text(made[0]))
    else:
        turn.reply.paragraphs += [f"{number}. {one.stem}" for number, one in enumerate(made, 1)]
    if len(made) < count:
        turn.say(_FEWER, made=len(made), count=count)


def _originals(state: ChatState, turn: Turn) -> list[Item]:
    request = turn.request
    attached = take_attachments(turn).items if turn.attachments else []
    if given := [*request.pasted, *attached]:
        return given
    if turn.attachments:
        raise InputError(_NO_ITEMS(turn.language))
    if stem := _short_stem(request.instruction):
        return [turn.workspace.items.put(Item(stem=stem), "pasted")]
    several = items_in_view(turn, state) if says(_ALL_ITEMS, request.instruction) else []
    sources = (_source_of(turn, item) for item in several or [turn.current_item(state)])
    return list({item.id: item for item in sources}.values())


def _short_stem(instruction: str) -> str:
    """A question after "reword:" that is too short for the router to take for an item."""
    found = _TEXT_AFTER_REQUEST.fullmatch(instruction)
    text = unquoted(found[1].strip()) if found else ""
    return text if asks(text) and not says(r"\b(?:you|please)\b", text) else ""


def _source_of(turn: Turn, item: Item) -> Item:
    """An untouched paraphrase gives way to its original, so that drift cannot build up."""
    parent = turn.workspace.items.find(item.parent_id or "")
    if not parent or (item.extra.get(ORIGINAL), item.options) != (parent.stem, parent.options):
        return item
    first = turn.workspace.items.versions(item.id)[0].item
    return parent if first.stem == item.stem else item
