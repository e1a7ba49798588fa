description: The Japanese national nursing examination.

prompt_lines:
  - Use only real terms found in standard nursing textbooks. Never coin a word.
  - No option may be the opposite of another, mean the same as another, or include another.
  - A Japanese question ends in 「はどれか。」.

style:
  option_counts: [4, 5]
  stem_endings: [どれか。, つ選べ。, 求めよ。]
  emphasised_negatives: true

# Rules not named here are as in the general profile.
rules:
  coined_term: {severity: warning, rejects: true}
  opposing_pair: {severity: warning, rejects: true}
  absolute_term: {severity: warning, rejects: true}
  double_negative: {severity: warning, rejects: true}
