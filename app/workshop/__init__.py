"""House rules and scenarios: editing, keeping and playtesting them."""
