import pytest

import t13book as t13
from t13book import Character, Facet, Sheet, T13Error
from t13book.character import concepts
from t13book.character.concepts import library, making, taking
from t13book.character.uses import affording
from t13book.rules.house import TalentCap

CONCEPTS, ANNEXES = concepts.find_concepts(), concepts.find_annexes()


def names(entries):
    return [entry.name for entry in entries]


def newcomer(**fields):
    blank = Character.of(name="Jo", persona="Key", core="Craft", experience="fresh", **fields)
    return concepts.add_hitch(Sheet(blank), "Cursed")


def test_the_libraries_are_large_and_varied():
    assert len(CONCEPTS) >= 24
    assert len({concept.genre for concept in CONCEPTS}) >= 5
    assert len(ANNEXES) >= 60
    assert {annex.roles[1] for annex in ANNEXES} == set(Facet)


@pytest.mark.parametrize("concept", CONCEPTS, ids=names(CONCEPTS))
def test_a_concept_is_whole_legal_and_found_by_its_name(concept):
    sheet = concepts.from_idea(concept=concept.name)
    assert (sheet.kind, sheet.findings) == ("Grunt", ())
    assert names(sheet.annexes) == concept.annexes
    assert set(concept.knows) <= set(names(sheet.character.proficiencies))
    assert not any(affording.warnings(sheet, name) for name in sheet.sources)
    assert concepts.find_concepts(concept.name)[0] is concept


@pytest.mark.parametrize("concept", CONCEPTS, ids=names(CONCEPTS))
def test_a_concept_can_start_as_a_legal_hero(concept):
    hero = concepts.from_idea(concept=concept.name, hero=True)
    assert (hero.kind, hero.findings, len(hero.character.hitches)) == ("Hero", (), 3)
    assert names(hero.annexes) == concept.annexes
    assert hero.chi > concepts.from_idea(concept=concept.name).chi


def test_each_ready_annex_is_legal_once_its_slot_is_earned():
    hero = newcomer(type="hero")
    for hitch in ("Exiled", "Blind"):
        hero = concepts.add_hitch(hero, hitch)
    master = concepts.add_annex(concepts.add_annex(hero, "Seeming"), "Evil eye")
    for ready in ANNEXES:
        kind = ("Skill", "Talent", "Power")[len(ready.umbrals)]
        after = concepts.add_annex(master if kind == "Power" else hero, ready)
        annex = after.annex(ready.name)
        assert (annex.type, after.problems(), affording.warnings(after.edit(chi=1), annex)) == (
            (kind, [], [])
        ), ready
        assert (annex.annex.channel, bool(ready.catch)) == (ready.knows, kind != "Skill")
        assert not annex.weapon or annex.annex.mode in annex.channel.lore.modes, ready
        assert (kind == "Talent") == (ready.skill in library.annexes()), ready
        assert concepts.find_annexes(ready.words.split()[0] + " " + ready.name)[0] is ready


def test_talking_to_ghosts_by_the_rules():
    sheet = concepts.add_annex(newcomer(), "speak with the dead")
    assert names(sheet.annexes) == ["Feel the uncanny", "Speak with the dead"]
    talent = sheet.annex("Speak with the dead")
    # Three Values of 66 make 198, which is Boon 26. It costs 5 + 26 + 4 + 13 − 13.
    assert (talent.boon, talent.price) == (26, 35)
    assert dict(talent.effects())["Spiritual Nimbed"] == "Can affect spirits."
    with pytest.raises(T13Error, match="already has"):
        concepts.add_annex(sheet, "Speak with the dead")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ghost", "Speak with the dead"),
        ("GHOSTS!", "Speak with the dead"),
        ("gho", "Speak with the dead"),
        ("gohst", "Speak with the dead"),
        ("ghostly", "Speak with the dead"),
        ("séances", "Speak with the dead"),
        ("lock", "Lock-picking"),
        ("lock-picking", "Lock-picking"),
        ("thieves", "Light fingers"),
        ("persuade", "Win them over"),
        ("persuading", "Win them over"),
        ("convinces people", "Win them over"),
        ("swimming", "Strong swimmer"),
        ("lying", "Barefaced lie"),
        ("scaring", "Stare down"),
        ("talks to wolves", "Speak with beasts"),
    ],
)
def test_an_annex_is_found_by_a_word_in_any_form(typed, found):
    assert concepts.find_annexes(typed)[0].name == found


