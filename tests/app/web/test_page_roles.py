"""Every page, form and socket, by every role. Each row gives the statuses for ROLES, in order."""

import json

import pytest

from app.main import PAGES
from tests.support.events import Event
from tests.support.players import END, RESIGN, Player, hear, listen
from tests.support.pushed import follow

ROLES = ("nobody", "stranger", "player", "host")
OPEN, SENT_ON, STAFF = (200,) * 4, (303,) * 4, (403, 403, 403, 200)
TABLE, DAY, GAME = "/tables/{match_id}", "/day/{code}", "/games/{game_id}"
LEAGUE, LEAGUE_GAME = "/club/leagues/{league_id}", "/games/{first}/{second}"
PERSON, SCENARIO = "/manage/people/{person_id}", "/workshop/scenarios/{scenario_id}"
# What an owner gets from these is in tests/app/club/.
OWNERS_CALLS = [
    "GET /manage",
    *(
        f"POST /manage/{path}"
        for path in (
            "club",
            "invitation",
            "backup",
            "delete-table",
            "remarks/{remark_id}",
            "void/{match_id}",
            "ladders",
        )
    ),
    f"GET {PERSON}",
    *(f"POST {PERSON}/{path}" for path in ("name", "mute", "ban", "role", "way-back", "key", "erase")),
]
# What each role is first sent on a page's socket. One that is not theirs to see is told to load again.
SOCKETS = {
    **dict.fromkeys(("/shelf/live", "/mine/live", "/watch/live", f"{DAY}/wall/live"), ("parts",) * 4),
    "/club/live": ("parts", "parts", "reload", "parts"),
    f"{DAY}/live": ("parts", "parts", "go", "parts"),
    f"{DAY}/call/live": ("parts",) * 4,
    f"{DAY}/console/live": ("reload", "reload", "reload", "parts"),
}
CALLS = {
    **{
        f"GET {path}": ({}, *OPEN) for path in ("/", "/about", "/docs", "/history", "/mine", "/watch", "/day")
    },
    **{f"GET {path}": ({}, *OPEN) for path in ("/tv/live", "/manifest.webmanifest", "/service-worker.js")},
    "GET /tv": ({}, *SENT_ON),
    "GET /alerts": ({}, *OPEN),
    "POST /alerts": ({"json": {}}, 401, 422, 422, 422),
    "POST /name": ({"data": {"name": "Typed"}}, 303, 303, 403, 303),
    "POST /join": ({"data": {"code": "1"}}, 422, 422, 422, 422),
    "GET /join/{invite}": ({}, 404, 404, 404, 404),
    "POST /join/{invite}": ({}, 404, 404, 404, 404),
    f"GET {GAME}": ({}, *OPEN),
    f"POST {GAME}": ({}, *SENT_ON),
    f"GET {GAME}/rules": ({}, *OPEN),
    f"POST {GAME}/lessons/{{number}}": ({}, *SENT_ON),
    f"GET {TABLE}": ({}, *OPEN),
    f"GET {TABLE}/lines": ({"params": {"after": 0}}, *OPEN),
    f"GET {TABLE}/moments/{{seq}}": ({}, *OPEN),
    f"GET {TABLE}/words": ({}, *OPEN),
    **{
        f"GET {TABLE}/{path}": ({}, *OPEN) for path in ("picture.png", "broadcast", "broadcast/moments/{seq}")
    },
    f"GET {TABLE}/broadcast/lines": ({"params": {"after": 0}}, *OPEN),
    f"GET {TABLE}/report": ({}, 409, 409, 409, 409),
    f"POST {TABLE}/preview": ({"json": {"verb": "end"}}, *OPEN),
    f"POST {TABLE}/guest": ({}, *OPEN),
    f"GET {TABLE}/hint": ({}, 403, 403, 200, 403),
    f"GET {TABLE}/seat": ({}, 403, 403, 200, 403),
    f"GET {TABLE}/seat/{{token}}": ({}, 404, 404, 303, 404),
    f"POST {TABLE}/seat/{{token}}": ({}, 404, 404, 404, 404),
    f"POST {TABLE}/computers": ({}, 401, 403, 204, 403),
    f"GET {TABLE}/dice": ({}, 409, 409, 409, 409),
    f"POST {TABLE}/rematch": ({}, 403, 403, 409, 403),
    f"GET {TABLE}/rematch": ({}, *OPEN),
    f"POST {TABLE}/rematch/decline": ({}, 403, 403, 200, 403),
    f"GET {TABLE}/series": ({}, *OPEN),
    f"POST {TABLE}/next-level": ({}, 403, 403, 409, 403),
    f"POST {TABLE}/names": ({}, 403, 403, 303, 403),
    f"POST {TABLE}/play-on": ({"data": {"seq": 2}}, 409, 409, 409, 409),
    **{f"GET {path}": ({}, *OPEN) for path in ("/me", "/sign-in")},
    "POST /sign-in": ({"data": {"key": "a guess"}}, *(401,) * 4),
    **{
        f"{method} {path}/{{token}}": ({}, *(404,) * 4)
        for method in ("GET", "POST")
        for path in ("/link/{purpose}", "/invitation", "/owner")
    },
    "POST /me/keep": ({"data": {"name": ""}}, *(422,) * 4),
    "POST /me/key": ({}, 401, 409, 409, 409),
    "POST /me/device-link": ({}, 401, 200, 200, 200),
    "POST /me/devices/{device_id}/sign-out": ({}, 401, 404, 404, 404),
    **{
        f"POST /me/{path}": ({}, 401, 303, 303, 303)
        for path in ("blocks/{blocked_id}/undo", "notice", "erase")
    },
    "GET /me/data.json": ({}, 401, 200, 200, 200),
    **dict.fromkeys(OWNERS_CALLS, ({}, *(403,) * 4)),
    # The player is at a demo day, whose rules keep them from the club. The rest is in tests/app/club/.
    **{f"GET {path}": ({}, 200, 200, 403, 200) for path in ("/club", "/club/challenges")},
    **{
        f"GET /club/{path}": ({}, *(403,) * 4)
        for path in ("members", "members/{person_id}", "results", "leagues")
    },
    "POST /club/challenges": ({"data": {"game": "stampede"}}, 303, 303, 403, 303),
    "POST /club/challenges/{match_id}/accept": ({}, 404, 404, 403, 404),
    "POST /club/challenges/{match_id}/turn-down": ({}, 401, 404, 404, 404),
    "POST /club/leagues": ({}, 401, 403, 403, 403),
    **{f"GET {LEAGUE}{path}": ({}, 404, 404, 403, 404) for path in ("", "/{sheet}.csv", LEAGUE_GAME)},
    f"POST {LEAGUE}": ({}, 401, 404, 403, 404),
    **{
        f"POST {LEAGUE}{path}": ({"data": {"ruling": "draw"}}, 401, 404, 404, 404)
        for path in ("/delete", "/enter", "/withdraw", LEAGUE_GAME, f"{LEAGUE_GAME}/correction")
    },
    f"GET {TABLE}/figures": ({}, 403, 403, 200, 403),
    f"POST {TABLE}/figures": ({}, 403, 403, 303, 403),
    **{f"GET {path}": ({}, *OPEN) for path in ("/workshop", SCENARIO, f"{SCENARIO}/file")},
    "GET /workshop/{game_id}": ({}, 200, 200, 403, 200),
    **{
        f"POST /workshop/{path}": ({"json": {}}, *(422,) * 4)
        for path in ("scenarios", "edit", "where", "finish/{how}")
    },
    f"POST {SCENARIO}/play": ({}, *SENT_ON),
    **{f"POST {SCENARIO}/{path}": ({}, 401, 403, 403, 403) for path in ("save", "remove")},
    "POST /day": ({"data": {"name": "Another", "games": "stampede"}}, *SENT_ON),
    f"GET {DAY}": ({}, 200, 200, 303, 200),
    f"GET {DAY}/wall": ({}, *OPEN),
    f"GET {DAY}/back": ({}, *OPEN),
    f"POST {DAY}/back": ({"data": {"member": "a guess"}}, 404, 404, 404, 404),
    **{f"POST {DAY}/{path}": ({}, *SENT_ON) for path in ("queue", "leave", "reroll")},
    f"POST {DAY}/name": ({"data": {"name": "Typed"}}, 303, 303, 403, 303),
    f"POST {DAY}/computers": ({}, *SENT_ON),
    f"POST {DAY}/tournament": ({"data": {"playing": True}}, *SENT_ON),
    **{f"GET {DAY}/{path}": ({}, *STAFF) for path in ("console", "poster", "results", "results.csv")},
    f"GET {DAY}/members/{{number}}": ({}, *STAFF),
    f"POST {DAY}/poster": ({}, *STAFF),
    f"POST {DAY}/orders": ({"data": {"do": "pause"}}, *STAFF),
    f"GET {DAY}/staff/{{token}}": ({}, *OPEN),
    f"POST {DAY}/staff/{{token}}": ({}, 403, 403, 403, 303),
}


