from random import Random

import pytest

from t13book.other_games.system13 import lesson as system13
from t13book.other_games.thirteen import lesson as thirteen
from tests.user import User

# From the rules: 9 + 7; 9 + 9 + 2; 9 + 4 + 5 + 6 by Trumps; 9 + 9 against 8 + 5 + 4.
SYSTEM_13 = ["Willpower 7", "Willpower 9 with Intellect 2", "Agility 4", "Willpower 9"]
THIRTEEN = [
    "Night Constable · costs 2",
    "Hunt with Iron Beadle",
    "Hunt Link Boy",
    "Step in with Bell Ringer",
]


@pytest.mark.parametrize(("game", "answers"), [(system13, SYSTEM_13), (thirteen, THIRTEEN)])
def test_each_step_has_one_answer_and_the_last_leads_to_the_app(game, answers):
    user = User(game.take_lesson()).arrive()
    for step, answer in zip(game.STEPS, answers, strict=True):
        challenge = step(Random(0))
        assert [move.option for move in challenge.solutions()] == [answer]
        wrong = next(option for option in challenge.options if option != answer)
        assert "Not yet" in user.press(wrong).text
        user.press(answer).press("Finish" if step is game.STEPS[-1] else "Next")
    name = game.__name__.split(".")[-2]
    assert user.select(f'a[href="../apps/{name}.ipynb"]')
    assert f"done:lessons/{name}" in user.panel.browser.stored
