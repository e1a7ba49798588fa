"""Clinical chart items by chain of thought, after Li et al."""
