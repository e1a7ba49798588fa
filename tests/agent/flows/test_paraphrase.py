import json

import pytest

from agent.flows.paraphrase.rewording import rewordings
from agent.request import Request
from knowledge.errors import InputError
from knowledge.items import Item, Option

# No rule fits these, so only the model can reword them.
FIRST, ASK = "A bus covers 90 m over 6 s.", "How fast does it go?"
PASTED = f"Reword this:\n{FIRST} {ASK}\nA. 15 m/s\nB. 540 m/s\nC. 84 m/s\nAnswer: A"
GOOD = {
    FIRST: ["In 6 s, a bus travels 90 m.", "A bus takes 6 s to move a distance of 90 m."],
    ASK: ["Determine its speed of travel.", "At what speed does it move?"],
    "A bus covers {{d}} m over {{t}} s.": ["In {{t}} s, a bus travels {{d}} m."],
}


def sentence_of(request):
    return request["messages"][-1]["content"].partition(": ")[2]


@pytest.fixture(autouse=True)
def script(endpoint):
    def reply(request):
        proposals = ["A bus covers some distance.", *GOOD.get(sentence_of(request), [])]
        return proposals[request["seed"] % len(proposals)]

    endpoint.script = reply


@pytest.fixture
def turn(assistant):
    return assistant.new_turn(lambda step: None)


def test_a_template_keeps_its_placeholders_at_the_cost_of_one_round(turn, endpoint):
    made = rewordings(turn, "A bus covers {{d}} m over {{t}} s.", 1)
    assert made == ["In {{t}} s, a bus travels {{d}} m."]
    assert len(endpoint.requests) == 4


def test_a_refused_rewording_is_retried(turn, endpoint):
    endpoint.script = lambda request: GOOD[FIRST][0] if request["seed"] > 7 else "A bus covers 9 m."
    assert rewordings(turn, FIRST, 1) == GOOD[FIRST][:1]


def test_a_copy_is_no_rewording(turn, endpoint):
    endpoint.script = sentence_of
    assert rewordings(turn, FIRST, 1) == []


def test_lines_of_results_and_spoiled_sentences_stay_as_written(turn):
    rest = " The driver is pale. Tests show:\nUrea  25 mg/dL\n"
    (made,) = rewordings(turn, f"{FIRST}{rest}{ASK}", 1)
    before, after = made.split(rest)
    assert before in GOOD[FIRST]
    assert after in GOOD[ASK]


def test_too_long_a_text_is_refused_before_any_call(turn, endpoint):
    with pytest.raises(InputError, match="limit for rewording is 40"):
        rewordings(turn, f"{FIRST} " * 41, 1)
    assert not endpoint.requests


def test_a_paraphrase_is_a_child_and_undo_returns_to_the_original(assistant):
    made = assistant.chat("t", PASTED).item
    original = assistant.chat("t", "undo").item
    assert original.stem == f"{FIRST} {ASK}" != made.stem
    assert (made.parent_id, made.options) == (original.id, original.options)
    assert [change.old for change in made.changes] == [FIRST, ASK]
    assert " ".join(change.new for change in made.changes) == made.stem


def test_asking_again_rewords_the_original_in_a_new_way(assistant):
    first = assistant.chat("t", PASTED)
    second = assistant.chat("t", first.suggestions[0]).item
    assert second.parent_id == first.item.parent_id
    assert second.stem != first.item.stem


def test_an_edited_paraphrase_is_itself_reworded(assistant, workspace):
    made = assistant.chat("t", PASTED).item
    workspace.items.put(made.but(stem=FIRST))
    assert assistant.chat("t", "reword it").item.parent_id == made.id


def test_a_shortfall_is_said(assistant):
    assistant.chat("t", PASTED)
    reply = assistant.chat("t", "give me 9 paraphrases")
    assert "of the 9 asked for passed" in reply.text


def test_a_refusal_gives_its_reason_and_changes_nothing(assistant, endpoint):
    endpoint.script = lambda request: "A bus covers 90 m."
    reply = assistant.chat("t", PASTED)
    assert reply.failed
    assert "it loses “6 s”" in reply.text
    assert reply.item.stem == f"{FIRST} {ASK}"


def test_a_rewording_may_not_bring_in_an_option(assistant, endpoint):
    endpoint.script = lambda request: "Identify the quantity of mass that is measured in kg."
    item = Item(stem="Which quantity is measured in kg?", options=(Option(text="mass"),))
    reply = assistant.chat("t", "reword", request=Request("paraphrase", pasted=(item,)))
    assert "it adds “mass”" in reply.text


def test_a_short_question_in_the_message_is_the_one_reworded(assistant):
    assistant.chat("t", PASTED)
    assert assistant.chat("t", f"Paraphrase: {ASK}").item.stem in GOOD[ASK]


@pytest.fixture
def items_file(tmp_path):
    rows = [{"id": "a", "stem": FIRST, "key": "x", "p_correct": 0.4, "tolerance": 0.1}]
    rows.append({"id": "b", "stem": "The largest organ is", "key": "skin"})
    (file := tmp_path / "items.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return file


def test_an_attached_exam_goes_on_past_a_refusal(assistant, items_file):
    reply = assistant.chat("t", "/paraphrase", [items_file])
    assert reply.item.stem in GOOD[FIRST]
    assert "no whole sentence" in reply.text


def test_the_command_prints_rows_that_can_be_scored(itemwright, items_file, tmp_path):
    outcome = itemwright("--json", "paraphrase", items_file, "-n", 2)
    *made, failed = outcome.rows
    assert {row["stem"] for row in made} == set(GOOD[FIRST])
    assert (made[0]["parent_id"], made[0]["tolerance"], "p_correct" in made[0]) == ("a", 0.1, False)
    assert (outcome.status, failed["id"]) == (1, "b")
    (file := tmp_path / "made.jsonl").write_text(outcome.out)
    (row,) = itemwright("--json", "score-paraphrases", file).rows
    assert (row["items"], row["usable"]) == (2, 1)
    assert 0.8 < row["ParaScore"] < 1.02


def test_the_command_names_the_faults_of_one_pair(itemwright):
    pair = ("--original", FIRST, "--paraphrase", "A bus covers 90 m.")
    assert itemwright("--json", "score-paraphrases", *pair).rows[0]["faults"] == ["it loses “6 s”"]
    assert itemwright("score-paraphrases", *pair[:2]).status == 2


def test_chat_scores_the_current_paraphrase_or_a_typed_pair(assistant):
    scored = assistant.chat("t", assistant.chat("t", PASTED).suggestions[1]).text
    assert "ParaScore  0." in scored
    assert "passes the fact checks" in scored
    typed = assistant.chat("u", f"BLEU score. Original: {FIRST} Paraphrase: A bus covers 90 m.")
    assert "it loses “6 s”" in typed.text
    assert "Which paraphrase?" in assistant.chat("v", "compute ROUGE").text


def test_compare_sets_models_side_by_side_as_paraphrasers(
    itemwright, items_file, endpoint, tmp_path
):
    endpoint.script = lambda request: (
        GOOD[FIRST][0] if request["model"] == "good" else "A bus goes."
    )
    itemwright("bank", "import", items_file)
    plot = tmp_path / "plot.png"
    rows = itemwright("--json", "compare", "--paraphrase", "--against", "good", "--plot", plot).rows
    assert [(r["model"], r["method"], r["facts_kept"], r["usable"]) for r in rows] == [
        ("scripted", "checked", 1, 0),
        ("scripted", "plain", 0, 0),
        ("good", "checked", 1, 1),
        ("good", "plain", 1, 1),
    ]
    assert plot.stat().st_size
