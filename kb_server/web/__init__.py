"""The HTTP server: site, JSON API and SPARQL endpoint."""
