import pytest
from docx import Document
from lxml import etree

from tests.tools.formats.test_platforms import LocalSchemas, members
from tools.formats import export, read_items


@pytest.fixture
def quiz(item):
    numeric = item(
        "How far, in m?", "*-1.20 × 10³ m", explanation="s = vt", extra={"tolerance": 12}
    )
    return [numeric, item("Which?", "*Iron", "Zinc")]


def test_moodle_gets_a_numerical_question(quiz, written):
    numeric, choice = etree.parse(written(quiz, "moodle")).iter("question")
    assert (numeric.get("type"), choice.get("type")) == ("numerical", "multichoice")
    assert (numeric.findtext("answer/text"), numeric.findtext("answer/tolerance")) == (
        "-1200",
        "12",
    )


def test_gift_gets_one_too_after_a_trip_through_a_spreadsheet(quiz, written):
    assert (
        "{#\n\t=-1200:12\n" in written(read_items(written(quiz, "csv")).items, "gift").read_text()
    )


def test_qti_21_marks_within_the_tolerance_and_is_valid(quiz, written, shared):
    root = list(members(written(quiz, "qti21")).values())[2]
    assert root.findtext(".//{*}correctResponse/{*}value") == "-1200"
    assert root.find(".//{*}equal").get("tolerance") == "12 12"
    folder, parser = shared / "data/formats/qti_schemas", etree.XMLParser()
    parser.resolvers.add(LocalSchemas(folder))
    schema = etree.XMLSchema(etree.parse(folder / "qtiv2p1/imsqti_v2p1.xsd", parser))
    assert schema.validate(root), schema.error_log


def test_qti_12_marks_between_two_bounds_and_is_valid(quiz, written, shared):
    *_, root = members(written(quiz, "qti12")).values()
    assert [root.findtext(f".//{{*}}{tag}") for tag in ("vargte", "varlte")] == ["-1212", "-1188"]
    dtd = etree.DTD(shared / "data/formats/qti_schemas/qtiv1p2/ims_qtiasiv1p2p1.dtd")
    plain = etree.tostring(root).replace(f' xmlns="{root.nsmap[None]}"'.encode(), b"")
    assert dtd.validate(etree.fromstring(plain)), dtd.error_log


def test_an_exam_paper_keeps_the_number_for_its_key(quiz, tmp_path):
    files = export(quiz, tmp_path / "paper.docx", "exam").files
    paper, key = (" ".join(p.text for p in Document(file).paragraphs) for file in files)
    assert "How far" in paper and "1.20" not in paper
    assert "-1.20 × 10³ m (± 12)" in key


@pytest.mark.parametrize(
    ("key", "tolerance"), [("*Liver", 1), ("*5", "wide"), ("*5", -1), ("*5", "nan")]
)
def test_an_item_with_no_usable_number_is_left_out(quiz, item, tmp_path, key, tolerance):
    done = export([*quiz, item("What?", key, extra={"tolerance": tolerance})], tmp_path / "q.xml")
    assert done.count == 2 and "no distractors" in done.notes[0]
