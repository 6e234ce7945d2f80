"""The games and their kit: pure Python, with no web, database, clock or randomness of its own."""
