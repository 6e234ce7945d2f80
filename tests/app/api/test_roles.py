"""Every call of the API, by every role. Each row gives the statuses for ROLES, in order."""

import pytest

from tests.support.events import Event
from tests.support.players import END, Player

ROLES = ("nobody", "stranger", "player", "host")
LEAGUE = "/leagues/{league_id}"
LEAGUE_GAME = f"{LEAGUE}/games/{{first}}/{{second}}"
ANY = {
    "device_id": "a",
    "remark_id": 0,
    "name": "a",
    "game_id": "stampede",
    "league_id": "a",
    "first": 1,
    "second": 2,
}
CALLS = {
    "GET /games": (None, 200, 200, 200, 200),
    "POST /guests": ({}, 200, 200, 200, 200),
    "GET /me": (None, 401, 200, 200, 200),
    "PATCH /me": ({"name": "Typed"}, 401, 200, 403, 200),
    "DELETE /me": (None, 401, 204, 204, 204),
    "GET /me/data": (None, 401, 200, 200, 200),
    "POST /me/key": (None, 401, 409, 409, 409),
    "POST /members": ({"name": ""}, 401, 422, 422, 422),
    "POST /devices": ({"key": "a guess"}, 401, 401, 401, 401),
    "GET /devices": (None, 401, 200, 200, 200),
    "DELETE /devices/{device_id}": (None, 401, 404, 404, 404),
    "POST /owner": ({"token": "a guess"}, 404, 404, 404, 404),
    "POST /matches/{match_id}/chat/{remark_id}/report": (None, 404, 404, 404, 404),
    "POST /matches/{match_id}/chat/{remark_id}/block": (None, 401, 404, 404, 404),
    "POST /matches": ({"game": "slaughtership"}, 401, 200, 200, 200),
    "GET /matches/{match_id}": (None, 200, 200, 200, 200),
    "POST /matches/{match_id}/join": ({"invite": "a guess"}, 401, 403, 403, 403),
    "POST /matches/{match_id}/actions": ({"id": "1", "action": {"type": "resign"}}, 403, 403, 200, 403),
    "POST /matches/{match_id}/preview": ({"action": END}, 403, 403, 200, 403),
    "GET /matches/{match_id}/hint": (None, 403, 403, 200, 403),
    "GET /matches/{match_id}/events": (None, 200, 200, 200, 200),
    "GET /matches/{match_id}/record": (None, 409, 409, 409, 409),
    "GET /matches/{match_id}/report": (None, 409, 409, 409, 409),
    "POST /matches/{match_id}/recover": ({"seat_token": "a guess"}, 401, 404, 404, 404),
    "POST /matches/{match_id}/rematch": (None, 403, 403, 409, 403),
    "DELETE /matches/{match_id}/rematch": (None, 403, 403, 204, 403),
    "GET /matches/{match_id}/chat": (None, 200, 200, 200, 200),
    "POST /matches/{match_id}/chat": ({"text": "Good luck!"}, 401, 200, 200, 200),
    **{f"GET /members{path}": (None, 401, 403, 403, 403) for path in ("", "/{name}", "/{name}/matches")},
    "GET /me/matches": (None, 401, 200, 200, 200),
    **{f"{method} /matches/{{match_id}}/void": (None, 401, 403, 403, 403) for method in ("PUT", "DELETE")},
    # The player is at a demo day, whose rules keep them from the club. The rest is in tests/app/club/.
    **{
        f"GET {path}": (None, 200, 200, 403, 200)
        for path in ("/ladders/{game_id}", "/challenges", "/leagues")
    },
    "POST /challenges": ({"game": "stampede"}, 401, 200, 403, 200),
    "POST /challenges/{match_id}/accept": (None, 401, 404, 403, 404),
    "DELETE /challenges/{match_id}": (None, 401, 404, 404, 404),
    "POST /leagues": ({"name": "Winter", "game": "stampede", "closes_at": 1}, 401, 403, 403, 403),
    f"GET {LEAGUE}": (None, 404, 404, 403, 404),
    f"DELETE {LEAGUE}/entries": (None, 401, 404, 403, 404),
    **dict.fromkeys(
        (f"PATCH {LEAGUE}", f"DELETE {LEAGUE}", f"POST {LEAGUE}/entries", f"POST {LEAGUE_GAME}"),
        ({}, 401, 404, 404, 404),
    ),
    f"PUT {LEAGUE_GAME}/correction": ({"ruling": "draw"}, 401, 404, 404, 404),
    "POST /events": ({"name": "Another"}, 401, 200, 200, 200),
    "GET /events/{code}": (None, 200, 200, 200, 200),
    "POST /events/{code}/queue": ({}, 401, 200, 200, 200),
    "DELETE /events/{code}/queue": (None, 401, 200, 200, 200),
    "POST /events/{code}/computers": (None, 401, 409, 200, 409),
    "POST /events/{code}/tournament": ({}, 401, 409, 409, 409),
    "POST /events/{code}/orders": ({"do": "pause"}, 401, 403, 403, 204),
}


def test_no_call_is_left_out(site):
    paths = site.http.get("/openapi.json").json()["paths"]
    described = {
        f"{method.upper()} {path.removeprefix('/api/v1')}" for path in paths for method in paths[path]
    }
    assert described - {"GET /healthz", "GET /metrics"} == CALLS.keys()


@pytest.mark.parametrize("call", CALLS)
def test_each_role_gets_its_due_and_only_the_player_sees_the_tables_keys(site, call):
    event, (method, path), (body, *statuses) = Event(site), call.split(), CALLS[call]
    match, *players = event.pair()
    player = players[players[0].frame(match)["to_act"][0]]
    keys, address = (
        player.frame(match),
        "/api/v1" + path.format(match_id=match, code=event.code, **ANY),
    )
    for role, caller, status in zip(ROLES, (None, Player(site), player, event.host), statuses, strict=True):
        answer = site.http.request(method, address, json=body, headers=caller and caller.headers)
        assert answer.status_code == status, role
        assert role == "player" or not (keys["invite"] in answer.text or keys["seat_token"] in answer.text)
