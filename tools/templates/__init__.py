"""Numeric templates: reading them, drawing variants, and finding one in a plain problem."""
