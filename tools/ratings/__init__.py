"""Blind rating studies: a sheet for each rater, and a report from the filled sheets."""
