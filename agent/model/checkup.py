"""Questions with known answers that tell what a model can be trusted with, asked once a model."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from filelock import FileLock

from agent.model.endpoint import Endpoint
from agent.model.prompt import Prompt
from knowledge.files import replacing

if TYPE_CHECKING:
    from agent.model.chat import ChatModel

_LETTERS = "ABCD"
_ALLOWED_MISSES = 1

# The stem, the key's letter and the options. Near misses, since that is what a judge must sort.
JUDGING = (
    ("Weakness, hypertension, low potassium, low renin. Which hormone is in excess?", "C",
     ("Epinephrine", "Vasopressin", "Aldosterone", "Thyroxine")),
    ("Wrist drop follows a midshaft humeral fracture. Which nerve is injured?", "D",
     ("Median", "Ulnar", "Axillary", "Radial")),
    ("A car's speed triples. Its kinetic energy is multiplied by what?", "B",
     ("3", "9", "6", "27")),
    ("pH 7.28, PaCO2 26 mmHg, bicarbonate 12 mmol/L. What is the disturbance?", "D",
     ("Respiratory acidosis", "Metabolic alkalosis", "Respiratory alkalosis",
      "Metabolic acidosis")),
    ("Which sort is stable and takes O(n log n) time in the worst case?", "C",
     ("Quicksort", "Heapsort", "Merge sort", "Insertion sort")),
    ("Which finding is NOT expected in Graves disease?", "B",
     ("Weight loss", "Raised TSH", "Tremor", "Exophthalmos")),
    ("Two 6-ohm resistors are in parallel across 12 V. What is the total current?", "A",
     ("4 A", "1 A", "2 A", "6 A")),
    ("Platelets halve and a new clot forms on day 7 of heparin. Which drug replaces it?", "C",
     ("Enoxaparin", "Warfarin", "Argatroban", "Protamine")),
    ("A left optic tract lesion causes which visual loss?", "D",
     ("Left eye blindness", "Bitemporal hemianopia", "Left homonymous hemianopia",
      "Right homonymous hemianopia")),
    ("Both parents carry a recessive allele. What share of unaffected children are carriers?", "A",
     ("2/3", "1/2", "1/4", "3/4")),
)  # fmt: skip

# A question, and the terms of which a right answer has one.
WRITING = {
    "ja": (
        ("胆汁を濃縮して蓄える臓器は何ですか。用語だけ答えてください。", ("胆嚢", "胆のう")),
        ("血液中で止血を担う血球は何ですか。用語だけ答えてください。", ("血小板",)),
        ("大腿の前面にある四つの頭をもつ筋は何ですか。用語だけ答えてください。", ("四頭筋",)),
        ("ビタミンCの欠乏で起こる病気は何ですか。用語だけ答えてください。", ("壊血病",)),
    ),
    "zh": (
        ("先进先出的线性表叫什么？只回答术语。", ("队列",)),
        ("储存并浓缩胆汁的器官是什么？只回答术语。", ("胆囊",)),
        ("植物细胞中进行光合作用的细胞器是什么？只回答术语。", ("叶绿体",)),
        ("缺乏维生素C会得什么病？只回答术语。", ("坏血",)),
    ),
}
_PARTS = ("judges", *WRITING)


@dataclass(frozen=True)
class Abilities:
    judges: bool
    languages: frozenset[str]


def full(model: "ChatModel", progress: Callable[[str], None]) -> Abilities:
    return _abilities({part: passes(model, part, progress) for part in _PARTS})


def remembered(endpoint: Endpoint) -> Abilities | None:
    results = _results(endpoint).get(endpoint.identity, {})
    return _abilities(results) if set(results) >= set(_PARTS) else None


def remember(endpoint: Endpoint, **passed: bool) -> None:
    home = endpoint.settings.home
    with FileLock(home / "checkup.lock"), replacing(home / "checkup.json") as draft:
        results = _results(endpoint)
        results.setdefault(endpoint.identity, {}).update(passed)
        draft.write_text(json.dumps(results, indent=2), encoding="utf-8")


def passes(model: "ChatModel", part: str, progress: Callable[[str], None]) -> bool:
    endpoint = model.endpoint
    if part not in _results(endpoint).get(endpoint.identity, {}):
        model.load()  # settles which default model this is
        with endpoint.examining:  # the items of a batch all ask at once
            if part not in _results(endpoint).get(endpoint.identity, {}):
                progress(f"Checking what {model.name} can do, once only")
                remember(endpoint, **{part: _examine(model, part)})
    return _results(endpoint)[endpoint.identity][part]


def _examine(model: "ChatModel", part: str) -> bool:
    if part == "judges":
        answers = (_solves(model, *question) for question in JUDGING)
    else:
        answers = (_names(model, *question) for question in WRITING[part])
    misses = 0
    for right in answers:
        misses += not right
        if misses > _ALLOWED_MISSES:
            return False
    return True


def _solves(model: "ChatModel", stem: str, key: str, options: tuple[str, ...]) -> bool:
    listed = "\n".join(f"{letter}. {text}" for letter, text in zip(_LETTERS, options, strict=True))
    prompt = Prompt("Reply with the letter of the right option.", f"{stem}\n{listed}")
    return model.choose(prompt, list(_LETTERS)) == key


def _names(model: "ChatModel", question: str, terms: tuple[str, ...]) -> bool:
    reply = model.write(Prompt("Answer with one term.", question), max_tokens=20)
    return any(term in reply for term in terms)


def _abilities(results: dict[str, bool]) -> Abilities:
    return Abilities(results["judges"], frozenset(["en", *filter(results.get, WRITING)]))


def _results(endpoint: Endpoint) -> dict[str, dict[str, bool]]:
    file = endpoint.settings.home / "checkup.json"
    return json.loads(file.read_bytes()) if file.exists() else {}
