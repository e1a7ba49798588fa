"""Edits to words within the stem or an option. All around them stays exactly as it was."""

import re
from typing import NamedTuple

from knowledge.items import WRITER
from tools.editing import replies, targets
from tools.editing.parsing import Edit
from tools.editing.references import labelled
from tools.editing.remarks import is_new_wording
from tools.editing.revision import Revision
from tools.editing.wording import (
    is_quoted,
    occurrences,
    outside_quotations,
    sentences,
    unquoted,
)

_OPTION_NAME = r"(?:option |choice |選択肢|选项)?[A-JＡ-Ｊ]|(?:option |choice |選択肢|选项)\d|\d番"
_IN_OPTION = re.compile(
    rf"(?P<words>.+) (?:in|from) (?P<option>{_OPTION_NAME})"
    rf"|(?P<option_first>{_OPTION_NAME})(?:の|[中里]的?)(?P<words_last>.+)",
    re.IGNORECASE,
)
_WORDS_NAMED = re.compile(r"^(?:the )?(?:words?|phrase|sentence|text):? ", re.IGNORECASE)
_FROM_VALUE = re.compile(r".+? from (.+)", re.IGNORECASE)
# "Change the diagnosis to gout" describes what to change: it does not quote it.
_DESCRIBED = re.compile(
    r"(?:the|his|her|their|its) .+|it|this|s?he|they|患者|性別|診断|単位|病人|性别|诊断|单位", re.I
)
_AGE_NAMED = re.compile(
    r"(?:(?:the |his |her )?(?:patient['’]s )?age|the patient|him|her|s?he|"
    r"(?:患者[の的])?年[齢龄])",
    re.I,
)
_AGE = re.compile(r"\d+(?=[- ]years?[- ]old|[- ]?y/?o\b| ?[歳岁])")
_NEW_AGE = re.compile(r"(\d+)(?:[- ]years?(?:[- ]old)?|[歳岁])?")
_AMOUNT = r"[-−]?\d+(?:[.,/]\d+)*"
_NAMED_AMOUNT = re.compile(rf"(?: (?:is|was|of|are|level|count))*[ :：=はが为是]*({_AMOUNT})")
_LEAST_LIKENESS = 75  # of 100, between a misspelt word and its correction
_SHORTEST_ROOT = 4  # letters; "smoking" finds "smoked"


class Place(NamedTuple):
    position: int | None  # of an option, or None for the stem
    start: int
    end: int


def is_in_stem(revision: Revision, reference: str) -> bool:
    return bool(occurrences(_words(reference), revision.stem))


def names_words(revision: Revision, reference: str) -> bool:
    """Whether `reference` is for words, and neither a letter nor a whole option or candidate."""
    if _IN_OPTION.fullmatch(outside_quotations(reference)) or _WORDS_NAMED.match(reference):
        return True
    # The 45 of "change 45 to 60" is no option's number.
    beyond = reference.isdecimal() and int(reference) > len(revision.original.options)
    return beyond and revision.position_of(reference) is None and is_in_stem(revision, reference)


def replace(revision: Revision, edit: Edit) -> None:
    if not is_new_wording(edit.value):
        revision.give_up()
    new = unquoted(edit.value)
    if amount := _amount_named(revision, edit.target, new):
        _rewrite(revision, *amount)
        return
    for place in reversed(_places(revision, edit)):
        _rewrite(revision, place, new)


def replace_exactly(revision: Revision, old: str, new: str) -> None:
    """`old` must stand once in the whole item, character for character."""
    places = [
        Place(position, *found.span())
        for position, text in _texts(revision).items()
        for found in re.finditer(re.escape(old), text)
    ]
    if len(places) != 1 or old == new:
        revision.give_up()
    _rewrite(revision, places[0], new)


def remove(revision: Revision, edit: Edit) -> None:
    for place in reversed(_places(revision, edit)):
        _cut(revision, place)


def respell(revision: Revision, edit: Edit) -> None:
    from rapidfuzz.fuzz import ratio

    right = unquoted(edit.value)
    near = [
        (Place(position, *word.span()), word[0])
        for position, text in _texts(revision).items()
        for word in re.finditer(r"[^\W\d]+", text)
        if _LEAST_LIKENESS <= ratio(word[0].lower(), right.lower()) < 100
    ]
    if len({word.lower() for _, word in near}) != 1:
        revision.give_up()
    for place, word in reversed(near):
        _rewrite(revision, place, right[0].upper() + right[1:] if word[0].isupper() else right)


def insert(revision: Revision, edit: Edit) -> None:
    if not is_new_wording(edit.value):
        revision.give_up()
    after = edit.kind == "insert_after"
    for place in reversed(_places(revision, edit)):
        _insert(revision, place.position, place.end if after else place.start, unquoted(edit.value))


def add_sentence(revision: Revision, edit: Edit) -> None:
    """At either end, or else before the question that closes the stem."""
    if not is_new_wording(edit.value) or re.match(r"(?:an?|the) \w+(?: \w+)?$", edit.value):
        revision.give_up()
    words, stem = unquoted(edit.value), revision.stem
    if edit.kind == "add_sentence":
        stop = "." if words.isascii() else "。"
        words = words[:1].upper() + words[1:] + (stop if re.search(r"[\w%]$", words) else "")
    lead_in = sentences(stem)[-1][0] if stem.strip() else 0
    at = {"append": len(stem), "prepend": 0}.get(edit.kind, lead_in)
    _insert(revision, None, at, words)


