"""The table in play: its board, camera, cards, show and sound."""
