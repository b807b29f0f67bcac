"""Outcomes, proofs and why-not answers in natural language."""
