"""The prompts for knowledge of an answer and for the rewrite. The examples are model-written."""

from collections.abc import Sequence

from agent.flows.distractors.option_prompt import listed_options
from agent.flows.model_language import language_note
from agent.model.chat import Call, ChatModel, Prompt
from tools.sentences import sentences

_FINDINGS_SYSTEM = (
    "You are a physician. Name the condition in which this answer is right. Then list the five "
    "findings that are most typical of it: symptoms, history, a sign and a test result."
)
_FINDINGS_EXAMPLES = (
    (
        "Which is the most appropriate treatment?\nAnswer: Colchicine",
        "Condition: acute gout\n- sudden severe pain in the big toe at night\n- heavy beer drinking"
        "\n- a red, hot, swollen joint\n- raised serum uric acid"
        "\n- needle-shaped crystals in joint fluid",
    ),
)
_FACTS_SYSTEM = "You are an expert teacher. List two short facts that are true of this term alone."
_FACTS_EXAMPLES = (
    (
        "Term: spleen\nAs opposed to: gallbladder",
        "- It removes old red blood cells.\n- It is the largest lymphoid organ.",
    ),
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
    "Use one of the facts. The question must not contain its answer."
)
_QUESTION_EXAMPLES = (
    (
        "Which organ stores bile?\nOld answer: gallbladder\nNew answer: spleen"
        "\n- It removes old red blood cells.",
        "Which organ removes old red blood cells?",
    ),
    (
        "A solid turning into a liquid is called what?\nOld answer: melting"
        "\nNew answer: condensation\n- It is the change from a gas to a liquid.",
        "A gas turning into a liquid is called what?",
    ),
)


def findings_for(model: ChatModel, lead_in: str, answer: str, seed: int) -> list[str]:
    """The case is not shown, since a model that has read it repeats its findings."""
    prompt = Prompt(_FINDINGS_SYSTEM, _asked(lead_in, f"Answer: {answer}"), _FINDINGS_EXAMPLES)
    call = Call(prompt, 150, _temperature(seed), seed=seed, opening="Condition:")
    return list(dict.fromkeys(listed_options(model.complete(call)[0])))[:6]


def facts_for(model: ChatModel, answer: str, other: str, seed: int) -> list[str]:
    prompt = Prompt(
        _FACTS_SYSTEM, _asked(f"Term: {answer}\nAs opposed to: {other}"), _FACTS_EXAMPLES
    )
    call = Call(prompt, 90, _temperature(seed), seed=seed, opening="-")
    return listed_options(model.complete(call)[0])[:2]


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
    prompt = Prompt(_QUESTION_SYSTEM, asked, _QUESTION_EXAMPLES)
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
