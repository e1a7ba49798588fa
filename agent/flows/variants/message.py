"""A message about variants, cut into the request, the problem and its answer."""

import re
from typing import NamedTuple

from tools.formats.pasted import parse_pasted
from tools.templates.problems import LONGEST_PROBLEM, answer_in, is_amount

VERSIONS = (
    r"\b(?:versions?|variants?|variations?|templates?|(?:different|new|other|fresh|random) "
    r"(?:numbers|values|figures)|(?:change|vary|randomi[sz]e) the (?:numbers|values))\b"
    r"|類題|バージョン|パターン|テンプレート|数値を変|数値違い|数字を変|变式|版本|模板|[换改]\w{0,2}数[字值据]"
)
_WISH = (
    rf"{VERSIONS}|\b(?:seed \d|numeric(?:al)?[- ]answer|paraphras|reword)"
    r"|^(?:vary|keep|hold)\b.*(?:fixed|constant|\d (?:to|and) \d+ ?\S*)\W*$"
    r"|^(?:hi|hello|thanks|thank you|please)\W*$|\b(?:last year|here is|here['’]s)\b.*:$"
)
_PIECE = re.compile(
    r".+?(?:(?:[.?!]|\)(?= [A-Z])|(?<!nswer):)(?=\s)\s*|[。？！：]\s*|\n\s*|$)", re.DOTALL
)
_ANSWER_LABEL = re.compile(
    r"(?i)[(\[（]?(?:\b(?:(?:the|my) )?(?:correct )?(?:answers?|ans|key|solution)\b\.?"
    r"(?: ?[:：=]| is\b| was\b| are\b|(?= [-\d(]))|(?:答え|正解|正答|解答|答案|答)[はは是为:：])"
)
_LONGEST_REQUEST = 200


class Message(NamedTuple):
    request: str
    problem: str = ""
    answer: str = ""


def cut(message: str) -> Message:
    """`problem` is empty unless the message holds one."""
    pieces = _PIECE.findall(re.sub(r"^/variants\b", "", message)[: 2 * LONGEST_PROBLEM])
    asking = [_is_request(piece.strip()) for piece in pieces]
    request = " ".join(piece.strip() for piece, asks in zip(pieces, asking, strict=True) if asks)
    rest = "".join(piece for piece, asks in zip(pieces, asking, strict=True) if not asks).strip()
    if lead := re.match(r"(\d{1,3})(?::\s|\n)\s*", rest):  # "/variants 30" and then the problem
        request, rest = f"{lead[1]} versions {request}", rest[lead.end() :]
    problem, answer = _problem_and_answer(rest)
    amount, *wishes = re.split(r"[,;.] (?=[A-Za-z])", answer, maxsplit=1)
    if wishes and is_amount(amount):
        answer, request = amount, f"{request} {wishes[0]}"
    is_problem = answer or (len(problem.encode()) > 25 and re.search(r"\d", problem))
    return Message(request, problem, answer) if is_problem and _asks(problem) else Message(message)


def labelled_answer(text: str) -> str:
    """What follows "Answer:" or "the answer is"."""
    labels = list(_ANSWER_LABEL.finditer(text))
    return text[labels[-1].end() :].strip(" :\n") if labels else ""


def template_in(message: str) -> tuple[str, str]:
    """The request and the YAML, if the message holds a template."""
    fields = list(re.finditer(r"(?mi)^(?:title|text|rules|answer):", message))
    if len(fields) < 3 or "{{" not in message:
        return message, ""
    before, source = message[: fields[0].start()], message[fields[0].start() :]
    after = re.search(r"(?m)^(?:```|(?![\w ]+:|[\s#-])\S)", source)
    end = after.start() if after else len(source)
    return f"{before} {source[end:]}".replace("```yaml", "").replace("```", ""), source[:end]


def _is_request(piece: str) -> bool:
    return len(piece) < _LONGEST_REQUEST and bool(re.search(_WISH, piece, re.IGNORECASE))


def _problem_and_answer(text: str) -> tuple[str, str]:
    items = parse_pasted(text).items
    if len(items) == 1 and items[0].keys and all(map(is_amount, items[0].distractors)):
        item = items[0]
        if item.distractors or is_amount(item.keys[0]):
            return item.stem, item.keys[0]
    bracketed = re.search(r"(?<=[?？.。])\s*[(\[（]([^()\[\]]{1,30})[)\]）]\.?$", text)
    if bracketed and is_amount(bracketed[1]):
        return text[: bracketed.start()], bracketed[1]
    answer = labelled_answer(text)
    if answer and answer_in(answer):
        return text[: list(_ANSWER_LABEL.finditer(text))[-1].start()].strip(), answer
    return text, answer


def _asks(text: str) -> bool:
    words = r"[?？]|\b(?:find|calculate|determine|compute|work out|convert|what|how)\b|求|か。|多少"
    request = r"(?:please |can you |could you )?(?:give|make|write|generate|vary|keep|i )"
    return bool(re.search(words, text, re.IGNORECASE)) and not re.match(
        request, text, re.IGNORECASE
    )
