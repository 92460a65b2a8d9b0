"""The Reserves of Charm, Plan and Mage outside an Ordeal's Actions, and in the computer's hands."""

import pytest

import t13book as t13
from t13book import cards, rolling
from t13book.combat import players
from t13book.combat.tarot import on_sheets
from t13book.ordeal import Ordeal, computer, foresight, ready_ordeal, referee
from t13book.widgets import AttackPanel, Book, DicePanel, SheetPanel
from tests.combat import fights
from tests.effects.tarot.test_hands import with_hand
from tests.effects.tarot.test_in_ordeals import table
from tests.ordeal.tables import TALENT, TASK, person
from tests.user import User
from tests.widgets.attacking import played_out


def holder(code, reserve="9H 4D", name="Ann", **fields):
    return person(name, tarot=[{"card": code, "reserve": reserve.split()}], **fields)


def left(sheet):
    return sheet.character.tarot[0].reserve


@pytest.mark.parametrize(("code", "name"), [("JC", "Charm"), ("KC", "Magic"), ("QC", "Plan")])
def test_a_test_takes_the_pips_of_its_cards_and_a_prepared_diamond_is_trump(code, name):
    both = [f"9♥ of the {name} Reserve", f"4♦ of the {name} Reserve"]
    rolled = rolling.roll(holder(code), "Boxing", 5, faces="3 3", situations=both)
    assert (rolled.outcome.score, left(rolled.sheet)) == (6 + 9 + 4 + 2, ())
    drawn = rolling.attempt_cards(holder(code), "Boxing", 5, situations=both[0]).roll(cards="2c 3h")
    assert (drawn.outcome.score, left(drawn.sheet)) == (2 + 3 + 9, cards("4D"))


def test_only_a_plan_is_shared_and_a_covered_reserve_is_shut():
    def roll(sheet, claim, **company):
        return rolling.roll(sheet, "Boxing", 5, faces="3 3", situations=claim, company=company)

    rolled = roll(person("Bob"), "9♥ of Ann's Plan Reserve", ann=holder("QC"))
    assert (rolled.outcome.score, left(rolled.company["ann"])) == (6 + 9, cards("4D"))
    with pytest.raises(t13.T13Error):
        roll(person("Bob"), "9♥ of Ann's Magic Reserve", ann=holder("KC"))
    with pytest.raises(t13.T13Error):
        roll(t13.play_tarot(holder("KC"), "QD").sheet, "9♥ of the Magic Reserve")


def test_its_cards_join_an_attack_and_raise_its_limit():
    played = fights.fight("2H", attacker=holder("KC", "KD", "Al"), tarot_reserve="KD")
    assert played.wounds() == [f"Mortal {2 + 13 + 2}♦"]
    assert left(played["Al"].sheet) == ()


@pytest.mark.parametrize(("code", "offered"), [("KC", True), ("QC", False)])
def test_only_a_magic_reserve_can_defend(code, offered):
    dee = fights.person(tarot=[{"card": code, "reserve": ["9H"]}])
    claim = {"guard_claim": "9♥ of the Magic Reserve…"} if offered else {}
    played = fights.fight("10H", dee, pool="2D", top="3D", defence="Dodge…", guard="2D", **claim)
    assert (played.wounds() == [], left(played["Dee"].sheet) == ()) == (offered, offered)


@pytest.mark.parametrize(
    ("code", "mode", "kept"),
    [("KC", "magic", ""), ("KC", "physical", "9H 4D"), ("QC", "physical", "")],
)
def test_the_computer_adds_its_cards_to_an_attack_that_plainly_qualifies(code, mode, kept):
    ann = holder(code, descendants=[{**TALENT, "name": "Rod", "mode": mode}], annexes=[])
    blow = t13.attack(ann, person("Bob"), "2H", using="Rod", player=players.sensible, seed=1)
    assert left(blow.attacker) == cards(kept)
    game = table("2H 3S", sheets={"Ann": ann}).answer("full:Rod", "2H")
    game.rule(Ordeal.apply, computer.choose(game.state))
    assert left(game.who("Ann").sheet) == cards(kept)


