import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from t13book import combat
from t13book.character import Sheet, rolling
from t13book.character.model.kinds import CharacterModel, CharacterType, HitchTier
from t13book.character.model.shapes import AnnexType
from t13book.combat import players
from t13book.combat.bouts.bouts import weapons
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.steps import Figure
from t13book.learn import glossary
from t13book.ordeal import Ordeal, computer, ready_ordeal
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules, Potency
from t13book.rules.results import Result
from t13book.rules.sway import Currency, Method
from t13book.rules.tricks import Effect
from t13book.rules.wounds import DamageType, Defence, Mode, WoundLevel, WoundState
from t13book.store.roster import Roster
from tests.learn.rule_names import PACKAGE, rules_named, sources


def undefined(names):
    return sorted({str(name) for name in names if not glossary.find(str(name))})


def test_every_rule_that_the_source_names_has_an_entry():
    named = rules_named(sources())
    assert {"Soak", "Proficiency Crisis", "Annex slots"} <= named.keys()
    assert {rule: named[rule] for rule in undefined(named)} == {}


def test_the_scan_follows_a_rule_through_helpers_names_and_conditions():
    helper = "def tell(text, rule): return Step(text, rule)"
    user = """
KEPT = "Constant"
def act(odd):
    tell("Not a rule.", "Either" if odd else KEPT)
    for text, rule in (("Nor this.", "Looped"),):
        run.say(text, rule=rule)
"""
    assert rules_named({"a": helper, "b": user}).keys() == {"Either", "Constant", "Looped"}


def test_every_tag_written_into_a_template_has_an_entry():
    pages = (path for path in PACKAGE.rglob("*.html") if "other_games" not in path.parts)
    text = "".join(page.read_text("utf-8") for page in pages)
    tags = re.findall(r'(?:tag\(|"explain", )"([^"]+)"\s*[,)]', text)
    assert "Boon" in tags
    assert undefined(tags) == []


def test_every_word_that_the_interface_offers_has_an_entry():
    kinds = [Facet, Potency, Currency, Method, Mode, DamageType, Defence, WoundLevel, WoundState]
    kinds += [AnnexType, CharacterType, CharacterModel, HitchTier, Effect, combat.Treatment]
    results = [result for result in Result if not result.reversal]
    assert undefined([*results, *(word for kind in kinds for word in kind)]) == []


def test_every_step_of_real_play_has_an_entry(folder):
    sheets, steps = [Sheet(one) for one in Roster(folder).characters.values()], []
    for seed, facet in enumerate([*Facet, *Facet]):
        one, other = sheets[seed % len(sheets)], sheets[(seed + 1) % len(sheets)]
        using = weapons(one)[0] if seed >= len(Facet) else facet
        fight = combat.attack(
            one, other, using=using, player=players.at_random(Random(seed)), seed=seed
        )
        steps += [*fight.steps, *combat.time_passes(fight.defender, 10**7).steps]
        steps += rolling.roll(one, facet, 8, tested="Key", proficiencies=seed % 4, seed=seed).steps
    for sheet in sheets:
        for holder in (sheet, *sheet.sources.values()):
            figures = (getattr(holder, name) for name in dir(type(holder)) if name[0] != "_")
            steps += [step for one in figures if isinstance(one, Figure) for step in one.steps]
    assert len({step.rule for step in steps}) > 40
    assert undefined(step.rule for step in steps) == []


@pytest.mark.parametrize("ready", ["duel", "chase", "crafting", "parley"])
def test_every_step_of_an_ordeal_has_an_entry(ready):
    state, steps = Ordeal.deal(ready_ordeal(ready), seed=13)
    player = computer.at_random(Random(13))
    for _ in range(300):
        if state.decision:
            state, more = state.apply(player(state))
            steps += more
    assert len(steps) > 20
    assert undefined(step.rule for step in steps) == []


@pytest.mark.parametrize("entry", glossary.entries(), ids=lambda entry: entry.term)
def test_an_entry_has_a_working_example_and_no_dead_link(entry):
    steps = entry.example()
    assert steps or entry.term == "Referee"
    assert undefined([*entry.see, *(step.rule for step in steps)]) == []
    assert entry.gist in BeautifulSoup(glossary.card(entry.term), "html.parser").get_text()


def test_no_name_opens_two_entries():
    names = [fold(name) for entry in glossary.entries() for name in (entry.term, *entry.also)]
    assert sorted({name for name in names if names.count(name) > 1}) == []


def test_an_example_is_live_under_the_house_rules():
    assert "149, which rounds up to Boon 22" in glossary.card("adding boons")
    assert "149, which rounds down to Boon 21" in glossary.card(
        "ADDING BOONS", {"round_values_up": False}
    )


def test_every_card_opens_with_every_switch_thrown():
    flipped = {key: not was for key, was in HouseRules() if isinstance(was, bool)}
    rules = HouseRules.of(flipped | {"potency": "banal"})
    assert all("<h4>" in glossary.card(entry.term, rules) for entry in glossary.entries())


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("soak", "Soak"),
        ("HITCHES", "Hitch"),
        ("proficiencies", "Proficiency"),
        ("boxcars", "Proficiency Crisis"),
        ("sleuth", "Key"),
        ("battle nimbed", "Trial"),
        ("umbr", "Umbral"),
        ("hit points", "Wound"),
        ("festring", "Festering"),
    ],
)
def test_search_puts_the_likeliest_entry_first(words, best):
    assert glossary.search(words)[0].term == best


def test_an_unknown_term_is_refused_with_the_nearest():
    assert glossary.search("zzzz") == []
    with pytest.raises(T13Error, match="Did you mean Soak"):
        glossary.card("Soac")
