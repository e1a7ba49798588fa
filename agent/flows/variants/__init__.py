"""Numeric variants from templates."""
