"""All that a player or a host can do to a match."""
