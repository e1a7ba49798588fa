# After Wei et al., "Multiple Choice Question Generation Based on the Improved TextRank", Table 3.
title: Cloze items (1 is best)
questions:
  - id: informative
    text: How informative is the sentence?
    choices:
      "1": [very informative]
      "2": [informative]
      "3": [remotely informative]
      "4": [not at all informative]
    favourable: &good ["1", "2"]
  - id: relevant
    text: How relevant is the sentence?
    choices:
      "1": [very relevant]
      "2": [relevant]
      "3": [remotely relevant]
      "4": [not at all relevant]
    favourable: *good
  - id: keyword
    text: Is the blanked term worth a question?
    choices:
      "1": [question worthy]
      "2": [question worthy but span is wrong]
      "3": [question worthy but not the best]
      "4": [not at all question worthy]
    favourable: *good
  - id: distractors
    text: How good are the distractors?
    choices:
      "1": [three are useful]
      "2": [two are useful]
      "3": [one is useful]
      "4": [none is useful]
    favourable: *good
