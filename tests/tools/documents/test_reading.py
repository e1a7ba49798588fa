import docx
import pptx
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from knowledge.errors import InputError
from tools.documents import read_document, split_passages
from tools.documents.passages import size_of


def write_pdf(path, *pages, trailer=""):
    """Each page is a run of PDF text operators."""
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Kids [{kids}] /Count {len(pages)} >>"]
    for page in pages:
        stream = f"BT /F 12 Tf 14 TL 50 700 Td {page} ET"
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources {font} "
            f"/Contents {len(objects) + 2} 0 R >>",
            f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    path.write_text(f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {trailer} >>\n%%EOF")
    return path


def lines(*texts):
    return " ".join(f"({text}) '" for text in texts)


def placed(path):
    return [(passage.place, passage.text) for passage in read_document(path).passages]


def test_a_pdf_keeps_exponents_and_the_hyphens_that_belong(tmp_path):
    power = "(Blood has 5 x 10) Tj /F 8 Tf 5 Ts (9) Tj /F 12 Tf 0 Ts [-280 (cells a litre.)] TJ"
    broken = lines("The wall is fenes-", "trated, which has long-", "term effects.")
    assert placed(write_pdf(tmp_path / "a.pdf", power, broken)) == [
        ("page 1", "Blood has 5 x 10⁹ cells a litre."),
        ("page 2", "The wall is fenestrated, which has long-term effects."),
    ]


def test_a_pdf_loses_its_running_heads_and_keeps_a_sentence_whole_across_pages(tmp_path):
    bodies = [
        ["Roots drink.", "Roots hold.", "The stem carries water from the roots up"],
        ["to the leaves. Stems bend.", "Stems grow.", "Stems branch."],
        ["Leaves breathe.", "Leaves fall.", "Leaves feed."],
    ]
    pages = [lines("Botany 101", *body, f"Page {n}") for n, body in enumerate(bodies, 7)]
    (_, first), (_, second), _ = placed(write_pdf(tmp_path / "a.pdf", *pages))
    assert first.splitlines() == [*bodies[0][:2], f"{bodies[0][2]} to the leaves."]
    assert second == "Stems bend.\nStems grow.\nStems branch."


def test_a_scanned_pdf_is_refused_and_a_scanned_page_is_reported(tmp_path):
    Image.new("RGB", (60, 80)).save(tmp_path / "scan.pdf")
    with pytest.raises(InputError, match="scanned"):
        read_document(tmp_path / "scan.pdf")
    mixed = pypdfium2.PdfDocument(write_pdf(tmp_path / "a.pdf", lines("Roots drink.")))
    mixed.import_pages(pypdfium2.PdfDocument(tmp_path / "scan.pdf"))
    mixed.save(tmp_path / "mixed.pdf")
    assert read_document(tmp_path / "mixed.pdf").unread == ["page 2"]


def test_an_encrypted_pdf_is_named_so(tmp_path):
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ({'o' * 32}) /U ({'u' * 32}) >>"
    with pytest.raises(InputError, match="encrypted"):
        read_document(write_pdf(tmp_path / "a.pdf", lines("Secret"), trailer=lock))


def test_word_passages_stand_under_their_headings(tmp_path):
    document = docx.Document()
    document.add_heading("Plants", 1)
    document.add_heading("Roots", 2)
    document.add_paragraph("A root has 10").add_run("3").font.superscript = True
    document.add_heading("Flowers", 2)
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Anther", "Pollen"
    document.save(tmp_path / "a.docx")
    assert placed(tmp_path / "a.docx") == [
        ("Plants > Roots", "A root has 10³"),
        ("Plants > Flowers", "Anther | Pollen"),
    ]


def test_a_slide_gives_its_grouped_text_and_its_notes(tmp_path):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "利尿薬"
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "フロセミド"
    slide.notes_slide.notes_text_frame.text = "低カリウム血症に注意。"
    deck.save(tmp_path / "a.pptx")
    text = "利尿薬\nフロセミド\n低カリウム血症に注意。"
    assert placed(tmp_path / "a.pptx") == [("slide 1: 利尿薬", text)]


def test_markdown_is_read_as_it_shows_with_maths_as_written(tmp_path):
    markdown = "# Heaps\nA **heap** of 2*3*4 [keys](x.md)\ncosts $O(n_1 * n_2)$ if a<b. ![](a.png)"
    (tmp_path / "a.md").write_text(markdown)
    assert placed(tmp_path / "a.md") == [
        ("Heaps", "A heap of 2*3*4 keys costs $O(n_1 * n_2)$ if a<b.")
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_text_reads_the_same_as_windows_saves_it(tmp_path, encoding):
    sentence = "褥瘡は、骨の突出部に持続的な圧迫が加わることで生じる。"
    (tmp_path / "a.TXT").write_bytes(f"褥瘡の予防\r\n\r\n{sentence}\r\n".encode(encoding))
    assert placed(tmp_path / "a.TXT") == [("褥瘡の予防", f"褥瘡の予防\n{sentence}")]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.pdf", "damaged"), ("a.docx", "damaged"), ("a.pptx", "damaged"), ("a.md", "no text")],
)
def test_an_empty_file_is_named_with_the_cause(tmp_path, name, cause):
    (tmp_path / name).touch()
    with pytest.raises(InputError, match=f"{name}.* {cause}"):
        read_document(tmp_path / name)


@given(st.lists(st.sampled_from(["Word ", "end. ", "\n", "\n\n", "漢字", "。", "x" * 300, ", "])))
def test_splitting_loses_no_text_and_bounds_each_passage(parts):
    text = "".join(parts) * 8
    passages = [passage.text for passage in split_passages(text)]
    assert "".join("".join(passages).split()) == "".join(text.split())
    assert all(size_of(passage) <= 1000 for passage in passages)
