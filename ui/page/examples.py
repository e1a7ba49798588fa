"""The messages offered on the first screen, under their titles."""

EXAMPLES = {
    "Draft an item on a topic": "Draft an item on photosynthesis.",
    "Find distractors for your own stem and key": (
        "Give me five distractors.\n"
        "Which organ produces bile?\n"
        "Answer: Liver"
    ),
    "Make a counterfactual of a case": (
        "Make a counterfactual of this item.\n"
        "A 34-year-old woman has had palpitations and heat intolerance for 3 months. She has lost "
        "6 kg despite a good appetite. She has a fine tremor and a diffuse goitre. What is the "
        "most likely diagnosis?\n"
        "A. Hypothyroidism\nB. Graves disease\nC. Cushing syndrome\nD. Addison disease\n"
        "Answer: B"
    ),
    "日本語で誤答選択肢を探す": (
        "誤答選択肢を5つ作ってください。\n"
        "胆汁を産生する臓器はどれか。\n"
        "正解：肝臓"
    ),
    "用中文生成干扰项": (
        "请生成五个干扰项。\n"
        "按后进先出原则存取数据的结构是哪一种？\n"
        "答案：栈"
    ),
}  # fmt: skip
