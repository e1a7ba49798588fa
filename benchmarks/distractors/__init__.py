"""Distractor quality and speed on public items."""
