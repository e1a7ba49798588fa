"""Search by meaning: a Chroma index of row numbers and vectors, rebuildable from SQL."""
