"""Forward chaining over a game state."""
