from playwright.sync_api import expect

from tests.ui.page.conftest import Writer

ITEM = "Which gas do plants take in?\nA. carbon dioxide\nB. neon\nC. argon\nD. helium\nAnswer: A"


def test_an_edit_in_a_stale_window_keeps_the_other_windows_edit(writer):
    writer.say(ITEM)
    other = Writer(writer.page.context.new_page())
    other.page.goto(writer.page.url)
    expect(other.stem).to_have_text("Which gas do plants take in?")

    writer.retype(writer.stem, "Which gas do leaves take in?")
    expect(writer.stem).to_have_text("Which gas do leaves take in?")
    other.retype(other.options.filter(has_text="neon"), "xenon")
    expect(other.options.filter(has_text="xenon")).to_be_visible()

    writer.page.reload()
    expect(writer.stem).to_have_text("Which gas do leaves take in?")
    expect(writer.options.filter(has_text="xenon")).to_be_visible()
