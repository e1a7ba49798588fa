import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.paraphrase.checks import faults, really_differs

SLED = "A {{mass}} kg sled starts from rest and reaches 12 m/s in 4.0 s."

KEPT = [
    (SLED, "Starting from rest, a sled of mass {{mass}} kg takes 4.0 seconds to attain 12 m/s."),
    ("A bus moves at 9 m/s².", "A bus travels at nine metres per second squared."),
    ("A van slows from 20 m/s to 5 m/s.", "A van, starting at 20 m/s, decelerates to 5 m/s."),
    ("How far does it travel, in km?", "Determine the distance it covers in kilometres."),
    ("How long does it take to land?", "Find the time it takes to land."),
    ("Ignore air resistance.", "Air resistance is negligible."),
    ("A box slides on a frictionless floor.", "A box slides without friction on a floor."),
    ("Insulin inhibits lipolysis.", "Lipolysis is inhibited by insulin."),
    ("Which drug does NOT cause a cough?", "Identify the drug that does NOT produce a cough."),
    ("She has had a cough for 3 days.", "For three days, the patient has had a cough."),
    (
        "His pulse is 93/min and BP is 125/85 mm Hg.",
        "His BP is 125/85 mmHg, and his pulse is 93/min.",
    ),
    ("Solve $$x^2 = 4$$ for x.", "For x, solve $$x^2 = 4$$."),
    ("质量为2 kg的物体从静止开始运动。", "一个2 kg质量的物体从静止开始运动。"),
    ("インスリンを分泌するのはどれか。", "インスリンを分泌するものを選べ。"),
]
CHANGED = [
    (SLED, SLED.replace("{{mass}}", "{{weight}}"), "lost"),
    (SLED, SLED.replace("{{mass}} kg", "{{mass}} g"), "lost"),
    (SLED, SLED.replace("4.0", "4"), "lost"),
    (SLED, SLED.replace("12 m/s", "12 m/s²"), "lost"),
    (SLED, SLED.replace("12", "-12"), "lost"),
    (SLED, SLED.replace("starts from rest and ", ""), "lost"),
    (SLED, SLED.replace("reaches", "uniformly reaches"), "added"),
    (SLED, SLED.replace(" in 4.0 s", " in 4.0 s, at 3 m/s²"), "added"),
    ("A laser emits 5 mW.", "A laser emits 5 MW.", "lost"),
    ("Light moves at 3×10⁸ m/s.", "Light moves at 3×10⁶ m/s.", "lost"),
    ("It lasts at least 5 s.", "It lasts 5 s.", "lost"),
    ("A van slows from 20 m/s to 5 m/s.", "A van slows from 5 m/s to 20 m/s.", "moved"),
    ("A van slows from 20 m/s to 5 m/s.", "A van slows to 20 m/s from 5 m/s.", "moved"),
    ("A wire is stretched by 6 cm.", "A wire is stretched to 6 cm.", "moved"),
    ("A car slows to rest.", "A car slows from rest.", "moved"),
    ("A 2 kg cart hits a 3 kg ball.", "A 2 kg ball is hit by a 3 kg cart.", "moved"),
    ("A bus goes 5 km and then another 5 km.", "A bus goes 5 km, then another bus 5 km.", "added"),
    ("What is its average speed?", "What is its average velocity?", "lost"),
    ("What is its speed, in m/s?", "What is its speed?", "lost"),
    ("What is the magnitude of its acceleration?", "What is its acceleration?", "lost"),
    ("What is its period?", "What is its value?", "lost"),
    ("Two carts of equal mass meet.", "Two carts of mass meet.", "lost"),
    ("The pressure is over 5 kPa.", "The pressure is 5 kPa.", "lost"),
    (
        "A puck sliding at 2 m/s is held by a net.",
        "At 2 m/s, a puck, sliding by a net, is held.",
        "moved",
    ),
    ("A hoist lifts a box through 3 m.", "A hoist raises a box of 3 m.", "moved"),
    ("How far does it fall?", "How long does it fall?", "asked"),
    ("What force gives this acceleration?", "What acceleration gives this force?", "asked"),
    ("Which organ stores bile?", "The organ stores bile.", "asked"),
    ("Which drug does not cause a cough?", "Which drug causes a cough?", "lost"),
    ("Which drug isn't safe?", "Which drug is safe?", "lost"),
    ("Which drug is NOT safe?", "Identify the drug that is not safe.", "lost"),
    ("He has a cough but no fever.", "He has a fever but no cough.", "moved"),
    ("He has no fever, rash or cough.", "He has a rash, but no fever or cough.", "moved"),
    ("He smokes but does not drink.", "He drinks but does not smoke.", "moved"),
    ("He has fever, chills and a cough.", "He has fever and a cough.", "lost"),
    ("He has hyperkalemia.", "He has hypokalemia.", "lost"),
    ("He has a rash.", "She has a rash.", "added"),
    ("He lacks vitamin A.", "He lacks a vitamin.", "lost"),
    (
        "The left arm and the right leg are weak.",
        "The right arm and the left leg are weak.",
        "moved",
    ),
    ("Sodium is high and urea is low.", "Sodium is low and urea is high.", "moved"),
    ("Pain began after the meal.", "After the pain, the meal began.", "moved"),
    ("Insulin inhibits glucagon.", "Glucagon inhibits insulin.", "moved"),
    ("Insulin inhibits glucagon.", "Insulin is inhibited by glucagon.", "moved"),
    ("The gas is CO.", "The gas is Co.", "lost"),
    ("Solve $$x^2 = 4$$ for x.", "Solve $$x^3 = 4$$ for x.", "lost"),
    ("The _____ stores bile.", "Bile is stored.", "lost"),
    ("物体从静止开始下落5米。", "物体开始下落5米。", "lost"),
    ("発熱はないが咳がある。", "咳はないが発熱がある。", "moved"),
    ("El corazón no tiene tres cavidades.", "El corazón tiene tres cavidades.", "lost"),
]


