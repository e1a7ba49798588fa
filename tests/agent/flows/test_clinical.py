import json

import pytest

from agent.flows.counterfactual.checks import failed_checks
from agent.model.chat import ChatModel
from knowledge.charts import Chart
from knowledge.items import Passage
from knowledge.sheets import Sheet, Statement, sheets_of
from tests.scripted_writer import writer_script
from tools.formats import read_items

CASE = "A 40-year-old woman has palpitations and weight loss. She does not smoke. " + (
    "Her pulse is 118/min. Examination shows a fine tremor. "
)
DIAGNOSIS = CASE + (
    "Which is the most likely diagnosis?\nA. Graves disease\nB. Hypothyroidism\nC. Quellitis\n"
    "D. Panic disorder\nAnswer: A"
)
TREATMENT = f"{CASE}Which is the most appropriate treatment?\nAnswer: Methimazole"


@pytest.fixture
def say(assistant, endpoint):
    endpoint.script = writer_script
    return lambda message: assistant.chat("main", message)


def test_a_counterfactual_changes_findings_and_key_and_leaves_its_parent(say, workspace):
    variant = say(f"Make a counterfactual where the answer is B.\n{DIAGNOSIS}").item
    assert variant.keys == ["Hypothyroidism"] and not variant.extra["failed_checks"]
    assert "cold intolerance" in variant.stem and "palpitations" not in variant.stem
    assert variant.stem.endswith("Which is the most likely diagnosis?")
    assert any("palpitations" in one.old and "cold" in one.new for one in variant.changes)
    old_key = next(one for one in variant.options if one.text == "Graves disease")
    assert "high TSH" in old_key.rationale
    assert workspace.items.find(variant.parent_id).keys == ["Graves disease"]


def test_three_variants_have_three_keys_of_the_kind_asked_for(say, workspace):
    made = workspace.items.find_many(say(f"Three variants\n{TREATMENT}").item_ids)
    variants = [one for one in made if one.parent_id]
    assert len({one.keys[0] for one in variants} - {"Methimazole"}) == 3
    assert all(one.stem.endswith("treatment?") for one in variants)


def test_the_model_recalls_an_unknown_answer_without_seeing_the_case(say, endpoint):
    reply = say(f"Make a counterfactual where the answer is C.\n{DIAGNOSIS}")
    recalled = [one for one in endpoint.requests if "medical textbook" in str(one["messages"][0])]
    assert "Quellitis" in str(recalled) and "palpitations" not in str(recalled)
    assert "the model's own, no source" in reply.text


def test_only_a_statement_that_a_source_supports_cites_it(say, workspace):
    passage = Passage(text="Quellitis causes cold intolerance in most people.", place="page 4")
    workspace.sources.add("atlas.pdf", [passage])
    variant = say(f"Make a counterfactual where the answer is C.\n{DIAGNOSIS}").item
    cited, *others = sheets_of(variant)[1].statements
    assert (cited.source.document, cited.source.place) == ("atlas.pdf", "page 4")
    assert {one.basis for one in others} == {"model"}


def test_a_corrected_sheet_gives_a_new_case_for_the_same_key(say):
    first = say(f"Make a counterfactual where the answer is B.\n{DIAGNOSIS}").item
    second = say("regenerate with: examination: puffy eyelids and a hoarse voice").item
    assert (second.keys, second.parent_id) == (first.keys, first.parent_id)
    assert "puffy eyelids" in second.stem and "goiter" not in second.stem


def test_a_minimal_pair_keeps_the_patient_and_the_background(say):
    stem = say(f"Make a minimal counterfactual where the answer is B.\n{DIAGNOSIS}").item.stem
    assert "40-year-old woman" in stem and "She does not smoke." in stem and "tremor" not in stem


def test_a_variant_that_cannot_be_mended_is_shown_as_failed(say, endpoint):
    endpoint.script = lambda r: "" if "medical textbook" in str(r) else writer_script(r)
    reply = say(f"Make a counterfactual where the answer is C.\n{DIAGNOSIS}")
    assert "failed its checks" in reply.text and "too little" in reply.text


