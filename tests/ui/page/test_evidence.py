from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.bank_support import item


def test_answers_ratings_and_tuning_files_from_the_reports_tab(writer, program, tmp_path):
    page = writer.page
    bank = [item(f"Stem {n}?", "key", f"near {n}", f"far {n}", id=f"q{n}") for n in range(12)]
    program.workspace.bank.add(bank)
    (tmp_path / "answers.csv").write_text("q1,<b>x</b>\n" + "A,A\nB,9\nA,B\n" * 20)
    (tmp_path / "key.csv").write_text("item,key\nq1,A\n<b>x</b>,A\n")
    writer.open_tab("Reports")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    for count, name in enumerate(("answers.csv", "key.csv"), 1):
        page.locator("#sitting input[type=file]").first.set_input_files(tmp_path / name)
        expect(page.locator("#sitting .file-preview")).to_have_count(count)
    press("Analyse")
    expect(page.locator(".report").first).to_contain_text("Examinees: 60. Items: 2. Mean 1.000")
    expect(page.get_by_role("cell", name="<b>x</b>")).to_be_visible()

    page.get_by_label("Raters").fill("Ana")
    press("Make the sheets")
    with writer.download(page.get_by_role("link", name="Ana.xlsx")).open("rb") as sheet:
        book = load_workbook(sheet)
    for row in range(4, 10):
        book.active.cell(row, 5, "minor" if row % 2 else "substantive")
    book.save(tmp_path / "filled.xlsx")
    page.locator("#returned input[type=file]").set_input_files(tmp_path / "filled.xlsx")
    expect(page.locator("#returned .file-preview")).to_be_visible()
    press("Report the ratings")
    expect(page.get_by_text("Ana rated only some of 12")).to_be_visible()
    expect(page.get_by_role("cell", name="minor: 3, substantive: 3")).to_be_visible()

    press("Tune")
    training = writer.download(page.get_by_role("link", name="train.jsonl"))
    assert len(training.read_text().splitlines()) == 11
