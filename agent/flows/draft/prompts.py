"""One small job a call: state a fact, ask about a fact, or answer a question."""

import re

from agent.flows.model_language import language_note
from agent.model.chat import Call, ChatModel, Prompt
from knowledge.language import Language, language_of

_FACT_SYSTEM = "State one specific, well-established textbook fact on the topic, in one sentence."
_FACT_EXAMPLES = (
    ("Topic: the kidney", "Most filtered glucose is reabsorbed in the proximal tubule."),
    ("Topic: waves", "The bending of a wave as it enters a new medium is called refraction."),
)
# A fact, a question on it and the answer.
_WORKED = (
    (
        "Bile is made by the liver and stored in the gallbladder.",
        "Which organ stores bile between meals?",
        "gallbladder",
    ),
    (
        "Osmosis is the movement of water across a selectively permeable membrane.",
        "Which process moves water across a selectively permeable membrane?",
        "osmosis",
    ),
    (
        "Warfarin prevents clots by blocking the recycling of vitamin K.",
        "Which vitamin's recycling does warfarin block?",
        "vitamin K",
    ),
)
_ASK_SYSTEM = (
    "Write one exam question on the fact. Its answer is one short term from the fact, "
    "and is not in the question."
)
_ANSWER_SYSTEM = "Answer with one short term or phrase. Use the fact, if one is given."
_LABEL = re.compile(r"(?im)^[*\s]*(?:question|answer|fact|問題?|答え?|问题|答案)[*\s]*[:：][*\s]*")


def fixed_parts(rules: str) -> list[Prompt]:
    """The prompts of a draft from a topic, with nothing filled in."""
    return [Prompt(_FACT_SYSTEM, "Topic:", _FACT_EXAMPLES), _asking("", rules)]


def stated_fact(model: ChatModel, topic: str, key: str, seed: int) -> str:
    about = " and ".join(dict.fromkeys(filter(None, (key, topic))))
    prompt = Prompt(
        _FACT_SYSTEM, _lines(f"Topic: {about}", like=about, default=model.language), _FACT_EXAMPLES
    )
    return _reply(model, prompt, seed, temperature=0.9)[0]


def question_and_key(model: ChatModel, fact: str, rules: str, seed: int) -> tuple[str, str]:
    # "Which" draws a term for an answer, where "what" draws a clause.
    opening = "Question: Which" if language_of(fact) == "en" else ""
    question, key, *_ = [*_reply(model, _asking(fact, rules), seed, lines=2, opening=opening), ""]
    return question, key.rstrip(".。")


def question_for(model: ChatModel, fact: str, key: str, rules: str, seed: int) -> str:
    examples = tuple((f"Fact: {f}\nAnswer: {a}", f"Question: {q}") for f, q, a in _WORKED)
    asked = _lines(f"Fact: {fact}", f"Answer: {key}", like=fact)
    return _reply(model, Prompt(f"{_ASK_SYSTEM} {rules}".strip(), asked, examples), seed)[0]


def answer_to(model: ChatModel, stem: str, fact: str, seed: int) -> str:
    examples = tuple((f"Fact: {f}\nQuestion: {q}", a) for f, q, a in _WORKED[:2])
    asked = _lines(*([f"Fact: {fact}"] if fact else []), f"Question: {stem}", like=stem)
    return _reply(model, Prompt(_ANSWER_SYSTEM, asked, examples), seed)[0].rstrip(".。")


def _asking(fact: str, rules: str) -> Prompt:
    examples = tuple((f"Fact: {f}", f"Question: {q}\nAnswer: {a}") for f, q, a in _WORKED)
    return Prompt(f"{_ASK_SYSTEM} {rules}".strip(), _lines(f"Fact: {fact}", like=fact), examples)


def _lines(*lines: str, like: str, default: Language = "en") -> str:
    return "\n".join((*lines, *language_note(like, default)))


def _reply(
    model: ChatModel,
    prompt: Prompt,
    seed: int,
    temperature: float = 0.7,
    lines: int = 1,
    opening: str = "",
) -> list[str]:
    """Its lines without their labels. The first try is greedy, since that is the most accurate."""
    stop = ("\n",) if lines == 1 and model.endpoint.embedded else ()
    reply = model.complete(
        Call(prompt, 120, temperature if seed else 0.0, stop, seed, opening=opening)
    )[0]
    found = [line.strip() for line in _LABEL.sub("", reply.text).splitlines() if line.strip()]
    return (found[:-1] if reply.cut_off else found) or [""]
