description: Any subject and any level.

# Added to the prompts that write items and distractors. Each line costs time on a small model.
prompt_lines: []

style:
  option_counts: []  # for example [4, 5]
  stem_endings: []  # for example ["?"]
  avoid: {}  # for example {haemoglobin: hemoglobin}
  emphasised_negatives: false  # true accepts NOT and EXCEPT in capitals

# severity: error, warning or off, in a review. rejects: true drops a candidate with this flaw.
rules:
  key_count: {severity: error}
  key_alias: {severity: error, rejects: true}
  equal_quantity: {severity: error, rejects: true}
  duplicate_distractors: {severity: warning, rejects: true}
  overlap: {severity: warning, rejects: true}
  second_key: {severity: warning, rejects: true}
  coined_term: {severity: warning, rejects: true}
  opposing_pair: {severity: "off", rejects: false}
  all_of_above: {severity: warning, rejects: true}
  none_of_above: {severity: warning, rejects: true}
  combination: {severity: warning, rejects: true}
  exhaustive_subset: {severity: warning}
  long_key: {severity: warning}
  word_echo: {severity: warning}
  answer_leak: {severity: warning}
  convergence: {severity: warning}
  grammar_cue: {severity: warning, rejects: false}
  absolute_term: {severity: warning, rejects: false}
  vague_term: {severity: warning, rejects: false}
  negative_lead_in: {severity: warning}
  double_negative: {severity: warning, rejects: false}
  unfocused_stem: {severity: warning}
  true_false_set: {severity: warning}
  mid_blank: {severity: warning}
  heavy_options: {severity: warning}
  repeated_prefix: {severity: warning}
  nonparallel: {severity: warning}
  option_order: {severity: warning}
  numeric_format: {severity: warning}
  inconsistent_case: {severity: warning}
  house_style: {severity: warning, rejects: true}
  enemy_item: {severity: warning}
  key_position: {severity: warning}
  wrong_key: {severity: warning}
  implausible: {severity: warning, rejects: true}
  mixed_category: {severity: warning, rejects: true}
  logical_cue: {severity: warning}
  unclear_wording: {severity: warning}
  padding: {severity: warning}
  missing_data: {severity: warning}
  trivia: {severity: warning}
  trick_or_opinion: {severity: warning}
  multiple_points: {severity: warning}
  unfair_content: {severity: warning}
