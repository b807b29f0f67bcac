"""MTGJSON and Scryfall parsers."""
