"""Demo days: an event, its queue, its host and its standings."""
