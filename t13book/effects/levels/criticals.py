"""The Criticals. Each has a card of rank 8 to King, in its Facet's suit."""

from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.combat.levels.acts import Act
from t13book.combat.levels.luck import befall, play_extra
from t13book.combat.levels.ways import Verb, Way, register
from t13book.combat.state.strike import RANGE, Attack
from t13book.core.words import listed
from t13book.effects import verbs
from t13book.effects.levels import boons, harms, wyrd
from t13book.effects.levels.boons import PLAYS, draw_and_play, on_attack, turn_up
from t13book.effects.levels.needs import also, attacking, opposed, playing, prompt, tested, verb
from t13book.rules.cards import card
from t13book.rules.facets import Facet
from t13book.rules.level_effects import CRITICAL_CARDS, CRITICALS, FUMBLES, LUCK
from t13book.rules.spaces import metres_moved
from t13book.rules.stakes import EXTREME
from t13book.rules.wounds import DamageType, Mode

if TYPE_CHECKING:
    pass

# These do more than change the attack's own cards and figures.
_FAR_REACHING = (
    Facet.BURDEN,
    Facet.ENIGMA,
    Facet.FURY,
    Facet.HERESY,
    Facet.INERTIA,
    Facet.QUIET,
    Facet.WYRD,
)


def critical(
    facet: Facet,
    name: str,
    made_by: str,
    does: str,
    *done: Verb,
    left: str = "",
    when: str = "",
    other: Way | None = None,
) -> None:
    """Register a Critical. With nothing `done` it is story. `other` is a second way."""
    CRITICAL_CARDS[facet] = card(made_by)
    main = Way(does, done, when=when, left=left, basic=facet not in _FAR_REACHING)
    sentences = [f"{main.label}.", left, f"{other.label}." if other else ""]
    effect = CRITICALS.add(facet, name, " ".join(filter(None, sentences)))
    register(effect, filter(None, [main, other]))


_LIFTS = on_attack(verbs.adds("limit_shift", 1))
_DOUBLES = on_attack(verbs.sets(doubled=True))

critical(
    Facet.AWE,
    "Flashy",
    "KD",
    "one more card can be played",
    PLAYS,
    left="Cards can become a Splash of emotion: negative for foes, and positive for allies.",
)


@verb(attacking, opposed)
def _sack(act: Act, levels: int) -> None:
    theft = Attack(act.who, act.other, facet=Facet.BURDEN, mode=Mode.RESOURCE, paid=0)
    harms.send(act, replace(theft, no_active_defence=True), [one.copied() for one in act.cards])


critical(
    Facet.BURDEN,
    "Sack",
    "8C",
    "the attack lands again, on the target's Wealth",
    _sack,
    left="The attacker takes what is lost, or a Descendant.",
)
critical(Facet.CRAFT, "Trained", "QD", "a Full Action with a Skill can follow at once")
critical(
    Facet.DOMINION,
    "Overwhelming",
    "9C",
    "no defence can meet it",
    on_attack(verbs.sets(unsoakable=True)),
    left="Its Wounds can go on the target's armour instead.",
)
critical(
    Facet.ENIGMA,
    "Sub-Rosa",
    "QH",
    "a card is drawn and Prepared unnoticed",
    boons.prepares(1),
    when="if nobody is watching closely",
    left="It can steal, disarm, strike or hide instead, or lie face down as Wyrd Tarot.",
)


@verb(playing)
def _frenzied_draw(act: Act, levels: int) -> None:
    act.run.draw_to_pool(act.who, act.source.draw if act.source else 1, "in a Frenzy")


critical(
    Facet.FURY,
    "Frenzy",
    "JC",
    "the Annex draws again, the whole Pool can be played, and it draws once more",
    _frenzied_draw,
    Verb(lambda act, _: act.run.then(play_extra, len(act.run.who(act.who).pool)), (playing,)),
    _frenzied_draw,
    other=Way("a task takes half the time, or a quarter if it is simple", needs=(tested,)),
)
critical(
    Facet.GOSSAMER,
    "Restrain",
    "10S",
    "a card that gets through can Restrain",
    on_attack(verbs.sets(grapples=True)),
)


def _has_cards(act: Act) -> bool:
    other = act.run.who(act.other)
    return bool(other.prepared or other.pool)


@verb(playing, opposed, _has_cards)
def _ploy(act: Act, levels: int) -> None:
    pile = "prepared" if act.run.who(act.other).prepared else "pool"
    taken = boons.take_at_random(act, act.other, pile)
    act.run.say(f"{act.who} takes {listed(taken)} from {act.other}, and plays it.", LUCK)
    act.add(taken)


critical(
    Facet.HERESY,
    "Ploy",
    "JH",
    "it gains a Prepared card of the target's, or else a random Pool card",
    _ploy,
)


@prompt(opposed)
def _shove(act: Act, levels: int) -> None:
    moved = metres_moved(max((one.face for one in act.cards), default=0), harms.terrain(act))
    act.run.say(f"{act.other} can be pushed or pulled. {moved.steps[0]}", LUCK, prompt=True)


