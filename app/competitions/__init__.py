"""Pairings, standings and ratings, which leagues, ladders and demo days share."""
