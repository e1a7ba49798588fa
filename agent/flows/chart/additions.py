"""Filling the fields of a chart on which its vignette is silent."""

import re
from collections.abc import Sequence

from agent.flows.counterfactual.checks import gives_away
from agent.flows.counterfactual.prompts import bullets, request
from agent.model.chat import Call, ChatModel, Prompt
from knowledge.charts import LABELS, Chart, labelled_fields
from knowledge.exemplars import Exemplar
from knowledge.items import Item
from knowledge.language import language_of
from knowledge.sheets import Sheet
from tools.clinical.exemplars import copies
from tools.clinical.findings import asserted, capitalised, roots
from tools.clinical.plausibility import contradictions, impossibilities
from tools.sentences import sentences

_SYSTEM = (
    "Complete the exam chart. Write one short line for each field asked for, after its label. "
    "Agree with every fact given and with the diagnosis, and do not name it. Describe findings "
    '("warm and dry") and never write just "normal". Take only the form of the examples.'
)
_ADDABLE = (
    "medications", "allergies", "family_history", "social_history", "vital_signs", "examination",
)  # fmt: skip
_JUST_NORMAL = re.compile(
    r"(?i)(?:[\w’']+ ){0,4}(?:within normal limits|normal|unremarkable|no abnormalities)\W*"
)
_NOTHING_FOUND = (
    "Skin warm and dry, without rashes. Lungs clear. Heart sounds regular, without murmurs. "
    "Abdomen soft and nontender."
)
_NEUTRAL = roots(
    "none married single lives alone wife husband partner parents children three retired student "
    "school attends works teacher office couple"
)
# A vignette that speaks of these in another field has already said what there is to say.
_SPOKEN_OF = {
    "medications": r"(?i)medicat|\btak(?:es|ing)\b|\bdrugs?\b|treat|therapy|prescri",
    "allergies": r"(?i)allerg",
    "family_history": r"(?i)family|adopted|\b(?:father|mother|sister|brother) (?:ha[sd]|died)",
    "social_history": r"(?i)smok|alcohol|drink",
    "vital_signs": r"(?i)temperature|blood pressure|\bpulse is",
}


def additions_to(
    model: ChatModel, chart: Chart, item: Item, sheet: Sheet | None, exemplars: Sequence[Exemplar]
) -> dict[str, str]:
    """By field. Each is short, fits the rest of the chart and points at no option."""
    capable = model.is_capable()
    language, given = language_of(item.stem), chart.lines()
    added = {"examination": _NOTHING_FOUND} if _JUST_NORMAL.fullmatch(chart.examination) else {}
    # An examination must agree with the diagnosis, so that must be more than a weak model's guess.
    addable = _ADDABLE if sheet and (capable or sheet.condition == sheet.answer) else _ADDABLE[:-1]
    if not (wanted := [name for name in addable if _is_missing(chart, name)]):
        return added
    known = [f"Diagnosis: {sheet.condition}", *bullets(sheet.texts[:3])] if sheet else []
    sheet = sheet or Sheet(answer=item.keys[0])
    asked = request(given, *known, _fields(wanted))
    lines = (rf'"{LABELS[name].en}: " [^\n]{{4,130}} "\n"' for name in wanted)
    prompt = Prompt(_SYSTEM, asked, tuple(map(_example, exemplars)))
    reply = model.complete(Call(prompt, 45 * len(wanted), grammar=f"root ::= {' '.join(lines)}"))[0]
    whole = reply.text.rpartition("\n")[0] if reply.cut_off else reply.text
    hints = roots(" ".join((sheet.condition, *(one.text for one in item.options)))) - roots(given)
    for name, text in labelled_fields(re.sub(r"(?m)^[-*\s]+|\*\*", "", whole)).items():
        said = sentences(text.partition("\n")[0])
        cut_short = len(said) > 1 and not said[-1].endswith((".", "。"))
        text = capitalised(" ".join(said[:-1] if cut_short else said))
        so_far = "\n".join((given, *added.values()))
        clashes = set(contradictions(f"{so_far}\n{text}")) - set(contradictions(so_far))
        unfit = clashes or any(impossibilities(chart.patient, text)) or _JUST_NORMAL.fullmatch(text)
        tells = (
            roots(asserted(text)) & hints if language == "en" else gives_away(text, sheet.answer)
        )
        leaks = copies(text, exemplars, f"{given} {' '.join(sheet.texts)}")
        # A weak model's made-up drug or habit can change the answer, so it adds nothing clinical.
        risky = name in _ADDABLE[:4] and not capable and roots(asserted(text)) - _NEUTRAL
        if name in wanted and text and not (unfit or tells or leaks or risky):
            added[name] = text
    return added


def _is_missing(chart: Chart, name: str) -> bool:
    text = getattr(chart, name)
    if name == "vital_signs" and _JUST_NORMAL.fullmatch(text):
        return True
    said = " ".join((*chart.filled.values(), chart.lead_in))
    return not text and not (name in _SPOKEN_OF and re.search(_SPOKEN_OF[name], said))


def _fields(names: Sequence[str]) -> str:
    return f"Write: {', '.join(LABELS[name].en for name in names)}"


def _example(exemplar: Exemplar) -> tuple[str, str]:
    fields = exemplar.chart.filled
    hidden = {name: text for name, text in fields.items() if name in _ADDABLE[:-1]}
    shown = Chart(**{name: text for name, text in fields.items() if name not in hidden})
    return f"{shown.lines()}\n{_fields(list(hidden))}", Chart(**hidden).lines()
