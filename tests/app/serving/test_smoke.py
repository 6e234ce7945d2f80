"""Also run against an installed copy, by scripts/check-install."""

import re

from games.registry import GAMES
from tests.support.players import Player


def test_every_game_has_its_pages_and_every_page_its_files(server):
    host = Player(server)
    pages = ["/", "/about", "/docs"]
    for game in GAMES.values():
        opened = host.open(game.about.id, bots={"1": "easy"})
        assert opened["status"] == "playing"
        pages += [f"/games/{game.about.id}", f"/games/{game.about.id}/rules", f"/tables/{opened['id']}"]
    texts = [server.http.get(page, headers=host.headers).raise_for_status().text for page in pages]
    files = {file for text in texts for file in re.findall(r'"(/static/[^"]+)"', text)}
    assert "/static/js/table.js" in files
    assert all(server.http.get(file).is_success for file in files)
    assert "/api/v1/matches/{match_id}/actions" in server.http.get("/openapi.json").json()["paths"]
