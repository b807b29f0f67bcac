"""Checks of one translated segment against its source."""
