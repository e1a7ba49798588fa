"""Finding the built-in note that an answer belongs to, and the notes nearest to a case."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

import numpy as np

from knowledge.aliases.spelling import american
from knowledge.conditions import Condition, conditions
from knowledge.embeddings import Embedder
from knowledge.sheets import CLINICAL_PARTS, Sheet, Statement
from tools.clinical.findings import asserted, capitalised, clauses, roots, stands_in
from tools.distractors.form import words

_FILLER = frozenset(
    words(
        "a an the of s with to due in acute disease syndrome infection administer administration"
        " give start begin initiate prescribe perform obtain order measure check oral intravenous"
        " iv therapy treatment scan level levels serum emergent immediate urgent"
    )
)
_SAME_WORD = {"ultrasound": "ultrasonography", "echocardiogram": "echocardiography"}
_ORGANISM = re.compile(
    r"(?:coccus|bacterium|plasma|ella|cystis|philus|bacter|ioides|virus)\b|^(?:Giardia|Escherichia"
    r"|Chlamydia|Neisseria|Candida|Plasmodium|Borrelia|Treponema)"
)
_WEIGHT_OF_WORDS = 0.012


def answers(condition: Condition, kind: str) -> tuple[str, ...]:
    """What is right for `condition` under that kind of lead-in."""
    if kind == "finding":
        positive = condition.tests and not condition.tests.startswith(("no ", "a negative"))
        return (capitalised(condition.tests),) if positive else ()
    if kind == "organism":
        causes = condition.answers["cause"]
        return causes if causes and _ORGANISM.search(causes[0]) else ()
    return condition.answers.get(kind, ())


def is_answer(text: str, condition: Condition, kind: str) -> bool:
    return _core(text) in map(_core, answers(condition, kind))


def nearest_conditions(case: str, key: str, embedder: Embedder) -> list[Condition]:
    """Every note, by meaning and by the rare words that it shares with the case."""
    stated, weights = roots(f"{asserted(case)} {key}"), _weights()
    shared = [sum(weights[root] for root in own & stated) for own in _vocabularies()]
    notes = embedder.embed([f"{one.name}: {one.complaint}" for one in conditions()])
    cosines = notes @ embedder.embed([f"{key}: {case.partition('. ')[0]}", case]).sum(axis=0)
    nearness = cosines + _WEIGHT_OF_WORDS * np.array(shared)
    return [conditions()[place] for place in np.argsort(-nearness)]


def describes(condition: Condition, case: str) -> bool:
    """Whether the case already has a telling test result of `condition`."""
    telling = (one for one in clauses(condition.tests) if len(roots(one)) > 1)
    return any(stands_in(one, asserted(case), 0.7) for one in telling)


def condition_named(name: str) -> Condition | None:
    return next((one for one in conditions() if is_answer(name, one, "diagnosis")), None)


def sheet_from(condition: Condition, answer: str) -> Sheet:
    statements = (
        Statement(part=part, text=text, basis="notes")
        for part in CLINICAL_PARTS
        if (text := getattr(condition, part))
    )
    return Sheet(answer=answer, condition=condition.name, statements=tuple(statements))


def could_be_right(text: str, right: Iterable[str]) -> bool:
    """Whether an option shares so much with a right answer that it might be a second key."""
    own = _core(text)
    return any(own <= other or other <= own for other in map(_core, right))


@cache
def _core(text: str) -> frozenset[str]:
    said = (american(word) for word in words(text) if word not in _FILLER)
    return frozenset(_SAME_WORD.get(word, word).removesuffix("s") for word in said)


@cache
def _vocabularies() -> list[set[str]]:
    def vocabulary(one: Condition) -> set[str]:
        return roots(" ".join((one.name, *(getattr(one, part) for part in CLINICAL_PARTS))))

    return [vocabulary(one) for one in conditions()]


@cache
def _weights() -> dict[str, float]:
    counts = Counter(root for own in _vocabularies() for root in own)
    return {root: math.log(len(conditions()) / count) for root, count in counts.items()}
