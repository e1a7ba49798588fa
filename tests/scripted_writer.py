"""A script for the scripted endpoint that answers each of the writing prompts."""

HORMONES = [
    "glucagon", "cortisol", "thyroxine", "aldosterone", "melatonin", "prolactin", "oxytocin",
    "calcitonin", "secretin", "gastrin", "leptin", "ghrelin", "renin", "somatostatin", "relaxin",
    "inhibin", "motilin", "dopamine", "serotonin", "histamine", "progesterone", "testosterone",
]  # fmt: skip
FACTS = {
    "Insulin lowers blood glucose.": ("Which hormone lowers blood glucose?", "insulin"),
    "Beta cells make insulin.": ("What kind of islet tissue makes insulin?", "beta cells"),
    "The liver stores glycogen.": ("Where is most glycogen kept after a meal?", "liver"),
}
FINDINGS = ["cold intolerance", "weight gain", "dry skin", "slow reflexes"]
CASE = (
    "A 40-year-old woman has cold intolerance and weight gain. "
    "Examination shows dry skin and slow reflexes."
)


def writer_script(request):
    system, asked = request["messages"][0]["content"], request["messages"][-1]["content"]
    if "options of each exam question" in system:
        new = [text for text in ["Insulin", *HORMONES] if text not in asked][:12]
        return "\n".join(f"- {text}" for text in new)
    if "textbook fact" in system:
        return list(FACTS)[request["seed"] // 6 % len(FACTS)]
    if "exam question on the fact" in system:
        question, key = next((qa for fact, qa in FACTS.items() if fact in asked), ("", ""))
        return f"Question: {question}" + ("" if "Answer:" in asked else f"\nAnswer: {key}")
    fixed = {
        "one short term": "insulin",
        "medical textbook": "\n".join(f"- {one}" for one in FINDINGS),
        "Complete the exam chart": "Allergies: No known drug allergies.\nMedications: None.",
        "diseases that resemble": "- Thyroiditis\n- Panic disorder",
        "exam vignette": CASE,
        "transcribed wrongly": CASE,
        "expert teacher": "- It raises blood glucose.",
        "Rewrite the exam question": "Which hormone raises blood glucose in a fast?",
        "Explain one option": "It tempts as a hormone. It has another effect.",
        "five different answers": "- adrenaline\n- growth hormone",
        "letter of the right option": "A",
        "distractors for the": "Distractors:\n- glucagon\n- cortisol\n- glucagon",
    }
    return next((reply for cue, reply in fixed.items() if cue in system), "OK")
