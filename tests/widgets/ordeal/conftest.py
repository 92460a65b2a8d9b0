import pytest

from tests.widgets.ordeal.visits import visitor


@pytest.fixture
def duel(folder):
    return visitor(folder, ready="duel")


@pytest.fixture
def planner(folder):
    user = visitor(folder).press("Set up an Ordeal")
    for name, side in (("Mara Quill", "Heroes"), ("Rook the Red", "Foes")):
        user.fill("Character", name).fill("Side", side).press("Add")
    return user
