"""A table's page: its parts, its frames and its previews."""
