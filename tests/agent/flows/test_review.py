import json
import re

import pytest

from agent.flows.review_findings import standing_review
from agent.model import checkup
from agent.request import Request
from tools.guidelines.catalogue import RULES
from tools.guidelines.rule import example_item

PLANETS = RULES["wrong_key"].bad


def reviewing(assistant, example, judges=True):
    checkup.remember(assistant.endpoint, judges=judges, ja=judges, zh=judges)
    item = assistant.workspace.items.put(example_item(example))
    assistant.open_item("t", item)
    return item


def ask(assistant, message="review it", attachments=()):
    return assistant.chat("t", message, attachments, request=Request("review", message))


def judge(answer, *flaws):
    def script(request):
        if "response_format" in request:
            return json.dumps({"flaws": [{"rule": rule, "quote": quote} for rule, quote in flaws]})
        return re.search(rf"([A-Z])\. {answer}", request["messages"][-1]["content"])[1]

    return script


def findings(assistant, item):
    return standing_review(assistant.new_turn(lambda step: None), item)


def test_a_model_that_failed_the_check_up_is_never_asked(assistant, endpoint):
    reviewing(assistant, PLANETS, judges=False)
    reply = ask(assistant)
    assert re.search("Not checked: .*wrong_key.*did not pass the check-up", reply.text)
    assert endpoint.requests == []


def test_the_solver_sees_two_orders_and_no_key(assistant, endpoint):
    reviewing(assistant, PLANETS)
    endpoint.script = judge("Jupiter")
    assert "chose “Jupiter” over the key, “Saturn”" in ask(assistant).text
    blind = [r["messages"][-1]["content"] for r in endpoint.requests if "response_format" not in r]
    assert len(set(blind)) == 2
    assert "correct" not in "".join(blind)


def test_a_solver_that_follows_the_order_proves_nothing(assistant, endpoint):
    item = reviewing(assistant, PLANETS)
    endpoint.script = lambda request: '{"flaws": []}' if "response_format" in request else "A"
    ask(assistant)
    assert findings(assistant, item).findings == ()
    assert findings(assistant, item).not_checked == ("wrong_key",)


def test_a_second_review_repeats_the_first_and_stores_no_words(assistant, endpoint, home):
    reviewing(assistant, PLANETS)
    endpoint.script = judge("Saturn", ("implausible", "neptune"))
    first = ask(assistant).text
    endpoint.script = judge("Jupiter")
    assert ask(assistant).text == first
    assert "“Neptune”" in first
    (verdict,) = (home / "verdicts").iterdir()
    assert "neptune" not in verdict.read_text().lower()


@pytest.mark.parametrize(
    "rule",
    [rule for rule in RULES.values() if rule.for_model and not (rule.on_option or rule.on_item)][
        1:
    ],
    ids=lambda rule: rule.id,
)
def test_a_models_claim_counts_only_where_its_quote_stands(assistant, endpoint, rule):
    item = reviewing(assistant, rule.bad)
    endpoint.script = judge(item.keys[0], (rule.id, item.stem), ("second_key", "not in the item"))
    ask(assistant)
    review = findings(assistant, item)
    assert (rule.id, item.stem) in [(one.rule, one.quote) for one in review.findings]
    assert review.not_checked == ("second_key",)


def test_a_broken_reply_keeps_the_rule_findings_and_is_no_pass(assistant, endpoint):
    reviewing(assistant, RULES["all_of_above"].bad)
    endpoint.script = lambda request: "{}"
    text = ask(assistant).text
    assert "1. Warning (all_of_above)" in text
    assert re.search("Not checked: .*wrong_key", text)


def test_a_set_gets_a_report_and_a_plot(assistant):
    for line in RULES["enemy_item"].bad.splitlines():
        reviewing(assistant, line, judges=False)
    reply = ask(assistant, "review these items")
    assert "Key positions: A 2, B 0." in reply.text
    assert "enemy_item 2" in reply.text
    assert reply.files[0].read_bytes().startswith(b"\x89PNG")
