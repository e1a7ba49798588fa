"""Items from a text, after Wei et al. Only a direct question needs the chat model."""

from dataclasses import replace
from itertools import islice

from agent.flows.distractors.wish import Wish
from agent.flows.draft.flow import NOT_IN_SOURCES
from agent.flows.from_text import history, wording
from agent.flows.from_text.direct import (
    NOT_SUPPORTED,
    as_direct_question,
    is_a_blank,
    may_ask_directly,
)
from agent.flows.from_text.making import (
    items_from,
    parser_notice,
    remarks_on,
    shortfall,
    terms_named,
    writer_for,
)
from agent.flows.model_language import inability
from agent.flows.review import say_findings
from agent.turn import ChatState, Turn, focus_on
from knowledge.errors import InputError, ModelError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.formats.typed import item_as_text
from tools.textrank.items import Cloze, ClozeWriter, Difficulty, Order

_USUAL_ITEMS, _USUAL_TERMS = 5, 20
_TERM_BUTTONS = 6
_DIFFICULTIES: dict[str | None, Difficulty] = {"easier": "easy", "harder": "hard", None: "medium"}

_FROM = Phrase(en="From {names}.", ja="出典: {names}", zh="出处：{names}")
_NO_TERMS = Phrase(
    en="The text has no term that a sentence of its own could ask. It needs whole statements.",
    ja="問える用語が見つかりません。単独で読める文が必要です。",
    zh="材料中没有可考的术语。需要能独立成题的完整句子。",
)
_NO_SUCH_NUMBER = Phrase(
    en="The list of terms has no number {number}.",
    ja="用語の一覧に{number}番はありません。",
    zh="术语列表中没有第{number}个。",
)
_ASK_ABOUT = Phrase(en="Ask about “{term}”", ja="「{term}」を問う", zh="考“{term}”")
_SHOW_TERMS = Phrase(en="Show the ranked terms", ja="用語の一覧を見せて", zh="列出术语排名")
_ANOTHER = Phrase(en="Another one", ja="もう1問", zh="再来一道")
_DIRECT = Phrase(en="As a direct question", ja="直接問う形式にして", zh="改成直接问句")
_SAVE = Phrase(en="Save these to the bank", ja="これらをバンクに保存して", zh="把这些题保存到题库")


def from_text(state: ChatState, turn: Turn) -> ChatState:
    request, words = turn.request, wording.plain(turn.request.instruction)
    new_text = request.passage or turn.documents
    turn.done = True
    if wording.ONLY_DIRECT.fullmatch(words) and not new_text:
        return _rewrite_directly(state, turn, words)
    earlier = turn.workspace.items.find_many(state.get("item_ids", []))
    topic = request.topic
    if wording.further_items(words, bare_numbers=True) and earlier:
        topic = str(earlier[-1].extra.get("topic") or "")
    passages, documents = history.text_meant(turn, topic)
    writer = writer_for(turn, passages)
    if writer.sentences_on(topic) == set():
        if new_text or not wording.ON_A_TOPIC.fullmatch(words) or "from" in words.split():
            raise InputError(NOT_IN_SOURCES(turn.language, topic=topic))
        turn.request, turn.reply.intent = replace(request, intent="draft"), "draft"
        turn.done = False  # The writer has moved on to another subject.
        return {}
    if (notice := parser_notice(turn, writer)) and not history.was_said(turn, notice):
        turn.reply.paragraphs.append(notice)
    if wording.LISTS_TERMS.fullmatch(words):
        _list_terms(turn, writer, topic, documents)
        return {}
    if request.key and not writer.term_named(request.key):
        turn.documents, turn.done = documents, False  # Only the model can ask for such a key.
        return {}
    order = _order(turn, writer, words, topic, [] if new_text else earlier)
    return _make(state, turn, writer, order, words)


