import json
from pathlib import Path

import pytest

from games.kit.scenario import referee
from games.registry import GAMES

CASES = [
    case
    for game in GAMES
    for case in json.loads(Path(__file__).with_name("cases").joinpath(f"{game}.json").read_bytes())
]


@pytest.mark.parametrize("case", CASES, ids=[case["title"] for case in CASES])
def test_the_rules_match_the_case(case):
    report = referee(case, GAMES)
    assert report.get("error") is None
    assert report["mismatches"] == []
