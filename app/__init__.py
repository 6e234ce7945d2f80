"""The Trestle server."""
