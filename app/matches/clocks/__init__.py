"""Turn clocks, time limits and the work that falls due."""
