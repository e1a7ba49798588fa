import json

import pytest
import xlsxwriter

from knowledge.errors import InputError
from tools.metrics.overlap import overlap_scores
from tools.metrics.pair_files import read_pairs
from tools.metrics.paraphrases import Pair, notices, scores_of
from tools.metrics.parascore import divergence

OLD, NEW = "A bus covers 90 m in 6 s.", "In 6 s, a bus travels 90 m."


def test_rouge_and_bleu_match_a_worked_example():
    scores = overlap_scores("a b c d e", "a b c d x")
    assert (scores["ROUGE-1"], scores["ROUGE-2"]) == pytest.approx((4 / 5, 3 / 4))
    assert scores["BLEU"] == pytest.approx((4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25)


def test_meteor_uses_wordnet_and_says_when_it_could_not(tmp_path, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path / "absent"))
    without = overlap_scores("a big dog", "a huge dog")["METEOR"]
    assert "without synonyms" in notices([Pair(OLD, NEW)])[0]
    (tmp_path / "data.adj").write_text("  1 licence\n00000001 00 a 02 big(a) 0 huge 0 000 | big\n")
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert overlap_scores("a big dog", "a huge dog")["METEOR"] == pytest.approx(1 - 0.5 / 27)
    assert without == pytest.approx(1 / 3)
    assert notices([Pair(OLD, NEW)]) == []


@pytest.mark.parametrize(
    ("candidate", "expected"), [("a" * 10, -1), ("a" * 9 + "b", -1 + 0.135 / 0.35), ("b", 0.35)]
)
def test_divergence_follows_the_published_formula(candidate, expected):
    assert divergence("a" * 10, candidate) == pytest.approx(expected)


def test_parascore_marks_a_copy_down_and_takes_the_nearer_of_source_and_reference():
    other = "Bile is stored in the gallbladder."
    pairs = [
        Pair(OLD, OLD.replace(" ", "\xa0")),
        Pair(OLD, NEW),
        Pair(OLD, other),
        Pair(OLD, other, other),
    ]
    copy, good, unrelated, referenced = (row["ParaScore"] for row in scores_of(pairs))
    assert (copy, referenced) == pytest.approx((0.95, 1.0175), abs=1e-4)
    assert good > unrelated + 0.05


def test_parascore_reads_past_the_encoders_limit():
    start = "one two three four five six " * 90
    (row,) = scores_of([Pair(start + "cat " * 30, start + "volcano " * 30)])
    assert (
        row["ParaScore"] - 0.05 * divergence(start + "cat " * 30, start + "volcano " * 30) < 0.999
    )


def test_chinese_is_scored_by_character_and_gets_no_parascore():
    pair = Pair("物体从高处下落", "物体从高处落下")
    (row,) = scores_of([pair])
    assert row["ROUGE-1"] == 1 > row["ROUGE-2"] > 0
    assert "ParaScore" not in row
    assert "no ParaScore" in notices([pair])[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", f'Original,Paraphrase\n{OLD},"{NEW}"\n'),
        ("a.CSV", f"\ufeffMy pairs;\r\n\r\n CANDIDATE ;source\r\n{NEW};{OLD}\r\n;\r\n"),
        ("a.tsv", f"original_question\tparaphrased_question\n{OLD}\t{NEW}"),
        ("a.json", json.dumps([{"source": OLD, "candidate": NEW}], indent=1)),
        (
            "a.jsonl",
            json.dumps({"original": OLD, "stem": NEW, "source": "x"}) + '\n{"error": "no"}',
        ),
    ],
)
def test_pairs_are_read_as_people_save_them(tmp_path, name, text):
    (file := tmp_path / name).write_bytes(text.encode())
    assert read_pairs(file) == [Pair(OLD, NEW)]


def test_pairs_are_read_from_a_workbook(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Original", "Paraphrase", "Reference"])
        sheet.write_row(1, 0, [OLD, NEW, "R"])
    assert read_pairs(tmp_path / "a.xlsx") == [Pair(OLD, NEW, "R")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no pairs"),
        ("original,paraphrase\na,b\nc,\n", "row 3"),
        (f"original,paraphrase\n{OLD},{NEW}\n", "more cells"),
    ],
)
def test_a_bad_file_of_pairs_names_the_cause(tmp_path, text, cause):
    (file := tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_pairs(file)
