"""The audit of a translated rulebook."""
