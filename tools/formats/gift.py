"""GIFT, Moodle's text format."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from knowledge.items import GAP, Item, Option
from tools.formats.credit import keys_by_credit, moodle_weights, number
from tools.formats.entries import Entry, Problem, checked, excerpt, item_read, other_kind
from tools.formats.markup import MATHS, as_html, html_text
from tools.formats.numeric import numeric_answer
from tools.formats.text import read_text, write_text

_CONTROL = "\\~=#{}:"
_ESCAPES = str.maketrans({sign: "\\" + sign for sign in _CONTROL} | {"\n": "\\n"})
# While a question is taken apart, each escaped character is a lone surrogate, which no text has.
_HIDE = {sign: chr(0xD800 + place) for place, sign in enumerate(_CONTROL + "n")}
_REVEAL = str.maketrans("".join(_HIDE.values()), _CONTROL + "\n")
_ESCAPED = re.compile(r"\\([\\~=#{}:n])")
_FORMAT = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d*)?)%")
_LABEL = re.compile(r"\[(id|tag):((?:\\\]|[^\]\n]){1,200}+)\]")
_HTML = re.compile(r"</[a-z][a-z\d]{0,9}>|<(?:br|img|hr)\b|&(?:[a-z]{2,8}|#\d{1,6});")
_ANSWERS = re.compile(r"(?<!\\)\{\s*+(?:[=~#]|(?:T|TRUE|F|FALSE)\s*+[#}])")


def looks_like_gift(text: str) -> bool:
    return bool(_ANSWERS.search(text))


def read(path: Path) -> Iterator[Entry]:
    return entries_in(read_text(path))


def entries_in(text: str) -> Iterator[Entry]:
    comments: list[str] = []
    lines: list[str] = []
    start = 0
    for line_number, line in enumerate([*text.split("\n"), ""], 1):
        if line.lstrip().startswith("//"):
            comments.append(line)
        elif line.strip() and not line.startswith("$CATEGORY:"):
            start = start if lines else line_number
            lines.append(line)
        elif lines:
            yield from _question("\n".join(lines), "\n".join(comments), f"line {start}")
            comments, lines = [], []


def _question(source: str, comments: str, place: str) -> list[Entry]:
    text, title = _ESCAPED.sub(lambda escaped: _HIDE[escaped[1]], source).strip(), ""
    if text.startswith("::") and "::" in text[2:]:
        title, text = text[2:].split("::", 1)
    before, opened, rest = text.partition("{")
    answers, closed, after = rest.partition("}")
    after = "" if after.lstrip().startswith("//") else after
    declared = _FORMAT.match(before)
    markup = declared[1] if declared else "moodle"
    unread: list[str] = []
    stem = _text(before + GAP + after if after.strip() else before, markup, unread)
    if bool(opened) != bool(closed) or "}" in before or "{" in answers + after:
        advice = "Escape a brace in the text as \\{, and leave blank lines only between questions."
        return [Problem(place, f"The braces of {excerpt(stem)} do not pair up. {advice}")]
    answers, _, explanation = answers.partition("####")
    options = _true_false(answers, markup, unread) or _choices(answers, markup, unread)
    if not options:
        return [other_kind(place, _kind(answers.strip()) if opened else "description", stem)]
    labels = [(kind, value.replace("\\]", "]").strip()) for kind, value in _LABEL.findall(comments)]
    item = item_read(
        stem,
        options,
        dict(labels).get("id", ""),
        title=title.translate(_REVEAL).strip(),
        explanation=_text(explanation, markup, unread),
        tags=tuple(value for kind, value in labels if kind == "tag"),
    )
    return checked(item, place, unread)


def _kind(answers: str) -> str:
    if not answers:
        return "essay"
    return "numerical" if answers[0] == "#" else "matching" if "->" in answers else "short answer"


def _true_false(answers: str, markup: str, unread: list[str]) -> list[Option]:
    answer, if_wrong, if_right, *_ = [*answers.split("#"), "", ""]
    if answer.strip() not in ("T", "TRUE", "F", "FALSE"):
        return []
    keyed = [(text, text[0] == answer.strip()[0]) for text in ("True", "False")]
    return [
        Option(
            text=text, is_key=key, rationale=_text(if_right if key else if_wrong, markup, unread)
        )
        for text, key in keyed
    ]


def _choices(answers: str, markup: str, unread: list[str]) -> list[Option]:
    if "~" not in answers or answers.lstrip().startswith("#"):
        return []
    parts = re.findall(r"([=~])([^=~]*)", answers)
    weights = [_WEIGHT.match(body) for _, body in parts]
    credits = [
        number(weight[1]) if weight else 100.0 * (sign == "=")
        for (sign, _), weight in zip(parts, weights, strict=True)
    ]
    keys = keys_by_credit(credits, max(credits) >= 100, unread)
    options = []
    for (_, body), weight, is_key in zip(parts, weights, keys, strict=True):
        text, _, rationale = body[weight.end() if weight else 0 :].partition("#")
        text, rationale = _text(text, markup, unread), _text(rationale, markup, unread)
        options.append(Option(text=text, is_key=is_key, rationale=rationale))
    return options


def _text(source: str, markup: str, unread: list[str]) -> str:
    if declared := _FORMAT.match(source):
        markup, source = declared[1], source[declared.end() :]
    text = source.translate(_REVEAL).strip()
    if markup == "moodle" and _HTML.search(text):  # Moodle's own format allows tags
        return html_text(text if "<p" in text else text.replace("\n", "<br>"), unread)
    return html_text(text, unread) if markup == "html" else text


def write(items: Sequence[Item], path: Path) -> None:
    write_text(path, map(_written, items))


def _written(item: Item) -> str:
    labels = [("id", item.id), *(("tag", tag) for tag in item.tags)]
    comment = " ".join(f"[{kind}:{_label(value)}]" for kind, value in labels)
    title = f"::{item.title.translate(_ESCAPES)}::" if item.title else ""
    markup = _markup(item.stem)
    lines = [f"// {comment}", f"{title}{_field(item.stem, '', markup)}{{"]
    if numeric := numeric_answer(item):
        rationale = item.options[0].rationale
        feedback = f"#{_field(rationale, markup)}" if rationale else ""
        lines[-1] += "#"
        lines.append(f"\t={numeric.value}:{numeric.tolerance}{feedback}")
    for option, weight in () if numeric else zip(item.options, moodle_weights(item), strict=True):
        sign = {"100": "=", "0": "~"}.get(weight, f"~%{weight}%")
        # Some parsers take a question that opens with "=a -> b" for a matching one.
        arrow = sign == "=" and option is item.options[0] and "->" in option.text
        rationale = f"#{_field(option.rationale, markup)}" if option.rationale else ""
        lines.append(f"\t{sign}{_field(option.text, markup, 'html' if arrow else '')}{rationale}")
    if item.explanation:
        lines.append(f"\t####{_field(item.explanation, markup)}")
    return "\n".join([*lines, "}\n\n"])


def _label(value: str) -> str:
    escaped = " ".join(value.split()).replace("]", "\\]")
    return f"{escaped} " if escaped.endswith("\\") else escaped


def _markup(text: str) -> str:
    """Moodle typesets no maths in plain text, and uses "&&" for placeholders of its own."""
    return "html" if MATHS.search(text) or "&&0" in text or "&&1" in text else "plain"


def _field(text: str, inherited: str, markup: str = "") -> str:
    markup = markup or _markup(text)
    declared = f"[{markup}]" if markup != inherited or text[:1] in "[%/" else ""
    return declared + (as_html(text) if markup == "html" else text).translate(_ESCAPES)
