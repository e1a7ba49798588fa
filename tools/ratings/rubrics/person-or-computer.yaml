# After Wei et al., "Multiple Choice Question Generation Based on the Improved TextRank", 4.1.
title: Person or computer?
questions:
  - id: author
    text: Was this item written by a person or by a computer?
    guesses_origin: true
    choices:
      person: [p, human, h, 人, 人間, 人工, 人类]
      computer: [c, machine, ai, llm, コンピュータ, コンピューター, 機械, 机器, 计算机, 电脑]
