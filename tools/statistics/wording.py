"""What an analysis says."""

from collections.abc import Sequence

from knowledge.language import Phrase

_MOST_NAMED = 12


def some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" (+{rest:,})" if rest > 0 else "")


def figure(value: float | None, digits: int = 3) -> str:
    return "–" if value is None else f"{value:z.{digits}f}"


SUMMARY = Phrase(
    "Examinees: {examinees:,}. Items: {items:,}. Mean {mean}, SD {sd}, alpha {alpha}.",
    "受験者{examinees:,}人、{items:,}問。平均{mean}、標準偏差{sd}、α係数{alpha}。",
    "考生{examinees:,}人，{items:,}道题。平均分{mean}，标准差{sd}，α系数{alpha}。",
)
WRONG_KEYS = Phrase(
    "Check these keys, since the abler examinees prefer another answer: {names}.",
    "成績上位者が別の解答を選んでいます。正答を確認してください: {names}",
    "高分考生更倾向于另一个答案，请核对：{names}",
)
DEAD = Phrase(
    "Dead distractors, chosen by under 5%: {names}.",
    "選択率5%未満の機能していない誤答肢: {names}",
    "选择率低于5%的无效干扰项：{names}",
)
CLOSENESS = Phrase(
    "Option closeness against proportion correct: r = {r:.2f} ({low:.2f} to {high:.2f}), "
    "over {items:,} items.",
    "選択肢の近さと正答率の相関: r = {r:.2f}（{low:.2f}〜{high:.2f}、{items:,}問）。",
    "选项接近度与正确率的相关：r = {r:.2f}（{low:.2f}至{high:.2f}，{items:,}道题）。",
)
ATTACHED = Phrase(
    "Items in the bank that now carry these statistics: {count:,}.",
    "バンクの{count:,}問に統計を記録しました。",
    "已将统计结果记入题库中的{count:,}道题。",
)
UNATTACHED = Phrase(
    "No statistics were attached to the bank. To attach them and see option closeness, name the "
    "columns by the items' ids or titles, or give the exam paper too.",
    "バンクには統計を記録していません。記録して選択肢の近さも見るには、列名を問題のIDか"
    "タイトルにするか、問題用紙も渡してください。",
    "统计结果未记入题库。如需记入并查看选项接近度，请用题目的ID或标题作列名，或同时提供试卷。",
)
FEW = Phrase(
    "With only {names} examinees, these figures are rough.",
    "受験者が{names}人と少ないため、数値は目安です。",
    "考生只有{names}人，数值仅供参考。",
)
NO_EXAMINEE = Phrase(
    "Left out, as no examinee's answers: {names}.",
    "受験者の解答ではないため除外しました: {names}",
    "不是考生的作答，已排除：{names}",
)
ABSENT = Phrase(
    "These answered nothing and score 0. Delete them if they were absent: {names}.",
    "全問無解答のため0点としました。欠席者なら削除してください: {names}",
    "以下各行全部未作答，计0分；如为缺考请删除：{names}",
)
SHORT = Phrase(
    "These rows end early, and their last answers count as omitted: {names}.",
    "行が途中で終わっているため、残りは無解答としました: {names}",
    "以下各行提前结束，其余按未作答处理：{names}",
)
STRAY = Phrase(
    "These name no option, and count as wrong: {names}.",
    "選択肢に該当しないため誤答としました: {names}",
    "以下内容不是选项，按答错处理：{names}",
)
NOBODY_RIGHT = Phrase(
    "Nobody gave the key of {names}. Check how it is written.",
    "正答を選んだ人がいません。正答の表記を確認してください: {names}",
    "无人选中答案，请检查答案的写法：{names}",
)
EITHER = Phrase(
    "Any one of the keys counts as right in {names}.",
    "正答のどれか1つを選べば正解としました: {names}",
    "选中任一答案即算正确：{names}",
)
ALL = Phrase(
    "All the keys, and nothing else, must be chosen in {names}.",
    "正答をすべて過不足なく選んだ場合のみ正解としました: {names}",
    "须选中全部答案且不多选才算正确：{names}",
)
CODE = Phrase(
    "These lie outside the run of options: {names}. If one means omitted, give it as the "
    "missing code. Scores are the same either way.",
    "選択肢の並びから外れた値があります: {names}。無解答の意味なら欠測コードに指定してください。"
    "得点は変わりません。",
    "以下值不在选项序列内：{names}。若表示未作答，请指定为缺失代码，得分不变。",
)
UNSEEN = Phrase(
    "Nobody chose these, which are dead too if the item has them: {names}.",
    "次の選択肢は、存在するなら誰も選んでいません: {names}",
    "以下选项如果存在，则无人选择：{names}",
)
OTHER_KEY = Phrase(
    "Not attached, since the item has another key or order of options: {names}.",
    "正答か選択肢の順序が問題と異なるため記録していません: {names}",
    "答案或选项顺序与题目不符，未记入：{names}",
)
OTHER_ORDER = Phrase(
    "Too many keys differ from the items' own, as on a shuffled form: {names}.",
    "問題と一致しない正答が多すぎます。並べ替えた版かもしれません: {names}",
    "与题目不符的答案过多，可能是乱序试卷：{names}",
)