class Scene:
    """An event with one table in play, and a caller in each role."""

    def __init__(self, site):
        self.event = Event(site)
        self.match, self.player, other = self.event.pair()
        if other.frame(self.match)["to_act"] == [1]:
            other.act(self.match, END).raise_for_status()
        self.frame = self.player.frame(self.match)
        callers = zip(ROLES, (None, Player(site), self.player, self.event.host), strict=True)
        self.headers = {
            role: {"Origin": site.url} | ({"Cookie": f"trestle={caller.token}"} if caller else {})
            for role, caller in callers
        }

    def gives_keys(self, text):
        return self.frame["invite"] in text or self.frame["seat_token"] in text


def test_no_route_is_left_out():
    routes = [route for router in PAGES for route in router.routes]
    calls = {
        f"{method} {route.path_format}" for route in routes for method in getattr(route, "methods", ["WS"])
    }
    of_a_table = [
        f"{TABLE}{page}/live" for page in ("", "/broadcast", "/report", "/dice")
    ]  # see also tests/app/reports/
    assert calls == {*CALLS, *(f"WS {path}" for path in (*SOCKETS, *of_a_table, "/workshop/playtest"))}


@pytest.mark.parametrize("call", CALLS)
def test_each_role_gets_its_due_and_only_the_player_sees_the_tables_keys(site, call):
    scene, (method, path), (sent, *statuses) = Scene(site), call.split(), CALLS[call]
    known = {"match_id": scene.match, "code": scene.event.code, "game_id": "slaughtership"}
    known |= {
        "person_id": scene.player.id,
        "blocked_id": "a",
        "device_id": "a",
        "remark_id": 1,
        "purpose": "device",
        "league_id": "a",
        "sheet": "table",
        "scenario_id": "slaughtership.even",
        "how": "play",
        "first": 1,
        "second": 2,
    }
    url = path.format(**known, number=1, seq=scene.frame["seq"], invite="guess", token="guess")
    answers = {}
    for role in ROLES:
        answers[role] = site.http.request(method, url, headers=scene.headers[role], **sent)
        site.http.cookies.clear()
    assert [answer.status_code for answer in answers.values()] == statuses
    assert not any(scene.gives_keys(answer.text) for role, answer in answers.items() if role != "player")


