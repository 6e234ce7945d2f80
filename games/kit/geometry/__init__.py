"""Free measurement, in whole hundredths of a game's unit."""
