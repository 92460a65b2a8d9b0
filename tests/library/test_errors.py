"""What someone in a notebook is told when a call refuses their input."""

import subprocess
import sys

import pytest

import t13book as t13

CELL = """
import t13book as t13
def wound(typed):
    return t13.summon(typed)
wound("1d")
"""


def test_a_notebook_shows_the_callers_own_lines_and_the_message():
    shell = "from IPython import InteractiveShell; InteractiveShell.instance().run_cell(%r)"
    ran = subprocess.run([sys.executable, "-Xutf8", "-c", shell % CELL], capture_output=True)
    assert ran.stdout.decode().strip().splitlines() == [
        'Line 4: wound("1d")',
        "Line 3: return t13.summon(typed)",
        "T13Error: “1d” is not a card. Did you mean the Ace (A♦) or the ten (10♦)?",
    ]


def test_loading_an_adventure_as_a_character_names_the_right_call(tmp_path):
    path = t13.save_adventure(t13.ready_adventure(), tmp_path / "light.yaml")
    with pytest.raises(t13.T13Error, match=r"Use t13\.load_adventure"):
        t13.load(path)


@pytest.mark.parametrize("typed", ["AS 7D", "AS, 7D", "ace of spades, 7d,", ["A♠", "7♦"]])
def test_a_sheets_cards_are_typed_as_any_others_are(typed):
    sheet = t13.sample("Ser Anwen").edit(hand=typed, distress=typed)
    assert [*sheet.character.hand] == [*sheet.character.distress] == [*t13.cards("AS 7D")]
