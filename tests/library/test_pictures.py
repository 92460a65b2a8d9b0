"""What a notebook shows for a cell's last line."""

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter
from ipywidgets import Dropdown, Text, interactive

import t13book as t13
from t13book.ordeal import Ordeal, Setup, computer, ready_ordeal
from t13book.printing.sheets import sheet_page

TYPED = "<img src=x onerror=alert(1)> $5 & $6"


def shown(value):
    page = BeautifulSoup(DisplayFormatter().format(value)[0]["text/html"], "html.parser")
    page.style.decompose()
    return page


def faces(part):
    return [card["aria-label"] for card in part.select(".card:not(.back)")]


@pytest.mark.parametrize("name", ["Mara Quill", "Ilsabet Vane", "Midden Rat"])
def test_a_sheet_shows_all_that_its_printed_page_does(name):
    sheet = t13.sample(name)
    assert shown(sheet).main == BeautifulSoup(sheet_page(sheet), "html.parser").main
    assert sheet.steps[0].text in shown(sheet).details.text


def test_cards_show_as_cards_alone_and_in_results():
    hand = t13.cards("AS 10d joker")
    assert faces(shown(hand)) == ["A♠", "10♦", "Joker"]
    assert faces(shown(hand[1])) == ["10♦"]
    assert hand == (*hand,)
    assert faces(shown(t13.summon("AS JD"))) == ["A♠", "J♦"]
    assert faces(shown(t13.tricks("9C 9H")[0])) == ["9♣", "9♥"]
    assert faces(shown(t13.defend("dodge", "2h", against="KS")))[0] == "K♠"


def test_an_ordeal_shows_only_the_pools_that_its_viewer_may_see():
    def pools(ordeal):
        people = shown(ordeal).select(".person")
        return {person.h4.text: sorted(faces(person)) for person in people}

    duel = Ordeal.deal(ready_ordeal("duel"), seed=1)[0]
    isolde, corvin = (sorted(map(str, one.pool)) for one in duel.board.combatants.values())
    assert pools(duel) == {"Isolde Marsh": isolde, "Corvin Ash": []}, "He is the computer's."
    assert pools(duel.view("Corvin")) == {"Isolde Marsh": [], "Corvin Ash": corvin}
    assert faces(shown(duel).select_one("[data-part=wild]")) == list(map(str, duel.board.wild))
    assert "“wait”" in shown(duel).text
    assert "“wait”" not in shown(duel.view("Corvin")).text


def test_secret_stages_stay_secret():
    chase = ready_ordeal("chase")
    last = chase.stages[-1].name
    assert last in shown(Ordeal.deal(chase, seed=1)[0]).text
    assert last not in shown(Ordeal.deal(chase.edit(secret=True), seed=1)[0]).text


@pytest.mark.parametrize(
    "setup",
    [
        ready_ordeal("duel").edit(space="battle-board", ante={"stake": "stress", "amount": 1}),
        ready_ordeal("duel").edit(space="psychosocial", nodes=t13.ordeal.empathic_map("Animal")),
        ready_ordeal("chase"),
    ],
)
def test_an_ordeal_can_be_drawn_at_every_move_and_has_no_dead_buttons(setup):
    state = Ordeal.deal(setup, seed=2)[0]
    assert len(shown(state).select(".token")) == (2 if setup.map else 0)
    for _ in range(40):
        assert "<button" not in state._repr_html_()
        if state.decision:
            state = state.apply(computer.choose(state))[0]


def test_typed_text_stays_text():
    sheet = t13.sample("Mara Quill").edit(name=TYPED, notes=TYPED).edit_annex("Jerkin", name=TYPED)
    setup = Setup.of(name=TYPED, entrants=[{"sheet": sheet}, {"sheet": sheet, "side": "<i>"}])
    for value in (sheet, sheet.annex(TYPED), Ordeal.deal(setup, seed=1)[0]):
        page = shown(value)
        assert TYPED in page.text
        assert page.img is None
        assert {"tex2jax_ignore", "mathjax_ignore"} <= set(page.div["class"])


def test_interact_gives_summon_only_its_main_controls():
    tool = interactive(t13.summon, cards=Text("AS JD"), stakes=Dropdown(options=["High", "Low"]))
    tool.update()
    assert [control.description for control in tool.kwargs_widgets] == ["cards", "stakes", "split"]
    assert repr(tool.result) == "<Carnage 27♠>"
