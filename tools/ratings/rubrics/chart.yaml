# After Li et al., "Towards Reliable Generation of Clinical Chart Items", Appendix B.
title: Chart items
questions:
  - id: chart
    text: Could the chart be used in a high-stakes exam? Minor means three details or fewer to add,
      change or delete. If you answer "substantive", skip the next two questions.
    choices: &changes
      minor: ["yes", "y", i, minor change, minor changes, "yes, with some minor changes"]
      substantive: ["no", "n", ii, major, substantial, substantive change, substantive changes,
        substantive changes required]
    favourable: [minor]
    skips: {substantive: [distractors, item]}
  - id: distractors
    text: Which distractors, up to five, would make a suitable set? Leave out any that is too like
      another.
    most_distractors: 5
    # With two, the set lacks one option of the four needed, which the paper calls a minor change.
    favourable: ["2", "3", "4", "5"]
  - id: item
    text: Could the chart and its options together be used in a high-stakes exam? Minor allows for
      three details in the chart and one more option.
    choices: *changes
    favourable: [minor]
  - id: helpful
    text: Is this draft a better starting point than writing an item from scratch?
    choices:
      "yes": ["y", i, helpful, はい, 是]
      "no": ["n", ii, not helpful, unhelpful, いいえ, 否]
    favourable: ["yes"]
