"""Choosing the answer that a variant will have, and the condition that makes it right."""

from collections.abc import Iterator
from dataclasses import dataclass

from agent.flows.counterfactual.job import Job
from agent.flows.counterfactual.prompts import recovered_case
from agent.flows.distractors.pool import as_option, next_candidates
from agent.turn import Turn
from knowledge.conditions import Condition
from knowledge.errors import InputError, ModelError
from knowledge.items import Item, Option
from knowledge.language import Phrase
from tools.clinical.patients import could_have
from tools.clinical.reference import answers, could_be_right, describes, is_answer
from tools.distractors.numeric import is_numeric
from tools.editing import named_options
from tools.ordering import is_positional

NOTES = "built-in notes"

# Under one kind of lead-in, the kinds of answer that options are.
_ALSO = {
    "diagnosis": ("cause",),
    "cause": ("diagnosis",),
    "treatment": ("test",),
    "test": ("treatment",),
    "organism": (),
    "other": ("cause", "diagnosis"),
}
_SAME_QUESTION = {"diagnosis", "cause"}
_NEAR = 40  # notes: many conditions share a test or a complication, so only near ones count

_ALREADY_THE_KEY = Phrase(
    en="“{key}” is already the key. Name another answer.",
    ja="「{key}」はすでに正答です。別の答えを指定してください。",
    zh="“{key}”已经是正确答案，请指定另一个答案。",
)
_NUMERIC = Phrase(
    en="The key is a number. A variant would rest on a model's arithmetic, so I write none.",
    ja="正答が数値です。モデルの計算に頼ることになるため、反事実の類題は作りません。",
    zh="答案是数值。变式将依赖模型的计算，因此不予生成。",
)
_NO_OTHER_ANSWER = Phrase(
    en="I found no other answer to write a variant for. Name one.",
    ja="類題の正答にできる答えが見つかりません。指定してください。",
    zh="没有找到可用于变式的其他答案，请指定一个。",
)


@dataclass(frozen=True)
class Premise:
    key: Option
    kind: str  # of the lead-in that `key` answers
    note: Condition | None = None
    condition: str = ""  # where it is known without a note


def premise_for(job: Job) -> Premise:
    """The writer's answer, else one of the item's distractors, else a proposal."""
    turn, parent = job.turn, job.parent
    if is_numeric(parent):
        raise InputError(_NUMERIC(turn.language))
    if not job.wishes.answer:
        if (found := next((one for one in _premises(job) if _is_free(job, one.key)), None)) is None:
            raise ModelError(_NO_OTHER_ANSWER(turn.language))
        return found
    option = _named_option(turn, parent, job.wishes.answer)
    if any(turn.load_guidelines().same_thing(option.text, key) for key in parent.keys):
        raise InputError(_ALREADY_THE_KEY(turn.language, key=option.text))
    return next(_noted(job, [option], named=True), Premise(option, job.kind))


def parents_note(job: Job) -> Condition | None:
    """A treatment or a test suits many conditions, so there the case must be near as well."""
    for place, note in enumerate(job.notes):
        kinds = ("diagnosis",) if place > 2 else ("diagnosis", "cause", job.kind)
        if any(is_answer(job.old_key, note, kind) for kind in kinds):
            return note
    return None


def _premises(job: Job) -> Iterator[Premise]:
    """Best first. A weak model writes a sound case only where it has something to go by."""
    turn, parent = job.turn, job.parent
    own = [option for option in parent.options if _is_free(job, option)]
    yield from _noted(job, own)
    if not job.capable:
        yield from _proposed_from_notes(job)
    yield from (Premise(option, job.kind) for option in own)
    if job.capable and job.patient:
        found = recovered_case(turn.model, parent.stem, [job.old_key, *job.wishes.taken])
        key = Option(text=found.answer.strip() or job.old_key, origin=turn.model.name)
        yield Premise(key, job.kind, condition=found.condition)
    pool = turn.workspace.pool.list(parent.id)
    yield from (Premise(as_option(one), job.kind) for one in pool if one.state == "shown")
    searched = next_candidates(turn, parent, len(job.wishes.taken) + 1, pool=pool)[0]
    yield from (Premise(as_option(one), job.kind) for one in searched)


def _noted(job: Job, options: list[Option], named: bool = False) -> Iterator[Premise]:
    kinds = (job.kind, *_ALSO.get(job.kind, ()), *(("diagnosis",) if named else ()))
    for place, note in enumerate(job.notes):
        for kind in kinds if _is_another_case(job, note, place, named) else ():
            if named or place < _NEAR or kind in ("organism", *_SAME_QUESTION, "treatment"):
                fits = job.kind == "other" or {kind, job.kind} <= _SAME_QUESTION
                same = job.kind if fits else kind
                yield from (
                    Premise(o, same, note) for o in options if is_answer(o.text, note, kind)
                )


def _proposed_from_notes(job: Job) -> Iterator[Premise]:
    kind = "cause" if job.kind == "other" else job.kind
    for place, note in enumerate(job.notes):
        right = answers(note, kind)
        new = right and not any(could_be_right(text, right) for text in job.wishes.taken)
        if new and could_have(job.patient, note) and _is_another_case(job, note, place):
            yield Premise(Option(text=right[0], origin=NOTES), kind, note)


def _is_another_case(job: Job, note: Condition, place: int, named: bool = False) -> bool:
    """One for which the old key is wrong."""
    kinds = {job.kind, "diagnosis", "cause"}
    if any(could_be_right(job.old_key, answers(note, kind)) for kind in kinds):
        return False
    if job.style == "minimal" and not could_have(job.patient, note):
        return False
    # Unless the key says what the patient has, the nearest note may well be it.
    return named or job.kind == "diagnosis" or (place > 0 and not describes(note, job.case))


def _is_free(job: Job, option: Option) -> bool:
    same = job.turn.load_guidelines().same_thing
    used = any(same(option.text, text) for text in (*job.parent.keys, *job.wishes.taken))
    return not used and not is_positional(option.text)


def _named_option(turn: Turn, parent: Item, named: str) -> Option:
    same = turn.load_guidelines().same_thing
    if worded := next((one for one in parent.options if same(one.text, named)), None):
        return worded
    # A letter or a number; "vitamin C" is a new answer.
    labelled = named_options(parent, f"option {named}") if len(named) == 1 else []
    return labelled[0] if labelled else Option(text=named)
