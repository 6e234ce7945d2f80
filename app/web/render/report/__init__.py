"""Drawing a battle report."""
