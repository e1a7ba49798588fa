"""Moodle XML."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from knowledge.items import Item, Option
from tools.formats.credit import keys_by_credit, moodle_weights, number
from tools.formats.entries import Entry, checked, item_read, other_kind, own_title, title_or_excerpt
from tools.formats.limits import Element
from tools.formats.markup import as_html, element_text, html_text
from tools.formats.numeric import NumericAnswer, numeric_answer
from tools.formats.text import write_text
from tools.ordering import has_fixed_order

_WITH_CHOICES = ("multichoice", "truefalse", "multichoiceset", "oumultiresponse")


def entries_in(quiz: Element, within: str) -> Iterator[Entry]:
    questions = (q for q in quiz.iterfind("question") if q.get("type") != "category")
    for position, question in enumerate(questions, 1):
        yield from _question(question, f"{within}question {position} (line {question.sourceline})")


def _question(question: Element, place: str) -> list[Entry]:
    unread: list[str] = []
    kind, stem = question.get("type", "no type"), _text(question.find("questiontext"), unread)
    if kind not in _WITH_CHOICES:
        return [other_kind(place, kind, stem)]
    answers = question.findall("answer")
    single = kind == "multichoice" and question.findtext("single", "").strip() not in ("false", "0")
    keys = keys_by_credit([number(answer.get("fraction")) for answer in answers], single, unread)
    options = [
        Option(
            text=_text(answer, unread).capitalize()
            if kind == "truefalse"
            else _text(answer, unread),
            is_key=is_key,
            rationale=_text(answer.find("feedback"), unread),
        )
        for answer, is_key in zip(answers, keys, strict=True)
    ]
    hints = [_text(hint, unread) for hint in question.iterfind("hint")]
    item = item_read(
        stem,
        options,
        question.findtext("idnumber", "").strip(),
        title=own_title(question.findtext("name/text", ""), stem),
        explanation=_text(question.find("generalfeedback"), unread),
        tags=tuple(tag.text for tag in question.iterfind("tags/tag/text") if tag.text),
        extra={"hints": hints} if any(hints) else {},
    )
    return checked(item, place, unread)


def _text(holder: Element | None, unread: list[str]) -> str:
    text = None if holder is None else holder.find("text")
    if holder is None or text is None:
        return ""
    if len(text):  # tags typed straight into the file
        return element_text(text, unread)
    if holder.get("format") in ("plain_text", "markdown"):
        return (text.text or "").strip()
    return html_text(text.text or "", unread)


def write(items: Sequence[Item], path: Path) -> None:
    opening = '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n'
    write_text(path, (opening, *map(_written, items), "</quiz>\n"))


def _written(item: Item) -> str:
    numeric = numeric_answer(item)
    tags = "".join(f"<tag><text>{escape(tag)}</text></tag>" for tag in item.tags)
    return f"""<question type="{"numerical" if numeric else "multichoice"}">
  <name><text>{escape(title_or_excerpt(item))}</text></name>
  <questiontext format="html">{_html(item.stem)}</questiontext>
  <generalfeedback format="html">{_html(item.explanation)}</generalfeedback>
  <defaultgrade>1</defaultgrade>
  <idnumber>{escape(item.id[:100])}</idnumber>
{_number(item, numeric) if numeric else _choices(item)}  <tags>{tags}</tags>
</question>
"""


def _choices(item: Item) -> str:
    answers = "".join(
        f'  <answer fraction="{weight}" format="html">{_html(option.text)}'
        f'<feedback format="html">{_html(option.rationale)}</feedback></answer>\n'
        for option, weight in zip(item.options, moodle_weights(item), strict=True)
    )
    return f"""  <single>{str(len(item.keys) == 1).lower()}</single>
  <shuffleanswers>{str(not has_fixed_order(item)).lower()}</shuffleanswers>
  <answernumbering>ABCD</answernumbering>
{answers}"""


def _number(item: Item, answer: NumericAnswer) -> str:
    """Showing units as 3 has Moodle mark the number alone."""
    return f"""  <answer fraction="100"><text>{answer.value}</text>
    <tolerance>{answer.tolerance}</tolerance>
    <feedback format="html">{_html(item.options[0].rationale)}</feedback></answer>
  <unitgradingtype>0</unitgradingtype>
  <showunits>3</showunits>
"""


def _html(text: str) -> str:
    return f"<text>{escape(as_html(text), quote=False)}</text>"
