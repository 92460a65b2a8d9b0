"""Events that reach the kernel after the drawing that they came from has been replaced."""

import json

import pytest
from bs4 import BeautifulSoup
from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.draw.html import does
from t13book.widgets.kit import Panel, action


class Purse(Panel):
    def __init__(self):
        super().__init__()
        self.owner, self.coins, self.price = "Mara", 10, 3
        self.things = ["Rope & hook", "Lamp", "Knife"]
        self.page = self.surface(self.draw)
        self.show(self.page)

    def subject(self):
        return self.owner

    def draw(self):
        button = Markup("<button {}>{}</button>").format
        drops = [button(does("drop", at), f"Drop {name}") for at, name in enumerate(self.things)]
        return Markup("").join(
            [
                button(does("pay"), "Pay"),
                button(does("gain"), f"One more than {self.coins}"),
                Markup('<input value="{}" {}>').format(self.price, does("set_price")),
                *drops,
            ]
        )

    @action
    def pay(self):
        self.coins -= self.price

    @action(repeats=True)
    def gain(self):
        self.coins += 1

    @action
    def set_price(self, text):
        if not text.isdigit():
            raise T13Error("That is no price.")
        self.price = int(text)

    @action
    def drop(self, at):
        del self.things[at]


class Frozen:
    """A page that has had no answer since this drawing."""

    def __init__(self, panel):
        self.surface, self.shown = panel.page, panel.page.shown
        self.nodes = BeautifulSoup(self.shown["html"], "html.parser")

    def press(self, label):
        button = self.nodes.find("button", string=label)
        return self._send(button, label)

    def type(self, text):
        return self._send(self.nodes.input, "", value=text)

    def _send(self, node, label, **more):
        origin = {"args": node["data-args"], "label": label}
        origin |= {key: self.shown[key] for key in ("drawing", "subject")}
        sent = {"do": node["data-do"], "from": origin, "ticket": label or "box", **more}
        self.surface._handle_custom_msg(json.loads(json.dumps(sent)), [])
        return self.surface.reply


@pytest.fixture
def purse():
    return Purse()


def test_a_payment_pressed_twice_from_one_drawing_is_made_once_and_can_then_be_made_again(purse):
    page = Frozen(purse)
    page.press("Pay")
    assert "error" not in page.press("Pay")
    assert purse.coins == 7
    Frozen(purse).press("Pay")
    assert purse.coins == 4


def test_a_press_that_is_meant_to_repeat_counts_each_time(purse):
    page = Frozen(purse)
    for _ in range(3):
        page.press("One more than 10")
    assert purse.coins == 13


def test_a_press_follows_what_was_typed_before_it(purse):
    page = Frozen(purse)
    page.type("4")
    page.type("6")
    page.press("Pay")
    assert purse.coins == 4


def test_a_press_does_not_go_ahead_on_an_old_value_when_the_typed_one_was_refused(purse):
    page = Frozen(purse)
    page.type("lots")
    page.press("Pay")
    assert purse.coins == 10
    assert purse.page.shown["refused"]["box"] == {"error": "That is no price."}
    Frozen(purse).press("Pay")
    assert purse.coins == 7


def test_a_button_that_now_stands_for_another_entry_does_nothing(purse):
    page = Frozen(purse)
    page.press("Drop Rope & hook")
    assert "nothing was done" in page.press("Drop Lamp")["error"]
    assert purse.things == ["Lamp", "Knife"]


def test_a_button_that_still_stands_for_its_entry_acts(purse):
    page = Frozen(purse)
    page.press("Pay")
    page.press("Drop Rope & hook")
    assert purse.things == ["Lamp", "Knife"]


def test_nothing_meant_for_one_character_reaches_another(purse):
    page = Frozen(purse)
    purse.owner = "Pip"
    page.press("Pay")
    page.press("One more than 10")
    assert "“8”" in page.type("8")["error"]
    assert (purse.coins, purse.price) == (10, 3)


def test_a_value_that_crosses_someone_elses_goes_back_to_the_page(purse):
    page = Frozen(purse)
    purse.price = 5
    purse.refresh()
    assert page.type("8")["again"]
    assert purse.price == 5


def test_someone_elses_change_to_another_thing_holds_nothing_up(purse):
    page = Frozen(purse)
    purse.things.pop()
    purse.refresh()
    page.type("8")
    assert purse.price == 8
