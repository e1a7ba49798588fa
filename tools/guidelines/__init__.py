"""One set of rules that both filters candidates and reviews items."""

from knowledge.profiles import profile_names
from tools.guidelines.findings import Finding, Review
from tools.guidelines.guidelines import Guidelines, load_guidelines, warm_up

__all__ = ["Finding", "Guidelines", "Review", "load_guidelines", "profile_names", "warm_up"]
