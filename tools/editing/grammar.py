"""The ways of asking for an edit. In a pattern, TARGET is what changes and VALUE is the new text.

The first pattern that fits a clause wins, so the particular stand before the general.
"""

# ruff: noqa: E501

import re
from typing import Literal

Kind = Literal[
    "stem", "lead_in", "sex", "key", "also_key", "shuffle", "sort", "move", "swap", "lock", "unlock",
    "keep", "take",
    "untick", "take_back", "drop_sentence", "insert_after", "insert_before", "append", "prepend",
    "add_sentence", "add", "add_several", "respell", "replace", "drop",
]  # fmt: skip

STEM = r"(?:(?:the )?(?:stem|question|vignette)(?: text)?|問題文|設問文?|题干|题目)"
_KEY = r"(?:the )?(?:(?:correct |right |marked )?(?:answers?|keys?)|correct (?:one|option)s?)"
_CORRECT = rf"(?:{_KEY}|correct|right)"
_OPTIONS = r"(?:(?:the |all (?:the )?)?(?:answer )?(?:options?|choices?|answers|order)|them|it)"
_DROP = (
    r"(?:drop|remove|delete|del|delte|remvoe|scrap|cut(?: out)?|lose|bin|ditch|kill|discard|reject|omit|axe"
    r"|strike(?: out)?|take (?:out|away)|get rid of|throw out|leave out|nix|eliminate)"
)
_ADD = r"(?:add|insert|put|include|stick|throw in|slot)"
_CHANGE = r"(?:change|set|switch|correct|fix|update|edit|rename|reword|rewrite|alter|turn)"
_TYPO = r"(?:(?:fix|correct) (?:the |a |that )?)?(?:typo|spelling)"
_AMOUNT = r"-?\d+(?:[.,/]\d+)*"
_LABEL = r"(?P<target>(?:option |choice )?[a-j]|(?:option|choice) \d)"

