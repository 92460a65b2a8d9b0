import pytest

from tests.widgets.ordeal.visits import visitor


@pytest.fixture
def duel(folder):
    return visitor(folder, ready="duel")


@pytest.fixture
def planner(folder):
    user = visitor(folder).press("Set up an Ordeal")
    for name in ("Mara Quill", "Rook the Red"):
        user.fill("Character", name).press("Add")
    return user
