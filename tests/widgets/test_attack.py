import pytest

import t13book as t13
from t13book.combat.bouts import coach
from t13book.combat.bouts.examples import examples
from t13book.widgets import AttackPanel, Book
from tests.user import User, live_widgets


@pytest.fixture
def user(folder):
    return User(AttackPanel(Book(folder)))


def saved(folder, key="ser-anwen"):
    return t13.load(folder / f"{key}.yaml")


def finish(user):
    return user.press("To the end" if user.offers("To the end") else "Resolve")


def link_of(user):
    user.press("Copy link")
    return user.surfaces[-1].reply["link"].partition("?")[2]


def test_it_opens_on_an_example_that_steps_both_ways(user):
    assert "Step 1 of" in user.text
    assert "11 + 2 = 13" in user.press("Next →").text
    assert "11 + 2 = 13" not in user.press("← Back").text
    assert not user.offers("← Back")


def test_nothing_reaches_a_sheet_until_apply_and_undo_restores_it_all(user, folder):
    before = (folder / "ser-anwen.yaml").read_bytes()
    finish(user)
    assert (folder / "ser-anwen.yaml").read_bytes() == before
    user.press("Apply")
    assert [str(one) for one in saved(folder).wounds] == ["Maiming 23♠", "Flesh 14♥"]
    assert "4♣ 6♦ on Plate" in user.press("Attack again").text
    user.press("Undo the last Apply")
    assert saved(folder).wounds == ()
    assert (
        "4♣ 6♦ on Plate"
        not in user.press("Apply").press("Undo the last Apply").fill("Cards", "2c").text
    )


ENDINGS = {
    "A Soak that": "Ser Anwen takes Flesh 14♥",
    "A Block, and": "to Soak with Tough",
    "A low Soak": "a copy of 2♦ passes inward for each",
    "A Club Blocks": "7♠, and at random 6♠",
    "A Dodge": "16 of its Pips Dodge J♦ alone",
    "A Pip Wall": "has 6 Pips left",
    "A Club Focuses": "Nothing reaches",
    "The Ace of Spades": "takes Mortal 16♠",
    "The Ace of Diamonds": "takes Crippling 14♦",
    "A second card": "takes Carnage 21♠",
    "Spare Pips": "takes Carnage 21♠ and Flesh 6♠",
    "At Soul": "takes Maiming 8♦",
    "A Hero": "spends 64 Chi",
    "A Kaiju": "draws 2 more cards",
    "A Resource": "leaves 8",
    "Resource Wounds": "16 Chi",
    "One card": "buys off 4 Distracts",
    "Three Flesh": "worsens to Crippling",
    "A blow that": "Defender feels Fear",
}


@pytest.mark.parametrize("title", examples())
def test_each_worked_example_can_be_picked_and_ends_as_the_rules_say(user, title):
    user.fill("Worked example", title).press("To the end")
    assert next(text for start, text in ENDINGS.items() if title.startswith(start)) in user.text


def test_choosing_differently_changes_the_rest(user):
    user.press("Next →").press("Next →").press("No active defence").press("Plate (4–16)")
    assert [row.td.get_text() for row in user.select(".advice tr")[1:2]] == ["Q♣"]
    assert "Nothing reaches Ser Anwen" in finish(user.press("Q♣")).text


def test_a_refused_defence_says_why(user):
    user.press("Next →").press("Next →")
    assert "Focus works only against Psych attacks" in user.text


def test_the_computer_takes_the_other_side_and_its_pool_is_hidden(user):
    user.fill("You play", "The attacker").fill("Cards", "9d")
    assert "Pool 4 cards" in user.press("Next →").text
    while user.offers("Next →"):
        assert "Ser Anwen:" not in user.text
        user.press("Next →")


def test_it_works_with_no_characters(user):
    user.fill("Attacker", "No character").fill("Defender", "No character")
    user.fill("Armour", "Leather").fill("Stakes", "High").fill("Cards", "8d")
    user.press("More options").fill("Defender's Pool", "9h")
    user.press("Next →").press("No active defence").press("Armour (4–9)")
    assert "it Stalls" in finish(user).text


def test_a_draw_can_be_typed(user):
    user.fill("Type in real cards and dice", True).press("Next →").press("Next →")
    user.press("Dodge with Zeal Facet").fill("Cards drawn", "1d").press("Use that")
    assert "Did you mean the Ace" in user.error
    assert user.fill("Cards drawn", "joker").press("Use that").offers("Joker")


def test_bad_cards_are_refused_and_the_attack_stays(user):
    user.press("Next →").fill("Cards", "10")
    assert "needs a suit" in user.error
    assert "Step 2 of" in user.text


def test_custom_stakes_and_further_targets(user):
    user.fill("Stakes", "Custom").fill("Pips a card", 3).press("More options")
    user.fill("Add a target (3 Pips)", "Mara")
    text = finish(user).text
    assert "every card gains 3 Pips" in text
    assert "attacks Mara Quill" in text


