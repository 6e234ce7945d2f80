"""A file of queries for each thing that is stored."""
