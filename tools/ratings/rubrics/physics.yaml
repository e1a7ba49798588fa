# The 1-3 scale on which the physics paper rates paraphrased problems.
title: Word problems (3 is best)
questions:
  - id: quality
    text: Can this problem be solved, and is it easy to understand?
    choices:
      "1": [unsolvable]
      "2": [solvable but hard to understand, solvable but difficult to understand]
      "3": [solvable and easy to understand]
    favourable: ["3"]
