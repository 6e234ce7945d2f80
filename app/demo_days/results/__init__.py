"""What a demo day's games come to."""
