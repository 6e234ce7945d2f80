"""Each of a demo day's forms and orders, sent twice, does no more than it did once."""

import re
from typing import get_args

import pytest

from app.demo_days.orders import Order
from tests.support.events import Event
from tests.support.players import Player

ORDERS = {
    "pause": {},
    "resume": {},
    "pin": {"table": "{match}"},
    "call-time": {"table": "{match}"},
    "stand-in": {"table": "{match}", "seat": "0"},
    "give-back": {"table": "{match}", "seat": "0"},
    "rename": {"member": "0"},
    "remove": {"member": "0"},
    "readmit": {"member": "0"},
    "drop-out": {"member": "0"},
    "lock": {"on": "true"},
    "free-text": {"on": "true"},
    "announce": {"text": "Cake"},
    "address": {"text": "http://club.test"},
    "open-tournament": {"text": "aussie-chess"},
    "start-tournament": {},
    "closing-time": {"closes": "12:00", "tomorrow": "true"},
    "dismiss-helpers": {"invite": "{invite}"},
    "last-round": {},
    "close": {},
}
FORMS = {
    "/queue": {"game": "stampede"},
    "/leave": {},
    "/computers": {},
    "/tournament": {"playing": "true"},
    "/reroll": {"name": "Bold Fox"},
    "/back": {"member": "{code}"},
    "/staff/{invite}": {},
}


def test_no_order_is_left_out():
    kinds = get_args(get_args(Order)[0])
    assert {do for kind in kinds for do in get_args(kind.model_fields["do"].annotation)} == {*ORDERS, "erase"}


@pytest.mark.parametrize("sent", [*ORDERS, *FORMS])
def test_the_second_sending_changes_nothing(site, sent):
    event = Event(site)
    match, *players = event.pair()
    event.order("open-tournament", text="stampede").raise_for_status()
    for player in players:
        player.post(f"{event.path}/tournament").raise_for_status()
    event.order("pause", table=match).raise_for_status()  # so that no computer moves meanwhile
    known = {
        "match": match,
        "invite": re.search(r"/staff/([\w-]+)", event.page("/console").text)[1],
        "code": event.seen_by(event.host)["members"][0]["code"],
    }
    path, sender = ("/orders", event.host) if sent in ORDERS else (sent.format(**known), Player(site))
    form = {"do": sent, **ORDERS[sent]} if sent in ORDERS else FORMS[sent]

    def send():
        answer = event.page(path, sender, "POST", data={key: form[key].format(**known) for key in form})
        assert answer.status_code in (200, 303)
        console = re.sub(r'name="form_id" value="\w*"', "", event.page("/console").text)
        seq = players[1].frame(match)["seq"]
        return (
            answer.headers.get("location"),
            seq,
            event.seen_by(event.host),
            sender.get("/me").json(),
            console,
        )

    assert send() == send()


def test_under_lan_the_same_form_opens_one_event_and_another_form_opens_none(start_server):
    server = start_server(lan=True)
    event = Event(server)
    assert event.host.post("/events", name="Open day").json()["code"] == event.code
    assert event.host.post("/events", name="Another").status_code == 409
