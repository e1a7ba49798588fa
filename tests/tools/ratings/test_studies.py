import csv
import re
import zipfile

import pytest
from openpyxl import load_workbook

from knowledge.errors import InputError
from tests.bank_support import item
from tools.formats import export
from tools.ratings.report import cohens_kappa, report_on
from tools.ratings.returns import read_returns
from tools.ratings.rubric import load_rubric, rubric_names
from tools.ratings.study import rater_names, start_study


def items(*numbers, **fields):
    return [item(f"Stem {n}?", "key", "one", "two", "three", **fields) for n in numbers]


def fill(file, answers):
    """`answers` gives a row's cells from the number in its stem."""
    book = load_workbook(file)
    for row in book.active.iter_rows(min_row=4):
        number = int(re.search(r"\d+", row[1].value)[0])
        for cell, answer in zip(row[4:], answers(number), strict=False):
            cell.value = answer
    book.save(file)


@pytest.fixture
def study(workspace, tmp_path):
    def rated(rubric, groups, *raters):
        names = rater_names(str(len(raters)))
        _, files = start_study(workspace, groups, load_rubric(rubric), names, tmp_path / "sheets")
        for file, answers in zip(files, raters, strict=True):
            fill(file, answers.__getitem__)
        return report_on(read_returns(workspace, [tmp_path / "sheets"]))

    return rated


def test_the_textrank_papers_table_gives_its_accuracy(study, shared):
    paper = (shared / "papers" / "textrank-cloze.txt").read_text()
    table = re.findall(r"(?m)^\d+\t([CA])-generated\t([\d.]+)%", paper)
    made = {by: items(*(n for n, row in enumerate(table) if row[0] == by)) for by in "CA"}
    said_computer = [round(float(share) * 21 / 100) for _, share in table]
    raters = [[["computer" if r < n else "person"] for n in said_computer] for r in range(21)]
    report = study("person-or-computer", {"computer": made["C"], "human": made["A"]}, *raters)
    assert report.tables()["author"][-1]["accuracy"] == "59.52%"


def test_the_computer_is_the_positive_class(study):
    groups = {"bank": items(0, 1, 2, stem_origin="a model") + items(3, 4)}
    report = study("person-or-computer", groups, [["C"], ["human"], ["P"], ["AI"], ["Person."]])
    figures = [report.questions["author"][-1][n] for n in ("accuracy", "precision", "recall", "f1")]
    assert figures == pytest.approx([0.4, 0.5, 1 / 3, 0.4])


def test_chart_rates_follow_the_skip_rule_and_leave_out_unfinished_items(study, tmp_path):
    good, bad = ["minor", 2, "Yes", "yes"], ["Substantive", "N/A", None, "no"]
    first = [good, good, bad, good]
    second = [good, ["substantive", 3, "minor", "yes"], bad, []]
    report = study("chart", {"cot": items(0, 1), "counterfactual": items(2, 3)}, first, second)
    for name in ("chart", "distractors", "item"):
        rates = [(row["complete"], row["loose"], row["strict"]) for row in report.questions[name]]
        assert rates == [(2, 1, 0.5), (1, 0, 0), (3, 2 / 3, 1 / 3)]
    assert report.questions["chart"][-1]["kappa"] == pytest.approx(0.4)
    assert report.questions["helpful"][0]["strict"] == 1
    assert sum("to be skipped" in problem for problem in report.problems) == 2
    assert "rater-2 rated only some of 4" in report.problems[-1]
    report.plot(tmp_path / "plot.svg")


def test_stray_spellings_are_read_or_named(study):
    typed = [3, " ３ ", "2.0", "1 - Unsolvable", "unsolveable", "2-3", "4", "-1", "2.5", "3?"]
    report = study("physics", {"all": items(*range(10))}, [[cell] for cell in typed])
    assert report.questions["quality"][0]["answers"] == {"1": 2, "2": 1, "3": 2}
    assert sum("not one of the answers" in problem for problem in report.problems) == 5
    assert sum('was read as "1"' in problem for problem in report.problems) == 1


