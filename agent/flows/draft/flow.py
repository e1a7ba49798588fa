"""The chat flow that drafts one item. The graph comes back to it for each further one."""

from collections.abc import Sequence
from dataclasses import replace

from agent.flows.draft.facts import given_facts, source_facts
from agent.flows.draft.writing import Brief, write_item
from agent.turn import ChatState, Turn, focus_on
from knowledge.errors import InputError, ModelError
from knowledge.items import WRITER, Item, Passage
from knowledge.language import Phrase
from tools.documents import split_passages

_REMEMBERED_ITEMS = 30

_ON_WHAT = Phrase(
    en="What should the item be about? Give a topic, a passage, a stem or a key.",
    ja="何についての問題ですか。テーマ、本文、問題文、正答のいずれかを教えてください。",
    zh="要出什么内容的题？请给出主题、材料、题干或答案。",
)
NO_TEXT = Phrase(
    en="There is no text to draft from. Paste a passage or attach a file.",
    ja="もとになる文章がありません。本文を貼り付けるか、ファイルを添付してください。",
    zh="没有可用的材料。请粘贴一段文字或上传文件。",
)
NOT_IN_SOURCES = Phrase(
    en="No passage of your sources is about “{topic}”.",
    ja="資料に「{topic}」についての記述は見つかりません。",
    zh="资料中没有关于“{topic}”的段落。",
)
NO_SOUND_DRAFT = Phrase(
    en="No further draft passed the checks. Try a narrower topic, or give a passage or a key.",
    ja="チェックを通る問題をこれ以上作れませんでした。テーマを絞るか、本文か正答を指定してください。",
    zh="没有更多通过检查的题目。请缩小主题，或提供材料或答案。",
)
_FROM_SOURCE = Phrase(
    en="Drawn from{place}: “{text}”", ja="出典{place}:「{text}」", zh="出处{place}：“{text}”"
)
_FROM_MEMORY = Phrase(
    en="{model} wrote this from memory. Its facts are not checked.",
    ja="{model}が記憶をもとに作成しました。内容の正しさは未確認です。",
    zh="此题由{model}凭记忆写成，内容未经核实。",
)
_KEY_PROPOSED = Phrase(
    en="The key is {model}'s proposal. Check it.",
    ja="正答は{model}の提案です。確認してください。",
    zh="答案是{model}提出的，请核对。",
)


def draft(state: ChatState, turn: Turn) -> ChatState:
    request = turn.request
    wanted, given = turn.count(1), next(iter(request.pasted), None)
    if given and turn.made:  # One stem makes one item.
        turn.done = True
        return {}
    earlier = turn.workspace.items.find_many(state.get("item_ids", [])[-_REMEMBERED_ITEMS:])
    item = write_item(turn, _brief(turn, state, given, earlier))
    if item is None:
        if not turn.made:
            raise ModelError(NO_SOUND_DRAFT(turn.language))
        turn.say(NO_SOUND_DRAFT)
        turn.done = True
        return {}
    if given:
        item = given.but(options=given.options or item.options, source=item.source)
    item = turn.workspace.items.put(item, "drafted")
    if wanted == 1 or item.source or not turn.made:
        turn.reply.paragraphs += provenance(turn, item)
    turn.made.append(item)
    turn.reply.item_ids.append(item.id)
    return focus_on(state, item)


def brief_for(
    turn: Turn,
    topic: str,
    stem: str,
    key: str,
    passages: Sequence[Passage],
    documents: Sequence[str] = (),
) -> Brief:
    """With no passage or document named, any source that covers the subject is used."""
    about = " ".join(filter(None, (topic, stem, key)))
    if passages:
        return Brief(topic, stem, key, given_facts(passages, about))
    if not about and not documents:
        raise InputError(_ON_WHAT(turn.language))
    if stem and key and not documents:
        return Brief(topic, stem, key)
    facts = source_facts(turn.workspace, about, documents)
    if documents and not facts:
        raise InputError((NOT_IN_SOURCES if about else NO_TEXT)(turn.language, topic=about))
    return Brief(topic, stem, key, facts)


def _brief(turn: Turn, state: ChatState, given: Item | None, earlier: list[Item]) -> Brief:
    request, documents = turn.request, turn.documents
    stem, key = (given.stem, "; ".join(given.keys)) if given else ("", "")
    topic, key, passage = request.topic, key or request.key, request.passage
    if not (topic or stem or key or passage or documents) and earlier:
        topic = _subject_of(turn.current_item(state))  # "Another one."
    brief = brief_for(turn, topic, stem, key, split_passages(passage), documents)
    return replace(brief, earlier=earlier)


def _subject_of(item: Item) -> str:
    return str(item.extra.get("topic") or "; ".join(item.keys))


def provenance(turn: Turn, item: Item) -> list[str]:
    """Where the content of a draft came from, unless it is all the writer's."""
    if item.source:
        return [_FROM_SOURCE(turn.language, place=_place(item.source), text=item.source.text)]
    if item.stem_origin != WRITER:
        return [_FROM_MEMORY(turn.language, model=turn.model.name)]
    if any(option.is_key and option.origin != WRITER for option in item.options):
        return [_KEY_PROPOSED(turn.language, model=turn.model.name)]
    return []


def _place(source: Passage) -> str:
    place = ", ".join(filter(None, (source.document, source.place)))
    return place and f" {place}"
