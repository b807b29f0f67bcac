"""Read models for pages, JSON and commands."""
