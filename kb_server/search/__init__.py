"""The full-text index, query analysis and ranking."""
