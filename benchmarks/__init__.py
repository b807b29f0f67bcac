"""Measurements, each beside its peer in the same run. They need the corpus."""
