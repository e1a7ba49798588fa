"""Telling an exam question from a writer talking about one.

Every pattern is tried on a bounded stretch of text, which keeps hostile input linear.
"""

import re

CJK = "ぁ-ヿ㐀-鿿"
_REACH = 300

_ASKS = re.compile(
    r"(?i)[?？]|_{3}|＿{2}|[(（][\s　]{0,8}[)）]|\bexcept\W{0,2}$"
    r"|\b(?:select|choose) (?:all|the|one|two)"
    r"|どれか|何か|[のるい]か[。．]?$|選べ|選びなさい|答えよ|求めよ|せよ[。．]?$|下列|哪|什么|多少"
    r"|^(?:which|what|who|where|when|why|how|name|identify|calculate|find|state|true or false)\b"
    r"|\. (?:Find|Calculate|Determine|Name|Identify|State) "
)
_LEADS_ON = re.compile(
    r"(?i)(?:[:：…]|\.\.\.|\b(?:is|are|was|were|the|an?|by|of|to|in|as|called)|[は是为有括于])$"
)
_CASE = re.compile(
    r"(?i)\b\d{1,3}[- ]?(?:(?:year|month|week|day|hour|yr)s?[- ]old|y/?o\b)|\d ?[歳岁]"
    r"|^(?:case|scenario|vignette|passage|read the|事例|症例|病例|患者|材料)"
)
_COURTESIES = (
    r"^(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|thanks?|thx|cheers|ok(?:ay)?|sorry"
    r"|hmm+|lol|btw|fyi|pls|plz|actually|sure|certainly|morning(?=[.,!])"
    r"|any (?:thoughts|ideas|good|\w+ here)|thoughts)\b(?!-)",
    r"^(?:please|kindly)\b(?! (?:select|choose|read|identify|calculate|indicate|mark|refer))",
    r"\b(?:please|pls|plz|thanks)\W{0,3}$|^/\w+",
)
_ABOUT_US = (
    r"(?:can|could|would|will) (?:you|u|we|i)\b(?! (?:name|identify|expect|calculate|use)\b)",
    r"(?:i|we)(?:['’](?:m|d|ve|ll)\b| (?:just |only |still |also |really )?(?:need|want|wrote|think"
    r"|would|can['’]?t|cannot|don['’]?t|drafted|made|am stuck|like"
    r"|have (?:this|one|an? (?:item|q))))",
    r"here(?:['’]s| is| are| you go)\b"
    r"(?! (?:a|an|the|some|two|three|four) (?!item|q|one|draft|first|next|stem|multiple))",
    r"what do you (?:think|make|mean)|what about|how about|anything wrong",
    r"how(?:['’]s| is| does| about) th(?:is|at)\b(?: one| look|\W*$)",
    r"what(?:['’]s| is) wrong with (?:this|it)(?: one)?\W*$|let['’]?s\b(?! (?:say|assume|suppose))",
    r"(?:is|does|would) (?:this|that|it)(?: one)? (?:look |seem |read )?"
    r"(?:ok|okay|any|good|fair|fine|too|right\W*$|work\W*$|pass|survive)",
    r"(?:give|show|get|help|tell|find|write|make|send) (?:me|us)\b|needs?\b|got any",
    r"(?:from|for) (?:my|our|last|tomorrow)\b|(?:another|next|new|last) one\W*$",
)
_ORDERS = (
    r"(?!consider|read|study|given|examine|solve|balance|complete|simplify"
    r"|(?:for|in|is|does|what|which)\b)[a-z]+ (?:at |over |through )?(?:this|these|it)"
    r"(?: one| case| problem)?(?:\W*$| (?:apart|over|out|up|for|into|as|to|in|so|against|with|and"
    r"|please|harder|easier|an?|more|less)\b)",
    r"(?:review|check|critique|proofread|improve|polish|fix|save|bank|export|import|explain"
    r"|feedback|chart|edit|add)\W*$",
    r"(?:review|check|critique|proofread|feedback)\b.{0,40}"
    r"\b(?:flaws?|this|below|following|cue\w*|problems?|issues?)\b",
    r"(?:convert|turn|rewrite|put|reformat|make|as an?)\b.{0,40}"
    r"\b(?:chart|soap|sharp|harder|easier)\b",
    r"(?:alter|change|modify|tweak|rework|vary|swap|replace|rename|keep|drop|remove|shuffle)\b"
    r".{0,40}\b(?:findings|diagnosis|answer|key|options?|choices?|numbers|values|case|stem|order)\b",
    r"(?:write|draft|create|generate|make|suggest|propose|list|add|produce|give|do|build)\b.{0,40}"
    r"\b(?:items?|questions?|options?|choices|variants?|versions?|alternatives|quiz|more|students?"
    r"|rationales?|siblings?)\b",
    r"(?:\d{1,2}|one|two|three|four|five|six|ten|a few|some) (?:more\b(?! [a-z]+s\b)"
    r"|(?:[\w-]+ ){0,2}(?:options|variants|versions|questions|items)"
    r" (?:for|of|on|from|out|about|like)\b)",
)
_ITEM_WORDS = (
    r"distract[oe]rs?|foils|lures|counterfactuals?|mcqs?|cloze|nbme|paraphras\w+|reword\w*",
    r"(?:wrong|incorrect|false|more|other|extra|better|new|plausible|further)"
    r" (?:answers|options?|choices?|ones|alternatives)",
    r"(?:this|that|my|our|another|these|following|next) (?:\w+ )?"
    r"(?:items?|questions?|stem|vignette)"
    r"(?! refers?| is based| are based| relates?| concerns?| would| cells?| is (?:a|an|the|not)\b)",
)
_JAPANESE_AND_CHINESE = (
    r"(?<!選んで)(?<!答えて)(?<!選択して)(?:ください|下さい)|お願い|おねがい|ほしい|欲しい",
    r"ますか[?？。]?$|でしょうか|誤答|ダミー|選択肢を|この(?:問題|設問)|レビュー[しをお]|類題",
    r"(?:作|直|見|考え|出|し|え)[っ]?て[。！!]?$|こんにちは|ありがとう|よろしく|お疲れ|お世話に",
    r"帮我|帮忙|麻烦|谢谢|你好|您好|给我|干扰项|错误选项|这道|这题|此题|看看|看一下",
    r"我(?:出|写|编)[了的]|我有[一个道]|問題を(?:作|書)[りき]まし",
    r"再[来给出加补]|改写|改成|^请(?!问|选|判断|计算|指出|根据|阅读|回答)",
)
_TALK = re.compile(
    "|".join(
        (
            *_COURTESIES,
            rf"^(?:(?:now|so|and|also|then|but),? )?(?:{'|'.join((*_ABOUT_US, *_ORDERS))})",
            rf"\b(?:{'|'.join(_ITEM_WORDS)})\b",
            *_JAPANESE_AND_CHINESE,
        )
    ),
    re.IGNORECASE,
)
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:St|Dr|Mr|Ms|vs|sp))(?<!\b(?:e\.g|i\.e|Mrs|spp|Vit|vit))\.(?=\s|$)"
    r"|[?!](?=\s|$)|[。？！\n]"
)


def asks(text: str) -> bool:
    """Whether `text` ends in a question, or holds a gap to fill."""
    return bool(_ASKS.search(text[-_REACH:].strip()))


def leads_on(text: str) -> bool:
    """Whether options could follow `text`: it asks, or its sentence is left open."""
    return asks(text) or bool(_LEADS_ON.search(text[-_REACH:].rstrip()))


def is_case(text: str) -> bool:
    return bool(_CASE.search(text[:_REACH].lstrip()))


def is_talk(sentence: str) -> bool:
    """Whether the writer is speaking to the assistant. What a patient says in quotes is not."""
    return bool(_TALK.search(_QUOTED.sub('""', sentence[:_REACH]).strip()))


def first_sentence(text: str) -> tuple[str, str]:
    """The first sentence or line, with its stop, and the rest."""
    end = _SENTENCE_END.search(text)
    return (text[: end.end()].strip(), text[end.end() :].strip()) if end else (text.strip(), "")


def opens_with_talk(text: str) -> bool:
    return is_talk(first_sentence(text[:_REACH].lstrip())[0])
