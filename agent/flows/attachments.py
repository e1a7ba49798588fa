"""Files that come with a message: an exam gives items, and any other document becomes a source."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from agent.flows.selection import indexing_steps, say_list
from agent.turn import Turn
from knowledge.errors import InputError, ModelError
from knowledge.items import Item
from knowledge.language import Phrase
from tools.documents.reading import Contents
from tools.documents.sorting import read_exam_or_source
from tools.formats import Reading

_READING = Phrase(en="Reading {name}", ja="{name}を読み込み中", zh="正在读取{name}")
_ITEMS = Phrase(
    en="Items read from {name}: {count:,}.",
    ja="{name}から{count:,}問を読み込みました。",
    zh="已从{name}读取{count:,}道题。",
)
_SOURCE = Phrase(
    en="{name} is now a source. Passages: {count:,}.",
    ja="{name}を資料に追加しました（{count:,}節）。",
    zh="已将{name}加入资料（{count:,}段）。",
)
_NOT_READ = Phrase(
    en="Not read, or not in full:",
    ja="読み込めなかった箇所、または不完全な箇所:",
    zh="未读取或不完整的部分：",
)
_PICTURES = Phrase(
    en="Pictures and scans were not read:",
    ja="画像とスキャンは読み込んでいません:",
    zh="未读取图片和扫描页：",
)


class Attached(NamedTuple):
    documents: list[str]  # their names among the sources
    items: list[Item]  # stored, but not yet in the bank


def take_attachments(turn: Turn) -> Attached:
    """Store what the files hold, and say what was read. InputError if no file could be."""
    documents: list[str] = []
    items: dict[str, Item] = {}
    refusals = []
    for file in turn.attachments:
        turn.model.check_stop()
        turn.step(_READING, name=file.name)
        try:
            found = read_exam_or_source(file)
        except InputError as error:
            refusals.append(str(error))
            continue
        if isinstance(found, Reading):
            items |= {item.id: item for item in _take_exam(turn, file, found)}
        else:
            documents.append(_take_source(turn, file, found))
    if refusals and not (documents or items):
        raise InputError("\n".join(refusals))
    turn.reply.paragraphs += refusals
    if documents and turn.request.intent != "from_text":  # which reads them whole
        with suppress(ModelError):  # they are stored, and the next search indexes them
            turn.workspace.sources.index_pending(indexing_steps(turn))
    return Attached(list(dict.fromkeys(documents)), list(items.values()))


def _take_exam(turn: Turn, file: Path, exam: Reading) -> list[Item]:
    stored = turn.workspace.bank.receive(exam.items, f"attached in {file.name}")
    turn.say(_ITEMS, name=file.name, count=len(exam.items))
    say_list(turn, exam.problems, _NOT_READ)
    return stored


def _take_source(turn: Turn, file: Path, contents: Contents) -> str:
    name = turn.workspace.sources.add(file.name, contents.passages)
    turn.say(_SOURCE, name=name, count=len(contents.passages))
    say_list(turn, contents.unread, _PICTURES)
    return name
