"""What a tap means, and what the player is shown before confirming it."""