def _order(turn: Turn, writer: ClozeWriter, words: str, topic: str, earlier: list[Item]) -> Order:
    request = turn.request
    names = _names_chosen(turn, words)
    if len(names) == 1 and not writer.term_named(names[0]) and writer.sentences_on(names[0]):
        topic, names = names[0], []  # "Ask about hashing" names a topic.
    terms = terms_named(turn, writer, names)
    return Order(
        len(terms) or turn.count(1 if wording.JUST_ONE.search(words) else _USUAL_ITEMS),
        "" if terms else topic,
        terms,
        _DIFFICULTIES[request.difficulty],
        bool(wording.MULTIPLE.search(words)),
        earlier,
    )


def _names_chosen(turn: Turn, words: str) -> list[str]:
    if (request := turn.request).key:
        return [request.key]
    names = [] if request.passage or request.count else wording.names_chosen(words)
    listed = history.numbered_terms(turn)
    for name in names:
        if name.isdigit() and name not in listed:
            raise InputError(_NO_SUCH_NUMBER(turn.language, number=name))
    return [listed.get(name, name) for name in names]


def _make(state: ChatState, turn: Turn, writer: ClozeWriter, order: Order, words: str) -> ChatState:
    made = items_from(turn, writer, order)
    direct = bool(made and wording.DIRECT.search(words))
    if direct and (reason := inability(turn, made[0][0].stem)):
        turn.reply.paragraphs.append(reason)
        direct = False
    for item, cloze in made:
        asked = _directly(turn, item) if direct else None
        _keep(turn, asked.but(parent_id=None) if asked else item, cloze)
    reason = shortfall(turn, writer, order, [cloze for _, cloze in made])
    if reason and (turn.request.count or order.terms or not made):
        turn.reply.paragraphs.append(reason)
    if not made:
        return {}
    offers = [_DIRECT] * (is_a_blank(turn.made[0]) and may_ask_directly(turn, turn.made[0]))
    offers += [_ANOTHER, _SHOW_TERMS, *[_SAVE] * (len(made) > 1)]
    turn.reply.suggestions += [offer(turn.language) for offer in offers]
    if len(made) == 1:
        say_findings(turn, turn.made[0])
    return focus_on(state, *turn.made)


def _keep(turn: Turn, item: Item, cloze: Cloze | None = None) -> None:
    item = turn.workspace.items.put(item, "drafted")
    if cloze:
        found, basis = (*cloze.distractors, *cloze.spares), Wish().basis(item)
        turn.workspace.pool.append(item.id, [one.but(state="shown", basis=basis) for one in found])
    turn.made.append(item)
    turn.reply.item_ids.append(item.id)
    turn.reply.paragraphs.append("\n".join([item_as_text(item), *remarks_on(turn, item)]))


def _list_terms(turn: Turn, writer: ClozeWriter, topic: str, documents: list[str]) -> None:
    count = wording.terms_wanted(turn.request.instruction) or _USUAL_TERMS
    if not (terms := [term.text for term in islice(writer.terms(topic), count)]):
        raise InputError(_NO_TERMS(turn.language))
    lines = (f"{number}. {term}" for number, term in enumerate(terms, 1))
    turn.reply.paragraphs.append("\n".join([history.TERMS(turn.language), *lines]))
    if documents:
        turn.say(_FROM, names=", ".join(documents))
    turn.reply.suggestions += [_ASK_ABOUT(turn.language, term=t) for t in terms[:_TERM_BUTTONS]]


def _rewrite_directly(state: ChatState, turn: Turn, words: str) -> ChatState:
    blanks = [turn.current_item(state)]
    if wording.ALL_OF_THEM.search(words):
        said, items = history.last_reply(turn), turn.workspace.items
        known = items.find_many(state.get("item_ids", []))
        blanks = [item for item in known if item.stem in said] or blanks
    if reason := inability(turn, blanks[0].stem):
        raise ModelError(reason)
    for blank in filter(is_a_blank, blanks):
        if asked := _directly(turn, blank):
            _keep(turn, asked)
    return focus_on(state, *turn.made) if turn.made else {}


def _directly(turn: Turn, blank: Item) -> Item | None:
    if not (asked := as_direct_question(turn, blank)):
        turn.say(NOT_SUPPORTED, key=blank.keys[0])
    return asked
