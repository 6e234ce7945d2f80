"""What the finish says to each reader."""

import re

from tests.games.cannonbelles.fields import field
from tests.support.players import DUEL, END, RESIGN, Player, sit_down


def finish_for(player, match):
    """Its mood, and its words."""
    html = re.search(r'<section id="finish".*?</section>', player.page(f"/tables/{match}"), re.DOTALL)[0]
    mood = re.search(r'data-mood="(\w+)"', html)
    return mood and mood[1], " ".join(re.sub(r"<[^>]+>", " ", html).split())


def test_only_the_loser_is_consoled_and_the_winner_comes_first_whatever_the_score(site):
    across = {"pieces": {"B1": {"seat": 0, "at": "e6"}, "s1": {"seat": 1, "at": "a8"}}}
    match, host, friend = sit_down(site, position=across)
    assert finish_for(host, match) == (None, "")
    host.act(match, RESIGN).raise_for_status()
    score = f"{friend.name} wins! Across the line 0 {friend.name} 1 {host.name} Resigned"
    for reader in (friend, Player(site)):
        mood, words = finish_for(reader, match)
        assert mood == "win" and words.startswith(f"{score} {host.name} resigned. See")
    mood, words = finish_for(host, match)
    assert mood == "lose" and words.startswith(f"{score} You resigned. Better luck next time!")


def test_a_shared_device_cheers_whoever_won(site):
    owner = Player(site)
    match = owner.open(position=DUEL, here=2)["id"]
    owner.act(match, RESIGN, seat=0).raise_for_status()
    mood, words = finish_for(owner, match)
    assert mood == "win" and words.startswith("Player 2 wins!")


def test_a_win_on_a_tie_break_shows_the_count_that_decided_it(site):
    match, host, friend = sit_down(
        site, position={"pieces": DUEL["pieces"] | {"s1": {"seat": 1, "at": "e8"}}}
    )
    host.act(match, END).raise_for_status()
    host.act(match, {"type": "propose", "what": "score"}).raise_for_status()
    friend.answer(match).raise_for_status()
    assert f"Rabbits left 2 {host.name} 1 {friend.name}" in finish_for(friend, match)[1]


def test_a_draw_is_everyones_but_a_shared_win_is_not(site):
    def after_a_draw(seats):
        position = field(c01=[3, 40]) if seats > 2 else field()
        match, *players = sit_down(site, seats, game="cannonbelles", position=position)
        for player in players[2:]:
            player.act(match, RESIGN).raise_for_status()
        players[0].act(match, {"type": "propose", "what": "draw"}).raise_for_status()
        players[1].answer(match).raise_for_status()
        finishes = [finish_for(player, match) for player in players]
        return [(mood, words.partition("!")[0]) for mood, words in finishes]

    assert after_a_draw(2) == [("draw", "A draw")] * 2
    assert after_a_draw(3) == [("win", "A shared win")] * 2 + [("lose", "A shared win")]


def test_a_table_that_was_closed_before_play_has_no_finish(site):
    host = Player(site)
    match = host.open()["id"]
    host.act(match, RESIGN).raise_for_status()
    assert finish_for(host, match) == (None, "")
    assert 'id="series"' not in host.page(f"/tables/{match}")
