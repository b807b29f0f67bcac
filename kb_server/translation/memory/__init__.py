"""The translation memory of official card and rule text."""
