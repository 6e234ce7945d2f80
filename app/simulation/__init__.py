"""Simulated guests, for a rehearsal."""
