"""The club that this server is: its door, its owners and its members."""
