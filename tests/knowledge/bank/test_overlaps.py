import pytest

from knowledge.bank.overlaps import overlaps
from tests.bank_support import examples, item, word_embedder  # noqa: F401


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (item("Which hormone lowers the blood glucose", "insulin"), ["duplicate"]),
        (item("Blood glucose lowers with which hormone?", "Insulin"), ["duplicate"]),
        (item("褥瘡の好発部位はどれか", "仙骨部"), ["duplicate"]),
        (item("Which hormone never lowers blood glucose?", "Glucagon", "Insulin"), ["variant"]),
        (item("Which hormone ends a fast?", "Ghrelin", parent_id="insulin"), ["variant"]),
        (item("Insulin, which lowers blood glucose, is made where?", "Pancreas"), ["gives_away"]),
        (item("仙骨部は褥瘡の好発部位である。体位変換の間隔はどれか。", "2時間"), ["gives_away"]),
        (item("Which sugar in blood does a hormone lower?", "Glucose"), ["given_away"]),
        (item("Who discovered insulin?", "Banting"), []),
        (item("Which hormone raises blood calcium?", "Parathyroid hormone"), []),
    ],
)
def test_clashes_with_the_bank_are_named(workspace, new, expected):
    workspace.bank.add([*examples(), new])
    assert [overlap.kind for overlap in overlaps(workspace.bank, new)] == expected


def test_a_stock_stem_is_no_clash(workspace):
    workspace.bank.add([item("Which statement is true?", "Ice floats", "Lead floats")])
    assert overlaps(workspace.bank, item("Which statement is true?", "Bats fly", "Cats fly")) == []
