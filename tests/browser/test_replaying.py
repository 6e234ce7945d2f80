"""What the other tests rely on: a board can be played again, and a page cannot hang the run."""

import signal
from contextlib import closing

import pytest

from tests.support.browsing import Person
from tests.support.players import DUEL, sit_down
from tests.support.time_limit import time_limit

NEW_ID = "crypto.getRandomValues(new Uint32Array(4)).join()"


def test_the_same_person_sends_the_same_ids_and_rolls_the_same_dice(browser, site):
    def shoot():
        match, host, _ = sit_down(site, position=DUEL)
        me, sent = Person(browser, site, player=host, seed="the same"), []
        with closing(me.context):
            me.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
            me.at_table(match).pick("B1")
            me.tap_piece("s1")
            me.confirm()
        return [text for text in sent if "shoot" in text], host.frame(match)["events"][-1]["dice"]

    first = shoot()
    assert all(first) and shoot() == first


def test_ids_differ_between_people_and_between_loads(person, site):
    ids = [me.visit("/about").page.evaluate(NEW_ID) for me in [person(site), person(site)] * 2]
    assert len(set(ids)) == 4


def test_a_page_that_never_answers_fails_its_test_and_spoils_no_other(person, site):
    assert signal.getitimer(signal.ITIMER_REAL)[0], "every test here has a time limit"
    stuck = person(site).visit("/about")
    with pytest.raises(pytest.fail.Exception, match="Still running"), time_limit(0.2):
        stuck.page.evaluate("new Promise(() => {})")
    assert person(site).visit("/about").page.title()