_ENGLISH: tuple[tuple[Kind, str], ...] = (
    ("stem", rf"(?:{_CHANGE}|replace) {STEM} (?:to(?: read| say)?|with|as|by)\b:?\s*VALUE"),
    ("stem", rf"(?:(?:new )?stem ?:|{STEM} should (?:read|say):?|make {STEM}(?: read:?| say:?|:))\s*VALUE"),
    ("lead_in", rf"(?:(?:{_CHANGE}|replace) the lead.?in (?:to|with):?|(?:new |use this )?lead.?in(?: instead)? ?:)\s*VALUE"),
    ("sex", r"(?:make|change) (?:the patient|him|her|the (?:patient's )?(?:sex|gender))(?: to| into)?(?: a)? (?P<value>(?:wo)?man|boy|girl|(?:fe)?male)"),
    ("also_key", rf"(?:also (?:mark|make)) VALUE (?:as )?(?:a key|{_CORRECT})"),
    ("also_key", rf"VALUE (?:is also {_CORRECT}|is {_CORRECT} (?:too|as well))"),
    ("key", rf"(?:wrong key[,:]? it(?:'s| is| should be)|{_KEY} (?:is|are|should be|=))(?: actually| really)? VALUE(?:,? not .+)?"),
    ("key", rf"(?:{_CHANGE} {_KEY}(?: from \S+)? (?:to|as)|(?:key|answer) ?:|re-?key (?:to|as)) ?VALUE"),
    ("key", rf"(?:make|mark|set|use|flag) VALUE (?:as )?{_CORRECT}(?: instead)?"),
    ("key", rf"VALUE (?:is|are|should be) (?:actually )?{_CORRECT}"),
    ("shuffle", rf"(?:(?:re-?)?shuffle|scramble|randomi[sz]e|mix up)(?: {_OPTIONS}(?: of {_OPTIONS}| order)?)?(?: again)?"),
    ("sort", rf"(?:sort|order|reorder|arrange|put|list) {_OPTIONS} (?P<value>.*(?:alphabet|scending|numeric|largest|highest).*)"),
    ("sort", rf"(?:sort|alphabeti[sz]e)(?: {_OPTIONS})?"),
    ("move", r"(?:move|put) TARGET (?:to |at |in )?(?:the )?(?P<value>first|last|top|bottom|end)(?: place| position)?"),
    ("move", r"move TARGET (?:to|into) VALUE"),
    ("move", r"TARGET should (?:be|go|come) (?P<value>first|last)"),
    ("swap", r"TARGET and VALUE should (?:swap|switch|trade|change) places"),
    ("swap", r"(?:swap|switch|exchange) TARGET (?:and|with) VALUE(?: around| round)?"),
    ("unlock", r"(?:unlock|unpin|unfreeze) TARGET"),
    ("lock", r"(?:lock|pin|freeze) TARGET(?: in place)?"),
    ("take_back", r"(?:bring back|take back|put back|restore|reinstate|undrop) TARGET"),
    ("take_back", r"(?:bring|take|put|add) TARGET back(?: in)?"),
    ("keep", rf"{_DROP} (?:all|everything)(?: \w+)? (?:but|except(?: for)?) TARGET"),
    ("keep", rf"(?:only )?keep (?:only |just )?TARGET(?: only|(?:,| and|, and) {_DROP} (?:the rest|the others|everything else))?"),
    ("untick", r"(?:untick|uncheck|deselect|unselect) TARGET"),
    ("drop_sentence", rf"{_DROP} (?:the )?(?:sentence|line) (?:about|on|with|mentioning|that (?:says|mentions)) TARGET"),
    ("drop_sentence", rf"{_DROP} (?:the )?TARGET sentence"),
    ("insert_after", rf"{_ADD} VALUE after TARGET"),
    ("insert_before", rf"{_ADD} VALUE (?:before|in front of) TARGET"),
    ("append", rf"{_ADD} VALUE (?:at|to) the end(?: of {STEM})?"),
    ("append", rf"append VALUE(?: to {STEM})?"),
    ("prepend", rf"{_ADD} VALUE (?:at|to) the (?:start|beginning)(?: of {STEM})?"),
    ("add_sentence", rf"{_ADD} (?:(?:a|the|this) sentence(?: (?:to|in) {STEM})?|(?:to|in) {STEM})(?: saying)?(?: that)?:? VALUE"),
    ("add_sentence", rf"(?:add|mention) that VALUE(?: (?:to|in) {STEM})?"),
    ("add_sentence", rf"{_ADD} VALUE (?:to|in|into) {STEM}"),
    ("replace", r"(?:use|put|say|write) VALUE (?:instead of|in place of|rather than) TARGET"),
    ("add", rf"{_ADD} (?:an? |another |the |one more )?(?:\w+ )?(?:option|distractor|choice)(?: [a-j])?(?: ?[:,]| saying| that says| of|(?= \")) ?VALUE"),
    ("add", rf"(?:{_ADD}|use) VALUE(?: in)? as (?:(?:an?|another|the) (?:\w+ )?(?:option|distractor|choice|wrong answer)|option \w|[a-j])"),
    ("add_several", rf"(?:{_ADD}|use) VALUE (?:as|to the) (?:options|distractors|choices|list|item)"),
    ("add_several", r"(?:add|include) VALUE"),
    ("drop", r"(?:take|leave|cut|throw) TARGET out"),
    ("drop", rf"(?:(?:i|we) (?:don't|never) (?:like|want|allow|use) )?TARGET(?: here| (?:is|are|looks|seems) [^,;]+)?[,;.] (?:so |just )?(?:{_DROP}(?: it| them| that)?|take (?:it|them) (?:out|off))"),
    ("drop", r"TARGET (?:(?:can|must|should|(?:has|have|needs?) to) (?:go|come out|be (?:removed|dropped|deleted))|(?:is|are) out)"),
    ("take", r"(?:i like )?TARGET(?: (?:is|are|looks?) \w+)?[,;.] (?:use|take|tick) (?:it|them|those|these)"),
    ("take", r"(?:just|only) (?P<target>the (?:top|first|last) \w+(?: candidates)?)"),
    ("take", r"(?:use|take|tick|pick|select|choose|accept|go with|yes to|i(?:'ll| will) (?:take|have|use|go with|go for)) TARGET"),
    ("respell", rf"(?:it(?:'s| is| should be) spel(?:led|t)|{_TYPO} of) VALUE"),
    ("replace", rf"{_TYPO} in {_LABEL}[:,]? (?:it )?(?:shoul?d be|->) VALUE"),
    ("replace", r"it says TARGET(?:,| where| but| and) it should (?:say|be|read) VALUE"),
    ("replace", rf"[^,;]+? (?:(?:should|ought to) be |is )?(?P<value>{_AMOUNT}),? (?:not|rather than|instead of) (?P<target>{_AMOUNT})"),
    ("replace", rf"(?:{_TYPO}[:,]? )?TARGET ?(?:->|=>|→| should (?:be|say|read):? ) ?VALUE"),
    ("replace", rf"{_LABEL} ?[:=] ?VALUE"),
    ("replace", rf"{_TYPO}[:,]? TARGET to VALUE"),
    ("replace", r"(?:replace|swap(?: out)?|substitute) TARGET (?:with|by|for):? VALUE"),
    ("replace", rf"{_CHANGE} (?P<target>.+? from .+?) to VALUE"),
    ("replace", rf"(?:{_CHANGE}|replace) TARGET (?:to|into)(?: say| read)?:? VALUE"),
    ("replace", r"make (?:it|him|her|the \w+) VALUE(?: instead of|, not| rather than) TARGET"),
    ("replace", rf"make {_LABEL} (?:say |read |(?<!make a ))VALUE"),
    ("replace", rf"{_LABEL} (?:to|with) VALUE"),  # as in "change A to x and B to y"
    ("replace", r"make (?P<target>the patient|him|her) (?P<value>\d+)(?: years old)?"),
    ("drop", rf"(?:{_DROP}|no to) TARGET(?: from {_OPTIONS}| from the (?:list|item))?"),
    ("replace", r"(?P<value>[^\s,]+(?: [^\s,]+){0,2}) (?:instead of|in place of) TARGET"),
)  # fmt: skip

