"""Opening a table, and who holds its seats."""
