"""Being rid of Wounds without treating them: a Barber, Splitting Asunder and Returning."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from t13book.character import Sheet, limited
from t13book.character.change import Change
from t13book.character.model.condition import Wound
from t13book.character.model.held import UNCHANGING_EDGES
from t13book.character.model.hexagrams import RETURNING, SPLITTING_ASUNDER
from t13book.character.model.kinds import Span
from t13book.character.model.ledger_lines import Reason
from t13book.character.model.limit import Limit
from t13book.character.stress import stress
from t13book.combat import players
from t13book.combat.bouts.bouts import holding, set_table
from t13book.combat.defence.defences import choose_layer
from t13book.combat.harm.immunities import immunity
from t13book.combat.harm.summoning import Terms, summoned
from t13book.combat.state.dealing import deal
from t13book.combat.state.play import Combat
from t13book.combat.state.strike import Attack, Hit, Strike
from t13book.combat.wounds.adding_wounds import barber_price
from t13book.combat.wounds.patient import Patient, place_of
from t13book.core.errors import T13Error
from t13book.core.machine import do
from t13book.core.words import listed
from t13book.rules.cards import JOKER, Card, Cards, Suit
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME
from t13book.rules.wounds import Mode


@dataclass(frozen=True)
class Moved(Change):
    """Who had the Wounds, who has them now, and the Barber if that was someone else again."""

    to: Sheet
    barber: Sheet | None = None


def movable(sheet: Sheet) -> list[int]:
    """Return where a character's own Wounds are, other than Traumas and their covers."""
    return [
        n
        for n, wound in enumerate(sheet.wounds)
        if not (wound.trauma or wound.covers or sheet.on_descendant(wound))
    ]


def _place(sheet: Sheet, wound: int | Wound, to: Sheet) -> int:
    if not isinstance(to, Sheet) or to is sheet:
        raise T13Error("A Wound moves to someone else's sheet.")
    place = place_of(sheet, wound)
    if place not in movable(sheet):
        raise T13Error("A Trauma, its cover or a Wound on a Descendant cannot be moved.")
    return place


def _give(taker: Patient, wound: Wound) -> None:
    """Put a Wound on someone new, where it has yet to take anything."""
    if immunity(taker.sheet) is wound.level:
        taker.say(f"{taker.name} is immune to {wound}.", "Wound")
        return
    struck = taker.sheet.personality.name if wound.mode is Mode.PSYCH else ""
    new = wound.but(struck=struck, slot="", hitch="", toll="", heals_in=None, this_round=True)
    place = taker.add(new)
    taker.say(f"{taker.name} takes {new}.", "Wound")
    taker.bite_at_once(place)


def move_wound(
    sheet: Sheet,
    place: int | Wound,
    to: Sheet,
    *,
    barber: Sheet | None = None,
    pool: Cards = (),
    seed: int | None = None,
) -> Moved:
    """Have a Barber move a Wound to someone who may only Soak it, which the computer plays.

    Args:
        barber: Who pays; by default the wounded character.
        pool: The Pool of whoever receives it; by default it is dealt.

    >>> import t13book as t13
    >>> mara = t13.sample("Mara Quill").edit(core="Barber", chi=20)
    >>> t13.combat.move_wound(mara, 0, to=t13.sample("Rook the Red"), seed=1).sheet.wounds
    ()
    """
    place, payer = _place(sheet, place, to), barber or sheet
    giver, taker = Patient(sheet), Patient(to)
    mover = giver if payer is sheet else taker if payer is to else Patient(payer)
    if Facet.MIASMA not in payer.cores:
        raise T13Error(f"Only a Barber can move a Wound, and {payer.name} is not one.")
    wound = giver[place]
    chi = barber_price(wound)
    if reason := stress.why_not_pay(payer, chi):
        raise T13Error(reason)
    mover.sheet = stress.paid(payer, chi, Reason.MOVED_WOUND.of(wound))
    giver.say(f"As a Barber, {payer.name} pays half its Pips, {chi} Chi, to move {wound}.", "Core")
    giver.heal(place)
    for dealt in _soaked(taker, wound, pool, seed):
        _give(taker, dealt)
    third = None if mover in (giver, taker) else mover.sheet
    return Moved(giver.sheet, (*giver.steps, *taker.steps), taker.sheet, third)


