"""Matches between computers, with no server."""