_DO = r"(?:し(?:て|ます)?|する)?"
_JA_DROP = rf"(?:(?:削除|除外|却下){_DO}|消(?:して|す|し)|削(?:って|る)|外(?:して|す)|除いて|取って|いらない|要らない|不要|(?:不採用|ボツ|なし)(?:で|に{_DO})?)"
_JA_ADD = rf"(?:(?:追加|挿入){_DO}|加え[てる]?|入れ[てる]|足して)"
_JA_CHANGE = rf"(?:(?:変更|修正|訂正|置換){_DO}|(?:変え|替え|置き換え|差し替え|書き換え)[てる]?|直(?:して|す)|して|する)"

_JAPANESE: tuple[tuple[Kind, str], ...] = (
    ("stem", rf"{STEM}[をは](?P<value>\"\0*\")に{_JA_CHANGE}?"),
    ("stem", rf"(?:{STEM}を(?:次|以下)に{_JA_CHANGE}(?:ください)?[:：\n]|問題文[:：])\s*VALUE"),
    ("key", rf"(?:正解|正答|答え)[をは](?:.+?(?:ではなく|じゃなくて?|から)、?)?VALUE(?:に{_JA_CHANGE}?|(?:のほう)?(?:です|でした))?"),
    ("key", r"(?:正解|正答)[^。]*(?:違います|間違っています)。VALUEです"),
    ("key", rf"VALUE(?:を(?:正解|正答)に{_JA_CHANGE}?|が(?:正解|正答)(?:です)?)"),
    ("shuffle", rf"(?:選択肢の?)?(?:順番|順序|並び順?)?を?(?:シャッフル{_DO}|ランダムに(?:して|並べ替えて)|(?:並べ替え|入れ替え)て?)"),
    ("sort", r"(?:選択肢を)?VALUE順に(?:並べ(?:替え)?て?|して)"),
    ("move", rf"TARGETを(?P<value>最後|最初|先頭)に(?:移動{_DO}|して|移して)"),
    ("swap", rf"TARGETとVALUEを(?:入れ替えて?|交換{_DO})"),
    ("unlock", rf"TARGETの(?:固定|ロック)を(?:解除{_DO}|外して)"),
    ("lock", rf"TARGET[をは]?(?:固定|ロック){_DO}"),
    ("take_back", rf"TARGETを復活(?:させて|{_DO})"),
    ("keep", rf"TARGET(?:(?:だけ|のみ)?[をは]?残(?:して|す)(?:、?(?:あと|残り|他)は{_JA_DROP})?|以外[をは]{_JA_DROP})"),
    ("untick", r"TARGETのチェックを外して"),
    ("drop_sentence", rf"TARGET(?:について|に関する)?の?一?(?<!問題)文[をは]{_JA_DROP}"),
    ("insert_after", rf"TARGETの(?:後ろ?|あと)にVALUE[をと]{_JA_ADD}"),
    ("insert_before", rf"TARGETの前にVALUE[をと]{_JA_ADD}"),
    ("append", rf"(?:{STEM}の)?(?:末尾|最後|文末)にVALUE[をと]{_JA_ADD}"),
    ("prepend", rf"(?:{STEM}の)?(?:先頭|冒頭|最初)にVALUE[をと]{_JA_ADD}"),
    ("add_sentence", rf"{STEM}にVALUE[をと]{_JA_ADD}"),
    ("add_sentence", rf"VALUEを{STEM}に{_JA_ADD}"),
    ("add_several", rf"(?:選択肢に)?VALUE[をも](?:(?:選択肢|誤答)(?:に|として))?{_JA_ADD}"),
    ("take", rf"TARGET[をに](?:(?:採用|選択|チェック){_DO}|使(?:う|って|います)|選んで|します)"),
    ("take", r"(?P<target>候補.+?)で"),
    ("drop", rf"TARGET[をは]?{_JA_DROP}"),
    ("replace", rf"TARGET[をは]VALUE[にへ]{_JA_CHANGE}?"),
)  # fmt: skip

