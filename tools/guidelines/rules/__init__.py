"""The rules, a family to a module."""