def until_it_acts(game):
    for _ in range(6):
        move = computer.choose(game.state)
        if game.asked == ("Ann", "moment") and move.option != "tarot":
            return game
        game.rule(Ordeal.apply, move)
    raise AssertionError("It never got as far as acting.")


def test_the_computer_gives_a_plan_its_highest_idle_card_once():
    game = table("9H", sheets={"Ann": with_hand("Ann", "6D QS")}, **TASK)
    until_it_acts(game.rule(referee.play_tarot, "Ann", "QC"))
    assert (left(game.who("Ann").sheet), game.who("Ann").hand) == (cards("QS"), cards("6D"))


def test_the_computer_prepares_a_card_that_reaches_nobody():
    sheets = {"Ann": holder("QC", "")}
    game = table("2H", sheets=sheets, space="Measured", distance=500).answer("quick")
    asked = game.state.decision
    stuck = type(asked)(
        **vars(asked) | {"options": [o for o in asked.options if "move" not in o.key]}
    )
    assert computer.plans.best_use(game.board, stuck) == "tarot reserve:Ann's Plan Reserve"


@pytest.mark.parametrize(("under", "on"), [("AD", "Sword"), ("QD", "Sword"), ("ADx", "")])
def test_the_computer_puts_death_on_its_weapon_rather_than_cover_a_good_card(under, on):
    game = table("9H", sheets={"Ann": with_hand("Ann", "AS")})
    game.rule(referee.play_tarot, "Ann", under[:2], "Crossed" if under[2:] else "Normal")
    death = until_it_acts(game).who("Ann").sheet.character.tarot[-1]
    assert (death.card, death.crossed, death.on) == (t13.cards("AS")[0], False, on)


def test_what_opens_no_reserve_takes_no_cards():
    with pytest.raises(t13.T13Error, match="opens no Reserve"):
        on_sheets.prepare(holder("QD", ""), 0, "9H")


def test_a_reserve_is_filled_on_the_sheet_and_spent_in_the_dice_and_attack_tabs(folder):
    t13.save(holder("KC", "", "Tam"), folder / "tam.yaml")
    book = Book(folder)
    book.choose("tam")
    User(SheetPanel(book)).fill("Cards for the Magic Reserve", "9h 9h").press("Prepare them")
    dice = User(DicePanel(book, seed=1)).press("9♥ of the Magic Reserve (for magic): +9 Score")
    dice.press("Roll").press("Roll")
    assert left(book.sheet("tam")) == cards("9H")
    attack = User(AttackPanel(book)).arrive().fill("Attacker", "Tam").fill("Cards", "2s")
    while not attack.panel.fight.replay.decision:
        attack.press("Next →")
    played_out(attack.press("9♥")).press("Apply")
    assert left(book.sheet("tam")) == ()


@pytest.mark.parametrize(
    ("crossed", "score", "levels"), [(False, 6, (1, 0)), (True, 6 - 36, (0, 2))]
)
def test_gun_is_claimed_for_a_test_at_range(crossed, score, levels):
    ann = t13.play_tarot(person("Ann"), "JS", crossed).sheet
    name = f"Gun (J♠{', Crossed' if crossed else ''})"
    test = rolling.attempt(ann, "Boxing", 5, situations=name).test
    given = sum(modifier.levels for modifier in test.modifiers)
    assert (6 + test.bonus, given) == (score, levels[0] - levels[1])


@pytest.mark.parametrize("player", [computer.choose, foresight.choose])
def test_either_computer_plays_a_duel_with_a_plan_to_its_end(player):
    setup = ready_ordeal("duel")
    plan = {"type": "hero", "chi": 60, "hand": ["6D", "QS"], "tarot": [{"card": "QC"}]}
    heroes = [one.but(sheet=one.sheet.edit(**plan, hand_dealt=True)) for one in setup.entrants]
    state, told = Ordeal.deal(setup.edit(entrants=heroes, rounds=1), seed=2)
    for _ in range(400):
        if state.decision:
            state, steps = state.apply(player(state))
            told += steps
    assert state.outcome
    assert any("from" in step.text and "Plan Reserve" in step.text for step in told)
