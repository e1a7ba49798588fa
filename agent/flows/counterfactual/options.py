"""A variant's options: the new key, the old key with what now rules it out, and others."""

from collections.abc import Iterator
from itertools import islice

from agent.flows.counterfactual.job import Job
from agent.flows.counterfactual.premise import NOTES, Premise
from knowledge.items import Option
from knowledge.language import Phrase, language_of
from knowledge.sheets import Sheet
from tools.clinical.findings import roots, stands_in
from tools.clinical.patients import could_have
from tools.clinical.reference import answers, could_be_right, nearest_conditions
from tools.ordering import is_positional

_USUAL_OPTIONS = 4

_RULED_OUT = Phrase(
    en="The original key. Now ruled out by: {finding}",
    ja="元の正答。除外の根拠: {finding}",
    zh="原答案。现在的排除依据：{finding}",
)


def options_for(job: Job, premise: Premise, old: Sheet, new: Sheet, stem: str) -> list[Option]:
    key = Option(text=premise.key.text, is_key=True, origin=premise.key.origin)
    finding = _deciding(old, new, stem)
    why = finding and _RULED_OUT(language_of(stem), finding=finding)
    former = [
        Option(text=o.text, origin=o.origin, rationale=why) for o in job.parent.options if o.is_key
    ]
    same = job.turn.load_guidelines().same_thing
    right = answers(premise.note, premise.kind) if premise.note else ()
    # Under a proposed answer, the parent's distractors were written for another question.
    inherited = () if premise.key.origin == NOTES else job.parent.options
    options = [key, *former] + [
        Option(text=one.text, origin=one.origin)
        for one in inherited
        if not (one.is_key or is_positional(one.text) or same(one.text, key.text))
        if not could_be_right(one.text, right)
    ]
    missing = max(0, max(len(job.parent.options), _USUAL_OPTIONS) - len(options))
    return [*options, *islice(_from_notes(job, premise, stem, options), missing)]


def _deciding(old: Sheet, new: Sheet, stem: str) -> str:
    """The most specific finding that the two answers do not share. Tests come last in a sheet."""
    shared = " ".join(old.texts)
    told = (
        one.text
        for one in reversed(new.statements)
        if one.part == "fact" or stands_in(one.text, stem)
    )
    return next((text for text in told if not stands_in(text, shared)), "")


def _from_notes(job: Job, premise: Premise, stem: str, had: list[Option]) -> Iterator[Option]:
    """What is right for the conditions nearest to the new case."""
    if premise.note is None:
        return
    right = answers(premise.note, premise.kind)
    used = [*(one.text for one in had), *right]
    for note in nearest_conditions(stem, premise.note.name, job.turn.workspace.embedder):
        for text in (
            answers(note, premise.kind)[:1] if could_have(premise.note.patient, note) else ()
        ):
            if not could_be_right(text, used) and not roots(text) & roots(" ".join(right)):
                used.append(text)
                yield Option(text=text, origin=NOTES)
