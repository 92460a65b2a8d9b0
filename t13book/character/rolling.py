"""Taking a Test from a sheet, with its costs paid and its Wounds felt."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.testing.attempts import Attempt, Rolled
from t13book.character.testing.bonuses import Bearing
from t13book.character.testing.effort import (
    DISTRACT_PIPS,
    DISTRACT_SCORE,
    Effort,
    Purchase,
    Tally,
    under,
)
from t13book.character.uses import claims, score_reserve, use_hooks
from t13book.character.uses.uses import Company, Kind, together
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.signatures import passing_to
from t13book.core.steps import Step
from t13book.rules import testing
from t13book.rules.cards import Suit
from t13book.rules.dice import Faces
from t13book.rules.house import Rules
from t13book.rules.sway.costs import Method
from t13book.rules.sway.currencies import SCORE_BOUGHT, Currency
from t13book.rules.testing import CardContest, DiceTest, Modifier, ValueTest
from t13book.rules.testing import modifiers as mods
from t13book.rules.testing.contest import read_entrants
from t13book.rules.testing.notation import Rollable
from t13book.rules.testing.rolls import LEAST_PER_TWIST

__all__ = [
    "Attempt",
    "Effort",
    "Purchase",
    "Rolled",
    "attempt",
    "attempt_cards",
    "attempt_contest",
    "attempt_value",
    "roll",
]
_CLAIMING = ("situations", "failures", "target", "tension")


@passing_to(Effort)
def attempt(
    sheet: Sheet,
    source: str,
    difficulty: float | str | None = None,
    *,
    method: str = Method.SINGLE_ROLL,
    against: Rollable | DiceTest | None = None,
    may_sum: bool = False,
    average: bool = False,
    rules: Rules = None,
    company: Company | None = None,
    **choices: Any,
) -> Attempt:
    """Set up a Dice Test of an Annex, a Descendant or a Facet. `choices` are an `Effort`'s.

    `company` holds other people's sheets by name: those who may help, and any `target`.

    >>> import t13book as t13
    >>> attempt = t13.rolling.attempt(t13.sample("Rook the Red"), "Haymaker", 8)
    >>> t13.odds.of(attempt).headline()
    '11.1% to succeed'
    """
    sheet = under(sheet, rules)
    effort, tally = Effort.of(**choices), Tally(sheet, source)
    main = tally.usable(source)
    used = [main, *([tally.usable(effort.descendant)] if effort.descendant else [])]
    if effort.descendant and not used[1].holder:
        raise T13Error(f"{used[1].name} is not a Descendant. Its die can be bought instead.")
    if len(used) > 1 and used[1].name == main.name:
        raise T13Error(f"{main.name} is already being rolled. Rolling it again has to be paid for.")
    free, bought = used[1:], [tally.usable(purchase.source) for purchase in effort.bought]
    used = list(together(*used, *bought))
    bearing = Bearing(sheet, used, Kind.DICE, effort, company)
    sources = [tally.dice(main, effort.die, bearing.tested), *map(tally.dice, free)]
    fit = mods.fit(main.channel, effort.tested, effort.waive_tao, sheet.character.pairing)
    distress = tally.distressed(main, sheet.rules.potency)
    distracts, flesh = tally.bite(used, effort.distract_as_level, score=DISTRACT_SCORE)
    modifiers = [*bearing.fitted(fit), *bearing.pay(tally)]
    strained = []
    for extra, purchase in zip(bought, effort.bought, strict=True):
        sources.append(tally.buy(extra, purchase, sources, main.channel or effort.tested))
        if sheet.rules.bought_dice_strain and purchase.currency is Currency.CHI:
            strained.append(extra.name)
    sources += bearing.dice()
    for currency, amount in effort.spending().items():
        tally.pay(amount, currency, main.channel or effort.tested)
        if currency is Currency.TWISTS:
            text = f"Each Twist adds the Score again, or {LEAST_PER_TWIST} if that is more."
            tally.steps.append(Step(text, "Twists"))
        else:
            modifiers += mods.spent(amount, currency, SCORE_BOUGHT[currency])
    straining = None
    if effort.stress:
        name = sheet.annex(effort.stress_die or main.name).name
        own = next((source for source in sources if source.name == name), None)
        if own is None:
            raise T13Error(f"{name} is not in this roll, so its Stress cannot be spent on it.")
        if tally.spend_stress(name, effort.stress):
            modifiers += mods.spent(effort.stress, "Stress")
        else:
            straining = (name, effort.stress)
            sources.append(replace(own, name=f"{name}, as a Strain Die", again=True))
    if effort.reserve:
        tally.take(score_reserve.spend(tally.sheet, main, effort.reserve))
        modifiers.append(Modifier("From the Score Reserve", "Umbral", effort.reserve))
    die, more = claims.proficiency_dice(sheet, used)
    gnarls = sheet.block.hindrance
    plain = testing.dice_test("d6", difficulty, method=method, against=against, may_sum=may_sum)
    test = replace(
        plain,
        sources=tuple(sources),
        proficiencies=effort.count(sheet),
        proficiency_die=die,
        modifiers=(*modifiers, *distracts, *mods.ruled(effort.bonus, effort.levels)),
        more_dice=more,
        lost_dice=flesh,
        twists=effort.twists,
        minus=gnarls.minus,
        most_score=gnarls.most_score,
        harder=gnarls.difficulty + distress,
        facet=main.channel,
        luck=bearing.luck(),
        rules=sheet.rules,
    )
    test = bearing.shaped(test, tally)
    if average:
        test = test.averaged(sum(use_hooks.average_bonus.each(bearing.use.holders)))
    ingredients = _ingredients(sheet, effort, used)
    return bearing.attempt(
        test, tally, ingredients=ingredients, straining=straining, strained=tuple(strained)
    )


@passing_to(attempt)
def roll(
    sheet: Sheet,
    source: str,
    difficulty: float | str | None = None,
    *,
    seed: int | None = None,
    faces: Faces = (),
    **choices: Any,
) -> Rolled:
    """Set up a Dice Test as `attempt` does, and roll it.

    >>> import t13book as t13
    >>> t13.rolling.roll(t13.sample("Rook the Red"), "Haymaker", 14, chi=3, faces="3 3")
    <Rook the Red: Moderate Success: 15 against 14>
    """
    return attempt(sheet, source, difficulty, **choices).roll(seed=seed, faces=faces)


@passing_to(Effort)
def attempt_cards(
    sheet: Sheet,
    source: str,
    difficulty: float | str,
    *,
    in_full: bool = False,
    packs: int | str = 2,
    rules: Rules = None,
    company: Company | None = None,
    **choices: Any,
) -> Attempt:
    """Set up a multi-card Test. Chi and Stress each buy a Pip.

    >>> import t13book as t13
    >>> t13.rolling.attempt_cards(t13.sample("Rook the Red"), "Haymaker", 12).roll(cards="Kd 4c")
    <Rook the Red: Moderate Success: 13 against 4>
    """
    sheet = under(sheet, rules)
    effort, tally = Effort.of(**choices), Tally(sheet, source)
    effort.only("a Card Draw Test", "chi", "stress")
    main = tally.usable(source)
    bearing = Bearing(sheet, [main], Kind.CARDS, effort, company)
    distress = tally.distressed(main)
    distracts, flesh = tally.bite([main], effort.distract_as_level, score=DISTRACT_PIPS)
    modifiers = (*distracts, *bearing.pay(tally), *mods.ruled(effort.bonus, effort.levels))
    tally.pay(effort.chi, Currency.CHI)
    if effort.stress and not tally.spend_stress(main.name, effort.stress):
        most = stress.load(sheet, main.name).strain_limit - 1
        raise T13Error(f"Past {most} Stress {main.name} is a Strain Die, which needs a Dice Test.")
    die, more = claims.proficiency_dice(sheet, [main])
    plain = testing.card_test(
        0, difficulty, in_full=in_full, packs=packs, chi=effort.chi, stress=effort.stress
    )
    test = replace(
        plain,
        boon=int(bearing.tested.boon),
        play=bearing.play,
        proficiencies=effort.count(sheet),
        proficiency_die=die,
        tested=effort.tested,
        modifiers=(*plain.modifiers, *modifiers),
        suit_bonus=tuple(bearing.suit_bonus().items()),
        more_dice=more,
        more_cards=int(main.draw) - int(main.boon.draw) - flesh,
        facet=main.channel,
        harder=sheet.block.hindrance.pips + distress,
        most_pips=sheet.block.hindrance.most_pips,
    )
    test = bearing.shaped(test, tally)
    return bearing.attempt(test, tally, ingredients=_ingredients(sheet, effort, [main]))


@passing_to(Effort)
def attempt_contest(
    sheet: Sheet,
    source: str,
    difficulty: float | str,
    *,
    rivals: Iterable[testing.Entrant] = (),
    strains: int | str = 0,
    shock: bool = False,
    podium: bool = False,
    strict: bool = False,
    forfeits: bool = False,
    packs: int | str = 2,
    rules: Rules = None,
    company: Company | None = None,
    **choices: Any,
) -> Attempt:
    """Enter a one-card contest. Stress, Strains and a Shock are gained here, not spent.

    >>> import t13book as t13
    >>> mara, guard = t13.sample("Mara Quill"), t13.entrant("Guard", 13)
    >>> contest = t13.rolling.attempt_contest(mara, "Key", 10, rivals=[guard])
    >>> contest.roll(cards="Ks 2d").others[0].name
    'Guard'
    """
    sheet = under(sheet, rules)
    effort, tally = Effort.of(**choices), Tally(sheet, source)
    effort.only("a one-card contest", "chi", "stress")
    main, count = tally.usable(source), whole(strains, "Strains", 0, stress.MOST_SHOCKS)
    bearing = Bearing(sheet, [main], Kind.CONTEST, effort, company)
    load = stress.load(sheet, main.name)
    if (effort.stress or count or shock) and (load.overstressed or load.fully_strained):
        raise T13Error(f"{main.name} is {load.states[-load.fully_strained]}, and takes no more.")
    distracts, _ = tally.bite([main], effort.distract_as_level, score=DISTRACT_PIPS, flesh=False)
    standing = (*bearing.pay(tally), *_by_suit(bearing.suit_bonus()))
    tally.pay(effort.chi, Currency.CHI)
    own = testing.entrant(
        sheet.name,
        int(bearing.tested.boon),
        proficiencies=[proficiency.facet for proficiency in effort.known(sheet)],
        chi=effort.chi,
        stress=effort.stress,
        strains=count,
        shock=shock,
        bonus=effort.bonus,
        levels=effort.levels,
    )
    # The Difficulty is everyone's, so what would be added to it comes off this total instead.
    harder = (
        Modifier("A Gnarl", "Gnarl", -sheet.block.hindrance.pips),
        Modifier("Distress", "Distress", -tally.distressed(main)),
    )
    standing += tuple(modifier for modifier in harder if modifier.score)
    own = replace(own, modifiers=(*own.modifiers, *distracts, *standing), facet=main.channel)
    sides = (replace(own, most_pips=sheet.block.hindrance.most_pips), *read_entrants(rivals))
    test = testing.card_contest(
        sides,
        difficulty,
        tested=effort.tested,
        podium=podium,
        strict=strict,
        forfeits=forfeits,
        packs=packs,
    )
    test = bearing.shaped(replace(test, pairing=sheet.character.pairing), tally)
    later = Tally(tally.sheet)
    if count:
        later.take(stress.strain(later.sheet, main.name, count))
    if effort.stress and not stress.load(later.sheet, main.name).shocks:
        later.take(stress.gain(later.sheet, effort.stress, main.name))
    if shock:
        later.take(stress.shock(later.sheet, main.name))
    return bearing.attempt(test, replace(tally, sheet=later.sheet), afterwards=later.steps)


def rival(sheet: Sheet, source: str) -> tuple[Attempt, testing.Entrant]:
    """Enter someone else's contest. Return what that costs, and the entrant."""
    tried = attempt_contest(sheet, source, 0)
    assert isinstance(tried.test, CardContest)
    (who,) = tried.test.entrants
    # Only the dice of the first entrant are rolled with a contest.
    texts = (
        f"{modifier.name}, left to roll: {modifier.effect('Pips')}."
        for modifier in who.modifiers
        if modifier.die
    )
    owed = (Step(text, "Gnarl", prompt=True) for text in texts)
    who = replace(who, modifiers=tuple(modifier for modifier in who.modifiers if not modifier.die))
    return replace(tried, afterwards=(*tried.afterwards, *owed)), who


