"""What help says about each feature. The first topic whose words are in the question answers it."""

from typing import NamedTuple

from knowledge.language import Phrase


class Topic(NamedTuple):
    asked_by: str  # a regular expression
    answer: Phrase
    example: Phrase  # offered as a button
    needs_item: bool = True


_DRAFT = Phrase(
    "Draft an item on insulin", "インスリンについて問題を作って", "出一道关于哈希表的题"
)
_MORE = Phrase("Five more distractors", "誤答選択肢をあと5つ", "再来五个干扰项")
_COUNTERFACTUAL = Phrase("Make a counterfactual", "反事実の問題を作って", "生成一道反事实题")

TOPICS = {
    "commands": Topic(
        r"command|slash|コマンド|命令|指令",
        Phrase(
            en="Plain words work. To leave no doubt, start a message with /draft, /from_text, "
            "/distractors, /chart, /counterfactual, /variants, /paraphrase, /review, /score, "
            "/analyse, /explain, /edit, /undo, /save, /search, /export or /help.",
            ja="普通の言葉で依頼できます。確実に指定するには、先頭に /draft、/from_text、"
            "/distractors、/chart、/variants、/paraphrase、/analyse、"
            "/counterfactual、/review、/score、/explain、/edit、/undo、/save、/search、/export、"
            "/help を付けます。",
            zh="直接用日常语言即可。要明确指定，可在开头加上 /draft、/from_text、/distractors、"
            "/chart、/variants、/paraphrase、/analyse、"
            "/counterfactual、/review、/score、/explain、/edit、/undo、/save、/search、"
            "/export 或 /help。",
        ),
        _DRAFT,
        needs_item=False,
    ),
    "chart": Topic(
        r"\bchart|カルテ|病历",
        Phrase(
            en="Paste a vignette with its key and ask for a chart. Every fact is kept, additions "
            "are marked, and you pick distractors from ten candidates.",
            ja="症例文と正答を貼り付け、カルテ形式を依頼してください。元の記述はすべて残し、追加には印を"
            "付けます。誤答肢は10個の候補から選べます。",
            zh="粘贴病例和答案，再要求改成病历。原文全部保留，新增内容有标记，干扰项可从十个候选中挑选。",
        ),
        Phrase("Turn this into a chart", "カルテ形式にして", "改成病历形式"),
    ),
    "variants": Topic(
        r"numeric|\bversions\b|template|formula|数値|テンプレート|数值|模板",
        Phrase(
            en="Paste a numeric problem with its answer and say “30 versions”. You confirm the "
            "formula and the ranges, and code computes every answer.",
            ja="計算問題と答えを貼り付け、「数値を変えて30問」と依頼してください。式と範囲を確認すると、"
            "答えはすべてコードで計算します。",
            zh="粘贴计算题及答案，再说“换数字出30道”。您确认公式和范围后，所有答案均由程序计算。",
        ),
        Phrase("Make 30 versions with other numbers", "数値を変えて30問作って", "换数字出30道"),
    ),
    "paraphrase": Topic(
        r"paraphras|reword|言い換|改写",
        Phrase(
            en="“Reword this” gives the stem in other words. A rewording that loses a number, a "
            "unit, a negation or a condition is refused.",
            ja="「言い換えて」で問題文を書き直します。数値・単位・否定・条件が失われたものは採用しません。",
            zh="说“改写”可换一种说法。丢失数字、单位、否定或条件的改写不会被采用。",
        ),
        Phrase("Reword this", "言い換えて", "改写这道题"),
    ),
    "analyse": Topic(
        r"analy[sz]|statistic|分析",
        Phrase(
            en="Attach examinees' answers and the key, and say “analyse”. I report each item's "
            "difficulty and discrimination, likely wrong keys and distractors that nobody chose. "
            "Then say “replace the dead distractors”. Rating studies and tuning are under Reports.",
            ja="解答データと正答表を添付して「分析して」と依頼してください。正答率、識別力、正答の誤りの"
            "疑い、選ばれない誤答肢を示します。",
            zh="上传作答数据和答案表，再说“分析”。我会给出正确率、区分度、可疑答案和无人选择的干扰项。",
        ),
        Phrase("Analyse the exam results", "解答データを分析して", "分析作答数据"),
        needs_item=False,
    ),
    "privacy": Topic(
        r"priva|server|upload\w* to|who can see|api key|ollama|保存場所|どこに保存|漏れ|存在哪"
        r"|泄露|confiden|offline|internet|cloud|\bsent\b|\bleaves?\b|secure|stored|\bmodels?\b"
        r"|外部|送信|オフライン|機密|モデル|隐私|保密|联网|会上传|模型",
        Phrase(
            en="Your items are stored on this machine. Their text leaves it only if you choose a "
            "remote model in Settings.",
            ja="問題はこのコンピューターに保存されます。設定で外部のモデルを選ばない限り、文面が外に"
            "出ることはありません。",
            zh="题目保存在本机。只有在设置中选择远程模型时，题目内容才会离开本机。",
        ),
        _DRAFT,
        needs_item=False,
    ),
    "counterfactual": Topic(
        r"counter.?factual|\bvariants?\b|反事実|類題|反事实|变式",
        Phrase(
            en="A counterfactual is a sibling item whose findings are changed so that another "
            "answer is right. I show what changed and keep the original. You may name the new "
            "answer: “Change the case so that the answer is C.”",
            ja="反事実問題は、所見や条件を変えて別の答えが正答になるようにした姉妹問題です。変更点を示し、"
            "元の問題は残します。「正解がCになるように変えて」のように新しい正答も指定できます。",
            zh="反事实题是改变条件、使另一个答案成立的姊妹题。我会列出改动，原题保留。"
            "也可以指定新答案，如“修改条件让答案变成C”。",
        ),
        _COUNTERFACTUAL,
    ),
    "export": Topic(
        r"export|download|formats\b|moodle|canvas|qti|\bword\b|excel|書き出|エクスポート|出力|形式|导出|格式",
        Phrase(
            en="Name the format, as in “Export to Word”. I write Word, Excel, CSV, plain text, "
            "JSON Lines, GIFT, Moodle XML and QTI.",
            ja="「Wordで出力して」のように形式を指定してください。Word、Excel、CSV、テキスト、"
            "JSON Lines、GIFT、Moodle XML、QTIに対応しています。",
            zh="说明格式即可，如“导出为Word”。支持Word、Excel、CSV、纯文本、JSON Lines、GIFT、"
            "Moodle XML和QTI。",
        ),
        Phrase("Export to Word", "Wordで出力して", "导出为Word"),
    ),
    "undo": Topic(
        r"undo|redo|revert|戻|取り消|撤销",
        Phrase(
            en="“Undo” takes back the last change to the current item. Say it again to go further. "
            "There is no redo.",
            ja="「元に戻して」で現在の問題の直前の変更を取り消します。繰り返すとさらに戻ります。"
            "やり直し（リドゥ）はありません。",
            zh="“撤销”会取消当前题目的上一次修改，重复可继续回退。没有重做功能。",
        ),
        Phrase("Undo", "元に戻して", "撤销"),
    ),
    "edit": Topic(
        r"\bedit|\bdrop|remove|\block|shuffle|\btick|編集|delete|get rid|change|削除|消す|固定"
        r"|编辑|删|锁定",
        Phrase(
            en="Name the change: “drop B”, “replace C with glucagon”, “the key is D”, “use 1 and "
            "3”, “shuffle”, or “change 45 to 60”. Nothing else changes, and you can undo it.",
            ja="「Bを削除」「Cをグルカゴンに変更」「正解はD」「候補1と3を採用」「シャッフル」のように"
            "指定してください。ほかの部分は変わらず、元に戻せます。",
            zh="直接说明改动，如“删除B”“把C换成队列”“答案是D”“用1和3”“打乱选项”。其他内容不变，且可撤销。",
        ),
        Phrase("Shuffle the options", "選択肢をシャッフル", "打乱选项"),
    ),
    "score": Topic(
        r"\bscor|metric|スコア|指標|评分|指标",
        Phrase(
            en="Scoring compares an item's distractors with reference ones that you give, such as "
            "those of a real exam, and reports recall and precision.",
            ja="スコア計算では、誤答選択肢を実際の試験などの参照と比べ、再現率と適合率を示します。",
            zh="评分是把干扰项与您提供的参考（如真题的干扰项）比较，给出召回率和精确率。",
        ),
        _MORE,
    ),
    "distractors": Topic(
        r"distract|candidate|\bpool|誤答|錯乱肢|候補|干扰项|候选",
        Phrase(
            en="A distractor is a wrong option. I offer numbered candidates and you tick those you "
            "want. Ask for “five more”, “harder” or “only drugs”. A dropped one never comes back.",
            ja="誤答選択肢の候補を番号付きで示すので、使うものを選んでください。「あと5つ」"
            "「もっと難しく」「薬剤名だけ」のように頼めます。削除した候補は再提案しません。",
            zh="干扰项就是错误选项。我给出带编号的候选项，由您勾选。可以说“再来五个”“难一点”"
            "“只要药名”。删掉的不会再出现。",
        ),
        _MORE,
    ),
    "review": Topic(
        r"review|check|flaw|profile|点検|チェック|レビュー|审|检查",
        Phrase(
            en="A review looks for item-writing flaws, such as a repeated option or a stem that "
            "gives the key away. It quotes the words concerned and lists the checks that did not "
            "run. The exam profile in Settings picks the rules.",
            ja="点検では、選択肢の重複や正答の手がかりなどの不備を探し、該当箇所と未実施の項目を示します。"
            "適用する規則は設定の試験プロファイルで決まります。",
            zh="审题会查找选项重复、题干泄露答案等缺陷，引用相关文字，并列出未执行的检查。"
            "所用规则由设置中的考试类型决定。",
        ),
        Phrase("Review this item", "この問題をチェックして", "检查一下这道题"),
    ),
    "explain": Topic(
        r"rationale|explanation|解説|解析",
        Phrase(
            en="“Explain” gives a rationale for each option. You can also ask about one: “Why is B "
            "wrong?”",
            ja="「解説して」で各選択肢の理由を示します。「なぜBは誤り？」のように一つだけでも聞けます。",
            zh="说“解析”可得到每个选项的理由，也可以只问一个，如“为什么B不对？”",
        ),
        Phrase("Explain", "解説して", "解析"),
    ),
    "bank": Topic(
        r"\bsav|search|\bbank|保存|検索|バンク|搜索|题库",
        Phrase(
            en="“Save” puts the current item in your bank. “Find items on asthma” searches it.",
            ja="「保存して」で現在の問題をバンクに登録し、「喘息の問題を探して」のように検索できます。",
            zh="说“保存”可把当前题目存入题库，说“搜索关于排序的题”可以查找。",
        ),
        Phrase("Save", "保存して", "保存"),
    ),
    "draft": Topic(
        r"draft|paste|attach|upload|passage|pdf|貼り付|添付|作問|粘贴|附件|出题",
        Phrase(
            en="Give a topic, paste a passage or attach a file, and I draft items from it. You can "
            "also paste your own stem and key, or a whole item: your words are kept as they are. "
            "With a chapter, try “ten questions on hashing” or “show the ranked terms”.",
            ja="テーマの入力、文章の貼り付け、ファイルの添付のいずれからでも作問します。問題文と正答、"
            "または問題全体を貼り付けることもでき、その文面は変更しません。",
            zh="给出主题、粘贴文字或上传附件，我就能起草题目。也可以粘贴您自己的题干和答案或整道题，"
            "原文不会被改动。",
        ),
        _DRAFT,
        needs_item=False,
    ),
}
