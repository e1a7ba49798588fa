import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.errors import InputError
from knowledge.items import Candidate, Item, Option
from tools.editing.applying import apply_edits
from tools.editing.parsing import parse_edits
from tools.editing.revision import Revision

STEM = (
    "A 45-year-old man is tired. He has smoked for 20 years. His pulse is 80/min. "
    "Which hormone lowers blood glucose?"
)
POOL = ["cortisol", "leptin", "thyroxine", "ghrelin"]


def item_with(options, stem=STEM):
    listed = (Option(text=one.rstrip("*"), is_key="*" in one) for one in options.split("|"))
    return Item(stem=stem, options=tuple(listed))


ITEM = item_with("glucagon|insulin*|growth hormone")


def edited(message, item=ITEM):
    revision = Revision(item, [Candidate(text=text, state="shown") for text in POOL], "en")
    edits = parse_edits(message)
    apply_edits(revision, edits.steps if edits else revision.give_up())
    revision.check_key_remains()
    return revision


def options_of(item):
    return "|".join(option.text + "*" * option.is_key for option in item.options)


@pytest.mark.parametrize(
    ("message", "options"),
    [
        ("drop A", "insulin*|growth hormone"),
        ("Drop c.", "glucagon|insulin*"),
        ("drop A and drop C", "insulin*"),
        ("the one about growth can go", "glucagon|insulin*"),
        ("drop C, it's too obvious", "glucagon|insulin*"),
        ("keep B and C, scrap everything else", "insulin*|growth hormone"),
        ("use 1, 3 and 4", "glucagon|insulin*|growth hormone|cortisol|thyroxine|ghrelin"),
        ("2 and 4 please", "glucagon|insulin*|growth hormone|leptin|ghrelin"),
        ("take the first two", "glucagon|insulin*|growth hormone|cortisol|leptin"),
        ("replace C with 2", "glucagon|insulin*|leptin"),
        ("C = St. John's wort", "glucagon|insulin*|St. John's wort"),
        ("change A to B12, folate and iron", "B12, folate and iron|insulin*|growth hormone"),
        ('change A to "we do not know"', "we do not know|insulin*|growth hormone"),
        ("add amylin and secretin", "glucagon|insulin*|growth hormone|amylin|secretin"),
        ("the key is actually C", "glucagon|insulin|growth hormone*"),
        (
            "the answer is glucagon, not insulin. Leave the stem.",
            "glucagon*|insulin|growth hormone",
        ),
        ("drop B and make C the key", "glucagon|growth hormone*"),
        ("swap A and C", "growth hormone|insulin*|glucagon"),
        ("put the answer last", "glucagon|growth hormone|insulin*"),
        ("sort the options alphabetically", "glucagon|growth hormone|insulin*"),
        ("Ａを削除してください", "insulin*|growth hormone"),
        ("3番を「アミリン」に変更", "glucagon|insulin*|アミリン"),
        ("候補の2番と4番でお願いします", "glucagon|insulin*|growth hormone|leptin|ghrelin"),
        ("答えは３のほうでした", "glucagon|insulin|growth hormone*"),
        ("把C换成“胰淀素”，题干别动", "glucagon|insulin*|胰淀素"),
        ("答案应为A，我弄错了", "glucagon*|insulin|growth hormone"),
    ],
)
def test_an_edit_to_the_options_leaves_the_stem(message, options):
    item = edited(message).item
    assert (options_of(item), item.stem) == (options, STEM)


@pytest.mark.parametrize(
    ("message", "old", "new"),
    [
        ("change the age to 60", "45", "60"),
        ("he should be 35", "45", "35"),
        ("pulse 110 not 80", "80", "110"),
        ('change "tired" to "thirsty", leave the options alone', "tired", "thirsty"),
        ("delete the sentence on smoking", "He has smoked for 20 years. ", ""),
        ("add that he is obese", "Which", "He is obese. Which"),
        ("new lead-in: What is next?", "Which hormone lowers blood glucose?", "What is next?"),
        ("stem: Name it. Which is it?", STEM, "Name it. Which is it?"),
    ],
)
def test_an_edit_to_the_stem_changes_only_what_it_names(message, old, new):
    assert edited(message).item == ITEM.but(stem=STEM.replace(old, new))


@pytest.mark.parametrize(
    "message",
    [
        "C should be shorter",
        "change C to a drug",
        "replace C with something harder",
        "replace C with amylin, students mix them up",
        "add amylin because students confuse it",
        "add amylin, not glucagon",
        "the answer is too obvious",
        "the key is ambiguous",
        "change the diagnosis to gout",
        "答案是不是太明显",
    ],
)
def test_talk_is_never_written_into_the_item(message):
    with pytest.raises(InputError, match="could not tell"):
        edited(message)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("drop B", "only key"),
        ("drop F", "the item has 3"),
        ("use 9", "4 are shown"),
        ("add Glucagon", "already an option"),
        ("lock A, then drop A", "is locked"),
        ('change "hormone" to "peptide"', "2 places"),
    ],
)
def test_a_refusal_names_its_cause(message, cause):
    with pytest.raises(InputError, match=cause):
        edited(message)


def test_a_bare_number_is_a_candidate():
    revision = edited("drop 3")
    assert (revision.item, revision.pool_states) == (ITEM, {"thyroxine": "dropped"})


def test_a_number_that_is_both_a_place_and_an_option_is_refused():
    with pytest.raises(InputError, match="more than one thing"):
        edited("drop 2", item_with("2|4|6*|8"))


def test_a_shuffle_moves_all_but_the_locked():
    item = edited("lock A and shuffle").item
    assert options_of(item) == "glucagon|growth hormone|insulin*"


@pytest.mark.parametrize(
    ("message", "before", "after"),
    [
        (
            "make the patient a woman",
            "A man has MS. His wife brings him in. He waits 20 ms.",
            "A woman has MS. Her wife brings her in. She waits 20 ms.",
        ),
        (
            "make her male",
            "A girl faints. Her father takes her to hospital, where her pulse is 50.",
            "A boy faints. His father takes him to hospital, where his pulse is 50.",
        ),
    ],
)
def test_the_patients_pronouns_follow_a_change_of_sex(message, before, after):
    assert edited(message, ITEM.but(stem=before)).stem == after


@pytest.mark.parametrize("stem", ["A man faints. His wife says she saw it.", "A boy faints."])
def test_the_sex_stays_when_more_than_words_would_have_to_change(stem):
    with pytest.raises(InputError):
        edited("make the patient a woman", ITEM.but(stem=stem))


WORDS = 'drop use add change swap move lock keep to with and , " A B C 1 2 9 the key stem 45'


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join), max_size=20))
def test_any_message_is_refused_or_leaves_a_sound_item(messages):
    for message in messages:
        try:
            item = edited(message).item
        except InputError:
            continue
        texts = [option.text for option in item.options]
        assert item.keys and item.stem and all(texts) and len(set(texts)) == len(texts)
