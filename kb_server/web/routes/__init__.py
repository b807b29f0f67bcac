"""HTTP routes: each page and its JSON form."""
