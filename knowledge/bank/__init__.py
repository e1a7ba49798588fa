"""The bank: the items that a writer has saved or imported."""
