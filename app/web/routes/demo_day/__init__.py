"""A demo day's pages."""
