description: One-best-answer clinical items with a closed lead-in.

prompt_lines:
  - Options are real terms of one kind, such as all diagnoses or all drugs.
  - Use generic drug names. Never use "always", "never" or "all of the above".

style:
  option_counts: [4, 5]
  stem_endings: ["?", "？", "。"]

# Rules not named here are as in the general profile.
rules:
  absolute_term: {severity: warning, rejects: true}
  vague_term: {severity: warning, rejects: true}
  double_negative: {severity: warning, rejects: true}
  grammar_cue: {severity: warning, rejects: true}
