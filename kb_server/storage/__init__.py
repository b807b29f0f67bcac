"""The data directory: manifest, integrity checks and store writes."""
