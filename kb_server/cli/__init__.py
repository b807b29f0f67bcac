"""The `mtgkb` command."""
