"""The computer player's search, which serves every game."""
