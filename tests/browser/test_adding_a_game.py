"""The manual's dice game, put into a copy of the project just as the manual says."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.servers import Server

PROJECT = Path(__file__).parents[2]
FILES = {
    block.info.split()[1]: block.content
    for block in MarkdownIt().parse((PROJECT / "docs/adding-a-game.md").read_text(encoding="utf-8"))
    if block.type == "fence" and " " in block.info
}


@pytest.fixture
def with_pig(tmp_path, monkeypatch):
    for folder in ("app", "games", "migrations", "static", "templates", "tests"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    registry = tmp_path / "games/registry.py"
    listed = registry.read_text().replace(
        "_RULESETS: list[Any] = [", "from games.pig import Pig\n_RULESETS = [Pig,"
    )
    registry.write_text(listed)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return tmp_path


@pytest.fixture
def pig_site(with_pig):
    """A server runs the code in its own folder, where there is any."""
    with closing(Server(with_pig, seed="seeded")) as server:
        yield server


def test_it_is_under_150_lines_and_keeps_the_contract(with_pig):
    assert sum(text.count("\n") for text in FILES.values()) < 150
    suite = [sys.executable, "-m", "pytest", "-q", "tests/games/test_conformance.py", "-k", "pig"]
    done = subprocess.run(suite, cwd=with_pig, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout  # it is 5 if no test was of Pig


def test_it_is_played_from_the_lobby_to_the_end(pig_site, person):
    me = person(pig_site, PHONE).visit("/")
    me.hit(me.page.locator("#game-pig").get_by_role("button", name="Play the computer"))
    prompt = me.connected().page.locator("#prompt")
    for number in range(1, 6):
        expect(me.page.locator("#stage")).to_have_text(f"Round {number} of 5")
        me.press("Roll")
        expect(me.page.locator("#confirm")).to_contain_text("83%")
        me.screenshot("pig")
        me.confirm()
        if "rolled 1." not in me.page.locator("#lines p:has(.seat-0)").last.inner_text():
            me.press("Bank")
    expect(prompt).to_contain_text("The game is over")
    me.press("Rules")
    expect(me.page.locator("#PG-2")).to_contain_text("bank the pot")