@pytest.mark.parametrize(("original", "reworded"), KEPT)
def test_a_faithful_rewording_passes(original, reworded):
    assert faults(original, reworded) == []


@pytest.mark.parametrize(("original", "reworded", "kind"), CHANGED)
def test_a_changed_fact_is_refused(original, reworded, kind):
    assert kind in [fault.kind for fault in faults(original, reworded)]


@pytest.mark.parametrize(
    ("original", "reworded", "lost"),
    [
        ("A tram runs at 19 m/s. How far does it go?", "A tram runs fast. How far?", "19 m/s"),
        ("A nut falls from a height of 35 meters.", "A nut falls from a height.", "35 meters"),
    ],
)
def test_the_lost_quantity_is_named_first(original, reworded, lost):
    assert faults(original, reworded)[0].message("en") == f"it loses “{lost}”"


@given(st.lists(st.integers(1, 9999), min_size=3, max_size=3, unique=True), st.integers(0, 2))
def test_no_number_can_change_unseen(numbers, place):
    text = "A {} kg cart moves {} m in {} s."
    other = [value + (at == place) for at, value in enumerate(numbers)]
    assert faults(text.format(*numbers), text.format(*other))


@given(st.text("aAnot {}$_.,?-/^°1２ms不がア\n", max_size=40))
def test_any_text_keeps_its_own_facts(text):
    assert faults(text, text) == []
    assert not really_differs(text, text)


def test_spelling_out_units_is_no_rewording():
    assert not really_differs("It goes 5 m in 2 s.", "It goes five metres in two seconds.")
    assert really_differs("It goes 5 m in 2 s.", "In 2 s, it covers 5 m.")


def test_a_sentence_may_not_lose_its_main_verb():
    assert faults("A bus moves at 9 m/s for 20 s.", "A bus that moves at 9 m/s for 20 s.")
