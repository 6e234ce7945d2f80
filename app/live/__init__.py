"""Sockets, and telling each of them what has changed."""
