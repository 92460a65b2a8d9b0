"""The Criticals that a Sharp Nimbed makes, with the card of its Root or Channel."""

from typing import Any, NamedTuple

from t13book.character import limited
from t13book.character.kinds import Span
from t13book.combat.boosts import Effect, adds, raises, sets, waives
from t13book.combat.play import Play, task
from t13book.combat.strike import RANGE
from t13book.core.words import listed
from t13book.rules.cards import card
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME
from t13book.rules.wounds import DamageType

_RULE, _PERFECT = "Criticals and Fumbles", "a Perfect Critical"


class Critical(NamedTuple):
    """One Facet's. `does` says what its `effects` do, and `left` what the table must settle."""

    name: str
    card: str
    left: str = ""
    does: str = ""
    effects: tuple[Effect, ...] = ()


def _draws(run: Play[Any]) -> None:
    run.reinforce(1, "for the Critical")


def _plays(run: Play[Any]) -> None:
    run.then(play_extra)


@task
def play_extra(run: Play[Any]) -> None:
    if played := run.take(run.attacker, "critical", "Play one more card for the Critical?", 0, 1):
        run.join(played)
        run.say(f"{run.attacker} adds {listed(played)} from their Pool.", _RULE)


def _deals(*kinds: DamageType) -> Effect:
    def effect(run: Play[Any]) -> None:
        run.set_attack(damage=(*run.strike.attack.damage, *kinds))
        run.set_strike(damage=tuple(dict.fromkeys((*run.strike.damage, *kinds))))

    return effect


def _revokes(run: Play[Any]) -> None:
    run.discard(run.defender.prepared)
    run.put(run.defender.name, prepared=(), wall=None)


def _perfect(run: Play[Any]) -> None:
    run.change(run.attacker, limited.use(run.who(run.attacker).sheet, _PERFECT, Span.SCENE))


_DOUBLES, _LIFTS = sets(doubled=True), adds("limit_shift", 1)
CRITICALS = {
    Facet.AWE: Critical(
        "Flashy",
        "KD",
        "Cards can become a Splash of emotion: negative for foes, and positive for allies.",
        "one more card can be played",
        (_plays,),
    ),
    Facet.BURDEN: Critical("Sack", "8C", "Its Wound also takes Sway, Chi or a Descendant."),
    Facet.CRAFT: Critical("Trained", "QD", "A Full Action with a Skill can follow at once."),
    Facet.DOMINION: Critical(
        "Overwhelming",
        "9C",
        "Its Wounds can go on the target's armour instead.",
        "no defence can meet it",
        (sets(unsoakable=True),),
    ),
    Facet.ENIGMA: Critical("Sub-Rosa", "QH", "Draw one card, and play it on something unseen."),
    Facet.FURY: Critical(
        "Frenzy", "JC", "The whole Pool can be played and drawn again, before any RT or GRT."
    ),
    Facet.GOSSAMER: Critical(
        "Restrain", "10S", "", "a card that gets through can Restrain", (sets(grapples=True),)
    ),
    Facet.HERESY: Critical(
        "Ploy", "JH", "It gains a Prepared card of the target's, or else a random Pool card."
    ),
    Facet.INERTIA: Critical("Shove", "9S", "It also pushes the target, in any direction."),
    Facet.JEER: Critical(
        "Zinger",
        "10H",
        "That card can be a Psych quip, or Penetration, instead.",
        "it draws and plays one more card",
        (_draws,),
    ),
    Facet.KEY: Critical(
        "Break Through",
        "QS",
        "A Descendant that Parries it takes the cards.",
        "it ignores Soak",
        (sets(ignores_soak=True),),
    ),
    Facet.LIBERTY: Critical("Choice", "9H", "Offer two or more outcomes, such as what is hit."),
    Facet.MIASMA: Critical(
        "Bane",
        "KS",
        "",
        "the Stakes are at least Extreme, the Limit rises a level, and its Wounds Fester",
        (raises(EXTREME), _LIFTS, _deals(DamageType.FESTERING)),
    ),
    Facet.NATURE: Critical(
        "Bloody",
        "8H",
        "",
        "it draws and plays one more card, and is Shocking and Festering",
        (_draws, _deals(DamageType.SHOCKING, DamageType.FESTERING)),
    ),
    Facet.ORTHODOX: Critical(
        "Calculated",
        "JD",
        "They can move the target, or be Prepared, instead.",
        "the Pips that get through count double",
        (_DOUBLES,),
    ),
    Facet.PHOENIX: Critical(
        "Flame",
        "KH",
        "It is Destructive to whatever burns, and Splashes.",
        "it draws and plays one more card, and another can be played",
        (_draws, _plays),
    ),
    Facet.QUIET: Critical(
        "Serene", "10D", "Draw a card to a Serenity Pool, which hushes the Scene or meets Psych."
    ),
    Facet.ROOK: Critical(
        "Revoke",
        "10C",
        "Pips banked in a Style Reserve go too.",
        "the target loses their Prepared cards and Pip Wall",
        (_revokes,),
    ),
    Facet.SIN: Critical(
        "Cheat",
        "QC",
        "So can one from the Round Pool.",
        "the Limit rises a level, and one more card can be played",
        (_LIFTS, _plays),
    ),
    Facet.TRIAL: Critical("Win", "8S", "One card does the least that wins, such as a knock-out."),
    Facet.VIRTUE: Critical(
        "Perfect",
        "9D",
        "It takes no RT or GRT, and each Wound can be made Unsoakable for 1 Merit.",
        "it draws and plays one more card, and the Pips that get through count double",
        (_draws, _DOUBLES, _perfect),
    ),
    Facet.WYRD: Critical(
        "Magical", "KC", "The Hand becomes a Reserve for it, and one card can be Wyrd Tarot."
    ),
    Facet.YONDER: Critical("Remote", "JS", "", "Range costs nothing", (waives(RANGE),)),
    Facet.ZEAL: Critical(
        "Manoeuvre", "8D", "If either of them moves, Verves can put both anywhere in the Location."
    ),
}


@task
def find_criticals(run: Play[Any]) -> None:
    assert run.weapon
    played = {hit.card.whole() for hit in run.strike.flying}
    for facet in dict.fromkeys(run.weapon.facets("Root", "Channel")):
        if card(CRITICALS[facet].card) in played:
            run.then(make_critical, facet.value)


@task
def make_critical(run: Play[Any], facet: str) -> None:
    assert run.weapon
    one = CRITICALS[Facet(facet)]
    text = f"{run.weapon.name} is Sharp, and {card(one.card)} is the {facet} Critical, {one.name}"
    if _perfect in one.effects and limited.why_not(run.who(run.attacker).sheet, _PERFECT):
        run.say(f"{text}. A second in a Scene is a Fair Fumble: the Limit falls a level.", _RULE)
        adds("limit_shift", -1)(run)
        return
    if one.does:
        run.say(f"{text}: {one.does}.", _RULE)
    for effect in one.effects:
        effect(run)
    if one.left:
        run.say(
            f"{one.name}: {one.left}" if one.does else f"{text}. {one.left}", _RULE, prompt=True
        )
