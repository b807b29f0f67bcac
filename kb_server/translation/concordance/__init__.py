"""Concordance search in the translation memory."""
