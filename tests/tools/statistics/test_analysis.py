import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from knowledge.errors import InputError
from tools.statistics.analysis import analyse_files
from tools.statistics.classical import figures_of, labels_seen
from tools.statistics.responses import Column

KEY = "item,key\nQ1,A\nQ2,B\nQ3,C\n"
ANSWERS = "name,Q1,Q2,Q3\nAl,A,B,C\nBo,A,B,A\nCy,A,,B\nDi,C,A,B\n"


@pytest.fixture
def analysed(workspace, tmp_path):
    def analyse(answers=ANSWERS, key=KEY, **options):
        (tmp_path / "answers.csv").write_text(answers, encoding="utf-8")
        (tmp_path / "key.csv").write_text(key, encoding="utf-8")
        return analyse_files(workspace, tmp_path / "answers.csv", tmp_path / "key.csv", **options)

    return analyse


def test_sat12_matches_its_published_figures(itemwright, shared):
    folder = shared / "data" / "responses"
    files = (folder / "sat12_responses.csv", "--key", folder / "sat12_key.csv")
    (row,) = itemwright("analyse", *files, "--missing", "8", "--json").rows
    overall = [row[name] for name in ("alpha", "mean", "sd", "sem")]
    assert overall == pytest.approx([0.798, 18.202, 5.054, 2.272], abs=5.1e-4)
    text = (folder / "sat12_published_mirt_itemstats.txt").read_text()
    scored = re.findall(r"(?m)^Item\S+ +600 2 (.*)$", text)
    shares = re.findall(r"(?m)^Item\S+ +((?:0\.\d+ +){5}\S+)$", text)
    for one, figures, chosen in zip(row["items"], scored, shares, strict=True):
        ours = [one[name] for name in ("p", "sd", "item_total", "item_rest", "alpha_if_removed")]
        ours += [*(option["share"] for option in one["options"]), one["omitted"]]
        published = f"{figures} {chosen}".replace("NA", "0").split()
        assert ours == pytest.approx(list(map(float, published)), abs=5.1e-4)
    assert {o["id"]: o["likely_key"] for o in row["items"] if o["likely_key"]} == {"Item.32": "3"}


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 4), min_size=2, max_size=30))
def test_figures_agree_with_their_definitions_in_any_row_order(rows):
    def figures(rows):
        patterns = [frozenset(mark) for mark in "ABC"]
        columns = [
            Column("q", "letters", patterns[0], False, patterns, a) for a in np.array(rows).T
        ]
        return figures_of(columns, [labels_seen(column, 1) for column in columns])

    found, right = figures(rows), np.array(rows) == 0
    assert found == figures(rows[::-1])
    for one, scores in zip(found.items, right.T, strict=True):
        rest = right.sum(axis=1) - scores
        expected = np.corrcoef(scores, rest)[0, 1] if scores.std() and rest.std() else None
        assert one.item_rest == pytest.approx(expected, abs=1e-9)
        for o in one.options:
            assert 0.27 * (o.lower + o.upper) + 0.46 * o.middle == pytest.approx(o.share)


def test_a_small_test_worked_by_hand(analysed):
    test = analysed().test
    assert [one.p for one in test.items] == [0.75, 0.5, 0.25]
    assert (test.mean, test.alpha, test.items[1].omitted) == (1.5, 0.75, 0.25)
    assert test.items[1].discrimination == pytest.approx(1)
    assert test.items[0].dead_distractors == ["B"]


@pytest.mark.parametrize(
    "answers",
    [
        ANSWERS.replace(",", ";"),
        "\ufeffMidterm, 2024\n\n" + ANSWERS.lower().replace("\n", "\r\n,,,\r\n"),
        ANSWERS.replace(",,", ",NA,").replace("A,B,C", " Ａ , b,(C)"),
        ANSWERS.replace("Al,", "Key,A,B,C\nAl,")
        + "name,Q1,Q2,Q3\nShare,0.75,0.5,0.25\nTotal,,,\nEnd\n",
    ],
)
def test_files_as_people_save_them_give_the_same_figures(analysed, answers):
    assert analysed(answers).test == analysed().test


def test_a_workbook_is_read(analysed, workspace, tmp_path):
    expected, book = analysed().test, Workbook()
    for line in ["Results", *ANSWERS.splitlines()]:
        book.active.append(line.split(","))
    book.save(tmp_path / "answers.xlsx")
    found = analyse_files(workspace, tmp_path / "answers.xlsx", tmp_path / "key.csv")
    assert found.test == expected


@pytest.mark.parametrize(
    ("key", "answers", "p"),
    [
        ("BD", ["BD", "d;b", "B", "BCD"], 0.5),
        ("B;D", ["B", "D", "D", "A"], 0.75),
        ("B or D", ["B", "D", "AB", "AC"], 0.5),
        ("1;3", ["13", "3 1", "1.0", "2"], 0.5),
        ("2", ["2.0", "02", "2", "9"], 0.75),
        ("True", ["TRUE", "true", "False", ""], 0.5),
    ],
)
def test_several_keys_and_other_ways_to_answer(analysed, key, answers, p):
    rows = "".join(f"{n},{answer}\n" for n, answer in enumerate(answers))
    assert analysed(f"id,Q\n{rows}", f"item,key\nQ,{key}\n").test.items[0].p == p


def test_a_stray_entry_is_wrong_and_named(analysed):
    found = analysed(ANSWERS.replace("Al,A", "Al,oops"))
    assert found.test.items[0].p == 0.5
    assert any('Q1 "oops"' in note for note in found.notes)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"key": KEY + "Q9,A\n"}, "no column .* Q9"),
        ({"key": KEY + "Q4,\n"}, "row 5 needs both"),
        ({"key": "Q1,A\n"}, "columns item and key"),
        ({"key": "item,key\nQ1,1\n"}, "written like the keys"),
        ({"answers": ANSWERS + "Ed,A,B,D,C\n"}, "row 6 does not fit"),
        ({"answers": ANSWERS.replace("Bo", '"Bo')}, "quotation mark"),
        ({"answers": ANSWERS.replace("name", "Q1")}, "more than one column"),
        ({"answers": "Q1,Q2,Q3\n"}, "two or more examinees"),
        ({"missing": ["a"]}, "also the key of Q1"),
    ],
)
def test_bad_input_is_named(analysed, change, cause):
    with pytest.raises(InputError, match=cause):
        analysed(**change)


def test_the_outputs_keep_text_as_text_and_replace_nothing(itemwright, analysed, tmp_path):
    analysed(ANSWERS.replace("Q1", r"=$\x$"), KEY.replace("Q1", r"=$\x$"))
    command = ["analyse", tmp_path / "answers.csv", "--key", tmp_path / "key.csv"]
    command += ["--out", tmp_path / "all.xlsx", "--plot", tmp_path / "plot.png"]
    assert itemwright(*command).status == 0
    cell = load_workbook(tmp_path / "all.xlsx")["Options"]["A2"]
    assert (cell.value, cell.data_type) == (r"=$\x$", "s")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert itemwright(*command).status == 2
