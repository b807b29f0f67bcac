"""Parsers from file content to models."""
