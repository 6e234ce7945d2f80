"""The livestock rules, ST-9 onward: the supplement itself, apart from the skirmish that hosts it."""
