"""The Fumbles. Each has a card of rank 2 to 7, in its Facet's suit."""

from collections.abc import Callable
from typing import cast

from t13book.character import ledger
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.combat.bouts.after_roll import Testing
from t13book.combat.exchange import card_flow
from t13book.combat.levels.acts import Act
from t13book.combat.levels.ways import Need, Verb, Way, register
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.play import less
from t13book.core.words import capitalised, counted, listed
from t13book.effects import verbs
from t13book.effects.levels import boons, harms
from t13book.effects.levels.boons import draw_and_play, on_attack, turn_up
from t13book.effects.levels.harms import FAILS, MISHAP, ON_ITS_USER
from t13book.effects.levels.needs import (
    allies,
    also,
    attacking,
    bystanders,
    defending,
    equipped,
    not_attacking,
    opposed,
    others_near,
    playing,
    tested,
    verb,
)
from t13book.rules.cards import Card, card, stand_ins
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.level_effects import FUMBLE_CARDS, FUMBLES, LUCK
from t13book.rules.spaces import Gait, metres_moved
from t13book.rules.wounds import DamageType


def fumble(facet: Facet, name: str, made_by: str, does: str, *ways: Way | Verb) -> None:
    """Register a Fumble with several ways, or with the verbs of its one way, or as story."""
    ways_given = [one for one in ways if isinstance(one, Way)]
    done = tuple(one for one in ways if isinstance(one, Verb))
    FUMBLE_CARDS[facet] = card(made_by)
    effect = FUMBLES.add(facet, name, f"{capitalised(does)}.")
    register(effect, ways_given or [Way(does, done)])


fumble(Facet.AWE, "Embarrassment", "2D", "a shaming blunder dents the character's fame")

_FUMBLED = Reason.EFFECT.of("A Fumble")
_OR_GEAR = "A Descendant that is worth as much can be lost instead."


def _still_owes(act: Act, amount: int, what: str) -> None:
    if amount:
        act.run.say(f"{act.who} cannot pay the other {amount} {what}.", LUCK, prompt=True)


@verb()
def _pay_chi(act: Act, levels: int) -> None:
    paid = 0 if stress.shocked(act.sheet) else min(act.pips, act.sheet.chi)
    if paid:
        act.run.change(act.who, ledger.spend(act.sheet, paid, _FUMBLED))
    _still_owes(act, act.pips - paid, "Chi")


@verb(tested)
def _pay_tao(act: Act, levels: int) -> None:
    score = max(cast(Testing, act).owed.outcome.score, 0)
    paid, owed = ledger.spend_tao(act.sheet, score, _FUMBLED)
    act.run.change(act.who, paid)
    _still_owes(act, owed, "Tao Sway")


fumble(
    Facet.BURDEN,
    "Taxing",
    "7C",
    "pay the Pips in Chi, the Score in Tao Sway or the Successes in Yarn, or lose a Descendant",
    Way("pay the Pips in Chi", (_pay_chi,), left=_OR_GEAR),
    Way("pay the Score in Tao Sway", (_pay_tao,), left=_OR_GEAR),
)

fumble(
    Facet.CRAFT,
    "Junk",
    "3D",
    "a drawn card is an Unsoakable Wound on the Descendant in use",
    Verb(lambda act, _: harms.wound_gear(act, turn_up(act, 1, "for the damage")), (equipped,)),
)


def _an_ally(act: Act) -> str:
    return verbs.at_random(act.run, act.who, allies(act))


@verb(allies)
def _mismanage(act: Act, levels: int) -> None:
    ally, drawn = _an_ally(act), turn_up(act, 1, "against an ally")
    if attacking(act):
        act.add(drawn)
        harms.turn_on(act, ally)
    elif defending(act):
        harms.blow(act, ally, (*card_flow.lift(act.run, act.run.guard.facing), *drawn))
    else:
        harms.blow(act, ally, drawn)


