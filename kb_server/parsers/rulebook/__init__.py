"""The Comprehensive Rules parser."""
