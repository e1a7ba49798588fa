import json

from playwright.sync_api import expect

from agent.assistant import Assistant
from knowledge.settings import load_settings
from tests.scripted_endpoint import ScriptedEndpoint
from ui.page.header import model_badge

ROWS = [
    {"stem": "Which organ produces bile?", "key": "Liver", "distractors": ["Spleen", "Kidney"]},
    {"stem": "Which gas do leaves release?", "key": "Oxygen", "distractors": ["Argon", "Neon"]},
    {"stem": "Which bone is the longest?", "key": "Femur", "distractors": ["Tibia", "Ulna"]},
]


def items_file(path, rows=ROWS):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def test_the_bank_is_imported_filtered_exported_and_restored(writer, program, tmp_path):
    page, entries = writer.page, writer.page.locator(".entry")
    writer.open_tab("Bank")
    file = items_file(tmp_path / "期末 R&D.jsonl", [*ROWS, {"stem": "Which has no key?"}])
    writer.choose_files("Import files", file)
    expect(page.locator(".outcome")).to_contain_text("3 added, 1 not read")
    expect(page.locator(".outcome li")).to_contain_text("期末 R&D.jsonl, line 4")
    expect(entries).to_have_count(3)
    page.get_by_role("button", name="Make a backup").click()
    backup = writer.download(page.get_by_role("link", name="itemwright-backup"))

    entries.filter(has_text="Femur").get_by_label("Status").select_option("retired")
    expect(entries).to_have_count(2)
    entries.filter(has_text="Oxygen").get_by_role("button", name="Delete").click()
    expect(entries).to_have_count(1)
    page.get_by_label("Filter by status").select_option("retired")
    expect(entries.locator(".stem")).to_have_text([ROWS[2]["stem"]])
    page.get_by_label("Format").click()
    page.get_by_role("option", name="CSV").click()
    page.get_by_role("button", name="Export").click()
    exported = writer.download(page.get_by_role("link", name=".csv")).read_text()
    assert "Femur" in exported and "Liver" not in exported

    page.get_by_label("Filter by status").select_option("")
    page.get_by_role("button", name="Restore a backup").click()
    page.locator("#backup input[type=file]").set_input_files(backup)
    expect(page.locator("#backup .file-preview")).to_be_visible()
    page.get_by_role("button", name="Replace my work").click()
    expect(entries).to_have_count(3)
    page.get_by_label("Search the bank").fill("bile")
    expect(entries.first).to_contain_text("Liver")


def test_reports_are_made_and_outlive_a_reload(writer, program, tmp_path):
    page = writer.page
    file = items_file(tmp_path / "items.jsonl")
    writer.open_tab("Bank")
    writer.choose_files("Import files", file)
    expect(page.locator(".entry")).to_have_count(3)
    writer.open_tab("Reports")
    for place in range(2):
        page.locator("#scored input[type=file]").nth(0).set_input_files(file)
        expect(page.locator("#scored .file-preview")).to_have_count(place + 1)
    for name in ("Check the set", "Compare", "Score"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator(".report")).to_have_count(3)
    page.reload()
    writer.open_tab("Reports")
    checked, compared, scored = (page.locator(".report").nth(place) for place in range(3))
    expect(checked).to_contain_text("Items: 3")
    expect(compared).to_contain_text("four-shot")
    expect(scored.locator("tbody tr").nth(1)).to_contain_text("R 1.000", use_inner_text=True)
    for chart in (checked, compared):
        assert writer.download(chart.get_by_role("link")).read_bytes().startswith(b"\x89PNG")


def test_another_endpoint_is_tested_saved_and_used(writer, monkeypatch, home):
    page, other = writer.page, ScriptedEndpoint(lambda request: "<b>${1 + 1} {{value}}</b>")
    for name in ("BASE_URL", "MODEL"):
        monkeypatch.delenv(f"ITEMWRIGHT_{name}")
    writer.open_tab("Settings")
    expect(page.get_by_label("Other")).to_be_checked()
    page.get_by_label("Base URL").fill(other.base_url)
    page.get_by_label("API key").fill("sk-first")
    page.get_by_role("button", name="Test the connection").click()
    expect(page.locator(".outcome")).to_contain_text("<b>${1 + 1} {{value}}</b>")
    assert not (home / "settings.json").exists()

    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".model")).to_contain_text(other.base_url.split("/")[2])
    expect(page.get_by_label("API key")).to_have_value("")
    page.get_by_label("nursing").check()
    expect(page.locator(".outcome").last).to_contain_text("nursing", ignore_case=True)
    saved = load_settings()
    assert (saved.api_key.get_secret_value(), saved.profile) == ("sk-first", "nursing")
    assert other.headers[0]["Authorization"] == "Bearer sk-first"
    other.close()

    page.get_by_label("Base URL").fill("")
    page.get_by_label("Model", exact=True).fill(str(home / "missing.gguf"))
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".status.failed")).to_contain_text("missing.gguf")
    page.get_by_label("Ollama").check()
    expect(page.get_by_label("Base URL")).to_have_value("http://localhost:11434/v1")


def test_a_remote_host_is_named(workspace):
    workspace.settings = load_settings(base_url="https://models.invalid/v1", model="large")
    assert "Text is sent to models.invalid" in model_badge(Assistant(workspace).endpoint)
