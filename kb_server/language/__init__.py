"""Normalization, inflection, collation, dates and gettext, driven by data/languages."""
