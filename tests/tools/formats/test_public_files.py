"""Other tools' files. The expected keys were read from the files by a model, not by our code."""

import json
import shutil

import pytest

from knowledge.errors import InputError
from tools.formats import read_entries, read_items
from tools.formats.markup import html_text

# For each file, the letters of each multiple-choice item's keys and its number of options.
KEYS = {
    "aiken/aiken_errors.txt": "A2 B2",
    "aiken/questions.aiken.txt": "B4 A2",
    "gift/moodle_questions.gift.txt": "A3 AC4 B2 A2 A2",
    "moodle_xml/multichoice_testquestion.moodle.xml": "CE5",
    "qti12/canvas_items/choice.xml": "B2 D5 ACDG7 A4",
    "qti12/canvas_items/choice_vary_points_by_answer.xml": "A2",
    "qti12/canvas_items/choice_vary_points_by_answer_zero_points.xml": "B2",
    "qti12/canvas_items/mc_feedback.xml": "A4",
    "qti12/canvas_items/multiple_answer.xml": "ACDG7",
    "qti12/canvas_items/multiple_answer_canvas.xml": "ACD4",
    "qti12/canvas_items/multiple_choice.xml": "D5",
    "qti12/canvas_items/question_group.xml": " ".join(["A2"] * 10),
    "qti12/canvas_items/stimulus_with_child_item.xml": "A4",
    "qti12/canvas_items/true_false.xml": "B2",
    "qti12/canvas_items/true_false_with_calculator.xml": "B2",
    "qti21/choice.xml": "A3",
    "qti21/choice_fixed.xml": "A4",
    "qti21/choice_multiple.xml": "AD6",
    "qti21/feedbackInline.xml": "A2",
    "qti21/inline_choice.xml": "C3",
    "qti21/math.xml": "A4",
    "qti21/modalFeedback.xml": "A2",
    "qti21/orkney1.xml": "A2",
    "qti21/orkney2.xml": "B2",
    "qti30/items/choice.xml": "A3",
    "qti30/items/choice_multiple.xml": "AD6",
    "qti30/items/inline_choice.xml": "C3",
    "text2qti/readme_example_1.txt": "C3",
    "text2qti/readme_example_2.txt": "C3",
    "text2qti/readme_example_3.txt": "BC4",
    "text2qti/readme_example_8.txt": "A2",
    "text2qti/readme_example_9.txt": "A2 A2",
}


@pytest.fixture
def formats(shared):
    return shared / "data" / "formats"


def keys_of(items):
    return " ".join(
        "".join(chr(65 + at) for at, o in enumerate(i.options) if o.is_key) + str(len(i.options))
        for i in items
    )


def test_choice_items_are_read_and_every_other_question_is_reported(formats):
    found = {}
    for path in [*formats.rglob("*.xml"), *formats.rglob("*.txt")]:
        try:
            items, problems = read_items(path)
        except InputError:  # a manifest, or XML that is broken on purpose
            continue
        assert items or problems
        if items and "canvas_package" not in path.parts:
            found[path.relative_to(formats).as_posix()] = keys_of(items)
    assert found == KEYS


@pytest.mark.parametrize(
    ("folder", "keys"), [("qti12/canvas_package", "A2 A3 AB3"), ("qti30", "A3 AD6 C3")]
)
def test_packages(formats, tmp_path, folder, keys):
    shutil.make_archive(tmp_path / "package", "zip", formats / folder)
    items, problems = read_items(tmp_path / "package.zip")
    assert sorted(keys_of(items).split()) == keys.split()
    assert any("not a multiple-choice" in problem.message for problem in problems)


def test_gift_agrees_with_the_reference_parsers_own_results(formats):
    def words(part):
        return (
            html_text(part["text"], []).split()
            if part["format"] == "html"
            else part["text"].split()
        )

    compared = 0
    for path in (formats / "gift" / "pegjs").glob("*.gift"):
        theirs = [q for q in json.loads(path.with_suffix(".json").read_text()) if "stem" in q]
        for ours, question in zip(read_entries(path) if theirs else (), theirs, strict=True):
            if question["type"] == "TF":
                assert ours.keys == [str(question["isTrue"])]
            elif question["type"] == "MC":
                choices = question["choices"]
                full = [c["isCorrect"] or c["weight"] == 100 for c in choices]
                keys = full if any(full) else [(c["weight"] or 0) > 0 for c in choices]
                assert [option.is_key for option in ours.options] == keys
                assert [o.text.split() for o in ours.options] == [words(c["text"]) for c in choices]
            else:
                assert "not a multiple-choice" in ours.message
                continue
            assert "".join(ours.stem.split()) == "".join(words(question["stem"]))
            compared += 1
    assert compared > 45
