import pytest

from benchmarks.data import read_rows
from benchmarks.pasted import CASES, Case, marked_cases, parsed
from tools.formats.pasted import parse_pasted

OPTIONS = "Which organ makes bile?\nA. Spleen\nB. Liver\nC. Kidney"


def test_the_tuning_cases_are_parsed_exactly():
    assert [
        case for case in marked_cases(CASES / "tuning.txt") if parsed(case.text) != [case]
    ] == []


def test_the_reference_cases_are_parsed_exactly(shared):
    rows = read_rows(shared / "cases" / "pasted.jsonl")
    cases = [Case(*(row[name] for name in Case._fields)) for row in rows]
    assert [case for case in cases if parsed(case.text) != [case]] == []


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "\nAnswer: E",
        "\nAnswer: A or B",
        "\nAnswer: B. Kidney",
        " (correct)\nAnswer: B",
        "\nIs the answer B?",
        "\nA student said the answer is A, but that is wrong.",
        "\nI don't think the answer is C.",
        "\nExplanation: many think the answer is A.",
    ],
)
def test_a_missing_or_doubtful_key_is_never_guessed(ending):
    [item] = parse_pasted(OPTIONS + ending).items
    assert (item.keys, item.distractors) == ([], ["Spleen", "Liver", "Kidney"])


@pytest.mark.parametrize(
    "message",
    [
        "Why is B wrong?",
        "key: B",
        "the answer is C",
        "Write one item on each:\n1. insulin\n2. glucagon\n3. cortisol\n4. thyroxine",
        "Two changes:\n1. drop B\n2. shorten the stem",
        "Please do these:\na. drop B\nb. shorten the stem",
        "Make questions from this. Mitosis has four stages:\n1. Pro\n2. Meta\n3. Ana\n4. Telo",
        "What formats can you export? Canvas / Moodle / Word",
        "Change the options to:\nA. Spleen\nB. Liver",
        "正解をBにして",
    ],
)
def test_a_request_holds_no_item(message):
    assert parse_pasted(message) == ([], message)


def test_the_writers_own_words_are_the_instruction():
    items, instruction = parse_pasted(f"Review these.\n\n1. {OPTIONS} *\n\n2. {OPTIONS}\n\nThanks!")
    assert [item.keys for item in items] == [["Kidney"], []]
    assert instruction == "Review these.\nThanks!"


def test_reasons_stay_with_their_options():
    text = "Which?\nA. Tin - incorrect, a metal\nB. Neon - correct, a gas\nExplanation: See above."
    [item] = parse_pasted(text).items
    assert [option.rationale for option in item.options] == ["a metal", "a gas"]
    assert item.explanation == "See above."


def test_a_pasted_row_is_a_new_draft():
    [item] = parse_pasted('{"id": "a1", "stem": "Which?", "key": "x", "status": "approved"}').items
    assert (item.status, item.keys, item.extra) == ("draft", ["x"], {"original_id": "a1"})
    assert item.id != "a1"
