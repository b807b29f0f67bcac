"""Term recognition in running text."""
