"""Tuning a model on the writer's bank, after Kido et al."""
