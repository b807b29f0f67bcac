"""Parsers of bilingual files: PO, XLIFF, TMX, Qt, JSON and tables."""
