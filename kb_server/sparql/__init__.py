"""Validation, evaluation and result formats of users' queries, and the query library."""
