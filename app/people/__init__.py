"""People, their devices, and what they are called."""
