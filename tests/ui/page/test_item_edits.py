import pytest
from playwright.sync_api import expect

from knowledge.items import Candidate, Item, Option, Passage

ITEM = Item(
    id="bile",
    stem="Which organ produces bile?",
    options=(
        Option(text="Liver", is_key=True),
        Option(text="Spleen", rationale="It lies nearby.", origin="a model"),
        Option(text="Kidney"),
        Option(text="All of the above"),
    ),
    source=Passage(text="Bile is made in the liver.", document="notes.pdf", place="page 4"),
)
POOL = (
    Candidate(text="Pancreas", origins=("bank", "sources"), state="shown"),
    Candidate(text="The liver", state="filtered", reason="It is the key under another name."),
    Candidate(text="Stomach", state="waiting"),
)


@pytest.fixture
def page(writer, program):
    program.workspace.bank.add([ITEM])
    program.workspace.pool.put(ITEM.id, POOL)
    writer.open_tab("Bank")
    writer.page.get_by_role("button", name="Open in chat").click()
    expect(writer.stem).to_be_visible()
    return writer.page


def test_an_item_is_edited_where_it_stands(writer, page, program):
    expect(page.locator("blockquote")).to_contain_text("notes.pdf, page 4")
    writer.retype(writer.stem, "Which organ secretes bile? Take $$x^2$$ as given.")
    expect(writer.stem.locator(".katex")).to_be_visible()

    writer.retype(writer.options.nth(1), "Kidney")
    expect(page.locator(".desk .toast")).to_contain_text("Kidney")
    expect(page.locator(".editor")).to_have_value("Kidney")
    page.locator(".editor").fill("Gallbladder")
    page.locator("#key-C").click()  # leaving the editor saves it
    expect(writer.key).to_have_text("Kidney")
    stored = program.workspace.items.find(ITEM.id)
    assert stored.stem == "Which organ secretes bile? Take $$x^2$$ as given."
    assert stored.options[1] == Option(text="Gallbladder")


def test_candidates_are_ticked_dropped_and_taken_back(writer, page):
    expect(page.locator(".candidates .origin")).to_have_text(["bank, sources"])
    page.locator("#tick-1").click()
    expect(writer.options).to_have_count(5)
    page.get_by_role("button", name="Drop candidate 1").click()
    expect(writer.options).to_have_count(4)
    page.locator("#set-aside summary").click()
    expect(page.locator(".aside .hint")).to_have_text(["You dropped it.", POOL[1].reason])
    page.locator(".aside", has_text="The liver").get_by_role("button").click()
    expect(writer.candidates).to_have_text(["The liver"])


def test_a_finding_is_dismissed_or_repaired_only_on_acceptance(writer, page, program):
    flawed = page.locator(".option", has=page.locator("#option-D"))
    expect(flawed.locator("#option-D mark")).to_have_text("All of the above")
    flawed.get_by_role("button", name="Dismiss").click()
    expect(page.locator(".finding")).to_have_count(0)
    page.get_by_role("button", name="Show 1 dismissed").click()

    flawed.get_by_role("button", name="Repair").click()
    flawed.get_by_role("button", name="Refuse").click()
    expect(page.locator(".proposal")).to_have_count(0)
    assert program.workspace.items.find(ITEM.id).options == ITEM.options

    flawed.get_by_role("button", name="Repair").click()
    expect(flawed.locator("del").first).to_contain_text("All of the above")
    flawed.get_by_role("button", name="Accept").click()
    expect(page.locator(".finding")).to_have_count(0)
    assert "All of the above" not in program.workspace.items.find(ITEM.id).distractors
