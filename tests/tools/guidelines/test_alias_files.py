import pytest
from openpyxl import Workbook

from knowledge.errors import InputError
from tools.guidelines.alias_files import read_alias_file

GROUPS = [("flange pin", "dowel key", "FP"), ("跳表", "跳跃列表")]


@pytest.mark.parametrize(
    "text",
    [
        "flange pin,dowel key,FP\n跳表,跳跃列表\n",
        "flange pin\tdowel key\tFP\r\n\r\n跳表\t跳跃列表\t\r\n",
        "Our list;;\n\nTERM;Alias 1;Alias 2\nflange pin;dowel key;FP\n跳表;跳跃列表;\n",
        "term,synonyms,notes\nflange pin,dowel key; FP,from chapter 2\n跳表,跳跃列表,\n",
        "id\tname\ttype\n1\tflange pin\tname\n1\tdowel key (disorder)\texact-synonym\n"
        "1\tbolt\trelated-synonym\n1\tFP\texact-synonym\n2\t跳表\tname\n2\t跳跃列表\texact-synonym\n",
        "\n01,1,0,1,0,0,0,(),flange pin,,\n01,1,0,1,2,0,0,(),dowel key,,\n01,1,0,1,0,1,0,(),FP,,\n"
        "01,1,2,2,0,0,0,(),bolt,,\n\n02,1,0,1,0,0,0,(),跳表,,\n02,1,0,1,0,0,2,(),跳跃列表,,\n",
    ],
)
def test_every_layout_gives_the_same_groups(tmp_path, text):
    (tmp_path / "names.txt").write_text(text, encoding="utf-8-sig", newline="")
    assert read_alias_file(tmp_path / "names.txt") == GROUPS


def test_a_workbook_is_read(tmp_path):
    book = Workbook()
    for group in GROUPS:
        book.active.append(group)
    book.save(tmp_path / "names.xlsx")
    assert read_alias_file(tmp_path / "names.xlsx") == GROUPS


@pytest.mark.parametrize(
    ("text", "cause"), [("one\ntwo\n", "no row with two names"), ('a,b\n"c,d\n', "row 2")]
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "names.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_alias_file(tmp_path / "names.csv")
