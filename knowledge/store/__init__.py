"""The SQL database, which holds the truth: items, versions, candidates, messages and passages."""
