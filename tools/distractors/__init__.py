"""Finding and ranking distractors, as far as that needs no chat model."""
