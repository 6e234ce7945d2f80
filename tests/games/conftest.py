import pytest


def pytest_itemcollected(item):
    """Random play is most of the rules' cost. A quick run keeps each game's standard match."""
    case = (
        item.callspec.params
        if item.originalname == "test_random_play_keeps_the_contract_to_the_end"
        else None
    )
    if case and (case["options"] or case["seats"] != case["game"].about.seats[0]):
        item.add_marker(pytest.mark.slow)
