"""Request parsing, responses, middleware and concurrency limits."""