def _by_suit(bonus: dict[Suit | None, int]) -> list[Modifier]:
    """Turn the Pips that cards gain into modifiers. What a Joker gains, every card does."""
    pips = {suit: more - bonus[None] if suit else more for suit, more in bonus.items()}
    return [Modifier("Nimbeds or a Core", "Nimbed", n, suit=suit) for suit, n in pips.items() if n]


def attempt_value(
    sheet: Sheet,
    source: str,
    difficulty: float | str | None = None,
    *,
    allies: testing.values.Boons = (),
    rules: Rules = None,
    company: Company | None = None,
    **choices: Any,
) -> Attempt:
    """Set up a Value Test. `choices` are those of `value_test`, with an `Effort`'s claims.

    >>> import t13book as t13
    >>> t13.rolling.attempt_value(t13.sample("Rook the Red"), "Stone-breaking", 4).roll()
    <Rook the Red: Moderate Success: 177 against 59>
    """
    claiming = {key: choices.pop(key) for key in choices.keys() & _CLAIMING}
    mods.check_choices(choices, testing.value_test, "facet", "luck", "pairing")
    sheet = under(sheet, rules)
    tally = Tally(sheet, source)
    main = tally.usable(source)
    effort = Effort.of(**claiming, tested=choices.get("opposed"))
    bearing = Bearing(sheet, [main], Kind.VALUE, effort, company)
    boons = (int(bearing.tested.boon), *testing.values.read_boons(allies))
    plain: ValueTest = testing.value_test(
        boons, difficulty, facet=main.channel, pairing=sheet.character.pairing, **choices
    )
    found = bearing.pay(tally)
    if plain.against and any(modifier.halves for modifier in found):
        raise T13Error("Against other Boons there is no Difficulty to halve.")
    # With no total to take them from, penalties in Score go on the Difficulty.
    raised = [*found, Modifier("Difficulties", "Gnarl", -sheet.block.hindrance.difficulty)]
    harder = tally.distressed(main, sheet.rules.potency)
    for penalty in raised:
        if penalty.score:
            harder -= penalty.score
            tally.steps.append(Step(f"{penalty.name}: Difficulty +{-penalty.score}.", penalty.rule))
    if plain.against and harder:
        text = f"Against other Boons there is no Difficulty to raise by {harder}. Does it matter?"
        tally.steps.append(Step(text, "Value Test", prompt=True))
    awarded = list(mods.ruled(0, choices.get("levels", 0)))
    misfits = [modifier for modifier in plain.modifiers if modifier not in awarded]
    unscored = (modifier for modifier in found if not modifier.score)
    modifiers = (*bearing.fitted(misfits), *awarded, *unscored)
    plain = replace(plain, difficulty=plain.difficulty + harder, harder=harder)
    test = replace(plain, modifiers=modifiers, luck=bearing.luck(), rules=sheet.rules)
    return bearing.attempt(bearing.shaped(test, tally), tally)


def _ingredients(sheet: Sheet, effort: Effort, used: Iterable[AnnexSheet]) -> tuple[str, ...]:
    """Name the Proficiencies and Facets that were rolled. A bare count could be any of them."""
    known = effort.known(sheet) or sheet.proficiencies
    roles = [
        role.name
        for source in used
        if not source.holder
        for role in source.roles
        if not role.maimed
    ]
    return tuple(dict.fromkeys([*(proficiency.name for proficiency in known), *roles]))
