import pytest

from benchmarks.clinical import keeps_numbers
from benchmarks.data import read_rows
from knowledge.charts import Chart
from tools.clinical.findings import roots
from tools.clinical.sorting import case_and_lead_in, changes_by_section, chart_of

CASE = (
    "A 52-year-old man with gout comes to the clinic because of a cough. He smokes daily. "
    "His father died of a stroke. Current medications include allopurinol. His pulse is 96/min. "
    "Examination shows crackles. Laboratory studies show:\nSodium 131 mEq/L\nUrea 9 mmol/L\n"
    "He is given oxygen. His pulse is 130/min. What is the next step?"
)


def test_each_sentence_finds_its_field():
    assert chart_of(CASE).filled == {
        "patient": "52-year-old man",
        "complaint": "Comes to the clinic because of a cough.",
        "history": "Gout.",
        "medications": "Allopurinol.",
        "family_history": "His father died of a stroke.",
        "social_history": "Smokes daily.",
        "vital_signs": "Pulse is 96/min.",
        "examination": "Crackles.",
        "tests": "Laboratory studies show:\nSodium 131 mEq/L\nUrea 9 mmol/L",
        "course": "Is given oxygen. His pulse is 130/min.",
    }


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
def test_a_chart_is_read_back_from_its_stem(language):
    chart = chart_of(CASE)
    assert Chart.in_stem(chart.stem(language)) == chart
    assert Chart.in_stem(chart.stem(language).replace("\n\n", "\n")) == chart


def test_a_japanese_case_is_sorted():
    chart = chart_of("58歳の女性。動悸で来院した。脈拍120/分。血液検査でTSH低値。診断はどれか。")
    assert (chart.patient, chart.vital_signs) == ("58歳の女性", "脈拍120/分。")
    assert chart.lead_in == "診断はどれか。"


def test_a_table_after_the_question_stays_in_the_case():
    case, lead_in = case_and_lead_in("A boy is ill. What is it?\nSodium 120")
    assert (case, lead_in) == ("A boy is ill. Sodium 120", "What is it?")


def test_no_public_vignette_loses_a_number_or_a_finding(shared):
    said_by_labels = roots("current only medications include physical exam reveals")
    for row in read_rows(shared / "data/items/medqa.jsonl"):
        stem = chart_of(row["stem"]).stem("en")
        assert keeps_numbers(row["stem"], stem)
        assert roots(row["stem"]) - said_by_labels <= roots(stem)


def test_changes_pair_like_with_like_and_leave_out_what_stayed():
    old = "She is 40. She feels hot. Examination shows a tremor. Why?"
    new = "She is 40. She feels cold. Examination shows dry skin. Why?"
    assert [(one.old, one.new) for one in changes_by_section(old, new)] == [
        ("She feels hot.", "She feels cold."),
        ("Examination shows a tremor.", "Examination shows dry skin."),
    ]
