import pytest

from tools.guidelines import load_guidelines
from tools.guidelines.catalogue import RULES
from tools.guidelines.rule import example_item

BY_CODE = [rule for rule in RULES.values() if rule.on_item or rule.on_option]
NURSING_ONLY = {"opposing_pair", "house_style"}


def broken(guidelines, example):
    return {finding.rule for finding in guidelines.review(example_item(example)).findings}


@pytest.mark.parametrize("rule", BY_CODE, ids=lambda rule: rule.id)
def test_a_rule_flags_its_bad_example_and_passes_its_good_one(workspace, rule):
    guidelines = load_guidelines(workspace, "nursing" if rule.id in NURSING_ONLY else "general")
    assert rule.id in broken(guidelines, rule.bad)
    assert rule.id not in broken(guidelines, rule.good)
