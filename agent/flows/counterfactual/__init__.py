"""Counterfactual variants, after Li et al.: the same question, with another right answer."""
