"""Rulebooks, scenarios and lessons."""
