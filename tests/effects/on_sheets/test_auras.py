"""Umbrals, Nimbeds, Edges and Glows in Tests. A Facet of 13 has Score 4 and Draw 1."""

import pytest

from t13book import T13Error, rolling
from t13book.character.stress import stress
from t13book.character.uses import difficulties
from tests.character.people import annex, effects, grunt, using


def prompts(steps):
    return [step.text for step in steps if step.prompt]


def gifted(facet, count=1, **fields):
    """An Annex that rolls a d6 and draws and plays one card."""
    it = annex(nimbeds=[facet] * count, boon=13, die="d6", play=1)
    return grunt(annexes=it, core="Key", **fields)


def test_coasting_follows_the_authors_example():
    """3d6−3 coasts at 0 every other use, and banks 7 each time."""
    one = grunt(annexes=annex(umbrals="Inertia", boon=30, die="3d6-3"))
    with pytest.raises(T13Error, match="can spend 0 Score"):
        rolling.attempt(one, "It", 5, reserve=1)
    coasted = rolling.roll(one, "It", 5)
    rolled = rolling.roll(coasted.sheet, "It", 5, reserve=7, faces="2 2 2")
    assert (coasted.outcome.score, rolled.outcome.score) == (0, 3 + 7)
    assert rolled.sheet.character.coasting == {}


def test_two_coasting_umbrals_coast_twice_and_need_both_scores_banked():
    one = grunt(annexes=annex(umbrals=["Inertia"] * 2, die="3d6-3"))
    once = rolling.roll(one, "It", 5).sheet
    with pytest.raises(T13Error, match="can spend 0 Score"):
        rolling.attempt(once, "It", 5, reserve=1)
    twice = rolling.roll(once, "It", 5).sheet
    third = rolling.attempt(twice, "It", 5, reserve=5)
    assert (third.test.notation, third.paid.sheet.character.coasting["It"].reserve) == ("3d6-3", 9)


@pytest.mark.parametrize(("dealt", "taken"), [([], 3), (["Blood", "Blood 2"], 1)])
def test_blood_takes_whatever_wounds_were_not_dealt(dealt, taken):
    """As in the author's example, two Scores of 4 demand 3 Wounds."""
    tried = rolling.attempt(using("Nature", "Nature"), "It", 5, situations=dealt)
    assert [wound.level.name for wound in tried.paid.sheet.wounds] == ["FLESH"] * taken
    assert tried.test.lost_dice == 0


def test_the_third_wet_is_a_flesh_wound_unless_humiliation_is_chosen():
    one = using("Fury", "Fury", "Fury", chi=1)
    assert len(rolling.attempt_value(one, "It", 5).paid.sheet.wounds) == 1
    shamed = rolling.attempt(one, "It", 5, situations="Wet 3").paid
    assert not shamed.sheet.wounds
    assert prompts(shamed.steps) == ["It is Wet: give Mara a two-card Psych Wound."]


@pytest.mark.parametrize(
    ("umbrals", "claimed", "levels", "stressed"),
    [
        (["Jeer"] * 2, ["Indignity"], [-2], 0),
        (["Miasma"] * 3, ["Foul 2"], [-3], 0),
        (["Wyrd"] * 3, ["Legal", "Legal 3"], [-1, -1], 0),
        (["Phoenix"] * 3, ["Fuel 2", "Fuel 3"], [-1, -1], 8),
        (["Heresy"] * 2, ["Inaccurate", "Inaccurate 2 Stress"], [-1], 4),
    ],
)
def test_what_the_story_decides_of_an_umbral_is_claimed(umbrals, claimed, levels, stressed):
    tried = rolling.attempt(using(*umbrals, yang=1), "It", 5, situations=claimed)
    assert ([n for _, n in effects(tried)], stress.total(tried.paid.sheet)) == (levels, stressed)


@pytest.mark.parametrize(
    ("umbrals", "fields", "said"),
    [
        (["Gossamer"] * 2, {}, "8 or more syllables"),
        (["Awe"] * 2, {}, "a 2-card Psych attack"),
        (["Zeal"] * 4, {}, "moved 8 m"),
        (["Yonder"] * 3, {}, "80 minutes"),
        # Her worst Hitch has Bane 9.
        (["Miasma"] * 2, {}, None),
        (["Miasma"] * 3, {}, "a Hitch of Bane 12"),
        (["Sin"] * 2, {}, "4 Pips of Wounds"),
        (["Sin"] * 3, {"wounds": {"level": "maiming", "pips": 8}}, None),
        (["Sin"] * 3, {"hitches": []}, "a Hitch of Bane 4"),
    ],
)
def test_what_an_umbral_needs_is_asked_first_unless_the_sheet_shows_it(umbrals, fields, said):
    asked = prompts(rolling.attempt(using(*umbrals, **fields), "It", 5).paid.steps)
    assert [said in text for text in asked] == [True] * bool(said)


