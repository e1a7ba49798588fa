"""What Moodle, Canvas and QTI players are given."""

import zipfile

import pytest
from lxml import etree

from knowledge.items import Option
from tools.formats import FORMATS, export, read_items

# question/engine/bank.php, question_bank::ensure_fraction_options_initialised
MOODLE_WEIGHTS = {100, 90, 83.33333, 80, 75, 70, 66.66667, 60, 50, 40, 33.33333, 30, 25, 20}
MOODLE_WEIGHTS |= {16.66667, 14.28571, 12.5, 11.11111, 10, 5, 0}
READABLE = [name for name in FORMATS if name != "exam"]


@pytest.fixture
def quiz(item):
    reasoned = item("If a<b,\n  then?", "*x", "y", title="T & U", explanation="As <shown>.")
    return [
        reasoned.but(options=(*reasoned.options, Option(text="z", rationale="Not z."))),
        item("Which two?", "*a", "b", "*c"),
        item("褥瘡の好発部位はどれか。", "腹部", "*仙骨部"),
    ]


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: etree.fromstring(archive.read(name)) for name in archive.namelist()}


def test_gift_escapes_control_characters_but_not_brackets(item, written, shown):
    question = item("Ratio 1:2, set {a}, [Na+]?", "*F = ma", "~5 N", "C#", r"$$\nu$$")
    path = written([question], "gift")
    for part in (r"Ratio 1\:2, set \{a\}, [Na+]?", r"=F \= ma", r"~\~5 N", r"~C\#", r"$$\\nu$$"):
        assert part in path.read_text()
    assert shown(read_items(path).items) == shown([question])


@pytest.mark.parametrize("keys", [2, 3, 6, 7, 11, 20])
def test_weights_come_from_moodles_own_list(item, written, keys):
    question = item("Which?", *(f"*key {n}" for n in range(keys)), "x", "y", "z")
    answers = etree.parse(written([question], "moodle")).iter("answer")
    weights = [answer.get("fraction") for answer in answers]
    assert {abs(float(weight)) for weight in weights} <= MOODLE_WEIGHTS
    assert sum(map(float, weights[:keys])) == pytest.approx(100, abs=0.001)
    assert all(f"%{weight}%" in written([question], "gift").read_text() for weight in weights)


@pytest.mark.parametrize("format", READABLE)
def test_plain_text_is_never_markup(item, written, shown, format):
    questions = [
        item("If a<b and c>d, R&D?", "*2*3*4", "<b>x</b>"),
        item("El corazón tiene cuatro cavidades.", "*sí", "no"),
    ]
    assert shown(read_items(written(questions, format)).items) == shown(questions)


def test_a_canvas_package_agrees_with_itself(item, written):
    files = members(written([item("Which?", "*a", "b", title="One")], "qti12"))
    quiz, settings = files["imsmanifest.xml"].iter("{*}resource")
    assessment, metadata = (files[r.find("{*}file").get("href")] for r in (quiz, settings))
    assert quiz.get("identifier") == assessment[0].get("ident") == metadata.get("identifier")
    assert quiz.find("{*}dependency").get("identifierref") == settings.get("identifier")
    assert metadata.findtext("{*}shuffle_answers") == "false"
    assert assessment.find(".//{*}item").get("title") == "One"


@pytest.mark.parametrize("format", ["qti12", "qti21"])
def test_a_manifest_lists_exactly_the_files_in_the_zip(quiz, written, format):
    files = members(written(quiz, format))
    listed = {file.get("href") for file in files.pop("imsmanifest.xml").iter("{*}file")}
    assert listed == files.keys()


def test_positional_options_are_not_shuffled_by_the_platform(item, written):
    questions = [item("Which?", "Iron", "Zinc", "*Both A and B"), item("Which?", "*Iron", "Zinc")]
    moodle = etree.parse(written(questions, "moodle"))
    assert [flag.text for flag in moodle.iter("shuffleanswers")] == ["false", "true"]
    choices = [
        f.find(".//{*}choiceInteraction") for f in members(written(questions, "qti21")).values()
    ]
    assert [choice.get("shuffle") for choice in choices[2:]] == ["false", "true"]


class LocalSchemas(etree.Resolver):
    def __init__(self, folder):
        self.files = {path.name: path for path in folder.rglob("*.xsd")}

    def resolve(self, url, _, context):
        if url.startswith("http"):
            return self.resolve_filename(str(self.files[url.rpartition("/")[2]]), context)
        return None


def test_qti_21_is_valid_against_the_schemas(quiz, written, shared):
    folder, parser = shared / "data/formats/qti_schemas", etree.XMLParser()
    parser.resolvers.add(LocalSchemas(folder))
    package, qti = (
        etree.XMLSchema(etree.parse(folder / name, parser))
        for name in ("imscp_v1p1.xsd", "qtiv2p1/imsqti_v2p1.xsd")
    )
    files = members(written(quiz, "qti21"))
    assert package.validate(files.pop("imsmanifest.xml")), package.error_log
    assert [qti.validate(root) for root in files.values()] == [True] * 4, qti.error_log


def test_qti_12_is_valid_against_the_dtd(quiz, written, shared):
    dtd = etree.DTD(shared / "data/formats/qti_schemas/qtiv1p2/ims_qtiasiv1p2p1.dtd")
    *_, assessment = members(written(quiz, "qti12")).values()
    # A DTD knows no namespaces, and Canvas's own files declare one.
    plain = etree.tostring(assessment).replace(f' xmlns="{assessment.nsmap[None]}"'.encode(), b"")
    assert dtd.validate(etree.fromstring(plain)), dtd.error_log


def test_the_writer_is_told_what_a_format_cannot_hold(quiz, item, tmp_path):
    done = export([*quiz, item("No key?", "a", "b")], tmp_path / "quiz.txt", "aiken")
    assert done.count == 2
    assert done.notes == [
        'Item 2, "Which two?", was left out: Aiken allows one key.',
        'Item 4, "No key?", was left out: it has no key.',
        "Aiken has no place for the title of item 1.",
        "Aiken has no place for the explanation of item 1.",
        "Aiken has no place for the rationales of item 1.",
        "Aiken has spaces for the line breaks of item 1.",
    ]
