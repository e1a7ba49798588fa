"""Drafting a stem and key from any mix of topic, passage, stem and key."""
