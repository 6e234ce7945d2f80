"""Drawing pages and boards."""
