"""Whatever is sent, the answer is never a fault in the server."""

import json

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from games.registry import GAMES
from tests.support.events import Event
from tests.support.players import DUEL, HOP, Player, sit_down

AWKWARD = [
    "NaN",
    "Infinity",
    "-1e999",
    "1" + "0" * 400,
    "9" * 5000,
    '"\\u0000"',
    '"\\ud800"',
    "[" * 5000 + "]" * 5000,
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def with_each_value_spoilt(body):
    """JSON texts, in each of which one value or key of the body is awkward."""

    def marked(value):
        yield "SPOILT"
        if isinstance(value, dict):
            yield value | {"SPOILT": 1}
            yield from (value | {key: one} for key in value for one in marked(value[key]))

    return [json.dumps(one).replace('"SPOILT"', text) for one in marked(body) for text in AWKWARD]


def test_awkward_values_in_any_field_are_refused_and_the_table_plays_on(server):
    match, host, _ = sit_down(server, position=DUEL)
    event, table = Event(server), f"/api/v1/matches/{match}"
    shot = {"type": "shoot", "piece": "B1", "target": "e9"}
    position = {"pieces": {"B1": {"seat": 0, "at": "e2"}}}
    bodies = [
        ("/api/v1/guests", {"name": "A"}),
        ("/api/v1/matches", {"game": "slaughtership", "seats": 2, "options": {"rounds": 3, "seconds": 9}}),
        ("/api/v1/matches", {"game": "slaughtership", "position": position, "bots": {"1": "easy"}}),
        (f"{table}/actions", host.message(match, shot, seat=0)),
        (f"{table}/preview", {"action": shot}),
        (f"{table}/join", {"invite": "a"}),
        (f"{table}/recover", {"seat_token": "a"}),
        (f"{table}/chat", {"text": "a"}),
        (f"/tables/{match}/preview", {"piece": "B1", "at": [1, 1], "choices": {"a": "b"}}),
        ("/api/v1/events", {"name": "a", "games": ["stampede"], "closes_at": 1}),
        (f"/api/v1{event.path}/queue", {"game": "any"}),
        *(
            (f"/api/v1{event.path}/orders", order)
            for order in (
                {"do": "announce", "text": "a"},
                {"do": "rename", "member": 0, "name": "a"},
                {"do": "stand-in", "table": "a", "seat": 0},
            )
        ),
    ]
    for path, body in bodies:
        caller = event.host if "/events/" in path else host
        for text in with_each_value_spoilt(body):
            answer = server.http.post(
                path, content=text, headers=caller.headers | {"Content-Type": "application/json"}
            )
            assert answer.status_code < 500, (path, text[:200])
    assert host.act(match, HOP).is_success


def test_schemathesis_finds_no_server_error(start_server, postgres):
    """On PostgreSQL, which is the stricter about what it stores."""
    server = start_server(postgres.new_database())
    match, host, _ = sit_down(server, position=DUEL)
    real = {"match_id": match, "code": host.post("/events", name="Open day").json()["code"]}
    operations = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json()).get_all_operations()
    for found in sorted(
        operations, key=lambda one: one.ok().label == "DELETE /api/v1/me"
    ):  # it erases the caller

        @settings(max_examples=20, suppress_health_check=list(HealthCheck))
        @given(found.ok().as_strategy(), st.booleans())
        def answered(case, at_a_real_table):
            if at_a_real_table and case.path_parameters:
                case.path_parameters = {
                    name: real.get(name, made) for name, made in case.path_parameters.items()
                }
            case.call_and_validate(base_url=server.url, headers=host.headers, checks=[not_a_server_error])

        answered()


@pytest.mark.parametrize("game", GAMES)
def test_a_socket_answers_any_message_and_stays_open(site, game):
    host = Player(site)
    match = host.open(game, seats=2, here=2, options={"hints": True})["id"]
    hint, key = host.hint(match), host.frame(match)["turn_key"]
    action = hint[0] if isinstance(hint, list) else hint
    spoilt = st.builds(
        lambda field, value: action | {field: value}, st.sampled_from(sorted(action)), ANY_JSON
    )
    messages = st.fixed_dictionaries(
        {"id": st.uuids().map(str), "turn_key": st.just(key), "action": spoilt | ANY_JSON}
    )
    with host.listen(match) as socket:

        @given((messages | ANY_JSON).map(json.dumps) | st.sampled_from(AWKWARD) | st.binary(max_size=20))
        def answered(message):
            socket.send(message)
            while (answer := json.loads(socket.recv(20)))["type"] == "frame":
                pass
            assert answer["type"] == "ack" or 400 <= answer["status"] < 500

        answered()
