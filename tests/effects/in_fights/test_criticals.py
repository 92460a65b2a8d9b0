"""A Sharp Nimbed's Criticals, and a Shining Glow's Beams."""

import pytest

from t13book.rules.facets import Facet
from t13book.rules.level_effects import CRITICAL_CARDS
from tests.combat.attacks.test_riders import prompts
from tests.combat.fights import armour, fight, holding, names, person, table_for
from tests.effects.in_fights.test_boosts import EVE, kit, swing, topics


def sharp(root):
    return person("Al", **kit("Key", root=root))


def test_each_facet_has_its_own_card_from_eight_to_king_in_its_suit():
    found = CRITICAL_CARDS
    assert len(set(found.values())) == len(Facet)
    assert all(one.suit is facet.suit and 8 <= one.rank <= 13 for facet, one in found.items())


def test_it_takes_the_nimbed_and_the_card_of_the_root_or_channel():
    assert "Win" in prompts(swing(sharp("Trial"), "8s"))
    assert "Critical, Sack" in swing(sharp("Trial"), "8c").text
    assert "Critical" not in swing(sharp("Trial"), "9c 8h").text
    assert "Critical" not in swing(person("Al"), "8s").text


@pytest.mark.parametrize(
    ("root", "played", "wounds"),
    [
        ("Jeer", "10h", ["Crippling 12♥"]),
        ("Orthodox", "jd", ["Crippling 22♦"]),
        ("Virtue", "9d", ["Maiming 22♦"]),
        # A King's Limit is Mortal, and its 15 Pips pay for the Carnage above that at Extreme.
        ("Miasma", "ks", ["Carnage 15♠"]),
    ],
)
def test_what_a_critical_adds_with_a_two_on_top_of_the_deck(root, played, wounds):
    assert swing(sharp(root), played, top="2h").wounds() == wounds


def test_a_second_perfect_critical_in_a_scene_lowers_the_limit():
    al = swing(sharp("Virtue"), "9d")["Al"].sheet
    assert swing(al, "9d").wounds() == ["Flesh 9♦"]


@pytest.mark.parametrize(("root", "played"), [("Dominion", "9c"), ("Key", "qs")])
def test_overwhelming_and_break_through_pass_armour(root, played):
    mailed = {"defender": person(descendants=[armour()]), "pool": "kd"}
    assert "layer" not in topics(swing(sharp(root), played, **mailed))
    assert "layer" in topics(swing(sharp("Trial"), played, **mailed))


def test_remote_frees_the_range_revoke_fells_the_wall_and_restrain_holds():
    assert swing(sharp("Yonder"), "js", {"range_pips": 7}).wounds() == ["Crippling 13♠"]
    revoked = swing(sharp("Rook"), "10c", wall="10d")
    assert (revoked["Dee"].wall, revoked.wounds()) == (None, ["Maiming 10♣"])
    assert swing(sharp("Gossamer"), "10s", restrain="0")["Dee"].restraint == 12


def test_cheat_plays_a_pool_card_and_raises_the_limit():
    table = holding(table_for(sharp("Sin"), person()), "Al", "9h 2h")
    played = fight("qc", table=table, declare={"source": "Sword"}, critical="9h")
    assert (played.wounds(), names(played["Al"].pool)) == (["Carnage 21♣"], "2♥")


def test_a_further_target_meets_the_same_critical_and_no_second_one():
    played = swing(sharp("Nature"), "8h", {"others": ("Eve",)}, others=EVE, top="3h")
    taken = [played[name].sheet.wounds[0] for name in ("Dee", "Eve")]
    assert [(str(one), one.state) for one in taken] == [("Maiming 8♥", "Festering")] * 2


def shining(cards, declare, **script):
    al = person("Al", **kit(*["Virtue"] * 3))
    return swing(al, cards, {"others": ("Eve",)} | declare, others=EVE, **script)


def test_each_beam_has_its_own_cards_and_pays_only_the_range():
    played = shining("9h 8d", {"range_pips": 2}, beam="8d")
    assert (played.wounds(), played.wounds("Eve")) == (["Flesh 7♥"], ["Flesh 6♦"])
    shared = shining("9h 8d", {"range_pips": 2})
    assert shared.wounds() == shared.wounds("Eve") == ["Maiming 12♥"]


def test_every_merit_fills_the_location_for_no_pips():
    boost = "Shining Glow of Sword: spend all 13 Merits, to strike…"
    played = shining("9h 8d", {"range_pips": 2}, boost=boost)
    assert played.wounds() == played.wounds("Eve") == ["Maiming 17♥"]
    assert played["Al"].sheet.sway("Virtue") == 0
