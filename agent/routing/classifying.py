"""Picks an intent by the cheapest means that is sure: words, then meaning, then the chat model."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from agent.model.prompt import Prompt
from agent.request import Intent
from agent.routing.by_meaning import meaning_classifier
from agent.routing.by_words import word_classifier
from agent.routing.examples import INTENTS
from agent.routing.regression import Array
from agent.turn import Turn
from knowledge.errors import ModelError
from knowledge.workspace import Workspace

_LOG_ODDS = 9  # for a score of 1 from one classifier
_LOG_ODDS_EACH = 6  # when both speak, as they are not independent
_SURE_BY_WORDS = 0.85
_SURE = 0.7  # below this, a model that can judge decides
_ASK_BELOW = 0.25  # and without one, the writer does
_READ = 400  # characters

_WITH_AN_ITEM, _WITHOUT_AN_ITEM = 0.5, -2.0  # log odds for these intents
_NEED_AN_ITEM: tuple[Intent, ...] = (
    "distractors", "chart", "counterfactual", "variants", "paraphrase", "review", "edit", "undo",
    "save", "explain",
)  # fmt: skip
_MEANINGS: dict[Intent, str] = {
    "draft": "write new exam items on a topic",
    "from_text": "make items from a given passage or file",
    "distractors": "suggest wrong options",
    "chart": "recast the case as a patient chart",
    "counterfactual": "change the facts so that another answer is right",
    "variants": "the same problem with new numbers",
    "paraphrase": "the same item in other words",
    "review": "check the item for flaws, or act on a finding",
    "score": "compare distractors or paraphrases with references",
    "analyse": "statistics from examinees' answers",
    "edit": "make a named change to the item, or pick candidates",
    "undo": "take back the last change",
    "save": "keep the item in the bank",
    "search": "find stored items",
    "export": "write items to a file",
    "explain": "say why options are right or wrong",
    "help": "a question about using this program",
    "other": "none of these",
}


class Guess(NamedTuple):
    intent: Intent
    unsure_between: tuple[Intent, ...] = ()


def warm_up(workspace: Workspace) -> None:
    """Loads both classifiers and the embedder."""
    word_classifier(workspace.settings.home)
    meaning_classifier(workspace.settings.home, workspace.embedder).scores("ready")


def classified(
    turn: Turn, instruction: str, has_item: bool, leanings: dict[Intent, float]
) -> Guess:
    """`leanings` are log odds that the circumstances add, such as an attached file."""
    text, home = instruction[:_READ], turn.workspace.settings.home
    prior = np.array([leanings.get(intent, 0) for intent in INTENTS], dtype=float)
    prior += np.isin(INTENTS, _NEED_AN_ITEM) * (_WITH_AN_ITEM if has_item else _WITHOUT_AN_ITEM)
    by_words = word_classifier(home).scores(text)
    scores = prior + _LOG_ODDS * by_words
    if _confidence(scores) < _SURE_BY_WORDS:
        with suppress(ModelError):  # Offline before the first download: words must do.
            by_meaning = meaning_classifier(home, turn.workspace.embedder).scores(text)
            scores = prior + _LOG_ODDS_EACH * (by_words + by_meaning)
    confidence = _confidence(scores)
    ranked = [INTENTS[position] for position in np.argsort(-scores)]
    if confidence < _SURE and (chosen := _models_choice(turn, text, ranked[:5])):
        return Guess(chosen)
    return Guess(ranked[0], tuple(ranked[:2]) if confidence < _ASK_BELOW else ())


def _confidence(log_odds: Array) -> float:
    """The probability of the likeliest intent."""
    return float(1 / np.exp(log_odds - log_odds.max()).sum())


def _models_choice(turn: Turn, text: str, likely: list[Intent]) -> Intent | None:
    abilities = turn.model.known_abilities()
    if not (abilities and abilities.judges):
        return None
    choices: list[Intent] = list(dict.fromkeys([*likely, "other"]))
    menu = "\n".join(f"{intent}: {_MEANINGS[intent]}" for intent in choices)
    system = "An exam item writer sent a message. Reply with the one label that fits it."
    with suppress(ModelError):  # The best guess may need no model, as an edit does not.
        chosen = turn.model.choose(Prompt(system, f"{menu}\n\nMessage: {text}"), choices)
        return next(intent for intent in choices if intent == chosen)
    return None
