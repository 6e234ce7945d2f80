"""What is said of a match afterwards, and while it is watched."""
