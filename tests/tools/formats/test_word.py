import re
from collections import Counter

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from knowledge.items import Option
from tools.formats import export, read_items
from tools.formats.word_text import read_paragraphs

LEVELS = "".join(
    f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
    f'<w:lvlText w:val="%{depth + 1}."/></w:lvl>'
    for depth, kind in enumerate(("decimal", "upperLetter"))
)
RAISED, BOLD = '<w:vertAlign w:val="superscript"/>', "<w:b/>"


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def listed(depth, content):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'
    return f"<w:pPr>{numbering}</w:pPr>{content if content[0] == '<' else run(content)}"


@pytest.fixture
def read_word(tmp_path):
    def from_paragraphs(*paragraphs):
        document, spaces = docx.Document(), nsdecls("w", "m")
        lists = document.part.numbering_part.element
        lists.insert(
            0, parse_xml(f'<w:abstractNum {spaces} w:abstractNumId="90">{LEVELS}</w:abstractNum>')
        )
        lists.append(
            parse_xml(f'<w:num {spaces} w:numId="90"><w:abstractNumId w:val="90"/></w:num>')
        )
        for content in paragraphs:
            inside = content if content[0] == "<" else run(content)
            document.element.body[-1].addprevious(parse_xml(f"<w:p {spaces}>{inside}</w:p>"))
        document.save(tmp_path / "exam.docx")
        return read_items(tmp_path / "exam.docx")

    return from_paragraphs


def test_automatic_numbers_and_letters(read_word, shown):
    options = [listed(1, text) for text in ("Iron", "Zinc", "Iodine", "Copper")]
    items, problems = read_word(
        listed(0, "Which is in thyroxine?"), *options, "Answer: C",
        listed(0, "Which is in haem?"), *options, "Answer: A",
    )  # fmt: skip
    assert problems == []
    assert shown(items) == [
        ("Which is in thyroxine?", "Iron", "Zinc", "*Iodine", "Copper"),
        ("Which is in haem?", "*Iron", "Zinc", "Iodine", "Copper"),
    ]


def test_superscripts_and_equations_are_kept_and_pictures_reported(read_word, shown):
    half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    items, [problem] = read_word(
        run("1. How much is shown? ") + "<w:r><w:drawing/></w:r>",
        run("A. 10") + run("3", RAISED),
        run("B. ") + f"<m:oMath>{half}</m:oMath>",
        run("C. e") + run("kt", RAISED),
        "Answer: A",
    )
    assert shown(items) == [("How much is shown? [picture]", "*10³", r"\(\frac{1}{2}\)", "e^(kt)")]
    assert (problem.place, problem.skipped) == ("paragraph 1 (question 1)", False)


def test_a_bold_option_is_the_key_and_a_tracked_deletion_is_not_text(read_word, shown):
    deleted = "<w:del><w:r><w:delText>not </w:delText></w:r></w:del>"
    stem = run("Which is ") + deleted + run("a metal?")
    items, _ = read_word(listed(0, stem), listed(1, "Neon"), listed(1, run("Tin", BOLD)))
    assert shown(items) == [("Which is a metal?", "Neon", "*Tin")]


def text_of(path):
    return "\n".join(paragraph.text for paragraph in read_paragraphs(path))


@pytest.fixture
def exam(item):
    wrong = (item("", "x", "y").options[0], Option(text="w", rationale="Secret reason."))
    questions = [item(f"Question {n}?", f"*right {n}", "z") for n in range(8)]
    return [question.but(options=(*question.options, *wrong)) for question in questions]


def test_each_forms_key_matches_its_paper_and_stays_out_of_it(exam, tmp_path):
    paper, key = export(exam, tmp_path / "final.docx", forms=2, seed=7).files
    assert key.name == "final-key.docx"
    assert "Secret" not in text_of(paper)
    printed = re.findall(r"(?m)^([A-D])\.\t(right \d)$", text_of(paper))
    assert printed == re.findall(r"(?m)^\d\.\t([A-D])\t(right \d)", text_of(key))
    assert printed[:8] != printed[8:]
    assert Counter(letter for letter, _ in printed[:8]) == dict.fromkeys("ABCD", 2)
    reasoned = re.findall(r"Rationale ([A-D]): Secret", text_of(key))
    assert reasoned == re.findall(r"(?m)^([A-D])\.\tw$", text_of(paper))


def test_the_seed_decides_the_paper(exam, written):
    first, again, other = (text_of(written(exam, "exam", seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_maths_is_typeset_in_a_paper(item, tmp_path):
    question = item(r"Find $$\frac{a}{b}$$.", r"*\(\sqrt{x}\)", r"\(\nosuchcommand\)")
    done = export([question], tmp_path / "paper.docx", "exam")
    body = docx.Document(done.files[0]).element.xml
    assert "<m:f>" in body
    assert "<m:rad>" in body
    assert done.notes == [r'The maths "\(\nosuchcommand\)" is shown as LaTeX source.']


def test_a_paper_says_when_several_answers_are_wanted(item, written):
    questions = [item(stem, "*a", "*b", "c") for stem in ("Which?", "Which? Choose two.")]
    stems = re.findall(r"(?m)^\d\.\t(.*)", text_of(written(questions, "exam")))
    assert stems == ["Which? (Select all that apply.)", "Which? Choose two."]
