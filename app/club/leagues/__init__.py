"""The club's leagues. `app.competitions.league` works out how one stands."""
