"""The answer that the writer names for a draft or a counterfactual, cut from their own words."""

import re

from tools.editing.wording import FULL_STOP, captured

_KEY = r"(?:(?:correct |right |best |new )?(?:answer|key|diagnosis))"
_END = (
    rf"(?=$|[;?!\n]|{FULL_STOP}|,\s| (?:please|pls|thanks|instead|rather|this time|but"
    r"|and (?:the|with|make|keep|adjust|use|write|give)|by \w+ing|(?:using|from|with) th\w+"
    r" (?:\w+ )?(?:stem|passage|text)|on the topic)\b)"
)
_VALUE = rf"(.+?){_END}"
_JA_ENDING = r"(?:にな|とな|である|の問題|に[しす]|で(?:す|問題|作|お願|、|$)|[、。\n]|$)"

_DRAFT_KEYS = (
    # A label at the start of a line takes the whole line, commas and all.
    rf"(?m)^{_KEY} ?[:=] ?(.+?)(?=$|{FULL_STOP}|[,;] (?:topic|stem|please)\b)",
    rf"\b{_KEY}(?: (?:is|(?:should|must|will|has to|to) be|being|of):?|\s?[:=]) ?{_VALUE}",
    rf"\b(?:with|for|around|and) (?:the )?{_KEY} (?!(?:features?|points?|terms?|and)\b){_VALUE}",
    rf"(?m)^.*\b(?:with|where|has|and|use|which) (.+?) (?:as|is) the {_KEY}",
    rf"(?:正解|正答|答え)[がはを:：] ?(.+?){_JA_ENDING}",
    r"([^、。\n]+?)[がを](?:正解|正答|答え)(?:に|と|の)",
    r"答案(?:应该|要)?[是为:：] ?(.+?)(?:的[^的]*题|[，。；\n]|$)",
    r"以(.+?)为(?:正确)?答案",
)
_NEW_ANSWERS = (
    rf"\b{_KEY} (?:is now|is|becomes?|became|were|was|(?:would|should|will|to|must) (?:be|become)"
    rf"|ends? up(?: being)?|(?:changes|flips|switches) to|to|of) {_VALUE}",
    rf"\b{_KEY} ?[:=] ?{_VALUE}",
    r"(?m)^.*\b(?:so(?: that)?|where|which|makes?|making|for|if|until|with) (.+?) "
    r"(?:is|becomes?|were|was|would be|to be|as) (?:now )?(?:the )?"
    rf"(?:{_KEY}|correct|right|best)",
    rf"\bmak(?:e|es|ing) (.+?) (?:the {_KEY}|the (?:right|correct) one|correct|right)",
    r"\bso(?: that)? (.+?) (?:wins|fits)",
    r"\b(?:(?:points?|pointing|leads?|leading) (?:to|towards?)|case of|turns? out to be"
    r"|ends? up being|(?:to|they) (?:fit|support|suggest)|(?:it's|is) (?:actually|really)"
    rf"|(?:so(?: that)?|until|if|where) it(?:'s| is| becomes| fits| were| was)|have it be) "
    rf"{_VALUE}",
    rf"(?:\bcounterfactual(?: version)?(?: (?:to|for|towards?)|:)|^to|\bflip it to|\binto) "
    rf"{_VALUE}",
    r"(?:正解|正答|答え|診断)[がを](.+?)(?:[にと](?:な|変|し|す)|だったら|なら|の場合)",
    r"^(?:.*(?:ではなく|じゃなくて?|[、。てを]|もし))?(.+?)[がを](?:正解|正答|答え)(?:に|と|だったら)",
    r"(?:答案|诊断)(?:变成|变为|改成|改为|换成|成为|是|为)(.+?)(?:[，。？呢]|的(?:版本|题|话)|$)",
    r"(?:使得?|让)选?(.+?)(?:(?:成为|变成|变为|才?是)(?:正确|对的|答案)|正确|才对)",
)
_NO_NAME = re.compile(
    r"\b(?:different|another|other|others|else|changes?|distractors?|no longer|not|it|this"
    r"|counterfactual|answer|versions?|findings|wrong|ruled out)\b|^(?:one|correct|now)$"
    r"|別の|他の|違う|一つ|另一|别的|其他|不同",
    re.IGNORECASE,
)


def key_in(instruction: str) -> str:
    return next(captured(_DRAFT_KEYS, instruction), "")


def new_answer_in(instruction: str) -> str:
    """A change of circumstance, as in "what if she were pregnant", names no answer."""
    named = (one for one in captured(_NEW_ANSWERS, instruction) if not _NO_NAME.search(one))
    return re.sub(r"(?i)^(?:actually |really |option |choice |選択肢|选项)", "", next(named, ""))
