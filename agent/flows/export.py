"""Writing the items that the writer names to a file that their platform imports."""

import re
from datetime import date
from itertools import count
from pathlib import Path

from agent.flows.export_wishes import Wishes, wishes_in
from agent.flows.selection import (
    STATUS_WORDS,
    counted,
    items_in_view,
    plain,
    says,
    status_in,
    tag_in,
    without,
)
from agent.turn import ChatState, Turn
from knowledge.bank.backup import back_up
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import Phrase
from tools import formats
from tools.formats import FORMATS, Format

_MOST_NOTES = 10

_BACKUP = r"\bback ?(?:\w+ )?up\b|バックアップ|备份"
_BANK = r"\b(?:bank|saved|library)\b|バンク|保存した|保存済み|题库|已保存"
_ONLY_THIS = (
    r"\b(?:this|that|current)\b(?! (?:conversation|chat|thread|session|set|list|lot|batch|week))"
    r"|この問題|これ(?!ら|まで)|这道|这题|这个题|本题"
)
_THESE = r"\b(?:these|those|them|conversation|chat)\b|これら|会話|这些|对话"
_SUBJECT = (
    r"\b(?:items?|questions?|ones|everything) (?:on|about|tagged) (.+?)"
    r"(?= (?:as|to|for|in|into|from|with|please)\b|[,.]|$)"
    r"|\b(?:the|my|our|all) (?!the |my |our |of |last |first |latest |new |other |whole |these )"
    r"([a-z][\w-]+(?: [\w-]+)??) (?:set|folder|items|questions)\b"
    r"|([^ 、。をで]+?)(?<!すべて)(?<!全て)(?<!全部)(?<!まで)(?<!今)(?:の|に関する|についての)問題"
    r"|关于(.+?)的"
)

_NOTHING_YET = Phrase(
    en="There is nothing to export yet. Paste or draft an item first.",
    ja="出力できる問題がまだありません。問題を貼り付けるか、作成してください。",
    zh="还没有可导出的题目。请先粘贴或起草一道题。",
)
_NO_MATCH = Phrase(
    en="No item matches, so no file was written.",
    ja="該当する問題がないため、ファイルは作成していません。",
    zh="没有符合的题目，因此未生成文件。",
)
_FROM_HERE = Phrase(en="this conversation", ja="この会話", zh="本次对话")
_FROM_BANK = Phrase(en="the bank", ja="バンク", zh="题库")
_WRITTEN = Phrase(
    en="Items exported from {origin}: {count:,} ({format}).",
    ja="{origin}から{count:,}問を出力しました（{format}）。",
    zh="已从{origin}导出{count:,}道题（{format}）。",
)
_PAPER = Phrase(
    en="The answer key is a separate file. Forms: {forms}. Seed: {seed}.",
    ja="正答表は別のファイルです。版の数: {forms}、シード: {seed}。",
    zh="答案在单独的文件中。试卷套数：{forms}，种子：{seed}。",
)
_NO_PDF = Phrase(
    en="I cannot write PDF. Open the paper in Word and save it as PDF there.",
    ja="PDFは作成できません。Wordで開いてPDFとして保存してください。",
    zh="无法生成PDF。请用Word打开后另存为PDF。",
)
_OTHER_FORMATS = Phrase(
    en="For another format, name it or your platform: {formats}.",
    ja="ほかの形式が必要なら、形式かプラットフォームを指定してください: {formats}。",
    zh="如需其他格式，请说明格式或平台：{formats}。",
)
_MORE_NOTES = Phrase(en="and {count:,} more", ja="ほか{count:,}件", zh="另有{count:,}条")
_BACKED_UP = Phrase(
    en="Backed up your items, conversations and sources:",
    ja="問題、会話、資料をバックアップしました:",
    zh="已备份题目、对话和资料：",
)


def export(state: ChatState, turn: Turn) -> ChatState:
    text = plain(turn.request.instruction)
    wishes = wishes_in(text)
    folder = turn.workspace.settings.home / "exports"
    folder.mkdir(mode=0o700, exist_ok=True)
    if says(_BACKUP, text) and not wishes.format:
        file = _free_path(folder / f"backup-{date.today()}.zip")
        back_up(turn.workspace.settings.home, file)
        _hand_over(turn, _BACKED_UP(turn.language), [file])
        return {}
    items, origin = _chosen(turn, state, wishes.rest)
    if not items:
        raise InputError(_NO_MATCH(turn.language))
    _write(turn, items, origin, wishes, folder)
    if says("pdf", text):
        turn.say(_NO_PDF)
    if not wishes.format:
        turn.say(_OTHER_FORMATS, formats=", ".join(entry.label for entry in FORMATS.values()))
        others = ("Canvas", "Moodle", "Excel")
        turn.reply.suggestions += [plain(f"/export {text} ({other})") for other in others]
    return {}


def _chosen(turn: Turn, state: ChatState, text: str) -> tuple[list[Item], Phrase]:
    """The items, oldest first, and where they are from."""
    bank = turn.workspace.bank
    in_view = items_in_view(turn, state)
    status, tag = status_in(text), tag_in(text, bank.tags())
    subject = "" if tag or turn.request.count else _subject_in(text)
    if in_view and (turn.request.pasted or says(_THESE, text)):
        matching = [i for i in in_view if i.status == status or not status]
        return counted(matching, turn.request.count, text), _FROM_HERE
    if in_view and not (status or tag or subject or says(_BANK, text)):
        if says(_ONLY_THIS, text) and not turn.request.count:
            return [turn.current_item(state)], _FROM_HERE
        in_use = [item for item in in_view if item.status != "retired"]
        return counted(in_use, turn.request.count, text), _FROM_HERE
    if not (in_view or bank.count()):
        raise InputError(_NOTHING_YET(turn.language))
    found = bank.about(subject, status) if subject else bank.browse("", status, tag, 0, None).items
    return counted(found[::-1], turn.request.count, text), _FROM_BANK


def _subject_in(text: str) -> str:
    found = re.search(_SUBJECT, without(text, _BANK, *STATUS_WORDS.values()), re.IGNORECASE)
    return next(filter(None, found.groups())) if found else ""


def _write(turn: Turn, items: list[Item], origin: Phrase, wishes: Wishes, folder: Path) -> None:
    chosen = wishes.format or FORMATS["docx"]
    name = wishes.file_name or f"items-{date.today()}{chosen.extension}"
    file = _free_path(folder / name, chosen)
    written = formats.export(items, file, chosen.name, forms=wishes.forms, seed=wishes.seed)
    origin_name = origin(turn.language)
    headline = _WRITTEN(turn.language, origin=origin_name, count=written.count, format=chosen.label)
    _hand_over(turn, headline, written.files)
    if chosen.name == "exam":
        turn.say(_PAPER, forms=wishes.forms, seed=wishes.seed)
    notes = written.notes[:_MOST_NOTES]
    if more := len(written.notes) - len(notes):
        notes.append(_MORE_NOTES(turn.language, count=more))
    if notes:
        turn.reply.paragraphs.append("\n".join(notes))


def _hand_over(turn: Turn, headline: str, files: list[Path]) -> None:
    turn.reply.files += files
    turn.reply.paragraphs.append("\n".join([headline, *map(str, files)]))


def _free_path(wanted: Path, chosen: Format | None = None) -> Path:
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(
        path
        for path in paths
        if not any(map(Path.exists, formats.files_written(path, chosen and chosen.name)))
    )