def test_a_link_opens_the_same_attack_on_an_empty_roster(user, tmp_path):
    finish(user).press("Apply").press("Strike back")
    story = finish(user).panel.fight.replay.as_text()
    (tmp_path / "empty").mkdir()
    other = User(AttackPanel(Book(tmp_path / "empty"))).arrive(link_of(user))
    assert other.press("To the end").panel.fight.replay.as_text() == story
    other.press("Apply")
    assert list((tmp_path / "empty").glob("*.yaml")) == []


def test_a_damaged_link_says_so(user, folder):
    assert "damaged" in User(AttackPanel(Book(folder))).arrive(link_of(user)[:60]).error


def test_chi_spent_elsewhere_cannot_be_spent_again(user, folder):
    book, replay = user.panel.book, user.panel.fight.replay
    while not (replay.decision and replay.decision.topic == "chi"):
        user.press("Next →")
    user.press("Unwounded, for 7 Chi")
    anwen = book.sheet("ser-anwen")
    book.record("a purchase", {"ser-anwen": (anwen, anwen.edit(chi=3))})
    user.press("Apply")
    assert (saved(folder).chi, str(saved(folder).wounds[-1].level)) == (3, "Flesh")


def test_the_end_of_the_round_applies_what_is_left(user, folder):
    finish(finish(user).press("Apply").press("End the Round")).press("Apply")
    assert saved(folder).annex("Plate").boon < 26
    assert not any(one.new for one in saved(folder).wounds)


def test_someone_can_fight_their_own_twin(user, folder):
    finish(user.fill("Defender", "Rook the Red")).press("Apply")
    assert "Rook the Red 2" in user.text


def test_names_stay_text_and_use_makes_no_widgets(user):
    book = user.panel.book
    book.edit("ser-anwen", book.sheet("ser-anwen").edit(name="<img src=x>").character)
    count = live_widgets()
    for _ in range(3):
        finish(user.press("Deal for me"))
    assert "<img" not in user.html
    assert "<img src=x>" in user.text
    assert live_widgets() == count


def test_an_examples_own_ruling_is_announced_and_does_not_reach_real_characters(user):
    assert (
        "its own ruling on: Resource Wounds" in user.fill("Worked example", "Resource Wounds").text
    )
    assert "its own ruling" not in user.fill("Defender", "Ser Anwen").text
    assert not user.panel.fight.bout.rules.resource_wounds


def test_the_table_outlives_a_broken_weapon_and_a_new_name(user):
    book = finish(user).press("Apply").press("Attack again").panel.book
    broken = [{"level": "crippling", "pips": 12, "struck": "War-hammer"}]
    book.edit("rook-the-red", book.sheet("rook-the-red").edit(wounds=broken).character)
    book.edit("ser-anwen", book.sheet("ser-anwen").edit(name="Dame Anwen").character)
    assert user.value("With") == "Haymaker"
    assert "4♣ 6♦ on Plate" in user.text
    assert "on Plate" not in user.press("Clear the table").text.partition("Wounds")[0]


def test_an_attack_on_someone_who_has_gone_cannot_be_applied(user, folder):
    finish(user)
    (folder / "ser-anwen.yaml").unlink()
    assert "cannot be applied" in user.wait().press("Apply").error


def test_the_sheets_own_undo_takes_the_table_back_too(user):
    finish(user).press("Apply").panel.book.undo("ser-anwen")
    assert user.offers("Apply")
    assert user.panel.fight.scene.carried is None


def test_striking_back_does_not_borrow_the_other_sides_size(user):
    user.press("More options").fill("Attack's Size", 20)
    assert "Size 20" not in finish(finish(user).press("Apply").press("Strike back")).text


def test_each_deal_is_new_even_on_a_carried_table(user):
    finish(user).press("Apply")
    decks = {user.press("Deal for me").panel.fight.bout.table().deck.cards for _ in range(2)}
    assert len(decks) == 2


def test_an_attack_opens_with_its_cards_showing_even_after_a_deal(user):
    user.fill("Worked example", "A second card")
    assert [card["aria-label"] for card in user.select(".lanes .card")] == ["A♠ +2", "3♠ +2"]
    assert not user.offers("← Back")


def test_a_psych_component_is_chosen_under_more_options(user):
    user.fill("Worked example", "The Ace of Diamonds").fill("Cards", "5d").press("More options")
    user.fill("Psych component", "Fear").fill("A positive emotion", True)
    assert "It also carries Fascination" in finish(user).text


def step_to(user, label):
    """Press Next, and decline every defence, until a control is on offer. Then press it."""
    for _ in range(40):
        if user.offers(label):
            break
        user.press(next(filter(user.offers, ("No active defence", "Do not Soak")), "Next →"))
    return user.press(label)


