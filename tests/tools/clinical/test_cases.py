import pytest

from knowledge.conditions import conditions
from knowledge.exemplars import built_in_exemplars
from knowledge.items import Item, Option
from tools.clinical import exemplars
from tools.clinical.cases import fresh_case
from tools.clinical.lead_ins import kind_of, lead_in_for_a_new_case
from tools.clinical.patients import could_have, patient_of
from tools.clinical.plausibility import contradictions, impossibilities
from tools.clinical.reference import condition_named, sheet_from
from tools.clinical.surprisal import surprisal
from tools.metrics.divergence import Divergence


@pytest.mark.parametrize(
    ("stem", "patient"),
    [
        ("After surgery, a 61-year-old obese man is tired. Why?", "61-year-old obese man"),
        ("A newborn of a 30-year-old woman is seen in the clinic. Why?", "newborn"),
        ("58歳の女性。動悸がある。診断はどれか。", "58歳の女性"),
        ("A boy throws a ball. How far does it go?", ""),
        ("Which bone is the longest?", ""),
    ],
)
def test_the_patient_is_found(stem, patient):
    assert patient_of(stem) == patient


def test_impossible_findings_are_quoted():
    text = "He is pregnant. His temperature is 98 °C and his pulse is 80/min."
    assert list(impossibilities("30-year-old man", text)) == ["98 °C", "pregnant"]
    assert list(impossibilities("4-year-old girl", "She smokes.")) == ["smokes"]


@pytest.mark.parametrize(
    ("text", "clash"),
    [
        ("She is tachycardic. Her pulse is 60/min.", True),
        ("She has no cough. She complains of cough and fever.", True),
        ("She has no pain. She complains of chest tightness.", False),
        ("She is tachycardic. Her pulse is 120/min.", False),
    ],
)
def test_contradictions(text, clash):
    assert any(contradictions(text)) == clash


def test_a_condition_must_suit_the_patient():
    assert not could_have("30-year-old man", condition_named("ectopic pregnancy"))
    assert not could_have("70-year-old man", condition_named("croup"))
    assert could_have("45-year-old man", condition_named("Graves' disease"))


def test_every_note_makes_a_case_that_passes_the_checks():
    for note in conditions():
        case = " ".join(fresh_case(note.patient, sheet_from(note, note.name)))
        assert not [*impossibilities(note.patient, case), *contradictions(case)], note.name


def test_the_key_tells_what_a_next_step_is():
    assert kind_of("What is the next step?", "CT of the head") == "test"
    assert kind_of("What is the next step?", "Aspirin") == "treatment"


def test_a_lead_in_that_speaks_of_the_old_case_is_replaced():
    assert "rash" not in lead_in_for_a_new_case("What is the cause of her rash?", "cause", "cause")
    assert lead_in_for_a_new_case("What is the cause?", "cause", "cause") == "What is the cause?"


def test_the_stored_surprisals_are_gpt2s():
    for one in built_in_exemplars():
        assert surprisal(one.chart.stem("en"), one.key) == pytest.approx(one.surprisal, abs=0.05)


def test_approved_charts_are_ranked_once_and_replace_ours(workspace, monkeypatch):
    asked = []
    monkeypatch.setattr(exemplars, "surprisal", lambda stem, key: asked.append(key) or len(key))
    item, stem = Item(stem="A case. Why?"), built_in_exemplars()[0].chart.stem("en")

    def keys(order):
        return [one.key for one in exemplars.choose_exemplars(workspace, item, 3, order)]

    assert len(keys("highest")) == 3 and not asked
    workspace.bank.add(
        Item(stem=stem, options=(Option(text=key, is_key=True),), status="approved")
        for key in ("Gout", "Sarcoidosis")
    )
    assert keys("highest") == keys("lowest")[::-1] == ["Sarcoidosis", "Gout"]
    assert len(asked) == 2


def test_divergence_tests_each_method_and_each_pair():
    near = {"a": (0.9, 0.3), "b": (0.8, 0.3), "c": (0.9, 0.2)}
    far = {"a": (0.4, 0.3), "b": (0.3, 0.3), "c": (0.1, 0.2)}
    first, second, pair = Divergence({"near": near, "far": far}).rows()
    assert (first["difference"], first["t"]) == (0.6, 10.39)
    assert second["p"] > 0.9 and pair["against"] == "far" and pair["p"] < 0.05
