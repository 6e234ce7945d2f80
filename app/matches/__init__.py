"""The match and its steps: what it is, how it moves on, and how it is told."""