def test_a_capable_model_proposes_a_case_and_its_blind_answer_is_a_check(
    say, endpoint, monkeypatch
):
    def script(request):
        system, asked = (request["messages"][n]["content"] for n in (0, -1))
        if "Work out a plausible true case" in system:
            return json.dumps({"case": "…", "condition": "Quellitis", "answer": "Quellamine"})
        if "letter of a right option" in system:
            return next(line[0] for line in asked.split("\n") if "Methimazole" in line)
        return writer_script(request)

    monkeypatch.setattr(ChatModel, "is_capable", lambda model: True)
    endpoint.script = script
    reply = say(f"Make a counterfactual.\n{TREATMENT}")
    assert reply.item.keys == ["Quellamine"], reply.text
    assert "the model chose “Methimazole”" in reply.text


def test_a_weak_models_guess_at_a_treatments_disease_fails_until_the_writer_corrects_it(say):
    guessed = say(f"Make a counterfactual where the answer is Quellamine.\n{TREATMENT}")
    assert "weak model's guess" in guessed.text
    assert not say("regenerate with: tests: quell bodies in the smear").item.extra["failed_checks"]


def test_a_finding_of_the_old_key_must_go():
    def sheet(answer, *texts):
        return Sheet(
            answer=answer,
            statements=[Statement(part="examination", text=t, basis="model") for t in texts],
        )

    stem = "A 40-year-old woman has dry skin. She has a fine tremor. Why?"
    failed = failed_checks(
        f"{CASE}Why?", stem, sheet("X", "fine tremor"), sheet("Y", "dry skin"), "en"
    )
    assert failed == ["“fine tremor” still points to the old key."]


def test_a_chart_keeps_the_facts_marks_additions_and_offers_ten(say):
    reply = say(f"/chart {TREATMENT}")
    chart = Chart.in_stem(reply.item.stem)
    assert (chart.patient, chart.vital_signs) == ("40-year-old woman", "Pulse is 118/min.")
    assert reply.item.extra["added"]["allergies"] == chart.allergies
    assert "- Allergies: No known drug allergies." in reply.text
    assert len(reply.candidates) == 10 and reply.item.keys == ["Methimazole"]


def test_an_addition_that_copies_an_exemplar_or_names_the_key_is_left_out(
    say, endpoint, monkeypatch
):
    added = "Medications: Methimazole.\nAllergies: Finely scaling macules.\nFamily history: None."
    monkeypatch.setattr(ChatModel, "is_capable", lambda model: True)
    endpoint.script = lambda r: added if "Complete the exam chart" in str(r) else writer_script(r)
    assert say(f"/chart {TREATMENT}").item.extra["added"] == {"family_history": "None."}


def test_a_weak_model_adds_nothing_clinical(say, endpoint):
    added = "Medications: Amiodarone daily.\nAllergies: None."
    endpoint.script = lambda r: added if "Complete the exam chart" in str(r) else writer_script(r)
    assert say(f"/chart {TREATMENT}").item.extra["added"] == {"allergies": "None."}


def test_a_charts_counterfactual_is_a_chart(say):
    say(f"/chart {DIAGNOSIS}")
    chart = Chart.in_stem(say("Make a counterfactual where the answer is B.").item.stem)
    assert "cold intolerance" in chart.complaint and "high TSH" in chart.tests


def test_a_missing_key_is_asked_for_and_other_text_is_refused(say):
    assert "What is the key" in say(f"/chart {CASE}Which is the most likely diagnosis?").text
    assert Chart.in_stem(say("Graves disease").item.stem)
    assert "not a clinical case" in say("/chart Which bone is longest?\nAnswer: femur").text


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx", "docx", "txt", "gift", "xml", "zip"])
def test_a_chart_survives_every_format(itemwright, endpoint, tmp_path, suffix):
    endpoint.script = writer_script
    given, made, exported = (tmp_path / name for name in ("a.txt", "b.jsonl", f"c.{suffix}"))
    given.write_text(DIAGNOSIS)
    outcome = itemwright("chart", given, "--json")
    made.write_text(outcome.out)
    itemwright("convert", made, exported)
    (item,) = read_items(exported).items
    assert Chart.in_stem(item.stem).model_dump() == outcome.rows[0]["chart"]
