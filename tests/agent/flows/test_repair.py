import pytest

from agent.flows import repair
from agent.flows.repair_words import FindingRequest, finding_request
from agent.request import Request
from knowledge.errors import InputError
from knowledge.items import Candidate
from tools.guidelines.catalogue import RULES
from tools.guidelines.rule import example_item


def stored(assistant, example):
    item = assistant.workspace.items.put(example_item(example))
    assistant.open_item("t", item)
    return item


def proposed(assistant, item, rule):
    finding = next(f for f in assistant.guidelines().review(item).findings if f.rule == rule)
    return repair.propose(assistant.new_turn(lambda step: None), item.id, finding.id)


def say(assistant, message):
    return assistant.chat("t", message, request=Request("review", message))


@pytest.mark.parametrize(
    ("rule", "new"),
    [
        ("option_order", "2 | 3 | 4"),
        ("absolute_term", "They lack oxygen"),
        ("numeric_format", "0.5 m"),
        ("repeated_prefix", "Bile is produced by the"),
        ("grammar_cue", "A protein that speeds a reaction is a(n)"),
        ("negative_lead_in", "Which of these is NOT a mammal?"),
    ],
)
def test_code_repairs_what_it_can_and_stores_nothing(assistant, endpoint, rule, new):
    item = stored(assistant, RULES[rule].bad)
    assert proposed(assistant, item, rule).differences[0][1] == new
    assert assistant.workspace.items.find(item.id) == item
    assert endpoint.requests == []


def test_an_alias_gives_way_to_the_best_candidate_that_passes(assistant):
    item = stored(assistant, "Which drug? | *Furosemide | Lasix | Digoxin")
    scores = {"Frusemide": 3, "Amiodarone": 2, "Aspirin": 1}
    assistant.workspace.pool.put(item.id, [Candidate(text=t, score=s) for t, s in scores.items()])
    assert proposed(assistant, item, "key_alias").differences == [("Lasix", "Amiodarone")]


def test_a_models_rewording_is_offered_only_if_it_clears_the_finding(assistant, endpoint):
    item = stored(assistant, RULES["mid_blank"].bad)
    endpoint.script = lambda request: "Which organ stores bile between meals?"
    proposal = proposed(assistant, item, "mid_blank")
    assert proposal.by_model
    assert proposal.after == item.but(stem="Which organ stores bile between meals?")
    endpoint.script = lambda request: "The _____ holds bile."
    with pytest.raises(InputError, match="no safe repair"):
        proposed(assistant, item, "mid_blank")


def test_a_repair_for_an_older_wording_is_refused(assistant):
    item = stored(assistant, RULES["option_order"].bad)
    proposal = proposed(assistant, item, "option_order")
    assistant.workspace.items.put(item.but(stem="How many valves has the heart?"))
    with pytest.raises(InputError, match="has changed"):
        repair.accept(assistant.workspace, proposal)


def test_in_chat_a_repair_waits_to_be_accepted_and_can_be_undone(assistant):
    item = stored(assistant, RULES["option_order"].bad)
    accept, refuse = say(assistant, "repair 1").suggestions
    assert say(assistant, refuse).item == item
    assert say(assistant, "fix it").item == item
    assert [option.text for option in say(assistant, accept).item.options] == ["2", "3", "4"]
    assert assistant.workspace.items.undo(item.id) == item
    assert say(assistant, accept).failed


def test_in_chat_findings_are_dismissed_by_number_and_restored(assistant):
    stored(assistant, "Which is not a metal? | *Neon | Iron | None of these")
    assert "Which finding?" in say(assistant, "dismiss 3").text
    text = say(assistant, "dismiss 1").text
    assert "Dismissed: none_of_above." in text
    assert "1. Warning (negative_lead_in)" in text
    assert say(assistant, "show dismissed findings").item.dismissed == ()


@pytest.mark.parametrize(
    ("message", "meant"),
    [
        ("Please ignore the second one.", FindingRequest("dismiss", (2,))),
        ("dismiss 1 and 3", FindingRequest("dismiss", (1, 3))),
        ("dismiss all warnings", FindingRequest("dismiss", every=True)),
        ("fix long_key", FindingRequest("repair", rules=("long_key",))),
        ("指摘２を却下してください", FindingRequest("dismiss", (2,))),
        ("指摘1を修正", FindingRequest("repair", (1,))),
        ("修正案を不採用", FindingRequest("refuse")),
        ("修正案を却下", FindingRequest("refuse")),
        ("修复第二条", FindingRequest("repair", (2,))),
        ("接受修改", FindingRequest("accept")),
        ("fix the spelling of option B", None),
    ],
)
def test_requests_about_findings_are_read(message, meant):
    assert finding_request(message) == meant
