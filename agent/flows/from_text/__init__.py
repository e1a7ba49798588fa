"""Items from a text, after Wei et al."""
