"""Statistics on examinees' answers."""

import re
from pathlib import Path

from agent.flows.analyse.dead import REPLACE, replace_dead, show_statistics
from agent.flows.analyse.follow_ups import names_the_dead
from agent.flows.selection import plain, says
from agent.turn import ChatState, Turn
from knowledge.errors import InputError
from knowledge.items import new_id
from knowledge.language import Phrase

_CHANGE = (
    r"^(?!.*\b(?:don'?t|do not|never|how|why|should)\b(?! ?-?(?:chosen|picked)))"
    r".*\b(?:replace|swap|fix|redo|rewrite|regenerate|change|improve)\b"
    r"|(?:差し替え|入れ替え|置き換え|作り直し|直し|交換し)て|(?<![不别要])(?:替换|换掉|更换)"
)
_OMITTED = r"(?:missing|omitted|omissions?|blanks?|unanswered|欠測|無解答|無回答|未作答|缺失)"
_CODE = r"(?<![\w.])[\"“「']?(-?\d{1,3}|(?-i:[A-Z])|[*?])[\"”」']?(?![A-Za-z\d])"
_MISSING_CODE = re.compile(
    rf"(?ia){_CODE} ?(?:=|means|is|marks|for|as|は|が|表示|为)(?: an?)? ?{_OMITTED}"
    rf"|{_OMITTED}(?: answers?| code| values?|コード|代码)?(?: (?:is|are))?(?: coded)?(?: as)?"
    rf" ?[=:は为是]? ?{_CODE}"
)

_WHICH_FILES = Phrase(
    en="Attach two tables: the answers (a row an examinee, a column an item) and the key, with the "
    "columns item and key. Add the exam paper if the columns are not named by your items' ids. "
    "If a code stands for an omitted answer, say so: “8 means omitted”.",
    ja="解答表（1行が1人、1列が1問）と、itemとkeyの列がある正答表を添付してください。列名が問題の"
    "IDでない場合は問題用紙も添付してください。無解答のコードがあれば「8は無解答」と書いてください。",
    zh="请上传两个表：作答表（每行一名考生，每列一道题）和含item、key两列的答案表。若列名不是题目ID，"
    "请同时上传试卷。若有表示未作答的代码，请写明，如“8表示未作答”。",
)
_ANALYSING = Phrase(en="Analysing the answers", ja="解答を分析しています", zh="正在分析作答")


def analyse(state: ChatState, turn: Turn) -> ChatState:
    message, update = plain(turn.request.instruction), ChatState()
    replacing = names_the_dead(message) and says(_CHANGE, message)
    if turn.attachments:
        update = _analyse_files(state, turn)
    elif not replacing:
        about_stored = state.get("item_id") or names_the_dead(message)
        if not (about_stored and show_statistics(state, turn)):
            turn.say(_WHICH_FILES)
    return update | replace_dead(state | update, turn) if replacing else update


def _analyse_files(state: ChatState, turn: Turn) -> ChatState:
    from tools.statistics.analysis import analyse_files
    from tools.statistics.outputs import draw_analysis, write_analysis

    turn.step(_ANALYSING)
    responses, key, paper = _sorted_files(turn)
    missing = ["".join(found) for found in _MISSING_CODE.findall(plain(turn.message))]
    found = analyse_files(turn.workspace, responses, key, missing, paper, turn.language)
    turn.reply.paragraphs += found.lines(turn.language)
    name = turn.workspace.settings.home / "exports" / f"analysis-{new_id()}"
    name.parent.mkdir(mode=0o700, exist_ok=True)
    for write, extension in ((write_analysis, ".xlsx"), (draw_analysis, ".png")):
        write(found, file := name.with_suffix(extension))
        turn.reply.files.append(file)
    if any(one.dead_distractors for one in found.test.items if one.id in found.attached):
        turn.reply.suggestions.append(REPLACE(turn.language))
    # With no item open, "the dead distractors" are those of the whole test.
    ids = [item.id for item in found.attached.values()]
    return {"found_ids": ids, "item_id": None} if ids else {}


def _sorted_files(turn: Turn) -> tuple[Path, Path, Path | None]:
    """The answers, the key and perhaps the paper, in whatever order they came."""
    from tools.statistics.responses import holds_answers, is_key_file, read_key

    keys = list(filter(is_key_file, turn.attachments))
    others = [file for file in turn.attachments if file not in keys]
    if len(keys) != 1 or len(others) not in (1, 2):
        raise InputError(_WHICH_FILES(turn.language))
    if len(others) == 2 and not holds_answers(others[0], read_key(keys[0])):
        others.reverse()
    return others[0], keys[0], others[1] if others[1:] else None