fumble(
    Facet.DOMINION,
    "Mismanage",
    "6C",
    "a drawn card attacks an ally, along with any attack that was being made or met",
    Way("a drawn card, and any attack, goes to an ally", (_mismanage,), when="if one is in reach"),
    Way("a drawn card attacks an ally", when="if there is one", needs=(tested,)),
)


@verb(attacking, bystanders)
def _wrong_target(act: Act, levels: int) -> None:
    harms.turn_on(act, verbs.at_random(act.run, act.who, allies(act) or bystanders(act)))


fumble(
    Facet.ENIGMA,
    "Confusion",
    "3H",
    "the Action gets the wrong target, or a place or a person is mistaken",
    Way("the attack gets the wrong target", (_wrong_target,), when="if they could be confused"),
    Way("a place or a person is mistaken"),
)

fumble(
    Facet.FURY,
    "Outburst",
    "4C",
    "composure is lost, for a one-card emotion: negative for the fumbler, positive for foes",
    Way(
        "a one-card negative emotion for the fumbler, and a positive one for the foe",
        (harms.feels(Facet.FURY), also(harms.stirs(Facet.FURY, 1, positive=True))),
        when="if tempers flare",
    ),
)

fumble(
    Facet.GOSSAMER,
    "Drop",
    "5S",
    "a held Descendant lands as far off as a drawn card's Pips reach, and a court card damages it",
    harms.drop,
)


@verb(playing, opposed)
def _hand_over(act: Act, levels: int) -> None:
    cards = boons.take_wild(act) or act.run.draw(act.other, 1, "for the Fumble")
    boons.prepare(act, act.other, cards)


fumble(
    Facet.HERESY,
    "Tricked",
    "4H",
    "the Action fails, and the opponent gains a Wild Pool card for their attack",
    FAILS,
    also(_hand_over),
)


@verb()
def _slip(act: Act, levels: int) -> None:
    drawn = turn_up(act, 1, "for the Slip")
    pips, score = sum(one.face for one in drawn), act.sheet.block.score(Facet.INERTIA)
    metres = metres_moved(pips, harms.terrain(act))
    act.run.say(f"{act.who} can be moved up to {metres} m.", LUCK, prompt=True)
    if pips > score:
        act.run.say(f"{pips} Pips are above Inertia Score {score}, so {act.who} falls.", LUCK)
        harms.wound_with(act, act.who, drawn)
    else:
        act.run.discard(drawn)


fumble(
    Facet.INERTIA,
    "Slip",
    "6S",
    "a drawn card moves the fumbler, and Wounds them if its Pips are above their Inertia Score",
    _slip,
)


@verb()
def _amuse(act: Act, levels: int) -> None:
    drawn = turn_up(act, 1, "for the amusement")
    act.run.discard(drawn)
    for name in (act.who, *act.run.nearby(act.who)):
        amusement = harms.feeling(MISHAP, name, Facet.JEER, positive=True)
        harms.send(act, amusement, [one.copied() for one in drawn])


fumble(
    Facet.JEER,
    "Amusing",
    "5H",
    "a drawn card amuses the fumbler and every witness, and Tension may fall by 1",
    _amuse,
)

_TAKES_IT_TOO = Verb(
    lambda act, _: harms.blow(act, act.who, [one.copied() for one in act.cards]), (attacking,)
)
_ON_GEAR = Verb(lambda act, _: harms.wound_gear(act, act.take_cards()), (attacking, equipped))
fumble(
    Facet.KEY,
    "Dull",
    "3S",
    "an attack hits its maker too, or else their gear; anything else has a foolish complication",
    Way("the attack hits, and the fumbler takes it too", (_TAKES_IT_TOO,)),
    Way("the attack misses, and strikes their own gear", (_ON_GEAR,)),
    Way("there is a foolish complication", needs=(not_attacking,)),
)

fumble(
    Facet.LIBERTY,
    "Misfortune",
    "6H",
    "the Action fails, and then bad luck causes a bizarre accident",
    FAILS,
)

