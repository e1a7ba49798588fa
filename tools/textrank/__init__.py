"""Blanks from a text by the improved TextRank of Wei et al."""
