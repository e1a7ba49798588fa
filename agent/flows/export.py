"""Writing the items that the writer names to a file that their platform imports."""

from datetime import date
from itertools import count
from pathlib import Path

from agent.flows.export_choice import chosen_items
from agent.flows.export_wishes import Wishes, wishes_in
from agent.flows.selection import MOST_LISTED, plain, say_list, says, summary
from agent.turn import ChatState, Turn
from knowledge.bank.backup import back_up
from knowledge.items import Item
from knowledge.language import Phrase
from tools import formats
from tools.formats import FORMATS

_BACKUP = r"\bback ?(?:\w+ )?up\b|バックアップ|备份"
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
    items, origin = chosen_items(turn, state, wishes)
    _write(turn, items, origin, wishes, folder)
    if wishes.subject:  # chosen by meaning, so the writer should see which
        turn.reply.item_ids += [item.id for item in items[:MOST_LISTED]]
        say_list(turn, [summary(item) for item in items])
    if says("pdf", text):
        turn.say(_NO_PDF)
    if not wishes.format:
        turn.say(_OTHER_FORMATS, formats=", ".join(entry.label for entry in FORMATS.values()))
        others = ("Canvas", "Moodle", "Excel")
        turn.reply.suggestions += [plain(f"/export {text} ({other})") for other in others]
    return {}


def _write(turn: Turn, items: list[Item], origin: str, wishes: Wishes, folder: Path) -> None:
    chosen = wishes.format or FORMATS["docx"]
    name = wishes.file_name or f"items-{date.today()}{chosen.extension}"
    file = _free_path(folder / name, chosen.name)
    written = formats.export(items, file, chosen.name, forms=wishes.forms, seed=wishes.seed)
    headline = _WRITTEN(turn.language, origin=origin, count=written.count, format=chosen.label)
    _hand_over(turn, headline, written.files)
    if chosen.name == "exam":
        turn.say(_PAPER, forms=wishes.forms, seed=wishes.seed)
    say_list(turn, written.notes)


def _hand_over(turn: Turn, headline: str, files: list[Path]) -> None:
    turn.reply.files += files
    turn.reply.paragraphs.append("\n".join([headline, *map(str, files)]))


def _free_path(wanted: Path, format_name: str | None = None) -> Path:
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(
        path
        for path in paths
        if not any(map(Path.exists, formats.files_written(path, format_name)))
    )
