"""Alignment of rules across editions."""
