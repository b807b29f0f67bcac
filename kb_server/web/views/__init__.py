"""Templates and view models."""
