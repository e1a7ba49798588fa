"""The prompts for knowledge of an answer and for the rewrite. The examples are model-written."""

from collections.abc import Sequence

from agent.flows.distractors.option_prompt import listed_options
from agent.flows.model_language import language_note
from agent.model.chat import Call, ChatModel, Prompt
from tools.sentences import sentences

_DISEASE_SYSTEM = "Name the one disease whose patient makes this the right answer."
_DISEASE_EXAMPLES = (
    ("Which is the most appropriate treatment?\nAnswer: Colchicine", "acute gout"),
    ("Which would a biopsy show?\nAnswer: Reed-Sternberg cells", "Hodgkin lymphoma"),
    ("Which is the most likely cause?\nAnswer: Mitral stenosis", "mitral stenosis"),
)
# No example here: a small model copies its findings into other diseases.
_OPENINGS = ("Complains of", "History of", "Examination shows", "The most specific test shows")
_FINDINGS_SYSTEM = (
    "You are a physician. Give the hallmark findings that set the disease apart, without naming "
    f"it, in four short bulleted lines that begin: {'; '.join(_OPENINGS)}."
)
_FINDINGS_GRAMMAR = "root ::= " + " ".join(
    rf'"- {opening} " [^\n.,;]{{3,140}} (", " [^\n.,;]{{3,90}}){{0,2}} [.,;]? "\n"'
    for opening in _OPENINGS
)
_CASE_SYSTEM = (
    "Write a short exam vignette that has every finding listed and no others. "
    "Do not name a diagnosis or a treatment, and ask no question."
)
_CASE_EXAMPLES = (
    (
        "Patient: 30-year-old woman\n- itchy rash\n- new nickel bracelet\n- vesicles on the wrist"
        "\n- positive patch test",
        "A 30-year-old woman comes to the physician because of an itchy rash. She recently began "
        "wearing a nickel bracelet. Examination shows vesicles on the wrist. A patch test is "
        "positive.",
    ),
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


def disease_for(model: ChatModel, lead_in: str, answer: str, seed: int) -> str:
    prompt = Prompt(_DISEASE_SYSTEM, _asked(lead_in, f"Answer: {answer}"), _DISEASE_EXAMPLES)
    reply = model.complete(Call(prompt, 20, _temperature(seed), ("\n",), seed))[0]
    return reply.text.strip(" .。") or answer


def findings_of(model: ChatModel, disease: str, seed: int) -> list[str]:
    """The case is not shown, since a model that has read it repeats its findings."""
    prompt = Prompt(_FINDINGS_SYSTEM, _asked(f"Disease: {disease}"))
    call = Call(prompt, 200, _temperature(seed), seed=seed, grammar=_FINDINGS_GRAMMAR)
    listed = listed_options(model.complete(call)[0])[: len(_OPENINGS)]
    return [line.replace("The most specific test", "Testing").rstrip(".,;") for line in listed]


def fresh_case(model: ChatModel, patient: str, findings: Sequence[str], seed: int) -> list[str]:
    asked = _asked(f"Patient: {patient}", *_bullets(findings))
    return _written(model, Prompt(_CASE_SYSTEM, asked, _CASE_EXAMPLES), 220, seed)


def minimal_pair(
    model: ChatModel, case: str, knowledge: dict[str, list[str]], seed: int
) -> list[str]:
    """`knowledge` has the old answer first."""
    sheets = (
        "\n".join([f"{age} answer: {answer}", *_bullets(findings)])
        for age, (answer, findings) in zip(("Old", "New"), knowledge.items(), strict=True)
    )
    return _written(model, Prompt(_MINIMAL_SYSTEM, _asked(case, *sheets)), 300 + len(case), seed)


def new_question(
    model: ChatModel, stem: str, old: str, new: str, facts: Sequence[str], seed: int
) -> list[str]:
    asked = _asked(stem, f"Old answer: {old}", f"New answer: {new}", *_bullets(facts))
    prompt = Prompt(_QUESTION_SYSTEM, asked)
    return _written(model, prompt, 60 + len(stem) // 2, seed)


def _written(model: ChatModel, prompt: Prompt, max_tokens: int, seed: int) -> list[str]:
    """The reply's whole sentences."""
    reply = model.complete(Call(prompt, max_tokens, _temperature(seed), seed=seed))[0]
    return sentences(reply.text)[: -1 if reply.cut_off else None]


def _asked(*lines: str) -> str:
    return "\n".join((*lines, *language_note(" ".join(lines[:2]))))


def _bullets(findings: Sequence[str]) -> list[str]:
    return [f"- {finding}" for finding in findings]


def _temperature(seed: int) -> float:
    return 0.7 if seed else 0.0
