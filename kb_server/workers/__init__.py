"""Killable worker processes and their pool."""
