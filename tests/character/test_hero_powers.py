"""A Hero's powers, on the sheet and where they bear."""

import pytest

import t13book as t13
from t13book.character import limited
from t13book.character.heroes import memories, powers
from t13book.character.model.condition import Wound
from t13book.character.uses import claims
from t13book.character.uses.uses import Kind, Use
from t13book.combat.wounds.adding_wounds import inflict
from t13book.core.errors import T13Error
from tests.effects.holders import person


def score(sheet, **choices):
    return t13.rolling.roll(sheet, "Zeal", 10, seed=1, **choices).outcome.score


def blow(sheet, **choices):
    return t13.attack(sheet, person("Bo", type="grunt"), "5H", seed=1, **choices)


def test_chi_boosts_an_attack_by_a_pip_each():
    boosted = blow(person("Ann"), claims="Boost by 3")
    assert "Boost by 3: +3 Pips." in [step.text for step in boosted.steps]
    assert boosted.attacker.chi == 12 - 3


@pytest.mark.parametrize("kind", [Kind.ATTACK, Kind.DEFENCE, Kind.ACTION])
def test_only_a_hero_is_offered_the_boosts_that_they_can_pay_for(kind):
    def pips(sheet):
        offered = claims.offered(Use.of(sheet, None, kind)).values()
        return [claim.modifier(kind).score for claim in offered if claim.name.startswith("Boost")]

    assert (pips(person("Ann", chi=4)), pips(person("Ann", type="grunt"))) == ([1, 3], [])


def test_an_allys_boost_is_two_score_or_a_pip_for_each_chi_and_is_then_gone():
    paid, bo = powers.boost(person("Ann"), person("Bo"), 3)
    assert (paid.sheet.chi, score(bo) - score(person("Bo"))) == (9, 6)
    assert "Ally's Boost: +3 Pips." in [step.text for step in blow(bo).steps]
    assert t13.rolling.roll(bo, "Zeal", 10, seed=1).sheet.character.kept == ()


def test_a_lea_form_adds_its_pips_to_scores_that_suit_it():
    ann = person("Ann", powers="Shapeshifting", hand=["9H", "2C"])
    wolf = powers.shapeshift(ann, "9H").sheet
    assert [str(card) for card in wolf.character.hand] == ["2♣"]
    assert score(wolf, situations="Lea Form") - score(wolf) == 9
    assert "Lea Form: +3 Pips." in [step.text for step in blow(wolf, claims="Lea Form").steps]
    assert powers.shapeshift(wolf, None).sheet.character.form is None
    with pytest.raises(T13Error, match="not granted"):
        powers.shapeshift(person("Ann"), "9H")


def test_a_million_to_one_shot_takes_all_the_chi():
    shot = powers.million_to_one(person("Ann", chi=70))
    assert shot.sheet.chi == 0
    assert "70 Chi Reduces to 13 Yarn" in shot.steps[1].text


def test_scale_is_bought_with_full_stores_of_tao():
    ann = person("Ann")
    full = ann.edit(yin=ann.max_yin, yang=ann.max_yang)
    after = powers.scale_for_tao(full).sheet.character
    assert (after.scale, after.yin, after.yang, after.chi) == (1, 0, 0, 12)
    with pytest.raises(T13Error, match="Yang"):
        powers.scale_for_tao(full.edit(yang=ann.max_yang - 1))


@pytest.mark.parametrize(
    ("what", "chi"), [("full", 101), ("limited", 66), ("telepathy, for 1 hour", 16 + 6)]
)
def test_the_prices_of_metamagic(what, chi):
    mage = person("Ann", chi=120, powers="Metamagic")
    assert powers.metamagic(mage, what).sheet.chi == 120 - chi
    with pytest.raises(T13Error, match="how long"):
        powers.metamagic(mage, "telepathy")


@pytest.fixture
def twinned():
    skill = {"name": "Cheek", "root": "Jeer", "channel": "Sin"}
    talent = {"name": "Glamour", "root": "Awe", "umbrals": "Sin", "nimbeds": "Enigma"}
    known = [{"name": "Sailing", "facet": "Yonder"}]
    red = {"name": "Red", "annexes": [skill, talent], "proficiencies": known}
    return person("Ann", alternates=[{"character": red}], powers="memories")


@pytest.mark.parametrize(("name", "chi"), [("Sailing", 1), ("Cheek", 3), ("Glamour", 5)])
def test_a_memory_lasts_until_sleep_or_a_knock_out(twinned, name, chi):
    def knows(sheet):
        return name in (*sheet.sources, *(known.name for known in sheet.proficiencies))

    after = memories.remember(twinned, f"{name} (Red)").sheet
    assert (knows(twinned), knows(after), after.chi) == (False, True, 12 - chi)
    assert knows(limited.renew(after, "Scene").sheet)
    slept = limited.renew_selves(after, "Day").sheet
    assert not knows(slept)
    assert set(memories.on_offer(slept)) == set(memories.on_offer(twinned))
    assert not knows(inflict(after, [Wound.of(level="mortal", state="fresh")]).sheet)