critical(Facet.INERTIA, "Shove", "9S", "its highest card also moves the target", _shove)
critical(
    Facet.JEER,
    "Zinger",
    "10H",
    "it draws and plays one more card",
    draw_and_play,
    left="That card can be a Psych quip, or Penetration, instead.",
)
critical(
    Facet.KEY,
    "Break Through",
    "QS",
    "it ignores Soak",
    on_attack(verbs.sets(ignores_soak=True)),
    left="A Descendant that Parries it takes the cards.",
    other=Way(
        "a Test gains a Success Level, and loses a Failure Level",
        (Verb(lambda act, _: act.grant(1), (tested,)), also(boons.forgives(1))),
    ),
)
critical(Facet.LIBERTY, "Choice", "9H", "the player picks from two or more outcomes on offer")
critical(
    Facet.MIASMA,
    "Bane",
    "KS",
    "the Stakes are at least Extreme, the Limit rises a level, and its Wounds Fester",
    on_attack(verbs.raises(EXTREME)),
    _LIFTS,
    on_attack(verbs.deals(DamageType.FESTERING)),
)
critical(
    Facet.NATURE,
    "Bloody",
    "8H",
    "it draws and plays one more card, and is Shocking and Festering",
    draw_and_play,
    on_attack(verbs.deals(DamageType.SHOCKING, DamageType.FESTERING)),
    when="if the target can bleed",
)
critical(
    Facet.ORTHODOX,
    "Calculated",
    "JD",
    "the Pips that get through count double",
    _DOUBLES,
    left="They can move the target, or be Prepared, instead.",
)
critical(
    Facet.PHOENIX,
    "Flame",
    "KH",
    "it draws and plays one more card, and another can be played",
    draw_and_play,
    also(PLAYS),
    left="It is Destructive to whatever burns, and Splashes.",
)


@prompt()
def _hush(act: Act, levels: int) -> None:
    drawn = turn_up(act, 1, "for a Serenity Pool")
    act.run.discard(drawn)
    pips = sum(one.face for one in drawn)
    text = (
        f"Hearing or reading {act.who} is {pips} harder, until they spend that on a Psych defence."
    )
    act.run.say(text, LUCK, prompt=True)


critical(
    Facet.QUIET,
    "Serene",
    "10D",
    "a drawn card hushes its user, or is kept for a Psych defence",
    _hush,
)


@verb(playing, opposed)
def _revoke(act: Act, levels: int) -> None:
    act.run.empty_reserve(act.other)
    act.run.empty_put_by(act.other)
    act.run.put(act.other, wall=None)


critical(
    Facet.ROOK,
    "Revoke",
    "10C",
    "the target loses their Reserve and their Pip Wall",
    _revoke,
)


@verb(playing)
def _palm(act: Act, levels: int) -> None:
    if act.run.board.rules.consequences and (taken := boons.take_wild(act)):
        act.run.say(f"{act.who} plays {listed(taken)} from the Wild Pool.", "Wild Pool")
        act.add(taken)


critical(
    Facet.SIN,
    "Cheat",
    "QC",
    "the Limit rises a level, and one more card can be played, as is one from the Wild Pool",
    also(_LIFTS),
    also(PLAYS),
    _palm,
    left="Whoever is caught at it is thrown out of a formal contest.",
)
critical(Facet.TRIAL, "Win", "8S", "one card does the least that wins, such as a knock-out")

_PERFECT = Limit("critical.virtue")


@verb(playing)
def _perfect(act: Act, levels: int) -> None:
    if not verbs.use_up(act.run, act.who, _PERFECT, Span.SCENE):
        act.run.say("A second in a Scene is a Fair Fumble.", LUCK)
        befall(act.run, FUMBLES[Facet.VIRTUE])
        return
    draw_and_play.apply(act, levels)
    if attacking(act):
        _DOUBLES.apply(act, levels)
    else:
        act.run.say(f"That is {act.pips} more Pips.", LUCK)
        act.add_pips(act.pips)
    if act.run.board.rules.consequences and boons.no_chips.suits(act):
        boons.no_chips.apply(act, levels)


critical(
    Facet.VIRTUE,
    "Perfect",
    "9D",
    "once a Scene, it draws and plays one more card, counts double, and takes no RT or GRT",
    _perfect,
    left="A Wound can be made Unsoakable for 1 Merit.",
)
critical(
    Facet.WYRD,
    "Magical",
    "KC",
    "any Hand of Wyrd Tarot is Prepared, and then refills",
    also(wyrd.hand_to_reserve),
    left="Those cards can be used at once, and one card of the Action can be Wyrd Tarot.",
)
critical(
    Facet.YONDER,
    "Remote",
    "JS",
    "Range costs nothing",
    on_attack(verbs.waives(RANGE), lambda act: verbs.owes_range(act.run.strike)),
)
critical(
    Facet.ZEAL,
    "Manoeuvre",
    "8D",
    "if either of them is moving, Verve can put both anywhere in the Location",
)
