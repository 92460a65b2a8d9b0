"""The other panels, while an Alternate has the body."""

import pytest

from t13book import load, save
from t13book.widgets import AttackPanel, Book, DicePanel
from tests.user import User
from tests.widgets.test_attack import finish


@pytest.fixture
def path(folder):
    path = folder / "ser-anwen.yaml"
    lodger = {"name": "Lodger", "persona": "Key", "core": "Key", "chi": 9}
    other = {"similarity": "similar", "in_control": True, "character": lodger}
    save(load(path).edit(alternates=other), path)
    return path


def test_an_attack_meets_the_bodys_armour_and_leaves_its_wounds_on_the_body(path):
    before = load(path).character
    user = finish(User(AttackPanel(Book(path.parent))).arrive())
    assert "attacks Lodger" in user.text
    assert not user.press("Apply").error
    after = load(path)
    assert (after.name, after.chi, after.character.annexes) == (
        "Ser Anwen",
        before.chi,
        before.annexes,
    )
    assert after.wounds
    assert not after.character.alternates[0].character.wounds
    user.press("Undo the last Apply")
    assert load(path).character == before


def test_the_dice_are_the_alternates(path):
    user = User(DicePanel(Book(path.parent))).arrive("character=ser-anwen&source=Key&roll=1")
    assert (user.error, "Lodger" in user.text) == ("", True)


def test_the_tao_that_is_spent_goes_by_the_characters_pairs(folder):
    path = folder / "mara-quill.yaml"
    save(load(path).edit(pairs="Enigma/Key"), path)
    user = User(DicePanel(Book(folder))).arrive("character=mara-quill&source=Key")
    assert (user.offers("Yin spent"), user.offers("Yang spent")) == (True, False)
