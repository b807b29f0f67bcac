"""Termbase parsers: TBX and tables."""
