"""The club's pages: its door, its members, and what they play."""