fumble(
    Facet.MIASMA,
    "Nasty",
    "2S",
    "the fumbler takes their own attack with one more drawn card, and it Festers",
    ON_ITS_USER,
    draw_and_play,
    on_attack(verbs.deals(DamageType.FESTERING)),
)

_GAITS = (Gait.FLIGHT, Gait.FLIGHT, Gait.RUN, Gait.MARCH, Gait.WALK, Gait.CRAWL)
_ODD_USES = {1: "heal", 2: "scrutinise", 3: "hide from", 5: "shout a random word at"}


def _rolls(act: Act, sides: int) -> int:
    rolled = act.run.roll(act.who, Dice(1, sides), "for the Wild Fumble")
    act.run.say(f"The d{sides} shows {rolled}.", LUCK)
    return rolled


def _wild_attack(act: Act, cards: tuple[Card, ...]) -> None:
    """What is not there to be hit passes the attack on to the fumbler."""
    aim = _rolls(act, 4)
    if aim == 1 and opposed(act):
        harms.blow(act, act.other, cards)
    elif aim == 2 and equipped(act):
        harms.wound_gear(act, cards)
    else:
        harms.blow(act, _an_ally(act) if aim == 3 and allies(act) else act.who, cards)


def _wild_use(act: Act, cards: tuple[Card, ...], pips: int) -> None:
    name = verbs.at_random(act.run, act.who, [act.who, *others_near(act)])
    use = _rolls(act, 6)
    if use == 6:
        harms.blow(act, name, cards)
        return
    act.run.discard(cards)
    if use == 4:
        _give_chi(act, name, pips)
    else:
        act.run.say(f"{act.who} uses {pips} Pips to {_ODD_USES[use]} {name}.", LUCK, prompt=True)


@verb(playing)
def _run_wild(act: Act, levels: int) -> None:
    pips, cards = act.pips, act.take_cards()
    use = _rolls(act, 6)
    if use <= 3:
        _wild_attack(act, cards)
    elif use == 4:
        boons.prepare(act, act.who, cards)
    elif use == 5:
        act.run.discard(cards)
        moved = metres_moved(pips, harms.terrain(act), _GAITS[_rolls(act, 6) - 1])
        act.run.say(f"{act.who} moves off at random. {moved.steps[0]}", LUCK, prompt=True)
    else:
        _wild_use(act, cards, pips)


fumble(Facet.NATURE, "Wild", "7H", "dice send the cards to a random use and target", _run_wild)


