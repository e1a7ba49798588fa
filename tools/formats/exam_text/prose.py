"""A stem and key written into ordinary sentences, and the writer's own words round them."""

import re

from knowledge.items import Item, Option
from tools.formats.exam_text.stems import STEM_LABEL, bare_stem
from tools.formats.exam_text.wording import asks, first_sentence, is_case, is_talk, opens_with_talk

_MAX_TALK = 600  # characters that may come before a stem
_MAX_KEY = 200
_LABELLED_STEM = re.compile(rf"(?i)(?:^|(?<=[\s。，、：]))(?:the |my )?(?:{STEM_LABEL}) ?[:：]")
_CLAUSE_END = re.compile(r":(?=\s)|：|\s[-–—]{1,2}\s")
_QUOTED = re.compile(r'"([^"]{4,3000})"|“([^“”]{4,3000})”|「([^「」]{4,3000})」')
_NAMES_THE_KEY = (
    r"(?:and |with |where )?(?:the |my |its )?(?:correct |right |intended )?(?:answer|key|ans)"
    r"(?: (?:is|would be|should be|being)\b:?| ?[:=]| [-–—] )"
    r"|(?:(?:という(?:問題|設問))?で、?|这道?题的?|的|の)?(?:正解|正答|答え|(?:正确)?答案)(?:[は是为：:]|が)"
)
_AFTER_QUOTE = re.compile(
    rf"(?i)[\s,.，、。]{{0,4}}(?:{_NAMES_THE_KEY}|(?:key|answer) |is\b|-+>|→|=>?)\s*"
)
_AS_THE_KEY = re.compile(r",? with (.{1,80}?) as (?:the|my|its) (?:correct )?(?:key|answer)\W*")
_KEY_FIRST = re.compile(rf"(?i)(?:{_NAMES_THE_KEY})\s*(.{{1,80}}?)(?:,? and|[,.;，、。])\s*$")
_BEFORE_QUOTE = re.compile(
    r"(?i)(?:(?:the|my) )?(?:answer to|key (?:to|for)|(?:question|stem|item)(?: is| reads)?:?)\s?$"
    r"|(?:問題文?は|(?:我的)?(?:题目|题干|问题)[是为]?)[:：]?$"
)
_KEY_SIGN = re.compile(
    rf"(?i)(?:(?<=[\s。？，(（])|(?<=\?))(?:{_NAMES_THE_KEY}"
    r"|(?P<dx>(?:the )?(?:dx|diagnosis)(?::| is\b| =)|診断[：は]|诊断[：为是]))"
    r"|(?P<arrow>-{1,2}>|→|=>)|(?<=[?？] )(?:it['’]?s\b|it is\b|A:|[-–—=] )"
)
_SAYS_STEM = re.compile(
    r"(?i)(?:(?:my|the) (?:question|stem) is:?|問題文?は|(?:题目|题干)是)[:：]?\s*"
)
_WANTS_OPTIONS = re.compile(
    r"(?i)distract|options|wrong|choices|alternatives|foils|誤答|選択肢|干扰|选项"
)
_NOT_A_STEM = re.compile(r"(?i)(?:topic|passage|text|source|subject|テーマ|主题|知识点)\s?[:：]")
# A question to the assistant points at something that is already on the screen.
_POINTS_BACK = re.compile(
    r"(?i:\b(?:i|me|you|u|we|my|your|it|that|those|them|here|options?|choices?|key|stem|what if"
    r"|answer|item|bank|one)\b|\bthis\W*$|それ|これ|この|这个|这|選択肢|选项|正解|答案)"
    r"|(?<!itamin )(?<!atitis )(?<!^)\b[A-E]\b(?![-.])"
)
_NOT_A_KEY = re.compile(
    r"(?i)select|choose|explain|why|not sure|no idea|never|just|be |keep|\d ?つ"
)
_OTHER_WORK = re.compile(
    r"(?i)\W*(?:write|draft|change|replace|edit|new)\b(?!.*(?:distract|wrong|counterf))"
)
_KEY_END = re.compile(r"[,;，；、]\s?|\s[-–—]{1,2}\s| and (?=i |can |give )")
_KEY_WRAPPERS = ('""', "“”", "「」", "()", "（）", "''")


