"""The field, its back lines, and the armies that are drawn up on them."""
