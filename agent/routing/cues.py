"""Words that point to an intent, in all three languages. The classifier learns their weight."""

import re

_FORMATS = (
    r"\b(?:csv|xlsx?|excel|spreadsheet|docx|word (?:doc\w*|file|format)|(?:to|as|in|into) word"
    r"|qti|moodle|gift(?! for)|xml|canvas|blackboard|lms|jsonl?|aiken|brightspace|zip)\b"
    r"|(?<![a-z ])word(?![a-z ])|エクセル|ワード|学习通|雨课堂|教学平台|超星"
)
_ITEMS = r"(?:items?|questions?|mcqs?|qs|vignettes?|problems?|quiz|sbas?|stems?|cases?)"
_FEW = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|dozen|couple|few|some)"
_KEY = r"(?:answer|key|diagnosis|correct|right|best)"

_PATTERNS = {
    "write": r"\b(?:draft|write|create|generate|compose|come up with|prepare|build|put together)\b"
    r"|作って|作成|作問|出題|出.{0,3}[道题]|命题|编写|起草",
    "items on": rf"\b{_ITEMS} (?:on|about|for|covering|testing|regarding|around|that tests?)\b"
    r"|について|に関する|テーマ|关于|有关|考查|考察|围绕",
    "new": rf"\b(?:new|fresh|another|next|more|\d+) (?:\w+ )?{_ITEMS}|新しい問題|\d問"
    rf"|道.{{0,12}}题",
    "source": r"\b(?:passage|paragraph|text|notes|slides?|chapter|pdf|article|handout|excerpt"
    r"|textbook|lecture|document|reading|transcript|section|material)\b"
    r"|文章|資料|本文|段落|教科書|スライド|ノート|讲义|课件|教材|材料|文档|笔记|这段|课文|ppt",
    "based on": r"\b(?:from|based on|using|out of) (?:th\w+|my|our)\b|から|もとに|基づ|根据"
    r"|基于|从",
    "attached": r"\b(?:attach|upload)\w*|添付|アップロード|附件|上传的",
    "blank": r"\b(?:cloze|blanks?|gap.?fill\w*|gaps?)\b|穴埋め|空欄|虫食い|填空|挖空",
    "distractor": r"\b(?:dist[rac]{2,4}t\w*|foils?|lures?|decoys?"
    r"|(?:wrong|incorrect|false) (?:answer|option|choice|one|value)s?)\b"
    r"|誤答|錯乱肢|誤りの選択肢|不正解|ダミー|干扰|错误(?:选项|答案)|迷惑项",
    "more": r"\b(?:more|another|others?|additional|extra|alternatives?|again|else)\b"
    r"|もっと|あと|もう|ほかに|他に|再来|再给|多给|别的|换一批",
    "tempting": r"\b(?:plausible|tempting|tricki?\w+|harder|easier|closer|obvious|believable"
    r"|convincing|misconceptions?|confus\w+|too easy)\b|紛らわし|もっともらし|迷惑|混淆|太明显",
    "suggest": r"\b(?:suggest\w*|ideas?|propose|brainstorm|candidates)\b|候補|提案|候选|备选",
    "chart": r"\b(?:chart\w*|ehr|emr|soap|(?:medical|patient|health|clinical) records?|tabular"
    r"|(?:clinic|case|progress|admission) notes?|hpi|headings|sharp|la(?:y|id) ?(?:\w+ "
    r")?out)\b|カルテ|診療録|記録|病历|病案",
    "counterfactual": r"\b(?:co\w+fac?tuals?|what.if|sibling|twin|minimal pair|flip\w*)\b"
    r"|反事実|反実|反事实|だったら|如果|假如",
    "so that": rf"\b(?:so|such that|where|until|in which)\b.*\b{_KEY}\b|\bbecomes?\b|\bpoints? to"
    r"|になるよう|となるよう|変わるよう|[使让].*(?:答案|正确|诊断)|答案变",
    "findings": r"\b(?:findings|symptoms|labs|presentation|scenario|history|facts|vignette|case)\b"
    r"|所見|症例|事例|条件|状況|病情|症状|场景",
    "other answer": rf"\b(?:different|another|other|new) (?:correct )?(?:{_KEY}|disease)|instead"
    r"|別の(?:診断|疾患|答え|正解|選択肢)|另一个",
    "numbers": r"\b(?:numbers|values|figures|numeric\w*|quantities|parameters?|variables)\b"
    r"|数値|数字|値を|数值|参数|数据",
    "versions": r"\b(?:variants?|versions|variations|copies|templat\w+|randomi[sz]\w+|vary"
    r"|paramet\w+|isomorph\w*|clones?)\b|類題|パターン|テンプレ|ランダム|变式|模板|随机|版本",
    "reword": r"\b(?:para[phf]+ras\w+|re-?word\w*|re-?phr\w+|restate|wordings?|phrasings?"
    r"|(?:different|other|simpler) words|another way|differently)\b"
    r"|言い換|言い回し|言い方|聞き方|表現|说法|改写|措辞|表述|表达|问法|润色",
    "plainer": r"\b(?:simpl\w+|plain\w*|readers?|reading level|concise|wordy|meaning|esl|eal)\b"
    r"|やさしい|読みやす|わかりやす|意味|通俗|简洁|意思",
    "check": r"\b(?:review|check|critique|proofread|audit|vet|feedback|look (?:at|over)|assess)\b"
    r"|チェック|点検|確認して|レビュー|見て|检查|审|看看|把关",
    "flaw": r"\b(?:flaws?|flawed|issues?|problems with|wrong with|ambigu\w+|giv\w+ (?:\w+ )?away"
    r"|cue\w*|clues?|defensible|guidelines|rules|nbme|giveaways?|fair|bias\w*|quality"
    r"|overlap\w*|any good)\b"
    r"|不備|問題点|不適切|欠陥|曖昧|ヒント|毛病|缺陷|歧义|规范|泄露|质量|有没有问题|暗示",
    "finding": r"\b(?:dismiss|warnings?|finding|repairs?|false alarm|suggested fix)\b"
    r"|指摘|警告|修正案|忽略|修复",
    "metric": r"\b(?:score|metrics?|recall|precision|bleu|rouge|meteor|bertscore|f1|similarity"
    r"|diversity|dv|match\w*)\b|スコア|再現率|適合率|一致|類似度|評価指標|召回|精确率|相似度|[打评得]分|重合",
    "reference": r"\b(?:references?|gold|ground truth|human\S*|experts?|official|originals?"
    r"|compare\w*|against|versus|vs)\b|参照|比較|比べ|専門家|参考|对比|真题|专家|人工",
    "statistic": r"\b(?:alpha|reliab\w+|discriminat\w+|biserial|p.values?|kr.?20|stat(?:istic)?s"
    r"|psychometric\w*|item analysis|difficulty ind\w+|analy[sz]\w+)\b"
    r"|正答率|識別|信頼性|分析|集計|区分度|信度|正确率|得分率|统计",
    "responses": r"\b(?:responses?|results|answer sheets|examinees|cohort|test.takers|sat|chose"
    r"|picked|performed|pretest\w*)\b|受験者|解答データ|回答|成績|結果|作答|成绩|答题|考试结果",
    "remove": r"\b(?:drop|remove|delete|get rid|take out|scrap|lose|cut|bin|ditch|strike)\b"
    r"|削除|消して|削って|外して|いらない|删|去掉|不要",
    "replace": r"\b(?:replace|swap|change|rename|substitute|switch)\b.*\b(?:with|to|for|and)\b"
    r"|should (?:be|say|read)|->|→|に(?:変え|変更|直し|修正)|[换改][成为]|应该是",
    "arrange": r"\b(?:shuffle|reorder|sort|order|move|(?:un)?lock|alphabeti\w+|typos?|spell\w*)\b"
    r"|シャッフル|並べ|固定|誤字|打乱|顺序|锁定|错别字",
    "pick": r"^(?:use|take|keep|add|(?:un)?tick|pick|select|accept|insert|mark)\b"
    r"|採用|残して|追加して|保留|加上|添加|勾选",
    "label": r"(?<![a-z'])[b-e](?![a-z'])|\b(?:option|choice|candidate) [a\d]\b|\d番|選択肢\d"
    r"|第.[个项]",
    "undo": r"\b(?:undo|revert|roll ?back|go back|(?:it|that) back|previous|restore|before|oops"
    r"|earlier|it was)\b|戻|取り消|前の|撤销|撤回|恢复|还原|上一[步个版]|改回|原来",
    "save": r"\b(?:save|store|approved?|keep (?:this|it)|tag|finali[sz]e)\b"
    r"|保存|登録|承認|入库|存[到入进起]|收藏",
    "bank": r"\b(?:bank|library|collection|repository|database)\b|バンク|プール|题库",
    "find": r"\b(?:find|search|look (?:up|for)|pull up|list|retrieve|browse|locate)\b"
    r"|探して|検索|一覧|搜|查找|找|检索|列出|查重",
    "existing": r"\b(?:already|existing|saved|similar|duplicates?|do (?:we|i) have|have (?:we|i)"
    r"|did (?:we|i)|past|last (?:year|week|month|term)|old)\b|過去|以前|似た|類似|以前|往年"
    r"|类似|之前",
    "export": r"\b(?:export\w*|download\w*|print\w*|file)\b"
    r"|出力|エクスポート|書き出|ダウンロード|印刷|ファイル|导出|下载|打印|文件",
    "format": _FORMATS,
    "why": r"\b(?:why|how come|expla\w+|rationales?|justif\w+|reason\w*|worked|walk me|solution)\b"
    r"|なぜ|どうして|解説|理由|根拠|説明|为什么|为啥|解释|解析|依据|错在",
    "how to": r"^(?:how (?:do|can|should|does)|what(?:'s| is| are) an?|what (?:can|do|does)"
    r"|where)\b"
    r"|\bhelp\b(?! me)|使い方|やり方|方法|とは|できますか|怎么用|如何|怎样|什么是|是什么|支持",
    "this tool": r"\b(?:you|your|this (?:tool|app|thing|program)|itemwright|commands?|offline"
    r"|privacy|private|confidential|internet|cloud|model|settings?|support\w*)\b"
    r"|ツール|外部|機能|工具|功能|联网|隐私|你",
    "item words": rf"\b(?:{_ITEMS}|options?|choices?|answers?|key|exam|test)\b"
    r"|問題|設問|選択肢|正解|正答|题|选项|答案",
    "everyday": r"\b(?:weather|e-?mail|joke|poem|recipe|flight|hotel|restaurant|lunch|dinner|news"
    r"|movie|song|football|stocks?|meeting|letter|translate|thanks?|bye|my (?:son|wife|dog|car))\b"
    r"|天気|メール|予約|ありがとう|翻訳|おすすめ|天气|邮件|笑话|谢谢|翻译|推荐|订",
    "next topic": r"\b(?:next|new|different|another) (?:topic|subject)|\b(?:mov(?:e|ing) on"
    r"|switch to)\b"
    r"|次は|では次|続いて|今度は|接下来|下一个|换个主题",
    "so many on": rf"\b{_FEW}(?: \w+ ones?)? (?:on|about)\b|[でら]\d+[問題]"
    rf"|[来出弄差缺].?[\d一两三四五六七八九十几]+道",
    "level": r"\b(?:year \d+|grade \d+|level|difficulty|recall|conceptual|blueprint|usmle"
    r"|nclex|boards?"
    r"|quiz|homework|mcqs?|sbas?)\b|必修|レベル|国試|小テスト|单选|多选|选择题|难度|测验",
    "to assess": r"\b(?:whether|if|who|that) .*\b(?:understands?|knows?|grasp\w*|can|gets?)\b"
    r"|\bask (?:for|what|about)"
    r"|理解|わかっている|を問[うい]|掌握|考考|考一",
    "patient": r"\d+ ?(?:-?years?-old|y/?o\b|[mf]\b|歳|岁)",
    "supposing": r"\b(?:suppos\w+|imagine|pretend|assum\w+|what if|let's say|had (?:he|she|the"
    r"|it))\b"
    r"|もし|仮に|假设|假如|要是",
    "outcome differs": rf"\b{_KEY}\b.*\b(?:differs?|changes?|shifts?|flips?)\b|\b(?:turns? out"
    rf"|ends? up|wins"
    r"|look.?alike|mimic|opposite|mirror|(?:it's|is) (?:actually|really))\b"
    r"|(?:診断|答え|正[解答]).{0,6}(?:異な|違う|変わ)|(?:答案|诊断|结论).{0,3}(?:不同|不一样|相反|变)",
    "would fall for": r"\b(?:fall for|rule (?:\w+ )?out|eliminated?|(?:would|might|will) "
    r"(?:\w+ ){0,6}(?:pick|choose|put))\b"
    r"|引っかか|選びそう|迷[うわ]|排除|错选|会选",
    "keep the rest": r"\b(?:same|keep|stays?|leave|without|don't touch)\b|そのまま|変えず|同じ"
    r"|不变|别动|一样",
    "copying": r"\b(?:cop(?:y|ying)|cheat\w*|resit|retake|(?:each|every|per) (?:student|pupil)"
    r"|range|random)\b"
    r"|追試|再試|カンニング|人分|抄|补考|每人",
    "has to go": r"\b(?:(?:has|have|needs?) to (?:go|come out)|can go|goes|is out|rather than"
    r"|not \d)"
    r"|不採用|却下|ボツ|なしで|差し替|拿掉",
    "into a set": r"\b(?:to|in|into|with|under) (?:my|our|the) (?:\w+ ){0,3}(?:set|folder|list"
    r"|bank|pool|questions)\b"
    r"|に入れて|ておいて|放[到进]|加到",
    "on paper": r"\b(?:on paper|hard copy|hand ?out|booklet|package|vendor|import\w*)\b|紙"
    r"|配[るれ]|纸|导入|打包",
    "how do i": r"^\W*how (?:do|can|would|should) (?:i|we)\b|\b(?:mean|meant|feature|first "
    r"time|get started)\b"
    r"|どうすれば|どうやって|されま?す|されるん|怎么[删保导开]|啥意思|什么意思",
    "where from": r"\b(?:come|came|get|got|that \S+) from\b|\bhow (?:did |do )?you\b|\b"
    r"(?:rules? out|excludes?)\b"
    r"|\bdon't (?:see|get|understand|follow)\b|どこから|哪来|怎么[得算推]",
    "latest": r"\b(?:last|latest|recent|newest|yesterday\w*|i (?:wrote|made|saved))\b|最近"
    r"|先[週月]|去年|上[周个]|调出",
    "question": r"^(?:is|are|does|do|would|could (?!you)|any)\b|ですか|ませんか|ないか|吗|是否",
}

# ASCII word boundaries, so that a Latin word is still found between Japanese or Chinese ones.
CUES = {name: re.compile(pattern, re.ASCII) for name, pattern in _PATTERNS.items()}
