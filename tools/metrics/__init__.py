"""Measures of generated text against references."""
