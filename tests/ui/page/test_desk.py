import threading

from playwright.sync_api import expect

from tests.scripted_endpoint import Raw
from tests.scripted_writer import writer_script

OWN_STEM, OWN_KEY = "Which hormone raises blood calcium?", "Parathyroid hormone"
VIGNETTE = (
    "A 41-year-old baker has had palpitations and heat intolerance for 2 months. She has lost "
    "5 kg. Examination shows a fine tremor. What is the most likely diagnosis?\n"
    "A. Hypothyroidism\nB. Graves disease\nC. Cushing syndrome\nD. Addison disease\nAnswer: B"
)


def test_draft_distractors_counterfactual_and_restart(writer, program):
    page = writer.page
    writer.say("Draft an item on insulin.")
    expect(writer.key).to_have_text("insulin")
    expect(writer.options).to_have_count(4)
    assert writer.candidates.count() > 3

    writer.say(f"Give me five distractors.\n{OWN_STEM}\nAnswer: {OWN_KEY}")
    expect(writer.stem).to_have_text(OWN_STEM)
    expect(writer.candidates).to_have_count(5)
    writer.say("Five more")
    offered = writer.candidates.all_inner_texts()
    assert len(set(offered) - {OWN_KEY}) == len(offered) == 10
    for number in (1, 2, 7):
        page.locator(f"#tick-{number}").click()
    expect(writer.options).to_have_count(4)
    chosen = writer.options.all_inner_texts()
    assert set(chosen) == {OWN_KEY, offered[0], offered[1], offered[6]}
    dropped = "C" if chosen[1] == OWN_KEY else "B"
    writer.say(f"drop {dropped}")
    expect(writer.options).to_have_text(
        [text for at, text in zip("ABCD", chosen, strict=True) if at != dropped]
    )
    writer.say("undo")
    expect(writer.options).to_have_text(chosen)

    writer.say(f"Make a counterfactual where the answer is Hypothyroidism.\n{VIGNETTE}")
    expect(writer.key).to_have_text("Hypothyroidism")
    expect(page.locator(".changes .keys .old")).to_have_text("Graves disease")
    page.locator("#word-diff summary").click()
    expect(page.locator("#word-diff ins", has_text="cold").first).to_be_visible()
    expect(page.locator("#word-diff del", has_text="heat").first).to_be_visible()

    with page.expect_response(lambda response: "not sent" in (response.request.post_data or "")):
        writer.box.fill("Typed but not sent")
    transcript, bench = page.locator(".transcript").inner_text(), writer.stem.inner_text()
    page.goto("about:blank")
    program.quit()
    program.start()
    page.goto(program.address)
    expect(page.locator(".transcript")).to_have_text(transcript, use_inner_text=True)
    expect(writer.stem).to_have_text(bench)
    expect(writer.box).to_have_value("Typed but not sent")
    for _ in range(2):
        shown = page.locator(".bench h2").inner_text()
        page.locator("#previous-item").click()
        expect(page.locator(".bench h2")).not_to_have_text(shown)
    expect(writer.options).to_have_text(chosen)
    expect(writer.candidates).to_have_count(10)


def test_a_chart_is_edited_by_field_and_its_variant_by_its_sheet(writer):
    page = writer.page
    writer.say(f"Turn this into a chart.\n{VIGNETTE}")
    expect(page.locator(".chart .added", has_text="Allergies")).to_be_visible()
    writer.retype(page.locator("#field-allergies"), "Penicillin <b>")
    expect(page.locator("#field-allergies")).to_have_text("Penicillin <b>")
    expect(page.locator(".chart .added", has_text="Allergies")).to_have_count(0)
    writer.say("Make a counterfactual where the answer is Hypothyroidism.")
    writer.retype(page.locator("#statement-3"), "puffy eyelids")
    expect(page.locator("#statement-3")).to_have_text("puffy eyelids")
    writer.press("Write again from this sheet")
    expect(page.locator("#field-examination")).to_have_text("Puffy eyelids.")


def test_enter_during_input_conversion_does_not_send(writer):
    page = writer.page
    keyboard = page.context.new_cdp_session(page)
    writer.box.click()
    keyboard.send(
        "Input.imeSetComposition", {"text": "へるぷ", "selectionStart": 3, "selectionEnd": 3}
    )
    keyboard.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13},
    )
    keyboard.send("Input.insertText", {"text": "ヘルプ"})
    writer.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # as Safari sends it
    writer.box.press("Shift+Enter")
    expect(writer.box).to_have_value("ヘルプ\n")
    writer.reply_to(lambda: writer.box.press("Enter"))
    expect(page.locator(".transcript .user .text")).to_have_text(["ヘルプ"])


def test_a_running_turn_streams_outlives_a_reload_and_stops(writer, endpoint):
    page, released = writer.page, threading.Event()

    def one_branch_hangs(request):
        if "Carry on this list" not in request["messages"][-1]["content"]:
            released.wait(120)
        return "- Spleen\n- Kidney\n"

    endpoint.script = one_branch_hangs
    page.get_by_role("button", name="Find distractors for your own stem").click()
    expect(writer.stem).to_have_text("Which organ produces bile?")
    page.reload()
    expect(page.locator(".steps .now")).to_be_visible()
    expect(page.locator(".candidate.early", has_text="Spleen")).to_be_visible()
    expect(writer.press("Stop")).to_contain_text("Stopped.")
    released.set()
    expect(writer.key).to_have_text("Liver")


def test_a_message_that_fails_comes_back_to_the_box(writer, endpoint, program):
    program.quit()
    writer.send("Draft an item on insulin.")
    expect(writer.page.locator(".desk .toast")).to_contain_text("not running")
    program.start()
    endpoint.script = lambda request: Raw('{"error": {"message": "no"}}', status=401)
    expect(writer.press("Send")).to_contain_text("key")
    expect(writer.box).to_have_value("Draft an item on insulin.")
    endpoint.script = writer_script
    writer.press("Send")
    expect(writer.key).to_have_text("insulin")


def test_text_stays_text(writer, endpoint):
    picture = f"{endpoint.base_url}/picture.png"
    stem = (
        f'If a<b and c>d, is R&D <img src="{picture}" onerror="alert(1)"> ![x]({picture}) '
        "${document.title} {{value}} **worth** $5 or $10?"
    )
    options = ["2*3*4", "<script>alert(1)</script>", "'); _x_ \"\\n", "&amp;"]
    lines = [f"{letter}. {text}" for letter, text in zip("ABCD", options, strict=True)]
    message = "\n".join(["Save this item.", stem, *lines, "Answer: A"])
    writer.say(message)
    expect(writer.page.locator(".transcript .user .text")).to_have_text(message)
    expect(writer.stem).to_have_text(stem)
    expect(writer.options).to_have_text(options)
    writer.page.locator("#key-C").click()
    expect(writer.key).to_have_text(options[2])
    writer.open_tab("Bank")
    expect(writer.page.locator(".entry .stem")).to_have_text(stem)
    assert writer.page.locator("#tabs .iw :is(img, script, a)").count() == 0


def test_an_attached_exam_is_opened_and_exported(writer, program, tmp_path):
    (exam := tmp_path / "week 3.txt").write_text(f"1. {VIGNETTE}\n")
    writer.choose_files("Attach", exam)
    expect(writer.page.locator(".attachments")).to_have_text("week 3.txt ×")
    writer.say("Convert this to GIFT")
    program.quit()
    program.start()
    writer.page.reload()
    exported = writer.download(writer.replies.last.get_by_role("link")).read_text()
    assert "=Graves disease" in exported
