import re

import pytest
from bs4 import BeautifulSoup

import t13book as t13
from t13book.learn.guide import search_cards, search_facets
from t13book.ordeal import Ordeal, ready_ordeal
from t13book.rules.cards import PACK
from t13book.widgets import Book, CardPicker
from t13book.widgets.learn import LearnPanel
from tests.user import User


def text_of(html):
    page = BeautifulSoup(str(html), "html.parser")
    for style in page.select("style"):
        style.decompose()
    return " ".join(page.get_text().split())


def test_the_ace_of_spades():
    guide = t13.card_guide("ace of spades")
    assert (guide.pips, str(guide.limit), guide.tarot.name) == (14, "Carnage", "Death")
    assert "21" in guide.tarot.normal
    assert "Low" in guide.tarot.crossed
    assert (guide.trauma.name, guide.yarn.name) == ("Uncertain", "The Threshold")
    assert len(guide.facets) == 6


def test_the_jokers_are_told_apart_and_a_half_card_counts_half():
    assert [t13.card_guide(one).trauma.name for one in ("RJ", "BJ")] == ["Worldly", "Beyond"]
    half = t13.card_guide("½9C")
    assert (half.pips, half.tarot.name) == (4, "Shake Off")


def test_every_critical_and_fumble_is_on_one_card():
    guides = [t13.card_guide(card) for card in PACK]
    assert sorted(facet for guide in guides for facet in guide.criticals) == list(t13.Facet)
    assert sorted(facet for guide in guides for facet in guide.fumbles) == list(t13.Facet)
    assert t13.card_guide("KS").criticals["Miasma"].name == "Bane"


@pytest.mark.parametrize("card", PACK, ids=lambda card: card.code)
def test_a_notebook_shows_every_meaning_of_a_card(card):
    guide = t13.card_guide(card)
    shown = text_of(guide._repr_html_())
    meanings = [*guide.names, guide.tarot.normal, guide.tarot.crossed, guide.trauma.text]
    assert [text for text in (*meanings, guide.yarn.meaning) if text not in shown] == []
    assert "<button" not in guide._repr_html_()


@pytest.mark.parametrize("facet", t13.Facet)
def test_a_facet_has_its_effects_with_their_figures_filled_in(facet):
    guide = t13.facet_guide(facet)
    kinds = {reading.kind for reading in guide.effects}
    assert {"Umbral", "Nimbed", "Gnarl", "Core", "Critical", "Fumble", "Success"} <= kinds
    assert len(guide.cards) == 2
    assert not re.search("[{}]", text_of(guide._repr_html_()))


def test_what_is_not_a_card_or_a_facet_is_refused():
    with pytest.raises(t13.T13Error, match="Did you mean the Ace"):
        t13.card_guide("1s")
    with pytest.raises(t13.T13Error, match="Give one card"):
        t13.card_guide("AS KD")
    with pytest.raises(t13.T13Error, match="Did you mean Fury"):
        t13.facet_guide("Furry")


@pytest.mark.parametrize(
    ("words", "best"),
    [("10 of hearts", "10H"), ("DEATH", "AS"), ("flashbacks", "2D"), ("wraith", "2D")],
)
def test_a_search_puts_the_likeliest_card_first(words, best):
    assert search_cards(words)[0].card.code == best


def test_a_search_finds_both_jokers_and_a_facet_by_what_it_gives():
    assert [guide.card.code for guide in search_cards("Joker")] == ["RJ", "BJ"]
    assert [search_facets(words)[0].facet for words in ("sleuth", "Terror", "fury")] == [
        "Key",
        "Awe",
        "Fury",
    ]


@pytest.fixture
def learner(folder):
    return User(LearnPanel(Book(folder), seed=13)).arrive()


def test_the_learn_tab_has_the_whole_deck(learner):
    learner.press("Card guide")
    listed = []
    for suit in ("Hearts", "Clubs", "Spades", "Jokers", "Diamonds"):
        listed += [
            one["data-args"] for one in learner.press(suit).select("[data-part=cards] button")
        ]
    assert len(set(listed)) == 54
    assert "The Threshold" in learner.fill("Find a card", "death").text
    assert "No card mentions “<b>zz”" in learner.fill("Find a card", "<b>zz").text


def test_the_learn_tab_has_the_facets(learner):
    assert len(learner.press("Facet guide").select("[data-part=facet-list] button")) == 24
    best = learner.fill("Find a Facet", "sleuth").select("[data-part=best] h4")
    assert [heading.get_text() for heading in best] == ["Key"]


def test_the_glossary_points_to_a_card_of_that_name(learner):
    learner.press("Glossary").fill("Look up a term", "Doom-theft")
    assert learner.offers("8♠")
    assert "Nothing mentions" not in learner.text


def test_a_pop_up_leads_with_what_matters_where_the_card_lies(learner):
    shown = text_of(learner.panel.explain_card("4H", "Trauma", "+3"))
    assert "4 Pips, and +3 here" in shown
    assert shown.index("Lies") < shown.index("Rally")


def test_a_card_pickers_tiles_can_be_held():
    (pack,) = (child for child in CardPicker().children if hasattr(child, "explain_card"))
    assert len(User(pack).select("[data-guide]")) == 53
    assert "Death" in pack.explain_card("AS", "", "")


@pytest.mark.parametrize(("lying", "guided"), [("Face up", 1), ("Face down", 0)])
def test_a_card_on_a_pile_can_be_held_only_if_it_is_face_up(lying, guided):
    setup = ready_ordeal("duel")
    first, second = setup.entrants
    laid = first.but(sheet=first.sheet.edit(tarot=[{"card": "KD", "lying": lying}]))
    state, _ = Ordeal.deal(setup.edit(entrants=[second, laid], initiative="spotlight"), seed=1)
    page = BeautifulSoup(state._repr_html_(), "html.parser")
    assert len(page.select(".chip[data-guide=KD]")) == guided
    assert ("A face-down card" in page.get_text()) == (not guided)


def test_a_card_is_found_by_its_wyrd_tarot_name():
    assert t13.card_guide("safe passage").card.code == "9H"
    with pytest.raises(t13.T13Error, match="is not a card"):
        t13.card_guide("Dearth")
