from playwright.sync_api import expect


def test_a_template_is_edited_previewed_saved_and_exported(writer, program):
    page, editor = writer.page, writer.page.locator("#template-source")
    preview = page.locator(".numeric [data-region=preview]")
    writer.open_tab("Templates")
    expect(preview.locator(".working .katex").first).to_be_visible()
    source = editor.input_value().replace("A car", "A <b>bus</b>")

    editor.fill(source.replace("answer: v^2", "answer: w^2"))
    expect(preview).to_contain_text('uses "w"')
    editor.fill(source)
    expect(preview.locator(".question").first).to_contain_text("A <b>bus</b>")
    page.reload()
    writer.open_tab("Templates")
    expect(editor).to_have_value(source)

    page.locator(".numeric").get_by_role("button", name="Save to the bank").click()
    expect(page.locator(".numeric .choice")).to_have_text(["Braking distance"])
    assert program.workspace.bank.tags() == {"template": 1}
    page.get_by_role("button", name="Stress check").click()
    expect(page.locator(".numeric .outcome")).to_contain_text("25%, 25%, 25%, 25%")
    page.get_by_label("Kind of item").select_option("numeric")
    page.get_by_role("button", name="Make the file").click()
    quiz = writer.download(page.get_by_role("link", name="variants.xml"))
    assert quiz.read_text().count('type="numerical"') == 30
