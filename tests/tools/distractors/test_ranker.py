from knowledge.items import Item, Option
from tools.distractors.evidence import BANK, Evidence, Lead
from tools.distractors.from_bank import from_bank
from tools.distractors.ranker import rank
from tools.guidelines import load_guidelines


def item(stem, key, *distractors):
    return Item(
        stem=stem, options=(Option(text=key, is_key=True), *(Option(text=t) for t in distractors))
    )


ASKED = item("Which organ stores bile?", "gallbladder")


def ranked(workspace, evidence):
    return rank(ASKED, evidence, load_guidelines(workspace), workspace.embedder)


def test_the_key_and_repeats_are_kept_out_and_the_reason_is_kept(workspace):
    texts = ["Gall bladder", "kidney", "Kidneys", "all of the above", "liver"]
    found = ranked(workspace, Evidence(tuple(Lead(t, "model", {"listed": 1}) for t in texts)))
    assert len([one for one in found if one.state == "waiting"]) == 2
    assert [bool(one.reason) for one in found if one.state == "filtered"] == [True, True]


def test_a_candidate_that_two_branches_propose_comes_first(workspace):
    leads = [Lead(text, "model", {"listed": 0.5}) for text in ("kidney", "spleen", "pancreas")]
    best = ranked(workspace, Evidence((*leads, Lead("Spleen", BANK, {"beside_key": 1}))))[0]
    assert (best.text, best.origins) == ("spleen", ("model", BANK))


def test_the_bank_gives_options_from_beside_the_key_but_not_the_items_own(workspace):
    own = item(ASKED.stem, "gallbladder", "thymus")
    workspace.bank.add([own, item("Which organ filters blood?", "spleen", "gallbladder", "colon")])
    workspace.bank.index_pending()
    texts = {lead.text for lead in from_bank(workspace, ASKED).leads}
    assert {"spleen", "colon"} <= texts and "thymus" not in texts


def test_a_bank_on_another_subject_offers_nothing(workspace):
    workspace.bank.add([item("How fast?", "20 m/s", "40 m/s"), item("Who?", "Napoleon", "Caesar")])
    workspace.bank.index_pending()
    assert ranked(workspace, from_bank(workspace, ASKED)) == []
