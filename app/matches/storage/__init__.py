"""Keeping matches: their rows, the cache, and the one way to change one."""