def test_a_value_test_pays_for_umbrals_and_is_made_harder_by_fashion():
    tried = rolling.attempt_value(using("Phoenix", "Dominion", "Dominion", yang=1), "It", 5)
    assert (tried.paid.sheet.character.yang, tried.test.target) == (0, 5 + 3)


def test_witty_potent_and_distance_add_pips_to_cards():
    def total(one, *claimed, **typed):
        tried = rolling.attempt_cards(one, "It", 5, situations=claimed)
        return tried.roll(cards="6s", **typed).outcome.score

    assert total(gifted("Jeer"), "Witty", faces="2 2") == 6 + 5
    assert (total(gifted("Zeal", 2)), total(gifted("Yonder"), "Distance")) == (6 + 1, 6 + 4)


def test_inevitable_adds_a_card_only_to_a_play_that_falls_short():
    tried = rolling.attempt_cards(gifted("Wyrd"), "It", 9, in_full=True)
    assert [tried.roll(cards=typed).outcome.score for typed in ("3s 4h", "9s")] == [3 + 4 + 4, 9]
    for typed, count in (("3s", "1 card"), ("9s 4h", "0 cards")):
        with pytest.raises(T13Error, match=f"adds {count}"):
            tried.roll(cards=typed)


@pytest.mark.parametrize(("count", "held"), [(1, (0, 0)), (2, (1, 0)), (3, (0, 2))])
def test_a_rewarding_annex_earns_on_each_use(count, held):
    after = rolling.roll(gifted("Burden", count), "It", 5, faces="1").sheet
    assert (after.character.yang, after.chi) == held


def test_fiendish_drains_chi_or_passes_stress_but_only_on_a_success():
    fiend, ida = gifted("Sin", stress={"die": "Key", "stress": 2}), grunt(name="Ida", chi=3)

    def rolled(claim, face):
        against = {"company": {"ida": ida}, "target": "ida"}
        return rolling.roll(fiend, "It", 3, situations=claim, faces=[face], **against)

    drained, burdened = rolled("Fiendish drain", 6), rolled("Fiendish Stress", 6)
    assert (drained.sheet.chi, drained.company["ida"].chi) == (3, 0)
    assert (stress.total(burdened.sheet), stress.total(burdened.company["ida"])) == (0, 2)
    assert not rolled("Fiendish drain", 1).company
    assert "drains 4 Chi" in prompts(rolling.roll(fiend, "It", 3, faces="6").steps)[0]


@pytest.mark.parametrize(
    ("count", "faces", "copied"),
    [
        (2, "6 2 3", None),
        (2, "1 6 3", "1 Proficiency"),
        (3, "1 2 3", "2 Proficiencies"),
        (3, "6 2 3", "2 Proficiencies and a Skill"),
    ],
)
def test_instructive_says_what_the_dice_have_taught(count, faces, copied):
    rolled = rolling.roll(gifted("Orthodox", count), "It", 8, proficiencies=3, faces=faces)
    lessons = [text for text in prompts(rolled.steps) if "Instructive" in text]
    assert lessons == [f"It, Instructive Edge: Copy {copied} to or from the target."] * bool(copied)


@pytest.mark.parametrize(
    ("facet", "count", "card", "left"),
    [("Trial", 2, "6s", 2), ("Trial", 2, "6h", 3), ("Trial", 3, "6h", 1), ("Phoenix", 3, "6s", 1)],
)
def test_war_and_flaming_gain_or_spend_stress_with_each_card(facet, count, card, left):
    one = gifted(facet, count, stress={"die": "Key", "stress": 2})
    assert stress.total(rolling.attempt_cards(one, "It", 5).roll(cards=card).sheet) == left


def owning(**edges):
    it = annex(grade="artefact", die="d6", **edges)
    return grunt(descendants=it, core="Key", stress={"die": "Key", "stress": 5})


@pytest.mark.parametrize(
    ("edges", "own", "theirs"),
    [
        ({"edges": "Relieving"}, 5 - 2, 0),
        ({"glows": "Relieving"}, 0, 0),
        ({"edges": "Stressful"}, 5 + 2, 6),
        ({"edges": "Eternal", "glows": "Stressful"}, 5 + 2 * 2, 6 * 2),
    ],
)
def test_a_descendant_relieves_or_brings_as_much_stress_as_it_rolls(edges, own, theirs):
    company = {"ida": grunt(name="Ida")}
    rolled = rolling.roll(owning(**edges), "It", 5, faces="2", company=company, target="ida")
    ida = (company | rolled.company)["ida"]
    assert (stress.total(rolled.sheet), stress.total(ida)) == (own, theirs)


