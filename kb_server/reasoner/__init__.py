"""Applies the ontology's rules to a scenario. The code is independent of specific mechanics."""