@pytest.mark.parametrize(
    ("cell", "count"),
    [("b, d", "2"), ("B and C", "2"), ("BCD", "3"), ("none", "0"), ("0", "0"), ("2", "2")]
    + [(cell, None) for cell in ("A", "B, B", "4", "B-D", "bad", "1, 2")],
)
def test_distractors_are_counted_from_letters_or_a_number(cell, count):
    assert load_rubric("nursing").questions[0].exact(cell, "BCD") == count


def test_a_sheet_resaved_sorted_and_sent_twice_counts_once(study, workspace, tmp_path):
    before = study("nursing", {"all": items(0, 1, 2)}, [[3], ["none"], [1]])
    assert before.questions["acceptable"][0]["total"] == 4
    sheet, copy = tmp_path / "sheets" / "rater-1.xlsx", tmp_path / "mine.csv"
    header, *rows = list(load_workbook(sheet).active.values)[2:]
    with copy.open("w", newline="") as out:
        csv.writer(out, delimiter=";").writerows(row[::-1] for row in [header, *rows[::-1]])
    assert report_on(read_returns(workspace, [copy])) == before
    assert report_on(read_returns(workspace, [copy, sheet])) == before
    fill(sheet, lambda number: [3])
    after = report_on(read_returns(workspace, [copy, sheet]))
    assert after.questions["acceptable"][0]["ratings"] == 1
    assert sum("disagree" in problem for problem in after.problems) == 2


def test_no_sheet_tells_an_origin(itemwright, tmp_path):
    telling = {"stem_origin": "SECRET", "title": "SECRET", "tags": ("SECRET",)}
    made = [one.but(id=f"SECRET{one.id}") for one in items(*range(20), **telling)]
    files = [
        export(some, tmp_path / name).files[0]
        for some, name in ((made, "SECRET.jsonl"), (items(*range(20, 40)), "past.jsonl"))
    ]
    command = ["ratings", "new", *files, "--rubric", "person-or-computer", "--out", tmp_path / "s"]
    assert "SECRET: 20, by a computer" in itemwright(*command, "--raters", "Ana, Ben").out
    sheets = sorted((tmp_path / "s").iterdir())
    assert [sheet.name for sheet in sheets] == ["Ana.xlsx", "Ben.xlsx"]
    with zipfile.ZipFile(sheets[0]) as parts:
        assert not any(b"SECRET" in parts.read(name) for name in parts.namelist())
    first, second = (list(load_workbook(sheet).active.values)[3:] for sheet in sheets)
    assert [row[1] for row in first] != [row[1] for row in second]
    assert len({row[3] for row in first}) > 1
    assert "no ratings" in itemwright("ratings", "report", *sheets).err
    fill(sheets[0], lambda number: ["computer"])
    (row,) = itemwright("ratings", "report", tmp_path / "s", "--json").rows
    assert row["questions"]["author"][-1]["accuracy"] == 0.5


def test_the_origin_test_needs_both_origins(study):
    with pytest.raises(InputError, match="both origins"):
        study("person-or-computer", {"a": items(0), "b": items(1)}, [])


def test_kappa_matches_a_worked_example():
    pairs = [(1, 1)] * 20 + [(1, 0)] * 5 + [(0, 1)] * 10 + [(0, 0)] * 15
    assert (cohens_kappa(pairs), cohens_kappa([(1, 1)] * 3)) == (0.4, None)


def test_rubrics_are_data(study, tmp_path):
    assert len([load_rubric(name) for name in rubric_names()]) == 5
    own = tmp_path / "own.yaml"
    question = "{id: fair, text: Fair, choices: {yes: [], no: []}, favourable: [%s]}"
    own.write_text(f"title: Own\nquestions: [{question % 'yes'}]")
    assert study(str(own), {"a": items(0)}, [["Yes"]]).questions["fair"][0]["strict"] == 1
    own.write_text(f"title: Own\nquestions: [{question % 'maybe'}]")
    with pytest.raises(InputError, match="not among its choices"):
        load_rubric(str(own))


@pytest.mark.parametrize("given", ["0", "999", "Ana,ana", "a/b", ""])
def test_unusable_raters_are_refused(given):
    with pytest.raises(InputError):
        rater_names(given)
