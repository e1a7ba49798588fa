"""Edits that choose the options and the key."""

import re

from tools.editing import replies, targets, text
from tools.editing.parsing import Edit
from tools.editing.references import CANDIDATE, AmbiguousReferenceError, letter, resolved
from tools.editing.remarks import is_new_wording
from tools.editing.revision import Revision
from tools.editing.wording import is_quoted, outside_quotations, unquoted

_ARTICLE = re.compile("an? ")
_LIST_BREAK = re.compile(r"(?:,(?!\d)|[、，])\s*(?:and )?| and |(?<=\")[と和](?=\")")


def drop(revision: Revision, edit: Edit) -> None:
    if edit.in_stem or text.names_words(revision, edit.target):
        text.remove(revision, edit)
    elif targets.means_candidates(revision, edit.target):
        _drop_candidates(revision, edit)
    elif positions := targets.options_named(revision, edit.target):
        for position in positions:
            revision.drop(position)
    elif targets.candidates_named(revision, edit.target):
        _drop_candidates(revision, edit)
    elif text.is_in_stem(revision, edit.target) or is_quoted(edit.target):
        text.remove(revision, edit)
    else:
        for position in targets.required_options(revision, edit.target):
            revision.drop(position)


def keep(revision: Revision, edit: Edit) -> None:
    if targets.is_bare_number(edit.target) and not targets.means_candidates(revision, edit.target):
        if any(revision.position_of(one.text) is None for one in revision.shown):
            revision.refuse(replies.AMBIGUOUS, words=edit.target)
    elif targets.means_candidates(revision, edit.target) or not (
        targets.options_named(revision, edit.target, partly=True)
    ):
        take(revision, edit)
        return
    kept = targets.required_options(revision, edit.target)
    if len(kept) == 1 and not edit.only:
        revision.give_up()  # "Keep B" need not mean that all the others go.
    for position, option in list(revision.options.items()):
        if position not in kept and (option.is_key or option.locked):
            revision.note(replies.KEPT, text=option.text)
        elif position not in kept:
            revision.drop(position)


def take(revision: Revision, edit: Edit) -> None:
    named = targets.candidates_named(revision, edit.target, partly=True)
    for candidate in named or revision.give_up():
        revision.tick(candidate)


def untick(revision: Revision, edit: Edit) -> None:
    named = targets.candidates_named(revision, edit.target)
    ticked = [revision.position_of(candidate.text) for candidate in named]
    for position in ticked or targets.required_options(revision, edit.target):
        if position is not None:
            revision.untick(position)


def take_back(revision: Revision, edit: Edit) -> None:
    gone = [one for one in revision.pool if one.state in ("dropped", "filtered")]
    if targets.is_label(edit.target):
        revision.give_up()  # What is dropped has no letter or number.
    try:
        named = resolved(edit.target, [candidate.text for candidate in gone])
    except AmbiguousReferenceError:
        revision.refuse(replies.AMBIGUOUS, words=edit.target)
    for position in named or revision.refuse(replies.NOT_IN_POOL, text=unquoted(edit.target)):
        revision.take_back(gone[position])


def add(revision: Revision, edit: Edit) -> None:
    revision.add(_given(revision, edit.value))


def add_several(revision: Revision, edit: Edit) -> None:
    numbered = targets.is_label(edit.value)
    if (
        numbered
        and targets.has_numeric_options(revision)
        and not targets.mentions(CANDIDATE, edit.value)
    ):
        if revision.shown and all(
            int(n) <= len(revision.shown) for n in re.findall(r"\d+", edit.value)
        ):
            revision.refuse(replies.AMBIGUOUS, words=edit.value)
    elif named := targets.candidates_named(revision, edit.value):
        for candidate in named:
            revision.tick(candidate)
        return
    elif numbered:
        revision.give_up()
    cuts = [
        0,
        *(at for cut in _LIST_BREAK.finditer(outside_quotations(edit.value)) for at in cut.span()),
    ]
    for start, end in zip(cuts[::2], [*cuts[1::2], None], strict=True):
        revision.add(_given(revision, edit.value[start:end]))


def replace(revision: Revision, edit: Edit) -> None:
    by_words = edit.in_stem or edit.everywhere or text.names_words(revision, edit.target)
    if by_words or not targets.options_named(revision, edit.target):
        text.replace(revision, edit)
    elif targets.mentions(CANDIDATE, edit.target):
        revision.give_up()
    else:
        position = targets.one_option(revision, edit.target)
        revision.replace(position, _new_wording(revision, edit.value))


def set_key(revision: Revision, edit: Edit) -> None:
    positions = targets.options_named(revision, edit.value, partly=not is_quoted(edit.value))
    if positions:
        for position, option in revision.options.items():
            kept = edit.kind == "also_key" and option.is_key
            revision.options[position] = option.but(is_key=kept or position in positions)
        for position in positions:
            revision.note(replies.KEYED, text=revision.options[position].text)
        return
    wording = _given(revision, edit.value)
    keys = [position for position, option in revision.options.items() if option.is_key]
    if not keys or edit.kind == "also_key":
        revision.add(wording, is_key=True)
    elif len(keys) == 1:
        revision.replace(keys[0], wording)
    else:
        revision.give_up()
    revision.note(replies.KEYED, text=wording)


def lock(revision: Revision, edit: Edit) -> None:
    locked = edit.kind == "lock"
    for position in targets.required_options(revision, edit.target):
        revision.options[position] = revision.options[position].but(locked=locked)
        revision.note(replies.LOCKED if locked else replies.UNLOCKED, label=letter(position))


def _drop_candidates(revision: Revision, edit: Edit) -> None:
    named = targets.candidates_named(revision, edit.target, partly=True)
    for candidate in named or revision.give_up():
        revision.drop_candidate(candidate)


def _new_wording(revision: Revision, value: str) -> str:
    numbered = (
        targets.is_bare_number(value)
        and revision.shown
        and not targets.has_numeric_options(revision)
    )
    if not numbered and not targets.mentions(CANDIDATE, value):
        return _given(revision, value)
    named = targets.candidates_named(revision, value)
    return named[0].text if len(named) == 1 else revision.give_up()


def _given(revision: Revision, value: str) -> str:
    # Among options without articles, "a drug" describes what is wanted.
    odd_article = _ARTICLE.match(value) and not any(
        _ARTICLE.match(option.text.lower()) for option in revision.original.options
    )
    return unquoted(value) if is_new_wording(value) and not odd_article else revision.give_up()
