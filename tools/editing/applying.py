"""Runs each parsed edit."""

from collections.abc import Callable, Iterable

from tools.editing import options, order, patient, text
from tools.editing.grammar import Kind
from tools.editing.parsing import Edit
from tools.editing.revision import Revision

_EDITORS: dict[Kind, Callable[[Revision, Edit], None]] = {
    "drop": options.drop,
    "keep": options.keep,
    "take": options.take,
    "untick": options.untick,
    "take_back": options.take_back,
    "add": options.add,
    "add_several": options.add_several,
    "replace": options.replace,
    "key": options.set_key,
    "also_key": options.set_key,
    "lock": options.lock,
    "unlock": options.lock,
    "shuffle": order.shuffle,
    "sort": order.sort,
    "move": order.move,
    "swap": order.swap,
    "stem": text.new_stem,
    "lead_in": text.new_lead_in,
    "sex": patient.change_sex,
    "respell": text.respell,
    "insert_after": text.insert,
    "insert_before": text.insert,
    "append": text.add_sentence,
    "prepend": text.add_sentence,
    "add_sentence": text.add_sentence,
    "drop_sentence": text.drop_sentence,
}


def apply_edits(revision: Revision, edits: Iterable[Edit]) -> None:
    """Raises InputError at the first edit that is refused or unclear."""
    for edit in edits:
        _EDITORS[edit.kind](revision, edit)
