"""Translators' tools: checks, audit, concordance and exports."""
