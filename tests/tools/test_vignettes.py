import pytest

from tools.sentences import split_lead_in
from tools.vignettes import changes_by_section, impossibilities, patient_of, standalone_lead_in


def test_the_lead_in_is_the_last_sentence():
    stem = 'Dr. Lee finds E. coli at 38.5 °C. Which drug is best?"'
    assert split_lead_in(stem)[1] == 'Which drug is best?"'


@pytest.mark.parametrize(
    ("stem", "patient"),
    [
        ("After surgery, a 61-year-old obese man is tired. Why?", "61-year-old obese man"),
        ("58歳の女性。動悸がある。診断はどれか。", "58歳の女性"),
        ("Which bone is the longest?", ""),
    ],
)
def test_the_patient_is_found(stem, patient):
    assert patient_of(stem) == patient


def test_impossible_findings_are_quoted():
    text = "He is pregnant. His temperature is 98 °C and his pulse is 80/min."
    assert list(impossibilities("30-year-old man", text)) == ["98 °C", "pregnant"]


def test_a_lead_in_that_points_into_the_old_case_is_replaced():
    assert "drug" not in standalone_lead_in("She takes a pill. How does this drug act?")
    assert standalone_lead_in("She is ill. What does this patient need?").endswith("need?")


def test_changes_pair_like_with_like_and_leave_out_what_stayed():
    old = "She is 40. She feels hot. Examination shows a tremor."
    new = "She is 40. She feels cold. Examination shows dry skin."
    assert [(one.old, one.new) for one in changes_by_section(old, new)] == [
        ("She feels hot.", "She feels cold."),
        ("Examination shows a tremor.", "Examination shows dry skin."),
    ]
