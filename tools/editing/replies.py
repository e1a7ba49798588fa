"""What an edit did, or why it was refused."""

from knowledge.language import Phrase

DROPPED = Phrase(
    "Dropped {label}, “{text}”.", "{label}「{text}」を削除しました。", "已删除{label}“{text}”。"
)
CANDIDATE_DROPPED = Phrase(
    "Dropped the candidate “{text}”.", "候補「{text}」を削除しました。", "已删除候选项“{text}”。"
)
TAKEN_BACK = Phrase(
    "“{text}” is a candidate again.", "「{text}」を候補に戻しました。", "“{text}”已恢复为候选项。"
)
ADDED = Phrase("Added “{text}”.", "「{text}」を追加しました。", "已添加“{text}”。")
UNTICKED = Phrase(
    "Unticked “{text}”.", "「{text}」を選択肢から外しました。", "已取消勾选“{text}”。"
)
REPLACED = Phrase(
    "{label}: “{old}” is now “{new}”.",
    "{label}の「{old}」を「{new}」に変更しました。",
    "已将{label}的“{old}”改为“{new}”。",
)
KEYED = Phrase(
    "Marked as the key: “{text}”.", "「{text}」を正答にしました。", "已将“{text}”设为答案。"
)
LOCKED = Phrase("Locked {label}.", "{label}を固定しました。", "已锁定{label}。")
UNLOCKED = Phrase("Unlocked {label}.", "{label}の固定を解除しました。", "已解锁{label}。")
KEPT = Phrase(
    "Kept “{text}” too, as it is the key or locked.",
    "「{text}」は正答または固定のため残しました。",
    "“{text}”是答案或已锁定，因此保留。",
)
REORDERED = Phrase("Reordered the options.", "選択肢を並べ替えました。", "已调整选项顺序。")
ORDER_STANDS = Phrase(
    "The order stays: numbers ascend, and locked or positional options keep their places.",
    "順序はそのままです。数値は昇順にし、固定した選択肢や位置に依存する選択肢は動かしません。",
    "顺序不变：数值按升序排列，锁定的或依赖位置的选项不会移动。",
)
NEW_STEM = Phrase("Replaced the stem.", "問題文を置き換えました。", "已替换题干。")
SEX_CHANGED = Phrase(
    "Check that the findings and options still fit: {stem}",
    "所見と選択肢に矛盾がないか確認してください: {stem}",
    "请核对病情和选项是否仍然合适：{stem}",
)
STEM_CHANGED = Phrase(
    "In the stem, “{old}” is now “{new}”.",
    "問題文の「{old}」を「{new}」に変更しました。",
    "已将题干中的“{old}”改为“{new}”。",
)
STEM_CUT = Phrase(
    "Removed “{text}” from the stem.",
    "問題文から「{text}」を削除しました。",
    "已从题干删除“{text}”。",
)
STEM_ADDED = Phrase(
    "Added “{text}” to the stem.", "問題文に「{text}」を追加しました。", "已在题干中加入“{text}”。"
)
NOTHING_CHANGED = Phrase(
    "The item is already that way.", "すでにそのとおりになっています。", "题目已经是这样了。"
)

ONLY_KEY = Phrase(
    "“{text}” is the only key, so I changed nothing. Mark another option as the key first.",
    "「{text}」は唯一の正答なので、何も変更していません。先に別の選択肢を正答にしてください。",
    "“{text}”是唯一的答案，因此未作改动。请先把另一个选项设为答案。",
)
IS_LOCKED = Phrase(
    "{label} is locked, so I changed nothing. Say “unlock {label}” first.",
    "{label}は固定されているので、何も変更していません。先に「{label}の固定を解除」と入力してください。",
    "{label}已锁定，因此未作改动。请先说“解锁{label}”。",
)
REPEATED = Phrase(
    "“{text}” is already an option, so I changed nothing.",
    "「{text}」はすでに選択肢にあるので、何も変更していません。",
    "“{text}”已是选项，因此未作改动。",
)
NO_SUCH_OPTION = Phrase(
    "“{words}” names an option that is not there: the item has {count}. I changed nothing.",
    "「{words}」に当たる選択肢はありません（全{count}個）。何も変更していません。",
    "没有“{words}”这个选项（共{count}个），未作改动。",
)
NO_SUCH_CANDIDATE = Phrase(
    "“{words}” names a candidate that is not there: {count} are shown. I changed nothing.",
    "「{words}」に当たる候補はありません（表示中は{count}個）。何も変更していません。",
    "没有“{words}”这个候选项（当前显示{count}个），未作改动。",
)
NOT_IN_POOL = Phrase(
    "“{text}” is not among these candidates, so I changed nothing.",
    "「{text}」は該当する候補にないので、何も変更していません。",
    "候选项中没有“{text}”，因此未作改动。",
)
AMBIGUOUS = Phrase(
    "“{words}” could mean more than one thing, so I changed nothing. Say “option B” or "
    "“candidate 2”, or put the exact words in quotation marks.",
    "「{words}」が何を指すか一つに決まらないため、何も変更していません。「選択肢B」「候補2」と"
    "書くか、語句をかぎかっこで囲んでください。",
    "“{words}”所指不唯一，因此未作改动。请说“选项B”或“候选项2”，或给原文加上引号。",
)
SEVERAL_PLACES = Phrase(
    "“{words}” stands in {count} places, so I changed nothing. Quote more of the words around it, "
    "or add “in the stem”, “in B” or “everywhere”.",
    "「{words}」は{count}か所にあるため、何も変更していません。前後の語句も含めるか、"
    "「問題文の」「Bの」「すべての」を付けてください。",
    "“{words}”出现了{count}次，因此未作改动。请多引用一些前后文，或加上“题干中的”“B中的”“所有”。",
)
EMPTIED = Phrase(
    "That would leave the stem or an option empty, so I changed nothing.",
    "問題文または選択肢が空になるため、何も変更していません。",
    "这样会使题干或选项为空，因此未作改动。",
)
UNCLEAR = Phrase(
    "I could not tell exactly what to change, so I changed nothing. Wording like this works: "
    'drop B; replace C with glucagon; change "45-year-old man" to "60-year-old woman".',
    "どこをどう変えるか特定できなかったため、何も変更していません。次のように書いてください："
    "Bを削除／Cをグルカゴンに変更／「45歳の男性」を「60歳の女性」に変更",
    "无法确定要改什么，因此未作改动。可以这样说：删除B；把C换成队列；把“最好情况”改成“最坏情况”。",
)
