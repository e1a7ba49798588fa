"""Rewording that keeps every fact."""