_ZH_DROP = r"(?:删除|删掉|删去|删了|删|去掉|去除|移除|拿掉|不要了?)"
_ZH_ADD = r"(?:加上|添加|增加|加入|插入|补充|加)"
_ZH_CHANGE = r"(?:(?:修改|更改|替换|更换|改|换|写|设置?)[成为])"

_CHINESE: tuple[tuple[Kind, str], ...] = (
    ("stem", rf"(?:[把将]?{STEM}{_ZH_CHANGE}[:：]?|题干[:：])\s*VALUE"),
    ("key", rf"[把将]?(?:正确)?答案(?:标?错了[，,])?(?:应该?[是为]|应该选|是|为|{_ZH_CHANGE})VALUE"),
    ("key", r"[把将]?VALUE(?:[设标改][为成]|才?是)(?:正确)?答案"),
    ("shuffle", r"(?:[把将]?选项的?(?:顺序)?)?(?:随机)?(?:打乱|重排|随机排[列序])(?:一下)?(?:选项)?的?(?:顺序)?"),
    ("sort", r"(?:[把将]?选项)?按VALUE排[列序]"),
    ("move", r"[把将]?TARGET[移放挪]到VALUE"),
    ("swap", r"(?:交换|对调|互换)TARGET[和与]VALUE(?:的位置)?"),
    ("swap", r"[把将]?TARGET[和与]VALUE(?:交换|对调|互换)(?:位置)?"),
    ("unlock", r"(?:解锁|取消锁定)TARGET"),
    ("lock", r"(?:锁定|锁住|固定)TARGET"),
    ("take_back", r"找回TARGET"),
    ("take_back", r"[把将]TARGET加回来"),
    ("keep", rf"只?(?:保留|留下?)TARGET(?:[，,](?:其[余他]|别)的?都?{_ZH_DROP})?"),
    ("keep", rf"TARGET(?:保留|留下|留着)(?:[，,](?:其[余他]|别)的?都?{_ZH_DROP})?"),
    ("untick", r"取消勾选TARGET"),
    ("drop_sentence", rf"{_ZH_DROP}(?:{STEM}[的里中]*)?(?:关于)?TARGET的?那?句[话子]?"),
    ("insert_after", rf"在(?!{STEM}[后最])TARGET之?后面?{_ZH_ADD}VALUE"),
    ("insert_before", rf"在(?!{STEM}前)TARGET之?前面?{_ZH_ADD}VALUE"),
    ("append", rf"在?{STEM}?的?(?:末尾|最后|结尾|后面){_ZH_ADD}VALUE"),
    ("prepend", rf"在?{STEM}?的?(?:开头|前面){_ZH_ADD}VALUE"),
    ("add_sentence", rf"在?{STEM}[里中]?{_ZH_ADD}(?:一句)?[:：]?VALUE"),
    ("add", rf"再?{_ZH_ADD}一?个(?:选项|干扰项)[:：]?VALUE"),
    ("add_several", r"[把将]VALUE(?:加入|加到|加进|添加为|作为)(?:选项|干扰项)[里中]?"),
    ("add_several", rf"{_ZH_ADD}(?:选项[:：]?)?VALUE(?:作为(?:选项|干扰项))?"),
    ("replace", r"用VALUE(?:替换|代替|换掉)TARGET"),
    ("take", r"(?:就要|就用|就选|要(?=[\d第前])|使用|采用|选用|勾选|选择|选(?!项)|用)TARGET"),
    ("replace", rf"[把将]?TARGET(?:{_ZH_CHANGE}|应该是|应为)[:：]?VALUE"),
    ("drop", rf"{_ZH_DROP}TARGET"),
    ("drop", rf"[把将]?TARGET{_ZH_DROP}"),
)  # fmt: skip

PATTERNS: tuple[tuple[Kind, re.Pattern[str]], ...] = tuple(
    (kind, re.compile(spelled_out, re.IGNORECASE | re.DOTALL))
    for kind, pattern in (*_ENGLISH, *_JAPANESE, *_CHINESE)
    for spelled_out in [pattern.replace("TARGET", "(?P<target>.+?)").replace("VALUE", "(?P<value>.+?)")]
)  # fmt: skip