@pytest.mark.parametrize(
    ("idea", "concept", "wanted", "unwanted"),
    [
        (
            "A disgraced ship’s surgeon who talks to ghosts",
            "Ship's surgeon",
            "Surgery, Speak with the dead, Disgraced",
            "Sea legs",
        ),
        (
            "ice wizard exiled from home",
            "Wizard's apprentice",
            "Killing frost, Exiled",
            "Throw fire",
        ),
        ("a cowardly thief, afraid of fire", "Rooftop burglar", "Afraid of fire", "Throw fire"),
        ("a princess who can't swim", "Heir without a throne", "Too proud", "Strong swimmer"),
        ("a vampire detective", "Private eye", "Red thirst, The hunger", "Cast out"),
        ("vampire hunter", "Monster hunter", "Cast out", "The hunger"),
        ("a no-nonsense cop", "Private eye", "Blunt", "Win them over"),
        ("a lost princess", "Heir without a throne", "Exiled", "Never lost"),
        ("a not very honest knight", "Hedge knight", "Swordplay", "Cannot tell a lie"),
        ("a cursed chef", "Innkeeper who hears it all", "Cursed", "Evil eye"),
        ("a nurse who protects children", "Night-shift doctor", "Get behind me", "Only a child"),
        ("smuggler on the run from the law", "Freighter pilot", "Wanted by the law", "Outrun them"),
        ("a lighthouse keeper", "Footloose drifter", "Lighthouse keeper", "Green fingers"),
    ],
)
def test_an_idea_finds_its_concept_annexes_and_hitches(idea, concept, wanted, unwanted):
    fitting = making.fitted(idea)
    made = fitting.sheet.character
    parts = names([*made.annexes, *made.hitches, *made.proficiencies])
    assert (fitting.concept.name, fitting.sheet.findings) == (concept, ())
    assert set(wanted.split(", ")) <= set(parts)
    assert unwanted not in parts


def test_the_young_have_the_scale_of_their_age():
    ideas = ("a kid genius", "a teenage hacker", "a hacker")
    assert [concepts.from_idea(idea).block.scale for idea in ideas] == [-2, -1, 0]


def test_any_concept_with_any_annex_and_hitch_is_legal():
    hitches = concepts.find_hitches()
    for place, annex in enumerate(ANNEXES):
        words = [ready.words.split()[0] for ready in (hitches[place % len(hitches)], annex)]
        sheet = concepts.from_idea(", ".join(words), CONCEPTS[place % len(CONCEPTS)].name)
        assert sheet.findings == (), words


def test_what_the_rules_do_not_yet_allow_is_left_to_be_earned():
    assert names(making.fitted("a wizard who calls down meteors").later) == ["Firestorm"]
    strict = making.fitted(concept="Parlour medium", rules={"talent_cap": TalentCap.BY_HITCHES})
    assert (names(strict.later), strict.sheet.problems()) == (["Speak with the dead"], [])
    refused = taking.offer(newcomer(), library.annexes()["Firestorm"]).why_not
    assert refused.startswith("No Power slot is free.")
    assert "Talents held, Reduced (0)" in refused


def test_the_allowance_follows_the_type_of_character():
    # Bane 9 has 3 Marks, but two Proficiencies allow only two Skills.
    known = [{"name": "Maps", "facet": "Yonder"}, {"name": "Knots", "facet": "Craft"}]
    grunt = str(concepts.allowance(newcomer(proficiencies=known)))
    assert "A Fresh Grunt usually has no Annexes" in grunt
    assert "room for 2 Skills." in grunt
    assert "Only Heroes" in grunt
    hero = str(concepts.allowance(t13.sample("Ser Anwen")))
    assert "A Hero may also buy" in hero
    assert "Fresh" not in hero


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({}, "Give an idea"),
        ({"idea": "ghost " * 100}, "500 characters"),
        ({"idea": None}, "in words"),
        ({"concept": "Hedge night"}, "Did you mean Hedge knight"),
    ],
)
def test_refusals_name_their_cause(given, said):
    with pytest.raises(T13Error, match=said):
        concepts.from_idea(**given)


@pytest.mark.parametrize("idea", ["???", "the", "魔法使い", "x" * 500, "key", "afraid of", "1 2 3"])
def test_any_words_make_a_legal_character(idea):
    assert concepts.from_idea(idea).problems() == []
