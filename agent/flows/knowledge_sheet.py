"""Knowledge of an answer: from the writer's sources, else the built-in notes, else the model."""

import re
from collections.abc import Sequence

from agent.flows.counterfactual.prompts import bullets, request, temperature
from agent.flows.draft.prompts import stated_fact
from agent.model.chat import Call, ChatModel, Prompt
from agent.turn import Turn
from knowledge.conditions import Condition
from knowledge.items import Passage
from knowledge.language import Phrase, language_of
from knowledge.sheets import CLINICAL_PARTS, Part, Sheet, Statement
from tools.clinical.findings import stands_in
from tools.clinical.reference import sheet_from
from tools.distractors.form import names
from tools.sentences import sentences

_PASSAGES = 6
_QUOTED_CHARACTERS = {True: 900, False: 6000}  # by whether the model is the embedded one
_SUPPORTED = 0.75

_RECALLING = Phrase(en="What points to: {key}", ja="「{key}」を示す所見", zh="支持“{key}”的依据")

_TEXTBOOK = "You are a medical textbook. Be brief and specific, and cite nothing."
# A small model recalls more in a textbook's wording than in a list, and copies any example.
_OPENINGS = (
    "The classic symptoms of {} are ",
    "The main risk factor is ",
    "The hallmark sign on physical examination is ",
    "The diagnosis is confirmed by the finding of ",
)
_REST_OF_LINE = r' ([^\n.;:"] | "." [^ \n] | ". " [a-z]){3,150} [.;]? "\n"'
_LEAD = re.compile(
    r"^[\W\d]*(?:The (?:classic symptoms of .+? are|main risk factor is|hallmark sign .*? is"
    r"|diagnosis is confirmed by the finding of) |[^:：]{2,30}[:：][*\s]*)?(?:the presence of )?"
)
_HEDGE = re.compile(
    r"^.*\bmay include | \([^)]*\)?|\b(?:usually|typically|often) "
    r"|,? (?:such as|which|particularly|especially|indicating|e\.g\.).*"
)
_LINKS = {
    "treatment": "{} is the treatment of choice for",
    "test": "{} is the best test to diagnose",
    "cause": "{} causes the disease known as",
}
_ANY_LINK = "The disease most closely associated with {} is"


def clinical_sheet(
    turn: Turn, answer: str, condition: str, note: Condition | None, seed: int = 0
) -> Sheet:
    """The case is not shown, since a model that has read it repeats its findings."""
    turn.step(_RECALLING, key=answer)
    quoted = _passages(turn, note.answers["diagnosis"] if note else (condition,))
    noted = {one.part: one for one in sheet_from(note, answer).statements} if note else {}
    recalled = _recalled(turn.model, condition, quoted, seed) if quoted or not note else {}
    statements = []
    for part in CLINICAL_PARTS:
        own = _cited(part, recalled[part], quoted) if part in recalled else None
        if chosen := own if own and own.source else noted.get(part) or own:
            statements.append(chosen)
    return Sheet(answer=answer, condition=condition, statements=tuple(statements))


def plain_sheet(turn: Turn, answer: str, seed: int) -> Sheet:
    """For any subject: a sentence of the sources on `answer`, else a fact from the model."""
    turn.step(_RECALLING, key=answer)
    said = [
        Statement(part="fact", text=text, basis="source", source=passage.but(text=text))
        for passage in _passages(turn, (answer,))
        for text in sentences(passage.text)
        if names(text, answer) and text.endswith((".", "。"))
    ]
    if seed < len(said):
        return Sheet(answer=answer, statements=(said[seed],))
    fact = Statement(part="fact", text=stated_fact(turn.model, "", answer, seed), basis="model")
    return Sheet(answer=answer, statements=(fact,))


def condition_behind(model: ChatModel, answer: str, kind: str) -> str:
    """The disease whose patient makes `answer` right."""
    if kind == "diagnosis":
        return answer
    opening = _LINKS.get(kind, _ANY_LINK).format(answer)
    return (
        named_disease(model, f"Complete with the name of one disease: {opening}", opening) or answer
    )


def named_disease(model: ChatModel, question: str, opening: str) -> str:
    opening = opening if language_of(question) == "en" else ""
    call = Call(Prompt(_TEXTBOOK, request(question)), 24, stop=("\n", ", "), opening=opening)
    said = model.complete(call)[0].text.removeprefix(opening).strip()
    name = _HEDGE.sub("", next(iter(sentences(said)), ""))
    return re.sub(r"^.*\b(?:known as|called|patients with|treatment of) ", "", name).strip(" .。*")


def _recalled(
    model: ChatModel, condition: str, quoted: Sequence[Passage], seed: int
) -> dict[Part, str]:
    asked = (
        "In four lines, give the classic symptoms, main risk factor, hallmark sign and confirming "
        f"test result of {condition}."
    )
    given = ["Use these passages.", *bullets([one.text for one in quoted])] if quoted else []
    plain = re.sub(r'["\\]', "", " ".join(condition.split()))
    lines = (f'"{opening.format(plain)}"{_REST_OF_LINE}' for opening in _OPENINGS)
    grammar = f"root ::= {' '.join(lines)}" if language_of(condition) == "en" else ""
    prompt = Prompt(_TEXTBOOK, "\n".join([*given, asked, *request(condition).split("\n")[1:]]))
    reply = model.complete(Call(prompt, 200, temperature(seed), seed=seed, grammar=grammar))[0]
    said = reply.text.split("\n")[: -1 if reply.cut_off else None]
    listed = [line.strip() for line in said if line.strip() and not line.strip().endswith(":")]
    findings = (_HEDGE.sub("", _LEAD.sub("", line)).strip(" .。;") for line in listed)
    return {part: text for part, text in zip(CLINICAL_PARTS, findings, strict=False) if text}


def _passages(turn: Turn, terms: Sequence[str]) -> list[Passage]:
    """Only those that name the subject: one that is merely near it is about something else."""
    found, room = list[Passage](), _QUOTED_CHARACTERS[turn.model.endpoint.embedded]
    for passage, _ in turn.workspace.sources.search(terms[0], _PASSAGES):
        if room > 0 and any(names(f"{passage.place} {passage.text}", term) for term in terms):
            found.append(passage)
            room -= len(passage.text)
    return found


def _cited(part: Part, text: str, quoted: Sequence[Passage]) -> Statement:
    """Code finds the passage, so a reference cannot be invented."""
    source = next((one for one in quoted if stands_in(text, one.text, _SUPPORTED)), None)
    return Statement(part=part, text=text, basis="source" if source else "model", source=source)