def split_talk(text: str) -> tuple[str, str]:
    """What the writer said first, and the stem that follows."""
    label = _LABELLED_STEM.search(text[:_MAX_TALK])
    if (
        label
        and not is_case(before := text[: label.start()])
        and len(before) < 200
        and (
            not before.strip()
            or opens_with_talk(before)
            or is_talk(before)
            or _NOT_A_STEM.match(before)
        )
    ):
        return before.strip(), bare_stem(text[label.end() :])
    rest = text.strip()
    while rest and len(text) - len(rest) < _MAX_TALK:
        sentence = first_sentence(rest[:_MAX_TALK])[0]
        clause = _CLAUSE_END.search(sentence)
        if clause and is_talk(sentence[: clause.start()]):
            sentence = sentence[: clause.end()]
        elif not _is_aside(sentence) and not _amid_talk(text.strip(), rest):
            break
        rest = rest[len(sentence) :].lstrip()
    talk = text.strip()[: len(text.strip()) - len(rest)].strip()
    return talk, bare_stem(rest) if talk else rest


def _is_aside(sentence: str) -> bool:
    """A vignette's first sentence may hold a word that sounds like talk."""
    return is_talk(sentence) and (
        not is_case(sentence) or opens_with_talk(sentence[:25]) or sentence.endswith(":")
    )


def _amid_talk(text: str, rest: str) -> bool:
    """Whatever shares a line with talk is talk, if the stem has lines of its own below."""
    line, _, below = rest.partition("\n")
    if len(line) > 150 or not below.strip() or is_case(line):
        return False
    after_talk = rest != text and not text[: -len(rest)].rstrip(" ").endswith("\n")
    if not after_talk:
        return not asks(first_sentence(line)[0]) and opens_with_talk(first_sentence(line)[1])
    return below.startswith("\n") or line.endswith((":", "：")) or not asks(line)


def split_key(answer: str) -> tuple[str, str]:
    """A key typed in running text, and what the writer went on to say."""
    key, rest = first_sentence(answer)
    for pause in _KEY_END.finditer(key[:_MAX_KEY]):
        if is_talk(key[pause.end() :]) and not is_talk(key[: pause.start()]):
            key, rest = key[: pause.start()], answer[pause.end() :].strip()
            break
    key = re.sub(r"(?:です|だ|である)$", "", key.rstrip(".。!,;，；"))
    inner = key[1:-1]
    if key[:1] + key[-1:] in _KEY_WRAPPERS and key[-1:] not in inner:
        key = inner.rstrip(".")
    return key.strip(), rest


def is_stem(text: str) -> bool:
    """Whether `text`, given with an answer, is an exam question and no remark to the assistant."""
    if _NOT_A_STEM.match(text) or opens_with_talk(text):
        return False
    if is_case(text):
        return len(text) > (40 if text.isascii() else 15)
    if len(text.split()) < 3 and len(text.encode()) - len(text) < 8:
        return False
    formal = re.match(r"(?:Which|What|Who) (?!if|about|one|option|answer|choice|did|do)", text)
    return (
        len(text) > 120
        or not _POINTS_BACK.search(text)
        or _sets_a_scene(text)
        or bool(formal and not re.search(r"\b(?:I|we|my|here)\b", text))
        or bool(re.search(r"どれか|下列|_{3}", text))
    )


def _sets_a_scene(text: str) -> bool:
    """In "A ball is dropped. When does it land?" the "it" is the ball."""
    opening, rest = first_sentence(text)
    about_us = re.search(r"(?i)\b(?:i|me|you|we|my|your|options?|key|stem|item|answer)\b", text)
    return bool(rest) and not about_us and bool(re.match(r"(?:An?|The|In|\d+) ", opening))


def item_in_prose(message: str) -> tuple[list[Item], list[str]]:
    """The one item in `message`, if any, and the rest of what was said."""
    found = _quoted(message) or _unquoted(message)
    if not found:
        return [], []
    before, stem, key, after = found
    options = (Option(text=key, is_key=True),) if key else ()
    return [Item(stem=stem, options=options)], [before, after]


_Found = tuple[str, str, str, str]  # words before, stem, key, words after


