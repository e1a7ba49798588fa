"""Distractors: the search, and the chat flow that shows its pool."""
