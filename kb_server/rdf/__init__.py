"""Namespaces, conversion of models to triples, and the snapshot reader."""
