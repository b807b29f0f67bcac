"""Decoding of archives, text and XML, and language detection."""
