# After Kido et al., "Automatic Question Generation for the Japanese National Nursing Examination
# Using Large Language Models", Table 8.
title: Acceptable distractors
questions:
  - id: acceptable
    text: Which of the distractors would you accept in an exam?
    most_distractors: 25