def test_a_toll_reaches_the_sheet_by_apply_and_undo_restores_it(user, folder):
    user.fill("Defender", "Mara").fill("Stakes", "High").fill("Cards", "qd 4h")
    step_to(user, "Apply").press("End the Round")
    step_to(step_to(user, "Nature falls from 13 to 9"), "Apply")
    assert saved(folder, "mara-quill").facet("Nature") == 9
    user.press("Undo the last Apply")
    assert saved(folder, "mara-quill").facet("Nature") == 13


def test_the_result_sums_up_every_strike_before_apply(user):
    def result(title):
        user.fill("Worked example", title).press("To the end")
        return [line.get_text() for line in user.select("[data-part=result] b")]

    assert result("A Soak that") == ["Ser Anwen takes Flesh 14♥ and Maiming 23♠ on Plate."]
    assert result("A blow that") == [
        "Defender takes Maiming 9♦.",
        "Defender takes Flesh 5♥ to the mind.",
    ]
    assert result("A Resource") == []


def test_the_coach_is_ready_before_the_step_that_needs_it(user, monkeypatch):
    replay = user.press("Deal for me").panel.fight.replay
    shown, advise = 0, coach.advise
    while not replay.over:
        before = replay.steps
        monkeypatch.setattr(coach, "advise", advise)
        replay.look_ahead()
        assert replay.steps == before
        if not replay.at_rest:
            monkeypatch.setattr(coach, "advise", None)
        user.press("Next →")
        shown += bool(replay.decision)
    assert shown


@pytest.mark.parametrize("gnarl", ["Emotions", "Noxious", "Harm", "Feelings", "Berserk"])
def test_a_waiting_gnarl_attacks_in_one_click_and_is_saved_like_any_attack(folder, gnarl):
    curse = {"name": "Curse", "facet": "Sin", "bane": 10, "gnarls": gnarl, "pending": gnarl}
    t13.save(saved(folder).edit(hitches=[curse]), folder / "ser-anwen.yaml")
    user = User(AttackPanel(Book(folder))).press(f"Ser Anwen's Curse: {gnarl}")
    assert f"The {gnarl} Gnarl of Ser Anwen's Hitch “Curse” strikes" in finish(user).text
    assert "Waiting to attack" not in user.press("Apply").text
    assert saved(folder).character.hitches[0].pending == ()
    user.press("Undo the last Apply").press("Make an ordinary attack")
    assert user.offers(f"Ser Anwen's Curse: {gnarl}")


def test_typed_cards_open_on_a_question_that_names_the_drawer_once(user):
    user.fill("Attacker", "Mara Quill").fill("Defender", "Pip Tallow")
    text = user.fill("Type in real cards and dice", True).text
    assert "To begin Pip Tallow draws" in text


def test_a_claim_is_tucked_away_and_lasts_for_one_attack(user):
    claim = "Attacker (the quarry swing): two more cards, or two levels"
    assert not user.fill("Cards", "9d").offers(claim)
    user.press("More options").press(claim)
    user.press("Special move (the quarry swing): raise the Limit 2 levels")
    assert "uses the special move" in finish(user).text
    user.press("Apply").press("Attack again")
    assert "uses the special move" not in finish(user).text


def test_the_result_names_the_wounds_that_an_umbral_gives_its_user(folder):
    blade = {"name": "Leech", "root": "Trial", "channel": "Burden", "umbrals": ["Nature"] * 2}
    t13.save(saved(folder).edit(descendants=[blade], annexes=[]), folder / "ser-anwen.yaml")
    user = User(AttackPanel(Book(folder))).fill("Attacker", "Ser Anwen").fill("Cards", "2h")
    (result,) = finish(user).select("[data-part=result]")
    assert "Ser Anwen takes Flesh 5" in result.get_text()


@pytest.mark.parametrize("lodger", [False, True])
def test_what_an_attack_spends_is_saved_by_apply_and_given_back_by_undo(folder, lodger):
    lamp = {"name": "Lamp", "root": "Virtue", "channel": "Burden", "mode": "physical"}
    lamp |= {"nimbeds": ["Key", *["Virtue"] * 3], "glows": ["Assault"], "grade": "trophy", "chi": 2}
    other = {"name": "Lodger", "persona": "Key", "core": "Key"}
    selves = [{"similarity": "similar", "in_control": True, "character": other}] * lodger
    before = saved(folder).edit(descendants=[lamp], annexes=[], alternates=selves)
    t13.save(before, folder / "ser-anwen.yaml")
    user = User(AttackPanel(Book(folder)))
    user.arrive("attacker=ser-anwen&defender=mara-quill&source=Lamp&cards=9d")
    for choice in ("Add", "Shining Glow"):
        while not user.panel.fight.replay.decision:
            user.press("Next →")
        options = user.panel.fight.replay.decision.options
        user.press(next(one.label for one in options if one.label.startswith(choice)))
    assert not finish(user).press("Apply").error
    after = Book(folder).sheet("ser-anwen")
    assert (after.annex("Lamp").holder.chi, after.sway("Virtue")) == (1, 0)
    assert after.character.used == {"critical.virtue": "Scene"}
    user.press("Undo the last Apply")
    assert saved(folder).character == before.character