def drop_sentence(revision: Revision, edit: Edit) -> None:
    spans, words = sentences(revision.stem), _words(edit.target)
    named = labelled(edit.target, len(spans))
    if named is None:
        root = re.sub(
            rf"(?<=\w{{{_SHORTEST_ROOT}}})(?:ing|ed|s)$", "", re.sub("^(?:the|his|her) ", "", words)
        )
        begins = re.compile(rf"(?<![A-Za-z]){re.escape(root)}", re.IGNORECASE)
        named = [at for at, span in enumerate(spans) if begins.search(revision.stem, *span)]
        if len(named) > 1:
            revision.refuse(replies.SEVERAL_PLACES, words=words, count=len(named))
    if not named or any(not 0 <= at < len(spans) for at in named):
        revision.give_up()
    for start, end in (spans[at] for at in sorted(set(named), reverse=True)):
        _cut(revision, Place(None, start, start + len(revision.stem[start:end].rstrip())))


def new_stem(revision: Revision, edit: Edit) -> None:
    stem = unquoted(edit.value)
    if not stem.strip():
        revision.refuse(replies.EMPTIED)
    if not is_quoted(edit.value) and not re.search(r"[?？。:：]|_{3}|^[A-Z]", stem):
        revision.give_up()  # "change the stem to be about children"
    revision.stem, revision.stem_origin = stem, WRITER
    revision.note(replies.NEW_STEM)


def new_lead_in(revision: Revision, edit: Edit) -> None:
    """The lead-in is the stem's last sentence."""
    asks = is_quoted(edit.value) or edit.value.endswith(("?", ":"))
    if not asks or not (spans := sentences(revision.stem)):
        revision.give_up()
    _rewrite(revision, Place(None, *spans[-1]), unquoted(edit.value))


def _words(reference: str) -> str:
    return unquoted(_WORDS_NAMED.sub("", reference))


def _texts(revision: Revision) -> dict[int | None, str]:
    return {None: revision.stem} | {at: option.text for at, option in revision.options.items()}


def _places(revision: Revision, edit: Edit) -> list[Place]:
    reference, texts = edit.target, _texts(revision)
    if scoped := _IN_OPTION.fullmatch(outside_quotations(reference)):
        position = targets.one_option(revision, scoped["option"] or scoped["option_first"])
        reference = reference[slice(*scoped.span("words" if scoped["words"] else "words_last"))]
        texts = {position: texts[position]}
    elif edit.in_stem:
        texts = {None: revision.stem}
    if old := _FROM_VALUE.fullmatch(outside_quotations(reference)):
        whole = any(occurrences(reference, text) for text in texts.values())
        reference = reference if whole else reference[old.start(1) :]
    if _DESCRIBED.fullmatch(_WORDS_NAMED.sub("", reference)):
        revision.give_up()
    words = _words(reference)
    found = [Place(at, *span) for at, text in texts.items() for span in occurrences(words, text)]
    if len(found) > 1 and not edit.everywhere:
        revision.refuse(replies.SEVERAL_PLACES, words=words, count=len(found))
    return found or revision.give_up()


def _amount_named(revision: Revision, name: str, new: str) -> tuple[Place, str] | None:
    """The number that "the age" or "the pulse" stands for, and what replaces it."""
    if _AGE_NAMED.fullmatch(name) and (age := _NEW_AGE.fullmatch(new)):
        ages = list(_AGE.finditer(revision.stem))
        return (Place(None, *ages[0].span()), age[1]) if len(ages) == 1 else revision.give_up()
    if (
        is_quoted(name)
        or re.search(r"(?<![A-Za-z])\d", name)
        or not (amount := re.match(_AMOUNT, new))
    ):
        return None
    named = occurrences(re.sub("(?i)^(?:the|his|her) ", "", name), revision.stem)
    found = [old for _, end in named if (old := _NAMED_AMOUNT.match(revision.stem, end))]
    if not found:
        return None
    unit = new[amount.end() :].strip()
    if len(found) > 1 or not revision.stem[found[0].end() :].lstrip().startswith(unit):
        revision.give_up()
    return Place(None, *found[0].span(1)), amount[0]


def _rewrite(revision: Revision, place: Place, new: str) -> None:
    text = _texts(revision)[place.position]
    _store(revision, place.position, text[: place.start] + new + text[place.end :])
    if place.position is None:
        revision.note(replies.STEM_CHANGED, old=text[place.start : place.end], new=new)


def _cut(revision: Revision, place: Place) -> None:
    text = _texts(revision)[place.position]
    before, after = text[: place.start], text[place.end :]
    if not after or after[0] in ",.;:?!)\n":
        before = before.rstrip(" ")
    elif not before or before[-1].isspace():
        after = after.lstrip(" ")
    _store(
        revision,
        place.position,
        (before + after).strip("\n") if not before or not after else before + after,
    )
    if place.position is None:
        revision.note(replies.STEM_CUT, text=text[place.start : place.end])


def _insert(revision: Revision, position: int | None, at: int, words: str) -> None:
    text = _texts(revision)[position]
    _store(revision, position, _joined(_joined(text[:at], words), text[at:]))
    if position is None:
        revision.note(replies.STEM_ADDED, text=words)


def _joined(left: str, right: str) -> str:
    """With a space between, unless there is one or the script or punctuation takes none."""
    spaced = re.fullmatch(r"[^\s(\u3000-\uffef][^\s,.;:?!)\u3000-\uffef]", left[-1:] + right[:1])
    return f"{left} {right}" if spaced else left + right


def _store(revision: Revision, position: int | None, text: str) -> None:
    if position is not None:
        revision.reword(position, text)
    elif text.strip():
        revision.stem = text
    else:
        revision.refuse(replies.EMPTIED)