def _quoted(message: str) -> _Found | None:
    quote = _QUOTED.search(message[: _MAX_TALK + 3000])
    if not quote or quote.start() > _MAX_TALK:
        return None
    before, after = message[: quote.start()], message[quote.end() :]
    stem, introduced = quote[quote.lastindex or 0].strip(), _BEFORE_QUOTE.search(before)
    if is_case(before) or not (introduced or asks(stem)):
        return None
    before = before[: introduced.start()] if introduced else before
    if key_first := _KEY_FIRST.search(before):
        return before[: key_first.start()], stem, split_key(key_first[1])[0], after
    if key_next := _AS_THE_KEY.match(after):
        return before, stem, split_key(key_next[1])[0], after[key_next.end() :]
    if sign := _AFTER_QUOTE.match(after):
        answers_it = introduced and re.search("(?i)answer|key", introduced[0])
        if answers_it or not re.fullmatch(r"\W*is\s*", sign[0]):
            key, rest = split_key(after[sign.end() :])
            return (before, stem, key, rest) if key else None
    wanted = _WANTS_OPTIONS.search(before) or _WANTS_OPTIONS.search(after[:_MAX_TALK])
    if wanted and asks(stem):
        key, rest = split_key(after.strip())
        return (
            (before, stem, key, rest)
            if after.strip()[:1] in ("(", "（")
            else (before, stem, "", after)
        )
    return None


def _unquoted(message: str) -> _Found | None:
    before, text = split_talk(message)
    labelled = text != message.removeprefix(before).strip()
    if says := _SAYS_STEM.match(text):
        text, labelled = text[says.end() :], True
    for sign in list(_KEY_SIGN.finditer(text))[-3:]:
        stem = text[: sign.start()].strip().rstrip(",，、(（ ")
        key, rest = split_key(text[sign.end() :].strip())
        if text[: sign.start()].endswith(("(", "（")):
            key = key.removesuffix(")").removesuffix("）")
        if sign["dx"]:
            fits = is_case(stem) and (not asks(rest) or opens_with_talk(rest))
        else:
            for_options = bool(_WANTS_OPTIONS.search(before)) and not re.match(
                r"(?i)\W*(?:swap|replace|change|rename)", before
            )
            fits = _ends_asking(stem) or for_options or (is_case(stem) and not sign["arrow"])
        if fits and (labelled or is_stem(stem)) and _is_key(key, rest):
            return before, stem, key, rest
    return _after_question(before, text, labelled)


def _after_question(before: str, text: str, labelled: bool) -> _Found | None:
    """A question followed by nothing, by talk, or by a few words that can only be its answer."""
    ends = [found.end() for found in re.finditer(r"[?？]|どれか。|[(（] ?[)）]。", text)]
    for end in reversed(ends[-3:]):
        stem, after = text[:end], text[end:].strip()
        lead_in = re.split(r"[.。?？\n]\s*", stem[-200:-1])[-1]
        if not is_stem(stem) or is_talk(lead_in):
            continue
        vignette = is_case(stem) and bool(first_sentence(stem)[1])
        wanted = _WANTS_OPTIONS.search(before) or _WANTS_OPTIONS.search(after[:_MAX_TALK])
        key, rest = split_key(after)
        if after and not opens_with_talk(key):
            in_brackets = after[0] in "(（"
            exam_like = vignette or in_brackets or wanted or re.match(r"Wh(?:ich|at|o)|How m", stem)
            brief = len(key.split()) <= 6 and len(key) <= (60 if key.isascii() else 20)
            remark = _POINTS_BACK.search(key) or _NOT_A_KEY.match(key)
            one_of_several = re.search(" [/|] | or ", key) or (rest and not opens_with_talk(rest))
            if exam_like and brief and _is_key(key, rest) and not (remark or one_of_several):
                return before, stem, key, rest
        elif (before or after or not labelled) and (vignette or wanted):
            if _OTHER_WORK.match(before):
                continue
            return before, stem, "", after
    return None


def _ends_asking(stem: str) -> bool:
    return asks(stem) and (stem[-1:] in "?？" or not re.search("[?？]", stem))


def _is_key(key: str, rest: str) -> bool:
    """A passage can ask a question and answer it too, but it goes on afterwards."""
    if not key or len(key) > _MAX_KEY or key[-1] in "?？" or re.fullmatch(r"[A-Ea-e]", key):
        return False
    return len(rest) < 60 or opens_with_talk(rest)
