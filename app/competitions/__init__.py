"""Pairings and standings, for any contest among numbered entrants."""
