"""For an edit that code cannot read, a capable model names the words and code replaces them."""

from pydantic import BaseModel

from agent.model.prompt import Prompt
from agent.turn import Turn
from knowledge.errors import ModelError
from knowledge.language import Phrase
from tools.editing.revision import Revision
from tools.editing.text import replace_exactly
from tools.formats.typed import item_as_text

_MOST_REPLACEMENTS = 8
_SYSTEM = (
    "Carry out the writer's edit to an exam item, changing nothing else. Reply in JSON: "
    '{"replacements": [{"find": "...", "replace": "..."}]}. Copy each "find" exactly from the stem '
    "or from one option, without its letter, and make it just long enough to occur once. "
    "If the edit is unclear or cannot be made this way, give an empty list."
)
_PROPOSED = Phrase(
    en="The model chose these words, so please check them.",
    ja="変更箇所はモデルが選んだものです。ご確認ください。",
    zh="改动之处由模型选定，请核对。",
)


class Replacement(BaseModel):
    find: str
    replace: str


class Proposal(BaseModel):
    replacements: list[Replacement]


def apply_models_proposal(turn: Turn, revision: Revision, instruction: str) -> None:
    """Asks the writer instead, unless the model can judge and each of its finds is unique."""
    if not instruction or not _can_judge(turn):
        revision.give_up()
    prompt = Prompt(_SYSTEM, f"{item_as_text(revision.original)}\n\nEdit: {instruction}")
    replacements = turn.model.structured(prompt, Proposal, max_tokens=400).replacements
    if not 0 < len(replacements) <= _MOST_REPLACEMENTS:
        revision.give_up()
    for replacement in replacements:
        replace_exactly(revision, replacement.find, replacement.replace)
    revision.note(_PROPOSED)


def _can_judge(turn: Turn) -> bool:
    if known := turn.model.known_abilities():
        return known.judges
    try:
        # Starting the embedded model for its check-up would make a one-line question take minutes.
        return bool(turn.workspace.settings.base_url) and turn.model.abilities().judges
    except ModelError:
        return False