@pytest.mark.parametrize("path", SOCKETS)
def test_each_role_is_pushed_its_due(site, path):
    scene, first = Scene(site), []
    for role in ROLES:
        with follow(
            site, f"{path.format(code=scene.event.code)}?table={scene.match}", scene.headers[role]
        ) as page:
            first.append(page.hear())
    assert tuple(message["type"] for message in first) == SOCKETS[path]
    assert not scene.gives_keys(json.dumps(first))


def refusal_status(socket, action_id):
    while True:
        heard = hear(socket, "ack", "refused", "frame")
        if heard["type"] == "refused":
            return heard["status"]
        if heard["type"] == "ack" or heard.get("answers") == action_id:
            return None


@pytest.mark.parametrize("path", ["/tables", "/api/v1/matches"])
def test_on_a_socket_everyone_may_watch_and_only_the_player_may_act(site, path):
    scene, answers = Scene(site), {}
    for role in sorted(ROLES, key=lambda role: role == "player"):
        with listen(site, scene.match, path, additional_headers=scene.headers[role]) as socket:
            assert role == "player" or not scene.gives_keys(json.dumps(hear(socket)))
            socket.send(json.dumps({"id": "1", "action": RESIGN, "seat": scene.frame["seat"]}))
            answers[role] = refusal_status(socket, "1")
    assert answers == {"nobody": 403, "stranger": 403, "host": 403, "player": None}
