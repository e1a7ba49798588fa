"""The prompts that recover another case, and that rewrite a stem."""

from collections.abc import Sequence

from agent.flows.model_language import language_note
from agent.model.chat import Call, ChatModel, Prompt
from knowledge.exemplars import Exemplar
from knowledge.items import Record
from knowledge.sheets import CLINICAL_PARTS, Sheet
from tools.clinical.cases import article
from tools.clinical.findings import uncapitalised
from tools.sentences import sentences

_RECOVER_SYSTEM = (
    "Some findings of this exam question were transcribed wrongly, and its real answer is another. "
    "Work out a plausible true case with another diagnosis, then answer the same question for it. "
    'Reply in JSON: "case" (two sentences), "condition" (its diagnosis), and "answer" (short, of '
    "the same kind as the old answer, and none of those ruled out)."
)
_CASE_SYSTEM = (
    "Write a short exam vignette that has every finding listed and no others. "
    "Do not name a diagnosis or a treatment, and ask no question."
)
_NOVEL_CASE_SYSTEM = (
    "Write an exam vignette about a new patient who has every finding listed. Give enough to "
    "identify one answer, and nothing that conflicts with it. Add a setting, vital signs and "
    'neutral background. Describe findings ("warm and dry") and never write just "normal". Take '
    "only the form of the examples. Do not name a diagnosis or a treatment, and ask no question."
)
_MINIMAL_SYSTEM = (
    "An exam case was transcribed wrongly: its real answer is another one. Rewrite the case so "
    "that the new answer is the single best one. Replace the findings that point to the old "
    "answer, and keep every other sentence word for word. Do not name either answer, and ask no "
    "question. Reply with the case alone."
)
_QUESTION_SYSTEM = (
    "Rewrite the exam question so that the new answer is right and the old one is wrong. "
    "Change as few words as you can. It must not contain its answer. Reply with the question alone."
)


class Recovered(Record):
    case: str
    condition: str
    answer: str


def recovered_case(model: ChatModel, stem: str, ruled_out: Sequence[str]) -> Recovered:
    """The paper's first step: the new answer follows from a case that the model makes up."""
    asked = request(stem, f"Old answer: {ruled_out[0]}", f"Ruled out: {'; '.join(ruled_out)}")
    return model.structured(Prompt(_RECOVER_SYSTEM, asked), Recovered, 300)


def fresh_case(
    model: ChatModel,
    patient: str,
    sheet: Sheet,
    exemplars: Sequence[Exemplar],
    may_add: bool,
    seed: int,
) -> list[str]:
    listed = (f"{one.part}: {one.text}" for one in sheet.statements)
    asked = request(f"Patient: {patient}", *bullets(list(listed)))
    system = _NOVEL_CASE_SYSTEM if may_add else _CASE_SYSTEM
    examples = tuple(_example(one, may_add) for one in exemplars)
    return _written(model, Prompt(system, asked, examples), 500 if may_add else 160, seed)


def minimal_pair(model: ChatModel, case: str, old: Sheet, new: Sheet, seed: int) -> list[str]:
    sheets = (
        "\n".join([f"{age} answer: {sheet.answer}", *bullets(sheet.texts)])
        for age, sheet in (("Old", old), ("New", new))
    )
    return _written(model, Prompt(_MINIMAL_SYSTEM, request(case, *sheets)), 300 + len(case), seed)


def new_question(model: ChatModel, stem: str, old: str, new: Sheet, seed: int) -> list[str]:
    asked = request(stem, f"Old answer: {old}", f"New answer: {new.answer}", *bullets(new.texts))
    return _written(model, Prompt(_QUESTION_SYSTEM, asked), 60 + len(stem) // 2, seed)


def request(*lines: str) -> str:
    return "\n".join((*lines, *language_note(" ".join(lines[:2]))))


def bullets(findings: Sequence[str]) -> list[str]:
    return [f"- {finding}" for finding in findings]


def temperature(seed: int) -> float:
    return 0.7 if seed else 0.0


def _example(exemplar: Exemplar, whole: bool) -> tuple[str, str]:
    chart = exemplar.chart
    said = {name: uncapitalised(text) for name, text in chart.filled.items()}
    listed = [f"{part}: {said[part].rstrip('.')}" for part in CLINICAL_PARTS if part in said]
    openings = {
        "complaint": f"{article(chart.patient)} {chart.patient} comes to the physician with ",
        "history": "The patient ",
        "examination": "Examination shows ",
    }
    told = (
        openings[name] + said[name] if name in openings else text
        for name, text in chart.filled.items()
        if name in CLINICAL_PARTS or (whole and name == "vital_signs")
    )
    return "\n".join([f"Patient: {chart.patient}", *bullets(listed)]), " ".join(told)


def _written(model: ChatModel, prompt: Prompt, max_tokens: int, seed: int) -> list[str]:
    """The reply's whole sentences."""
    reply = model.complete(Call(prompt, max_tokens, temperature(seed), seed=seed))[0]
    return sentences(reply.text)[: -1 if reply.cut_off else None]