def _soaked(taker: Patient, wound: Wound, pool: Cards, seed: int | None) -> tuple[Wound, ...]:
    """Meet the Wound's Limit card with Soak-Layers, and return the Wounds that get past them."""
    face = max(wound.level.limit_pips, 2)
    limit = Card(face, None if face == JOKER else wound.suit or Suit.HEARTS, copy=True)
    table = set_table([taker.sheet], EXTREME, seed=seed)
    (name,), hits = table.combatants, (Hit(limit),)
    strike = Strike(Attack("The Wound", name), Facet.BURDEN, wound.mode, (), EXTREME, hits, hits)
    table = replace(holding(table, name, pool), strike=replace(strike, made=1))
    taker.say(f"{taker.name} may only Soak it, as its Limit card, {limit}.", "Soak")
    state, steps = Combat.begin(table, do(deal, name), do(choose_layer))
    state, more = state.play_out(players.sensible)
    after = taker.sheet.showing(state.board.who(name).sheet.character)
    taker.accept(Change(after, (*steps, *more)))
    assert state.board.strike
    arrived = state.board.strike.flying
    if hits[0] in arrived:
        return (wound,)
    result = summoned(arrived, Terms(EXTREME, after.rules))
    taker.accept(Change(after, result.steps))
    kept = {"mode": wound.mode, "emotion": wound.emotion}
    return tuple(left.but(level=min(left.level, wound.level), **kept) for left in result.wounds)


def passable(sheet: Sheet) -> int:
    """Return how many Wounds Splitting Asunder can pass on; none without that Edge."""
    return (
        sheet.block.draw(sheet.character.incarna) if sheet.unchanging_is(SPLITTING_ASUNDER) else 0
    )


def pass_wounds(sheet: Sheet, places: Iterable[int | Wound], to: Sheet) -> Moved:
    """Pass Wounds on by touch, as the Unchanging Edge of Splitting Asunder does once a Scene.

    >>> import t13book as t13
    >>> mara = t13.sample("Mara Quill").edit(present=23, future=23)
    >>> t13.combat.pass_wounds(mara, [0], to=t13.sample("Rook the Red")).sheet.wounds
    ()
    """
    gram = UNCHANGING_EDGES[SPLITTING_ASUNDER]
    chosen = sorted({_place(sheet, n, to) for n in places})
    most = passable(sheet)
    if not most:
        raise T13Error(f"{sheet.name} does not have the {gram.title}.")
    if not 1 <= len(chosen) <= most:
        amount = f"up to {most} Wounds" if most > 1 else "1 Wound"
        raise T13Error(f"Choose {amount} to pass on.")
    giver, taker, wounds = Patient(sheet), Patient(to), [sheet.wounds[n] for n in chosen]
    giver.say(f"By the {gram.title}, a touch passes {listed(wounds)} to {to.name}.", "I-Ching")
    giver.accept(limited.use(sheet, Limit(gram.id), Span.SCENE))
    for place in reversed(chosen):
        giver.heal(place)
    for wound in wounds:
        _give(taker, wound)
    return Moved(giver.sheet, (*giver.steps, *taker.steps), taker.sheet)


def returning_price(sheet: Sheet) -> int | None:
    """Return the Chi for which Returning discards every Wound; None if it cannot."""
    pips = [sheet.wounds[place].pips for place in movable(sheet)]
    return max(pips) if pips and sheet.unchanging_is(RETURNING) else None


def discard_wounds(sheet: Sheet) -> Change:
    """Discard every Wound for the Pips of the largest, by the Unchanging Edge of Returning.

    >>> import t13book as t13
    >>> mara = t13.sample("Mara Quill").edit(present=24, future=24, chi=10)
    >>> t13.combat.discard_wounds(mara).sheet.wounds
    ()
    """
    gram, chi = UNCHANGING_EDGES[RETURNING], returning_price(sheet)
    if chi is None:
        raise T13Error(f"That takes the {gram.title}, and a Wound to discard.")
    if reason := stress.why_not_pay(sheet, chi):
        raise T13Error(reason)
    patient = Patient(stress.paid(sheet, chi, Reason.EFFECT.of("Discarded every Wound")))
    patient.say(
        f"By the {gram.title}, {sheet.name} pays the largest Wound's Pips: {chi} Chi.", "I-Ching"
    )
    for place in reversed(movable(sheet)):
        patient.heal(place)
    return patient.done()