def test_light_and_personal_glows_bring_levels_and_dark_hinders_other_people():
    assert effects(rolling.attempt_value(owning(glows="Light"), "It", 5)) == [(0, 1)]
    borrowed = owning(glows="Personal", borrowed=True)
    assert effects(rolling.attempt(borrowed, "It", 5)) == [(-2, 0), (0, -1)]
    shaded = {"company": {"mara": owning(glows="Dark")}, "situations": "Mara’s It"}
    assert effects(rolling.attempt(grunt(name="Ida"), "Key", 5, **shaded)) == [(-13, 0)]


def test_a_shadows_gnarl_weighs_once_however_many_dice_are_rolled():
    fever = {"name": "Fever", "facet": "Phoenix", "bane": 13, "gnarls": "Shadows"}
    one = grunt(hitches=fever | {"triggered": True}, descendants=annex(), yang=3, chi=1)
    tried = rolling.attempt(one, "Zeal", 5, descendant="It", bought="Key")
    assert tried.paid.sheet.character.yang == 3 - 1


@pytest.mark.parametrize(
    ("one", "found"),
    [
        (gifted("Enigma", 2), [("Spotting", 10), ("Understanding", 10 + 10)]),  # Key is 16.
        (gifted("Quiet"), []),
        (gifted("Quiet", 2), [("Hearing", 4)]),
        (gifted("Quiet", 3), [("Hearing", 13)]),
        (gifted("Heresy", 2), [("Seeing", 4)]),
        (using(nimbeds=["Burden", *["Nature"] * 3]), [("Dispelling,", 10 + 4 + 13)]),
        (using("Key"), [("Spotting", 3)]),  # 27 − 16 is 11, whose Score is 3.
    ],
)
def test_an_annex_sets_difficulties_for_other_people(one, found):
    ready = difficulties.set_by(one)
    assert [(it.task.split()[0], it.difficulty(10)[0]) for it in ready] == found


def test_someone_elses_personal_descendant_makes_a_value_test_harder():
    assert rolling.attempt_value(owning(edges="Personal", borrowed=True), "It", 5).test.target == 7
    assert rolling.attempt_value(owning(edges="Personal"), "It", 5).test.target == 5


def test_a_second_effective_descendant_can_be_claimed_when_the_first_is_used_up():
    gear = [annex(name, grade="artefact", edges="Effective") for name in ("It", "Other")]
    once = rolling.attempt(grunt(descendants=gear), "It", 5, situations="Effective").paid.sheet
    twice = rolling.attempt(once, "It", 5, descendant="Other", situations="Effective")
    assert len(twice.paid.sheet.character.used) == 2


def test_a_fortunate_descendant_rerolls_one_proficiency_die_once_in_a_crisis():
    def rolled(one, faces):
        return rolling.roll(one, "It", 5, proficiencies=3, faces=faces)

    crisis = rolled(owning(edges="Fortunate"), "5 1 1")
    saved = crisis.reroll_crisis(faces="2")
    assert (crisis.outcome.result, crisis.outcome.crisis) == ("Borderline/Stalemate", "Snake Eyes")
    assert (saved.headline(), saved.sheet) == ("Mara: Moderate Success: 8 against 5", crisis.sheet)
    assert not prompts(saved.steps)
    again = crisis.reroll_crisis(faces="1")
    assert ["Fortunate" in prompts(one.steps)[1] for one in (crisis, again)] == [True, False]
    for one in (again, rolled(owning(edges="Fortunate"), "5 1 2"), rolled(owning(), "5 1 1")):
        with pytest.raises(T13Error, match="once in a Crisis"):
            one.reroll_crisis()


@pytest.mark.parametrize(
    ("one", "face", "shown"),
    [
        (gifted("Wyrd"), 1, ["Inevitable Nimbed"]),
        (gifted("Wyrd"), 6, []),
        (gifted("Fury"), 6, []),
        (gifted("Fury", 2), 6, ["Storm Edge"]),
        (gifted("Miasma", 2), 6, ["Contagious Edge"]),
        (gifted("Miasma", 2), 1, []),
        (gifted("Phoenix"), 6, []),
        (
            grunt(annexes=annex(umbrals="Dominion", nimbeds="Phoenix", die="d6")),
            6,
            ["Blazing Nimbed"],
        ),
    ],
)
def test_what_is_not_applied_is_shown_when_it_matters(one, face, shown):
    steps = rolling.roll(one, "It", 4, faces=[face]).steps
    said = prompts(step for step in steps if step.rule != "Failure Level")
    assert [text.partition(":")[0] for text in said] == [f"It, {name}" for name in shown]


@pytest.mark.parametrize(("faces", "shown"), [("1 1 6", True), ("2 2 5", False)])
def test_a_sharp_descendants_top_roll_is_pointed_out(faces, shown):
    rolled = rolling.roll(owning(nimbeds="Key"), "Zeal", 5, descendant="It", faces=faces)
    assert any("Sharp Nimbed" in text for text in prompts(rolled.steps)) == shown
