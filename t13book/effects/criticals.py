"""The Criticals, each made by one card in an attack whose Root or Channel is its Facet."""

from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.combat.attacks.weapon_use import play_extra
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import RANGE
from t13book.core.hooks import Family, Holdings
from t13book.core.words import capitalised
from t13book.effects import verbs
from t13book.rules.cards import Card, card
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME
from t13book.rules.wounds import DamageType

CRITICALS = Family[Held]("critical", "Critical", "Criticals and Fumbles", "{} Critical")
CARDS: dict[Facet, Card] = {}


def critical(
    facet: Facet,
    name: str,
    made_by: str,
    *applied: verbs.Verb,
    does: str = "",
    left: str = "",
    span: Span | None = None,
) -> None:
    """Register a Critical. `does` says what is `applied`, and `left` what the table must settle.

    A second in one `span` is a Fair Fumble.
    """
    CARDS[facet] = card(made_by)
    text = f"{capitalised(does)}. {left}".strip() if does else left
    effect = CRITICALS.add(facet, name, text)
    if not applied:
        return

    @fight_hooks.on_critical.on(effect)
    def apply(held: Held, run: Fight) -> None:
        if span and not verbs.use_up(run, run.attacker, Limit(effect.id), span):
            run.say(f"A second in a {span} is a Fair Fumble: the Limit falls a level.", held.rule)
            verbs.adds("limit_shift", -1)(run)
            return
        run.say(f"{name}: {does}.", held.rule)
        for verb in applied:
            verb(run)
        if left:
            run.say(f"{name}: {left}", held.rule, prompt=True)


def make(run: Fight, facet: Facet, why: str) -> None:
    """Make a Facet's Critical in the attack in flight."""
    held = Held(CRITICALS[facet], 0)
    run.say(f"{why}, and {CARDS[facet]} is the {facet} Critical, {held.name}.", held.rule)
    if not fight_hooks.on_critical.each(Holdings([held]), run):
        run.say(f"{held.name}: {held.text}", held.rule, prompt=True)


def _plays(run: Fight) -> None:
    run.then(play_extra)


def _revokes(run: Fight) -> None:
    run.discard(run.defender.prepared)
    run.put(run.defender.name, prepared=(), wall=None)


_DRAWS = verbs.draws(1, "for the Critical")
_DOUBLES, _LIFTS = verbs.sets(doubled=True), verbs.adds("limit_shift", 1)

critical(
    Facet.AWE,
    "Flashy",
    "KD",
    _plays,
    does="one more card can be played",
    left="Cards can become a Splash of emotion: negative for foes, and positive for allies.",
)
critical(Facet.BURDEN, "Sack", "8C", left="Its Wound also takes Sway, Chi or a Descendant.")
critical(Facet.CRAFT, "Trained", "QD", left="A Full Action with a Skill can follow at once.")
critical(
    Facet.DOMINION,
    "Overwhelming",
    "9C",
    verbs.sets(unsoakable=True),
    does="no defence can meet it",
    left="Its Wounds can go on the target's armour instead.",
)
critical(Facet.ENIGMA, "Sub-Rosa", "QH", left="Draw one card, and play it on something unseen.")
critical(
    Facet.FURY,
    "Frenzy",
    "JC",
    left="The whole Pool can be played and drawn again, before any RT or GRT.",
)
critical(
    Facet.GOSSAMER,
    "Restrain",
    "10S",
    verbs.sets(grapples=True),
    does="a card that gets through can Restrain",
)
critical(
    Facet.HERESY,
    "Ploy",
    "JH",
    left="It gains a Prepared card of the target's, or else a random Pool card.",
)
critical(Facet.INERTIA, "Shove", "9S", left="It also pushes the target, in any direction.")
critical(
    Facet.JEER,
    "Zinger",
    "10H",
    _DRAWS,
    does="it draws and plays one more card",
    left="That card can be a Psych quip, or Penetration, instead.",
)
critical(
    Facet.KEY,
    "Break Through",
    "QS",
    verbs.sets(ignores_soak=True),
    does="it ignores Soak",
    left="A Descendant that Parries it takes the cards.",
)
critical(Facet.LIBERTY, "Choice", "9H", left="Offer two or more outcomes, such as what is hit.")
critical(
    Facet.MIASMA,
    "Bane",
    "KS",
    verbs.raises(EXTREME),
    _LIFTS,
    verbs.deals(DamageType.FESTERING),
    does="the Stakes are at least Extreme, the Limit rises a level, and its Wounds Fester",
)
critical(
    Facet.NATURE,
    "Bloody",
    "8H",
    _DRAWS,
    verbs.deals(DamageType.SHOCKING, DamageType.FESTERING),
    does="it draws and plays one more card, and is Shocking and Festering",
)
critical(
    Facet.ORTHODOX,
    "Calculated",
    "JD",
    _DOUBLES,
    does="the Pips that get through count double",
    left="They can move the target, or be Prepared, instead.",
)
critical(
    Facet.PHOENIX,
    "Flame",
    "KH",
    _DRAWS,
    _plays,
    does="it draws and plays one more card, and another can be played",
    left="It is Destructive to whatever burns, and Splashes.",
)
critical(
    Facet.QUIET,
    "Serene",
    "10D",
    left="Draw a card to a Serenity Pool, which hushes the Scene or meets Psych.",
)
critical(
    Facet.ROOK,
    "Revoke",
    "10C",
    _revokes,
    does="the target loses their Prepared cards and Pip Wall",
    left="Pips banked in a Style Reserve go too.",
)
critical(
    Facet.SIN,
    "Cheat",
    "QC",
    _LIFTS,
    _plays,
    does="the Limit rises a level, and one more card can be played",
    left="So can one from the Round Pool.",
)
critical(Facet.TRIAL, "Win", "8S", left="One card does the least that wins, such as a knock-out.")
critical(
    Facet.VIRTUE,
    "Perfect",
    "9D",
    _DRAWS,
    _DOUBLES,
    does="it draws and plays one more card, and the Pips that get through count double",
    left="It takes no RT or GRT, and each Wound can be made Unsoakable for 1 Merit.",
    span=Span.SCENE,
)
critical(
    Facet.WYRD,
    "Magical",
    "KC",
    left="The Hand becomes a Reserve for it, and one card can be Wyrd Tarot.",
)
critical(Facet.YONDER, "Remote", "JS", verbs.waives(RANGE), does="Range costs nothing")
critical(
    Facet.ZEAL,
    "Manoeuvre",
    "8D",
    left="If either of them moves, Verves can put both anywhere in the Location.",
)
