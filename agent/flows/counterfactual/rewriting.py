"""Writing a variant's stem from its knowledge sheets."""

from agent.flows.chart.exemplars import exemplars_for
from agent.flows.counterfactual import prompts
from agent.flows.counterfactual.checks import gives_away
from agent.flows.counterfactual.job import Job
from agent.flows.counterfactual.premise import Premise
from agent.flows.draft.prompts import question_for
from knowledge.language import language_of
from knowledge.sheets import Sheet
from tools.clinical import cases
from tools.clinical.exemplars import copies
from tools.clinical.findings import roots, stands_in
from tools.clinical.lead_ins import lead_in_for_a_new_case

_LINKING_WORDS = roots(
    "comes presents physician clinic because complains reports includes reveals testing tests year"
    " month week woman girl brought laboratory results noted accompanied found observed"
)
_MOST_INVENTED = 1  # words in a sentence


def new_case(job: Job, premise: Premise, old: Sheet, new: Sheet, tries: int) -> str:
    """The model writes first. The repair, in English, is a case that code lays out."""
    english = language_of(job.parent.stem) == "en"
    fresh = job.style == "fresh"
    patient = premise.note.patient if premise.note and fresh else job.patient
    by_code = english and (tries > job.capable or not (fresh or job.capable))
    if by_code and fresh:
        told = cases.fresh_case(patient, new)
    elif by_code:
        told = cases.minimal_pair(job.parent.stem, patient, old, new)
    elif fresh:
        told = _fresh_case(job, patient, new, tries)
    else:
        told = prompts.minimal_pair(job.turn.model, job.case, old, new, tries)
    kept = not (fresh or by_code) and premise.kind == job.kind
    lead_in = job.lead_in if kept else lead_in_for_a_new_case(job.lead_in, job.kind, premise.kind)
    return _joined([*(one for one in told if not one.endswith(("?", "？"))), lead_in], english)


def new_question(job: Job, new: Sheet, tries: int) -> str:
    model, stem = job.turn.model, job.parent.stem
    if job.capable:
        told = prompts.new_question(model, stem, job.old_key, new, tries)
        return _joined(told, language_of(stem) == "en")
    return question_for(model, " ".join(new.texts), new.answer, "", tries)


def _fresh_case(job: Job, patient: str, sheet: Sheet, seed: int) -> list[str]:
    model = job.turn.model
    exemplars = exemplars_for(job.turn, job.parent, job.wishes.exemplars)
    given = " ".join((patient, *sheet.texts))
    told = [
        sentence
        for sentence in prompts.fresh_case(model, patient, sheet, exemplars, job.capable, seed)
        if not copies(sentence, exemplars, given) and not gives_away(sentence, sheet.answer)
    ]
    if job.capable:
        return told
    # What a weak model adds is as often wrong as right, and what it leaves out may be decisive.
    told = [s for s in told if len(roots(s) - roots(given) - _LINKING_WORDS) <= _MOST_INVENTED]
    return told if all(stands_in(text, " ".join(told), 0.85) for text in sheet.texts) else []


def _joined(told: list[str], english: bool) -> str:
    return (" " if english else "").join(told).strip()
