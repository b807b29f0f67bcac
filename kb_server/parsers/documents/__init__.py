"""Text extraction from PDF, DOCX, HTML and plain text."""
