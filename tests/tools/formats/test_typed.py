import pytest

from tools.formats import read_items

FIRST = ("Which organ makes bile?", "Spleen", "*Liver")
SECOND = ("Which organ makes insulin?", "*Pancreas", "Kidney")


@pytest.mark.parametrize(
    "layout",
    [
        "{0}\nA. {1}\nB. {2}\nANSWER: B\n\n{3}\nA. {4}\nB. {5}\nANSWER: A",
        "1.  {0}\na)  {1}\n*b)  {2}\n\n2.  {3}\n*a)  {4}\nb)  {5}",
        "Unit 3 quiz\n\n1) {0}\n(a) {1}\n(b) {2}\n2) {3}\n(a) {4}\n(b) {5}\n\n"
        "Answer key\n1. b\n2. a",
        "Q1. {0} A. {1} B. {2} Answer: B\nQ2. {3} A. {4} B. {5} Answer: A",
        "問1 {0}\n1. {1}\n2. {2}\n正解 2\n問2 {3}\n1. {4}\n2. {5}\n正解 1",
        "{0}\nA. {1}\nB. {2} (correct)\n-----\n{3}\nA. {4} (correct)\nB. {5}",
        "1.\u00a0{0}\nA.\u00a0{1}\nB.\u00a0{2}\nAnswer:\u00a0B\n"
        "2.\u00a0{3}\nA.\u00a0{4}\u00a0*\nB. {5}",
        "{0} {{~{1} ={2}}}\n\n{3} {{={4} ~{5}}}",
        "stem\tA\tB\tanswer\n{0}\t{1}\t{2}\tB\n{3}\t{4}\t{5}\tA",
    ],
)
def test_exams_as_people_type_them(read, shown, layout):
    items, problems = read("exam.txt", layout.format(*(t.lstrip("*") for t in FIRST + SECOND)))
    assert (shown(items), problems) == ([FIRST, SECOND], [])


def test_each_exported_stem_carries_a_shared_vignette(read, written):
    vignette = "A 60-year-old man has chest pain."
    items, _ = read(
        "exam.txt",
        f"Questions 1-2 refer to this case.\n{vignette}\n\n"
        "1. Which test?\nA. ECG *\nB. EEG\n2. Which drug?\nA. Aspirin *\nB. Iron\n"
        "3. Which bone is longest?\nA. Femur *\nB. Ulna",
    )
    assert [item.stem for item in read_items(written(items, "qti12")).items] == [
        f"{vignette}\n\nWhich test?",
        f"{vignette}\n\nWhich drug?",
        "Which bone is longest?",
    ]


def test_what_cannot_be_read_is_reported_with_its_place(read):
    items, (essay, keyless, torn) = read(
        "exam.txt",
        "1. Which?\nA. x\nB. y\nAnswer: A\n\n2. Discuss the causes of war.\n\n"
        "3. What?\nA. x\nB. y\n\n4. Who?\nA. x (correct)\nB. y\nAnswer: B",
    )
    assert len(items) == 1
    assert (essay.place, keyless.place) == ("line 6", "line 8 (question 3)")
    assert keyless.keyless.distractors == ["x", "y"]
    assert "disagree" in torn.message


def test_json_lines_reports_bad_rows_by_line_and_id(read):
    good = '{"stem": "Which?", "key": "a", "distractors": ["b", "c"], "key_index": 2}'
    [item], problems = read("items.jsonl", f'{good}\n{{"stem": \n[1]\n{{"id": 7, "stem": "x"}}')
    assert [option.text for option in item.options] == ["b", "c", "a"]
    assert [problem.id for problem in problems] == ["line 2", "line 3", "7"]