def _halved(act: Act) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Give up the cards for two halves of their Pips, the smaller half first."""
    pips = act.pips
    act.run.discard(act.take_cards())
    return stand_ins(pips // 2), stand_ins(pips - pips // 2)


def _moderate(victim: str, strike: Callable[[Act, tuple[Card, ...]], None], *needs: Need) -> Way:
    @verb(playing, *needs)
    def split(act: Act, levels: int) -> None:
        kept, turned = _halved(act)
        boons.prepare(act, act.who, kept)
        strike(act, turned)

    return Way(f"half the Pips are Prepared, and half attack {victim}", (split,))


fumble(
    Facet.ORTHODOX,
    "Moderate",
    "4D",
    "half the Pips are Prepared, and half attack the fumbler, an ally or the Descendant in use",
    _moderate("the fumbler", lambda act, cards: harms.blow(act, act.who, cards)),
    _moderate("an ally", lambda act, cards: harms.blow(act, _an_ally(act), cards), allies),
    _moderate("the Descendant in use", harms.wound_gear, equipped),
)


def _give_chi(act: Act, name: str, chi: int) -> None:
    act.run.change(name, ledger.receive(act.run.who(name).sheet, chi, _FUMBLED))


@verb(opposed)
def _cure(act: Act, levels: int) -> None:
    _give_chi(act, act.other, act.pips)
    act.run.discard(act.take_cards())


fumble(
    Facet.PHOENIX,
    "Cure",
    "2H",
    "the Action helps the opponent instead, with a positive emotion, Sway or its Pips in Chi",
    Way("the opponent gains its Pips in Chi instead", (_cure,), when="if it could help them"),
)


@verb()
def _fall_flat(act: Act, levels: int) -> None:
    harms.blow(act, act.who, act.take_cards())
    if playing(act):
        act.run.put(act.who, grt=act.run.who(act.who).grt + 1)
        act.run.say(f"{act.who} takes 1 more GRT.", "GRT")


fumble(
    Facet.QUIET,
    "Repose",
    "5D",
    "the fumbler falls flat, must Soak their own cards as an attack, and takes 1 GRT",
    _fall_flat,
)


@verb(playing, opposed)
def _share_guard(act: Act, levels: int) -> None:
    own, theirs = _halved(act)
    boons.prepare(act, act.other, theirs)
    boons.build_wall(act, own)


fumble(
    Facet.ROOK,
    "Guarded",
    "5C",
    "the opponent Prepares half the Pips, and the fumbler keeps the rest as a Prepared Defence",
    _share_guard,
)


@verb(playing, opposed)
def _lapse(act: Act, levels: int) -> None:
    run, unplayed = act.run, act.take_cards()
    run.put(act.who, pool=(*run.who(act.who).pool, *unplayed))
    taken = boons.take_at_random(act, act.who, "pool")
    run.put(act.other, pool=(*run.who(act.other).pool, *taken))
    text = f"{act.other} takes {listed(taken)}, and may play it at once, even at a Hitch."
    run.say(text, LUCK, prompt=True)
    boons.gain_sway(act, Facet.SIN, sum(one.face for one in taken), _FUMBLED)


fumble(
    Facet.SIN,
    "Lapse",
    "3C",
    "nothing is played, and the opponent takes a random Pool card, for its Pips in Sin Sway",
    _lapse,
)

# It acts on the Draw itself, so whatever brings it hands the cards over before any are played.
fumble(
    Facet.TRIAL,
    "Turnover",
    "7S",
    "the opponent's Pool takes the cards of this Draw",
    Way("the opponent's Pool takes the cards of this Draw", needs=(lambda act: False,)),
)


def turn_over(run: Fight, name: str, drawn: tuple[Card, ...]) -> bool:
    """Hand a Draw to the opponent, and return whether there is one."""
    foes = [other for other in run.nearby(name) if run.who(other).team != run.who(name).team]
    strike, queue = run.board.strike, run.board.queue
    facing = strike.attack.attacker if strike else next((one.attack.target for one in queue), "")
    foe = facing if facing in foes else next(iter(foes), "")
    if foe:
        run.put(name, pool=less(run.who(name).pool, drawn))
        run.put(foe, pool=(*run.who(foe).pool, *drawn))
        run.say(f"Turnover: {foe} takes the {counted(len(drawn), 'card')} just drawn.", LUCK)
    return bool(foe)


FUMBLES[Facet.TRIAL].applied_in(turn_over)

fumble(
    Facet.VIRTUE,
    "Fair",
    "6D",
    "the attack's Wound Limit falls a level",
    Way("the Wound Limit falls a level", (on_attack(verbs.adds("limit_shift", -1)),), basic=True),
)
fumble(Facet.WYRD, "Hesitation", "2C", "the whole Action is discarded", FAILS)
fumble(
    Facet.YONDER,
    "Ricochet",
    "4S",
    "the attack hits someone at random, who may be an ally or its maker",
    harms.ricochet,
)
fumble(
    Facet.ZEAL,
    "Haywire",
    "7D",
    "the Action turns on its user, and a vehicle is likely to crash",
    Way("the attack turns on its user", (ON_ITS_USER,), when="if it can"),
    Way("the Action turns on its user, and a vehicle may crash", needs=(not_attacking,)),
)
