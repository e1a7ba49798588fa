import datetime

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from knowledge.errors import InputError
from tools.formats import read_items

CLEAN = "Question,A,B,C,Answer\nWhich is 5 µg at 37 °C?,sí,Sjögren’s,x,B\n"
ITEM = ("Which is 5 µg at 37 °C?", "sí", "*Sjögren’s", "x")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace(",", ";"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Pharmacology quiz,,,,\n\n" + CLEAN.replace("\n", "\n,,,,\n"),
        CLEAN.replace("Question,A,B,C,Answer", " STEM ,Option a,Option b,Option c,Correct answer"),
        CLEAN.replace(",B\n", ", b \n"),
        CLEAN.replace(",B\n", ",Sjögren’s\n"),
        CLEAN.replace(",B\n", ",2\n"),
    ],
)
def test_a_file_as_excel_saves_it_reads_like_a_clean_one(read, shown, saved):
    items, problems = read("quiz.csv", saved)
    assert (shown(items), problems) == ([ITEM], [])


@pytest.mark.parametrize(
    ("header", "row", "encoding"),
    [
        ("問題,選択肢1,選択肢2,正解", "胆汁を産生する臓器はどれか。,胆嚢,肝臓,2", "cp932"),
        ("题干,选项A,选项B,答案", "后进先出的数据结构是什么？,队列,栈,B", "gbk"),
        ("stem,A,B,answer", "El corazón tiene Nië Lüvé-Maçläbî,más,menos,B", "utf-8"),
    ],
)
def test_national_encodings(read, shown, header, row, encoding):
    stem, distractor, key, _ = row.split(",")
    items, _ = read("quiz.csv", f"{header}\r\n{row}\r\n".encode(encoding))
    assert shown(items) == [(stem, distractor, f"*{key}")]


def test_keys_from_a_key_column_are_spread_over_the_positions(read):
    rows = "".join(f"Stem {n}?,right,x,y,z\n" for n in range(8))
    items, _ = read("quiz.csv", "stem,key,distractor 1,distractor 2,distractor 3\n" + rows)
    assert {(*item.keys, *item.distractors) for item in items} == {("right", "x", "y", "z")}
    places = sorted([option.is_key for option in item.options].index(True) for item in items)
    assert places == [0, 0, 1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Broken?,x,y,z,E", "names no single option"),
        ("Broken?,x,y,z,", "No answer is marked"),
        ('"Broken?,x,y,z,A', "quotation mark"),
        ("Broken, badly?,x,y,z,A", "more cells than the header"),
        ("How many?,3,1,2,1", "label or its text"),
    ],
)
def test_a_broken_row_is_reported_and_the_others_are_read(read, row, cause):
    items, [problem] = read("quiz.csv", f"{CLEAN}{row}\nLast?,x,y,z,C\n")
    assert len(items) == 2
    assert problem.place == "row 3"
    assert cause in problem.message


def test_a_table_with_no_header_is_refused(read):
    with pytest.raises(InputError, match="no header row"):
        read("quiz.csv", "Which?,x,y,A\n")


def test_formulas_and_fractions_stay_text(item, written):
    question = item("@cmd", "*=A1+1", "1/2", "+5", "007")
    sheet = openpyxl.load_workbook(written([question], "xlsx")).active
    cells = [(cell.value, cell.data_type) for cell in sheet[2][1:6]]
    assert cells == [(text, "s") for text in ("@cmd", "=A1+1", "1/2", "+5", "007")]
    assert '''"'@cmd","'=A1+1","'1/2","'+5","'007"''' in written([question], "csv").read_text()


def test_cells_are_read_as_excel_shows_them(tmp_path, shown):
    book = openpyxl.Workbook()
    power = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
    book.active.append(["Question", "A", "B", "C", "D", "Answer"])
    book.active.append(["How much?", 0.25, 0.5, power, "=A1+1", "A"])
    book.active.append(["What part?", datetime.date(2026, 1, 2), "x", "y", "z", "A"])
    book.active["B2"].number_format, book.active["C2"].number_format = "0%", "0.00"
    book.save(tmp_path / "quiz.xlsx")
    items, [problem] = read_items(tmp_path / "quiz.xlsx")
    assert shown(items) == [("How much?", "*25%", "0.50", "10³", "=A1+1")]
    assert problem.place == "row 3"
    assert "text such as 1/2" in problem.message
