import json
import shutil

import pytest

from agent.model.chat import ChatModel, Prompt
from agent.model.download import model_folder
from agent.model.endpoint import Endpoint
from agent.tuning.examples import papers_example, search_example, split_items
from knowledge.errors import InputError
from knowledge.items import Option
from knowledge.settings import load_settings
from tests.bank_support import item

ITEMS = [item(f"Stem {n}?", f"key {n}", f"near {n}", f"far {n}", id=f"q{n}") for n in range(30)]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """Two random layers with SmolLM2's tokenizer."""
    pytest.importorskip("peft")
    from transformers import AutoConfig, AutoModelForCausalLM, set_seed

    folder = tmp_path_factory.mktemp("tiny")
    real = model_folder("HuggingFaceTB/SmolLM2-135M-Instruct", lambda status: None)
    for file in real.glob("tokenizer*.json"):
        shutil.copy(file, folder)
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 32}
    config = AutoConfig.from_pretrained(real, num_attention_heads=2, num_key_value_heads=1, **sizes)
    set_seed(0)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    return folder


def test_the_files_hold_each_item_once_in_the_chat_format(itemwright, workspace, tmp_path):
    workspace.bank.add([*ITEMS, item("Retired?", status="retired")])
    (row,) = itemwright("tune", "--out", tmp_path / "out", "--json").rows
    assert (row["train"], row["validation"], row["model"]) == (27, 3, None)
    files = [tmp_path / "out" / f"{name}.jsonl" for name in ("train", "validation")]
    chats = [json.loads(line)["messages"] for file in files for line in file.open()]
    assert {tuple(one["role"] for one in chat) for chat in chats} == {("user", "assistant")}
    assert len({chat[0]["content"] for chat in chats}) == len(chats) == 30
    asked, answered = next(chat for chat in chats if "Stem 7?" in chat[0]["content"])
    assert "key 7" in asked["content"]
    assert answered["content"] == "Distractors:\n- near 7\n- far 7"
    again = itemwright("tune", "--out", tmp_path / "out")
    assert (again.status, "already exists" in again.err) == (2, True)


@pytest.mark.parametrize("seed", range(5))
def test_relatives_stay_on_one_side(seed):
    variants = [item(f"Other {n}?", "a", f"b{n}", id=f"v{n}", parent_id=f"q{n}") for n in range(30)]
    train, validation, _ = split_items(ITEMS + variants, seed)
    assert validation
    assert not {one.id[1:] for one in train} & {one.id[1:] for one in validation}


def test_generated_distractors_count_only_once_approved():
    options = (Option(text="key", is_key=True), Option(text="guess", origin="a model"))
    generated = item("Generated?").but(options=options)
    assert split_items([*ITEMS, generated]).left_out == 1
    assert split_items([*ITEMS, generated.but(status="approved")]).left_out == 0


def test_too_small_a_bank_is_refused():
    with pytest.raises(InputError, match="11 or more"):
        split_items(ITEMS[:10])


def test_a_quantised_model_is_refused():
    with pytest.raises(InputError, match="cannot be tuned"):
        model_folder("owner/Model-GGUF", print)


def test_training_leaves_a_model_that_can_be_selected(itemwright, workspace, tiny):
    workspace.bank.add(ITEMS[:12])
    (row,) = itemwright("tune", "--train", "--base", tiny, "--json").rows
    assert row["validation_losses"][row["best_epoch"]] < row["validation_losses"][0]
    model = ChatModel(Endpoint(load_settings(model=row["model"])))
    model.write(Prompt("", "Stem?"), 3)
    assert model.endpoint.usage.reply_tokens


def test_the_checkpoint_with_the_lowest_loss_is_kept(tiny, monkeypatch):
    from agent.tuning.lora import Trainer

    trainer = Trainer(tiny, 0, lambda status: None)
    measure, scripted, true = trainer._validation_loss, iter([3, 1, 2]), []
    monkeypatch.setattr(
        trainer, "_validation_loss", lambda checks: true.append(measure(checks)) or next(scripted)
    )
    examples = [papers_example(ITEMS[0]), search_example(ITEMS[0])]
    trainer.fit([examples, examples], examples)
    assert measure(trainer._encoded(examples)) == true[1] != true[2]
