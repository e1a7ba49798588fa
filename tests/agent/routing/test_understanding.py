import pytest

from agent.assistant import Assistant
from agent.routing import understand
from knowledge.embeddings import Embedder
from knowledge.errors import ModelError

STEM = "Which drug acts on the loop of Henle?"
PASSAGE = (
    "Loop diuretics block a transporter in the thick ascending limb. "
    "Furosemide is the commonest, and it lowers potassium."
)


@pytest.fixture
def embedded(monkeypatch):
    """What was sent to an embedder that cannot load, so that words alone decide."""
    sent = []

    def embed(self, texts):
        sent.extend(texts)
        raise ModelError("offline")

    monkeypatch.setattr(Embedder, "embed", embed)
    return sent


@pytest.fixture
def read(workspace, embedded):
    def understood(message, has_item=True):
        turn = Assistant(workspace).new_turn(lambda step: None)
        turn.message = message
        return understand(turn, has_item)

    return understood


@pytest.mark.parametrize(
    ("intent", "messages"),
    {
        "draft": ["Draft an item on insulin.", "肺炎について2問作って", "出一道关于哈希表的题"],
        "distractors": ["Five more", "Harder", "only drugs", "あと5つ", "再难一点", "/more"],
        "counterfactual": ["Make a counterfactual", "what if the answer were gout"],
        "edit": [
            "drop B",
            "use 1, 3 and 4",
            "1 3 4",
            "shuffle",
            "Bを削除",
            "用1和3",
            "show the item",
        ],
        "undo": ["undo", "Undo that, please", "元に戻して", "撤销"],
        "review": ["Review this item", "dismiss 2", "accept the repair", "レビューして", "审题"],
        "explain": ["why is B wrong?", "解説して"],
        "save": ["save it", "保存"],
        "search": ["find items on asthma", "find 3 questions about gout", "open 2"],
        "export": ["Export to Word", "导出为Word"],
        "help": ["help", "What is a counterfactual?", "/nonsense", "使い方"],
        "other": ["thanks", "ok"],
    }.items(),
)
def test_common_requests_need_no_embedder(read, embedded, intent, messages):
    assert [read(message).intent for message in messages] == [intent] * len(messages)
    assert not embedded


@pytest.mark.parametrize(
    ("message", "count"),
    [
        ("five more", 5),
        ("write a couple of items on type 2 diabetes, each with 4 options", 2),
        ("write a question about a 45-year-old with 3 days of fever", None),
        ("draft twenty-five questions for year 10", 25),
        ("suggest distractors to replace option 3", None),
        ("undo the last 3", 3),
        ("drop 2", None),
        ("肺炎について３問作って", 3),
        ("再来十二个干扰项", 12),
    ],
)
def test_only_the_number_of_things_wanted_is_a_count(read, message, count):
    assert read(message).count == count


@pytest.mark.parametrize(
    ("message", "parts"),
    [
        ("Draft an item on vitamin D. Thanks", {"topic": "vitamin D"}),
        ("Draft an item on the key features of gout", {"topic": "the key features of gout"}),
        ("Write a question whose answer is St. John's wort", {"key": "St. John's wort"}),
        ("Key: nausea, vomiting and fever", {"key": "nausea, vomiting and fever"}),
        ("topic: diuretics, key: furosemide", {"topic": "diuretics", "key": "furosemide"}),
        (
            "Write an item on gut flora where the answer is E. coli",
            {"topic": "gut flora", "key": "E. coli"},
        ),
        (f"Here is my stem: {STEM} Write the key and the options.", {"stem": STEM}),
        (
            f'Write an item on diuretics with the stem "{STEM}"',
            {"topic": "diuretics", "stem": STEM},
        ),
        (
            f'Write an item with the stem "{STEM}" and the key furosemide',
            {"stem": STEM, "key": "furosemide"},
        ),
        (
            f"The topic is diuretics. The stem is: {STEM} The answer is furosemide.",
            {"topic": "diuretics", "stem": STEM, "key": "furosemide"},
        ),
        (f"Make a question from this passage: {PASSAGE}", {"passage": PASSAGE}),
        (f"{PASSAGE}\nquiz them on this", {"passage": PASSAGE}),
        (
            f"Using the text below, write an item on potassium.\n\n{PASSAGE}",
            {"topic": "potassium", "passage": PASSAGE},
        ),
        (f"Passage: {PASSAGE}\nKey: furosemide", {"passage": PASSAGE, "key": "furosemide"}),
        (f"Passage: {PASSAGE}\nStem: {STEM}", {"passage": PASSAGE, "stem": STEM}),
        (
            f'Using the passage "{PASSAGE}" write an item with stem "{STEM}" and answer "x"',
            {"passage": PASSAGE, "stem": STEM, "key": "x"},
        ),
        (
            f"Topic: diuretics\nPassage: {PASSAGE}\nStem: {STEM}\nKey: furosemide",
            {"topic": "diuretics", "passage": PASSAGE, "stem": STEM, "key": "furosemide"},
        ),
        (
            "利尿薬について、正解が「フロセミド」になる問題を作って",
            {"topic": "利尿薬", "key": "フロセミド"},
        ),
        (
            "問題文は「利尿薬はどれか。」、正答はフロセミドで作って",
            {"stem": "利尿薬はどれか。", "key": "フロセミド"},
        ),
        ("出一道关于排序的题，答案是快速排序", {"topic": "排序", "key": "快速排序"}),
    ],
)
def test_each_part_of_a_brief_is_kept_exactly(read, message, parts):
    request = read(message, has_item=False)
    stem = request.pasted[0].stem if request.pasted else ""
    found = {"topic": request.topic, "passage": request.passage, "stem": stem, "key": request.key}
    assert request.intent in ("draft", "from_text")
    assert {name: part for name, part in found.items() if part} == parts


def test_a_lone_stem_edits_the_current_item_and_a_stem_with_a_key_is_a_new_one(read):
    assert read(f"stem: {STEM}").intent == "edit"
    request = read(f"Stem: {STEM}\nKey: furosemide")
    assert (request.intent, request.pasted[0].keys) == ("distractors", ["furosemide"])


@pytest.mark.parametrize(
    ("message", "key"),
    [
        ("What if the answer was Graves' disease?", "Graves' disease"),
        ("what if it were gout instead", "gout"),
        ("change the case so that option C is correct", "C"),
        ("counterfactual: pulmonary embolism", "pulmonary embolism"),
        ("what if she were pregnant", ""),
        ("make a counterfactual where the answer is different", ""),
        ("もし答えが脱水だったら？", "脱水"),
        ("如果答案是队列呢", "队列"),
    ],
)
def test_a_counterfactual_may_name_its_answer(read, message, key):
    request = read(message)
    assert (request.intent, request.key) == ("counterfactual", key)


@pytest.mark.parametrize(
    ("message", "steering", "difficulty"),
    [
        ("harder", "", "harder"),
        ("these are too hard", "", "easier"),
        ("five more, only drugs", "only drugs", None),
        ("three more antibiotics", "antibiotics", None),
        ("more like glucagon", "more like glucagon", None),
        ("No one picks D. Give me two others and then I'll decide.", "", None),
        ("another batch, no repeats", "", None),
        ("薬剤名だけ", "薬剤名だけ", None),
        ("再来几个，只要药名", "只要药名", None),
    ],
)
def test_steering_is_the_wish_without_the_talk(read, message, steering, difficulty):
    request = read(f"/distractors {message}")
    assert (request.steering, request.difficulty) == (steering, difficulty)
