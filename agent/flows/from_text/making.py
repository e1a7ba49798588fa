"""What the chat and the command share: reading a text once, making its items, and the reasons."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from agent.flows.distractors.flow import missing_distractors
from agent.flows.distractors.pool import as_option
from agent.flows.draft.flow import provenance
from agent.turn import Turn
from knowledge.errors import InputError
from knowledge.items import Item, Passage
from knowledge.language import Phrase
from tools.ordering import arranged_set
from tools.textrank.closeness import option_closeness
from tools.textrank.items import Cloze, ClozeWriter, Order
from tools.textrank.languages import language_in
from tools.textrank.parsers import PIPELINES, load_parser
from tools.textrank.ranking import Ranking, Term, ranked
from tools.textrank.text import read_text

_FETCHING = Phrase(
    en="Fetching the parser for this language, once only: {percent}%",
    ja="この言語の構文解析器を取得しています（初回のみ）: {percent}%",
    zh="正在下载该语言的句法分析器（仅首次）：{percent}%",
)
_READING = Phrase(
    en="Parsing the text: {done:,} of {total:,} sentences",
    ja="文章を解析しています: {total:,}文中{done:,}文",
    zh="正在分析文本：{done:,}/{total:,}句",
)
_RANKING = Phrase(en="Ranking the terms", ja="用語の順位を付けています", zh="正在给术语排序")
_CHOOSING = Phrase(
    en="Choosing blanks and distractors", ja="空欄と誤答肢を選んでいます", zh="正在选择空格和干扰项"
)
_NOT_FETCHED = Phrase(
    en="The parser for this language could not be fetched, so the terms were found without it. "
    "To get it, run this in Itemwright's environment: {command}",
    ja="この言語の構文解析器を取得できなかったため、使わずに用語を選びました。"
    "導入するには、Itemwrightの環境で次を実行してください: {command}",
    zh="未能下载该语言的句法分析器，术语是在没有它的情况下选出的。"
    "如需安装，请在Itemwright的环境中运行：{command}",
)
_NO_PARSER = Phrase(
    en="There are parsers for English, Chinese and Japanese only, so the terms were found from "
    "word lists. Check that each blank is a whole term.",
    ja="構文解析器は英語、中国語、日本語にのみ対応しているため、単語リストで用語を選びました。"
    "空欄が用語全体になっているか確認してください。",
    zh="句法分析器仅支持英语、中文和日语，术语是按词表选出的。请检查每个空是否为完整的术语。",
)
_FEWER = Phrase(
    en="Items made: {made} of the {wanted} asked for. The text is too short for more{on}. "
    "Sentences: {sentences}, of which {alone} can be read alone. Each item needs such a sentence "
    "and a term of its own, and other terms as distractors.",
    ja="{wanted}問のうち{made}問を作りました。{on}文章が短く、これ以上は作れません。{sentences}文のうち、"
    "単独で読める文は{alone}文です。1問ごとに別の文と用語、誤答肢にする用語が必要です。",
    zh="要求{wanted}道，已出{made}道。{on}材料太短，无法再出：共{sentences}句，其中{alone}句可以独立成题。"
    "每道题需要各自的句子和术语，还需要其他术语作干扰项。",
)
_ON = Phrase(en=" on “{topic}”", ja="「{topic}」についての", zh="关于“{topic}”的")
_NO_SENTENCE = Phrase(
    en="No unused sentence that can be read alone has “{term}” as a whole term, once only.",
    ja="「{term}」を用語として1回だけ含み、単独で読める未使用の文がありません。",
    zh="没有可独立成题、尚未用过且只出现一次“{term}”的句子。",
)
_NO_SUCH_TERM = Phrase(
    en="“{term}” is not among the terms of this text.",
    ja="「{term}」はこの文章の用語にありません。",
    zh="“{term}”不在这份材料的术语中。",
)
_CLOSENESS = Phrase(
    en="Option closeness: {value:.2f}", ja="選択肢の近さ: {value:.2f}", zh="选项接近度：{value:.2f}"
)
_FEW_OPTIONS = Phrase(
    en="The text and the bank have too few terms of this kind. Ask for more distractors.",
    ja="文章とバンクに同種の用語が足りません。誤答肢の追加を依頼してください。",
    zh="材料和题库中同类术语不足。可以再要一些干扰项。",
)

# So that a follow-up on the same text is answered at once.
_recent: deque[tuple[object, Ranking]] = deque(maxlen=2)


def writer_for(turn: Turn, passages: Sequence[Passage]) -> ClozeWriter:
    workspace = turn.workspace
    language = language_in("\n".join(passage.text for passage in passages))
    load = partial(load_parser, language, workspace.settings.home)
    turn.model.wait_for(lambda: load(lambda percent: turn.step(_FETCHING, percent=percent)))
    parser = load()
    identity = (tuple(passages), parser, workspace.embedder)

    def reading(done: int, total: int) -> None:
        turn.model.check_stop()
        turn.step(_READING, done=done, total=total)

    if not (ranking := next((known for of, known in tuple(_recent) if of == identity), None)):
        text = read_text(passages, language, parser, reading)
        turn.step(_RANKING)
        turn.model.wait_for(workspace.embedder.load)
        ranking = ranked(text, workspace.embedder)
        _recent.append((identity, ranking))
    return ClozeWriter(ranking, workspace, turn.load_guidelines())


def terms_named(turn: Turn, writer: ClozeWriter, names: Sequence[str]) -> list[Term]:
    terms = []
    for name in names:
        if not (term := writer.term_named(name)):
            raise InputError(_NO_SUCH_TERM(turn.language, term=name))
        terms.append(term)
    return list(dict.fromkeys(terms))


def items_from(turn: Turn, writer: ClozeWriter, order: Order) -> list[tuple[Item, Cloze]]:
    """Each with its options in place, and the keys spread evenly over the positions."""
    turn.step(_CHOOSING)
    clozes = writer.write(order, _options(turn), turn.model.check_stop)
    items = [
        one.item.but(options=(*one.item.options, *map(as_option, one.distractors)))
        for one in clozes
    ]
    arranged = arranged_set(items, items[0].stem if items else 0)
    return [(_as_meant(turn, item), one) for item, one in zip(arranged, clozes, strict=True)]


def closeness_of(turn: Turn, item: Item) -> float | None:
    return option_closeness([option.text for option in item.options], turn.workspace.embedder)


def remarks_on(turn: Turn, item: Item) -> list[str]:
    remarks = provenance(turn, item)
    if (closeness := closeness_of(turn, item)) is not None:
        remarks.append(_CLOSENESS(turn.language, value=closeness))
    return remarks + [_FEW_OPTIONS(turn.language)] * (len(item.options) < _options(turn))


def parser_notice(turn: Turn, writer: ClozeWriter) -> str:
    if (text := writer.ranking.text).parsed:
        return ""
    if pipeline := PIPELINES.get(text.language):
        return _NOT_FETCHED(turn.language, command=pipeline.command)
    return _NO_PARSER(turn.language)


def shortfall(turn: Turn, writer: ClozeWriter, order: Order, made: Sequence[Cloze]) -> str:
    """Why there are fewer items than were ordered, if there are."""
    if len(made) >= order.count:
        return ""
    if order.terms:
        missed = (term for term in order.terms if term not in [cloze.term for cloze in made])
        return "\n".join(_NO_SENTENCE(turn.language, term=term.text) for term in missed)
    sentences, within = writer.ranking.text.sentences, writer.sentences_on(order.topic)
    sentences = sentences if within is None else [sentences[number] for number in within]
    return _FEWER(
        turn.language,
        made=len(made),
        wanted=order.count,
        on=order.topic and _ON(turn.language, topic=order.topic),
        sentences=len(sentences),
        alone=sum(sentence.alone for sentence in sentences),
    )


def _as_meant(turn: Turn, item: Item) -> Item:
    """Keys that name one thing are the point of a multiple-answer item, and no fault."""
    if len(item.keys) == 1:
        return item
    findings = turn.load_guidelines().review(item).findings
    meant = (one.id for one in findings if one.rule == "key_alias" and one.option in item.keys)
    return item.but(dismissed=tuple(meant))


def _options(turn: Turn) -> int:
    return missing_distractors(turn, Item(stem=""))
