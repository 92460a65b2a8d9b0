import errno
import re
import tempfile

import pytest

from t13book import summon
from t13book.core.steps import Step
from t13book.draw.html import Explained, Templates, _holdable


class Answer(Explained):
    steps = (Step("<b>Bold</b> & co", "Boon"),)

    def headline(self):
        return "An answer"


def test_a_result_keeps_text_as_text_even_when_its_template_cannot_be_cached(monkeypatch, tmp_path):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(tempfile, "NamedTemporaryFile", full)
    html = Templates("t13book.draw").render("result.html", result=Answer())
    assert "&lt;b&gt;Bold&lt;/b&gt; &amp; co" in html


def test_a_step_names_its_house_rule_as_the_house_rules_tab_does():
    html = summon("AS JD", "High", rules={"trump_raises_limit": True})._repr_html_()
    assert "Depends on the house rule “A Trump raises the Wound Limit”" in html


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("a Red Joker", ["RJ"]),
        ("the Black Joker", ["BJ"]),
        ("Joker, 9♥", ["Joker", "9H"]),
        ("Jokers", []),
    ],
)
def test_a_joker_that_is_named_in_text_can_be_held(text, held):
    assert re.findall(r'data-guide="(\w+)"', _holdable(text)) == held
