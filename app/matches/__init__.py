"""Guests, seating, the one way in for actions, computer players and records."""
