"""The strong computer. It searches sketches of the position, which are much cheaper than the real thing."""
