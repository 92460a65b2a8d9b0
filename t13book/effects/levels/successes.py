"""What one, two or three Success Levels of each Facet can buy."""

from dataclasses import replace

from t13book.character.stress import stress
from t13book.combat.bouts.after_roll import GENERIC
from t13book.combat.harm.fight_stress import suffer_stress
from t13book.combat.levels.acts import Act
from t13book.combat.levels.ways import Need, Verb, Way, register
from t13book.combat.state.play import less
from t13book.core.words import capitalised, counted, listed, number
from t13book.effects import verbs
from t13book.effects.levels import boons, cures, harms, wyrd
from t13book.effects.levels.boons import (
    PLAYS,
    RULE,
    cancels,
    draw_and_play,
    draws,
    no_chips,
    on_attack,
    relieves,
    shifts_stakes,
    turn_up,
)
from t13book.effects.levels.harms import stirs
from t13book.effects.levels.needs import also, attacking, opposed, playing, pooled, verb
from t13book.rules.cards import Card
from t13book.rules.facets import Facet
from t13book.rules.level_effects import SUCCESSES
from t13book.rules.spaces import Terrain
from t13book.rules.wounds import WoundLevel

ALL = stress.EVERYTHING


def buy(does: str, *done: Verb, when: str = "", left: str = "", need: Need | None = None) -> Way:
    """Write one thing that Levels can buy. With nothing `done`, it is story."""
    return Way(does, done, when=when, left=left, needs=(need,) if need else ())


def success(facet: Facet | None, *tiers: list[Way]) -> None:
    """Register a Facet's Success, given what one Level buys, then two, then three."""
    offers = [
        " or ".join(f"{way.does} ({way.when})" if way.when else way.does for way in tier)
        for tier in tiers
    ]
    name = facet.lore.success if facet else GENERIC
    effect = SUCCESSES.add(facet or GENERIC, name, f"{capitalised(offers[0])}.", *offers[1:])
    register(effect, (replace(way, cost=n) for n, tier in enumerate(tiers, 1) for way in tier))


DRAW, PLAY = buy("draw a card", draws(1)), buy("play one more card", PLAYS)
CHI, YARN = buy("take a Chi Gain", boons.chi_gain), buy("take a Yarn Gain", boons.yarn_gain)
NO_CHIPS = buy("take no RT or GRT", no_chips)
LOWER_STAKES = buy("lower the Stakes a step", shifts_stakes(-1))
RELIEF = buy("Relieve 1 Stress", relieves(1))
CLUE, REVELATION = buy("learn a Clue"), buy("have a Revelation")


def _emotion(facet: Facet, count: int) -> Way:
    size = ("one", "two", "three")[count - 1]
    return buy(f"stir a {size}-card emotion in the target", stirs(facet, count))


def _yarn_card(kinds: str) -> Way:
    return buy(f"have a Yarn card drawn and read as a {kinds}")


success(
    None,
    [
        buy("cancel a Failure Level", boons.forgives(1)),
        buy("be rid of a Distract", cures.REMOVES_DISTRACT),
        buy("tell of a small advantage"),
    ],
)

success(
    Facet.AWE,
    [_emotion(Facet.AWE, 1), DRAW],
    [_emotion(Facet.AWE, 2), buy("store a Gain in something that you have made")],
    [_emotion(Facet.AWE, 3), buy("strike the target's Personality Annex", need=opposed)],
)

success(
    Facet.BURDEN,
    [buy("take a Sway Gain as Wealth", boons.WEALTH_GAIN), PLAY],
    [CHI, buy("draw a card that repeats the Action during its GRT", need=playing)],
    [YARN, buy("strike the target's physical Descendants", need=opposed)],
)

success(
    Facet.CRAFT,
    [buy("cancel 2 Failure Levels", boons.forgives(2)), DRAW, PLAY],
    [buy("draw a card that counts now and is also Prepared", boons.prepares(1, counts_now=True))],
    [buy("add, remove or swap a Descendant's Proficiencies")],
)


def _several_targets(act: Act) -> bool:
    return attacking(act) and bool(verbs.owed_targets(act.run.strike))


@verb()
def _area(act: Act, levels: int) -> None:
    drawn = turn_up(act, 1, "for the area")
    act.run.discard(drawn)
    size, score = int(act.sheet.size), int(act.sheet.block.score(Facet.DOMINION))
    pips = sum(card.face for card in drawn)
    text = f"Size {size} + Dominion Score {score} + {pips} Pips: it covers an area or a group of"
    act.run.say(f"{text} {size + score + pips} Yarn.", RULE, prompt=True)


_INSIDE = "if it is inside knowledge"
success(
    Facet.DOMINION,
    [
        buy("play one more card for further targets", PLAYS, need=_several_targets),
        replace(PLAY, when=_INSIDE),
    ],
    [
        buy("draw and play a card for further targets", draw_and_play, need=_several_targets),
        buy("draw and play a card", draw_and_play, when=_INSIDE),
    ],
    [buy("cover an area of Size + Dominion Score + a card's Pips in Yarn", _area)],
)

_STRESSES_OTHER = Verb(lambda act, _: suffer_stress(act.run, act.other, 1), (opposed,))
success(
    Facet.ENIGMA,
    [
        DRAW,
        buy("raise the Stakes a step", shifts_stakes(1)),
        LOWER_STAKES,
        buy("give the target 1 Stress", _STRESSES_OTHER),
        RELIEF,
        buy("add or remove a Drama die"),
    ],
    [
        buy("draw and Prepare a card for hiding", boons.prepares(1)),
        buy("give a Questions Failure Level to all who look into it"),
    ],
    [
        buy(
            "attack face down, past any active defence",
            on_attack(verbs.sets(no_active_defence=True)),
        )
    ],
)


@verb(pooled, opposed)
def _fierce_card(act: Act, levels: int) -> None:
    played = act.run.take(act.who, "Level card", "Play which card?", 1, 1)
    act.run.say(f"{act.who} adds {listed(played)} from their Pool.", "Play")
    act.add(played)
    copies = [card.copied() for card in played]
    harms.send(act, harms.feeling(act.who, act.other, Facet.FURY), copies)


def _fierce(drawn: int, felt: int, added: int) -> Verb:
    """The best `felt` of the cards drawn are an emotion, and the best `added` count as Pips too."""

    @verb(opposed)
    def rage(act: Act, levels: int) -> None:
        cards = sorted(turn_up(act, drawn, "for an emotion"), key=lambda card: -card.face)
        act.run.discard(cards[felt:])
        if playing(act):
            pips = sum(card.face for card in cards[:added])
            act.add_pips(pips)
            act.run.say(f"That adds {pips} Pips to the {act.kind}.", RULE)
        harms.send(act, harms.feeling(act.who, act.other, Facet.FURY), cards[:felt])

    return rage


success(
    Facet.FURY,
    [
        buy("play one more card that is also a negative emotion", _fierce_card),
        buy("play one more card and set the Tone", PLAYS, left="The Action sets the Tone."),
    ],
    [buy("draw a two-card negative emotion whose higher card adds its Pips", _fierce(2, 2, 1))],
    [buy("draw 4 and keep a three-card emotion that adds all its Pips", _fierce(4, 3, 3))],
)


@verb(playing, opposed)
def _bind(act: Act, levels: int) -> None:
    drawn = turn_up(act, 1, "as a Restraint")
    act.run.discard(drawn)
    pips = act.run.who(act.other).restraint + sum(card.face for card in drawn)
    act.run.put(act.other, restraint=pips)
    act.run.say(f"{act.other} is Restrained by {pips} Pips.", RULE)


def _reads(meaning: str) -> Verb:
    """Draw a card, and put `meaning` to the table with its Pips in the braces."""

    @verb()
    def read(act: Act, levels: int) -> None:
        drawn = turn_up(act, 1, "for its Pips")
        act.run.discard(drawn)
        act.run.say(meaning.format(sum(card.face for card in drawn)), RULE, prompt=True)

    return read


success(
    Facet.GOSSAMER,
    [
        buy("take a Sway Gain", boons.tao_gain(Facet.GOSSAMER)),
        buy("pass the target a few syllables", _reads("The message has up to {} syllables.")),
    ],
    [
        CHI,
        buy("draw a card as a Restraint", _bind),
        buy("draw and play a card", draw_and_play, when="for acrobatics or further targets"),
    ],
    [
        buy("chain through a group", _reads("It chains through a group of {} Chi."), need=opposed),
        buy("send an attack at its maker or at anyone else", boons.turn_attack),
    ],
)


def _slight(card: Card) -> bool:
    return WoundLevel.limit_of(card.face) is WoundLevel.DISTRACT


def _plays_a_distract(act: Act) -> bool:
    return playing(act) and any(map(_slight, act.cards))


@verb()
def _false_clues(act: Act, levels: int) -> None:
    score, boon = act.sheet.block.score(Facet.HERESY), act.sheet.block.effective(Facet.HERESY)
    text = f"{act.who} lays {counted(score, 'false clue')}, each seen through at Difficulty {boon}."
    act.run.say(f"{text} Otherwise they add {score} to tracking or solving.", RULE, prompt=True)


success(
    Facet.HERESY,
    [
        buy(
            "draw and play a card beside a Distract-level one",
            draw_and_play,
            need=_plays_a_distract,
        )
    ],
    [buy("give the target an Unsoakable Distract", harms.wounds_other(WoundLevel.DISTRACT))],
    [buy("lay false clues", _false_clues, when="if someone is on the trail")],
)

success(
    Facet.INERTIA,
    [buy("take a Sway Gain", boons.tao_gain(Facet.INERTIA), when="with a slight retcon")],
    [
        replace(CHI, when="with a retcon that refits a Descendant or an Annex"),
        buy("draw and play a card", draw_and_play, when="to keep moving the same way"),
    ],
    [replace(YARN, when="with an extreme retcon"), _yarn_card("Fray, Snag, Hitch or Obstacle")],
)


@verb(opposed)
def _slip_past(act: Act, levels: int) -> None:
    harms.wound_with(act, act.other, turn_up(act, 1, f"against {act.other}"))


success(
    Facet.JEER,
    [
        buy("turn the Tone to Comedy"),
        buy("draw and play a card", draw_and_play, when="if it is funny"),
    ],
    [buy("slip past a barrier with a drawn Unsoakable Wound", _slip_past)],
    [
        buy(
            "lower the Tension, and Relieve 1d6 Stress from yourself and each ally",
            boons.laugh_it_off,
            left="Tension falls by 1. With a Drama Pool, empty it for 1 Stress a die instead.",
        )
    ],
)


@verb(attacking)
def _probe(act: Act, levels: int) -> None:
    drawn = turn_up(act, 1, "as Penetration")
    act.run.discard(drawn)
    verbs.adds("penetration", sum(card.face for card in drawn))(act.run)


success(
    Facet.KEY,
    [buy("learn one personal detail"), DRAW],
    [CLUE, buy("draw a card as Penetration", _probe)],
    [REVELATION, buy("ignore one Soak-Layer", need=attacking)],
)

success(
    Facet.LIBERTY,
    [
        buy("cancel one card of an attack", cancels(1)),
        buy("escape an area effect or a Hitch's trigger"),
        buy("have a fluke"),
    ],
    [buy("cancel two cards of an attack", cancels(2))],
    [buy("cancel three cards of an attack", cancels(3))],
)

success(
    Facet.MIASMA,
    [buy("work 1 Yarn of Change on the target")],
    [buy("work 2 Yarn of Change")],
    [buy("work 3 Yarn of Change"), buy("make the target or a limb animal")],
)


def _distract_cards(act: Act) -> list[Card]:
    return [card for card in act.run.who(act.who).pool if _slight(card)]


@verb(playing, _distract_cards)
def _redraw(act: Act, levels: int) -> None:
    gone = _distract_cards(act)
    act.run.put(act.who, pool=less(act.run.who(act.who).pool, gone))
    act.run.discard(gone)
    act.run.draw_to_pool(act.who, len(gone), f"in place of {listed(gone)}")


WORSENS = on_attack(lambda run: run.set_strike(worse=run.strike.worse + 1))
success(
    Facet.NATURE,
    [
        buy("raise the attack's Wound a level", WORSENS),
        buy("lower a Wound of your own a level", cures.LOWERS),
        buy("draw and play a card", draw_and_play, when="against one of your chosen Incarnas"),
    ],
    [buy("give the target an Unsoakable Flesh Wound", harms.wounds_other(WoundLevel.FLESH))],
    [
        buy("redraw every Distract-level card in the Pool", _redraw),
        buy("shed all of your Wounds above Flesh", cures.REMOVES_GRAVE),
    ],
)

success(
    Facet.ORTHODOX,
    [
        buy("learn if a guess about the target is right"),
        buy("have a stated theory hold"),
    ],
    [CLUE, buy("raise this Action's potency a step, given a theory")],
    [REVELATION, buy("raise one kind of Action's potency for good")],
)


@verb(lambda act: stress.own_loads(act.sheet))
def _clear_a_die(act: Act, levels: int) -> None:
    loads = stress.own_loads(act.sheet)
    worst = max(loads, key=lambda load: (load.shocks, load.strains, load.stress))
    act.run.change(act.who, stress.relieve(act.sheet, ALL, ALL, ALL, worst.name))


success(
    Facet.PHOENIX,
    [
        buy("Relieve 1 Shock", relieves(shocks=1)),
        buy("Relieve 2 Strains", relieves(strains=2)),
        buy("Relieve 5 Stress", relieves(5)),
        buy("Stabilise a Wound", cures.STABILISES),
        buy("remove a Fresh Wound", cures.REMOVES_FRESH),
        buy("lower a Stabilised Wound a level", cures.LOWERS_STABILISED),
        buy("give such relief, or a card, to someone else"),
    ],
    [
        buy("clear your most burdened die", _clear_a_die),
        buy("make the target discard a card", boons.other_discards),
        buy("add a drawn card, or 5 Pips a card, to another's Action"),
    ],
    [
        buy("Stabilise and lower all of your Wounds", cures.EASES_ALL),
        buy("remove any one Wound", cures.REMOVES),
        buy("clear all Stress, Strains and Shocks", relieves(ALL, ALL, ALL)),
        buy("have the target pay the Annex's Umbrals", need=opposed),
    ],
)


def _calms(count: int) -> Way:
    does = f"cancel {counted(count, 'card')} of an emotion"
    return buy(does, cancels(count), need=boons.against_emotion)


@verb(lambda act: playing(act) and act.cards)
def _ten_a_card(act: Act, levels: int) -> None:
    pips = 10 * len(act.cards)
    if attacking(act):
        verbs.adds("per_card", 10)(act.run)
    else:
        act.add_pips(pips)
    act.run.say(f"That is {pips} more Pips.", RULE)


success(
    Facet.QUIET,
    [buy("draw and play a card", draw_and_play, when="if the Action is silent"), _calms(1), DRAW],
    [
        _calms(2),
        buy("draw a card as a Splash that only Distracts", need=opposed),
        buy("set an Annex to act on a trigger"),
    ],
    [buy("add 10 Pips to each card", _ten_a_card), _calms(3), _yarn_card("Snag or Fray")],
)

success(
    Facet.ROOK,
    [
        buy("discard a random card of the attack", cancels(1, at_random=True)),
        LOWER_STAKES,
        buy("put a Pool card in your Pip Wall", boons.wall_from_pool),
    ],
    [
        buy("draw a card for your Pip Wall", boons.wall_from_deck),
        buy("use an Annex as a Half-Action, for its Score unrolled"),
    ],
    [
        buy("cancel the whole attack", cancels(None), left="So is any other in this Phase."),
        replace(YARN, when="on finding a small shelter"),
        _yarn_card("Sweeping"),
    ],
)

success(
    Facet.SIN,
    [
        buy("raise the attack's Wound a level", WORSENS),
        buy("play a Pool card as an emotion", harms.stirs_from_pool(Facet.SIN)),
        buy("draw and play a card", draw_and_play, when="if it can trigger the target's Hitch"),
    ],
    [
        _emotion(Facet.SIN, 2),
        NO_CHIPS,
        buy("take Chi from the target for each Pip of damage", need=attacking),
    ],
    [_yarn_card("Fray, Snag, Fight or Obstacle")],
)

success(
    Facet.TRIAL,
    [
        buy("raise the Wound Limit a level", on_attack(verbs.adds("limit_shift", 1))),
        buy("lower the Wound Limit a level", boons.lower_limit),
        DRAW,
        buy("play one more card in an attack", PLAYS, need=attacking),
    ],
    [
        buy(
            "take no RT or GRT, and draw and play a card in an attack",
            also(no_chips),
            also(replace(draw_and_play, needs=(attacking,))),
            need=lambda act: attacking(act) or no_chips.suits(act),
        )
    ],
    [
        YARN,
        buy("shed each Wound of a level that the target lacks", cures.shed_unmatched),
        buy("jam a Descendant that you have no match for", need=opposed),
        _yarn_card("Snag, Fray, Ordeal or Obstacle"),
    ],
)

success(
    Facet.VIRTUE,
    [LOWER_STAKES, RELIEF, buy("set the Tone"), buy("remove a Drama die")],
    [
        buy("draw and Prepare two cards", boons.prepares(2)),
        buy("play a Pool card as Wyrd Tarot", wyrd.reads_on_an_ally, when="on yourself or an ally"),
    ],
    [buy("gain or summon an Ally"), buy("make every card a Joker, once a Story", boons.all_jokers)],
)

success(
    Facet.WYRD,
    [buy("invoke a law or a precedent"), replace(PLAY, when="at a threshold of place or time")],
    [
        buy("draw two cards to your Wyrd Tarot Hand", wyrd.draws_to_hand),
        buy(
            "play a Pool card as Wyrd Tarot",
            wyrd.reads_on_the_target,
            when="on yourself or the target",
        ),
    ],
    [
        _yarn_card("Significator, Gain, Revelation, Sweeping, Fray or Snag"),
        buy("undo the last decision that affected you"),
    ],
)


def _ranged(act: Act) -> bool:
    return attacking(act) and bool(act.run.strike.attack.metres)


def _obstructed(act: Act) -> bool:
    return _ranged(act) and act.run.strike.attack.terrain in _OPENER


_OPENER = {Terrain.CONFINED: Terrain.CLOSED, Terrain.CLOSED: Terrain.OPEN}


@verb(_obstructed)
def _open_up(act: Act, levels: int) -> None:
    ground = _OPENER[act.run.strike.attack.terrain]
    act.run.set_attack(terrain=ground)
    act.run.say(f"For this attack, the terrain is {ground}.", RULE)


@verb()
def _fold_space(act: Act, levels: int) -> None:
    times = 1 + int(act.sheet.block.score(Facet.YONDER))
    if _ranged(act):
        metres = act.run.strike.attack.metres
        act.run.set_attack(metres=metres / times)
        act.run.say(f"{number(metres)} m ÷ {times} is {number(metres / times)} m.", RULE)
    else:
        act.run.say(f"Multiply or divide one distance by {times}.", RULE, prompt=True)


_DISTANCE = "to pay for Range, Reach or movement"
success(
    Facet.YONDER,
    [replace(PLAY, when=_DISTANCE)],
    [
        buy("draw and play a card", draw_and_play, when=_DISTANCE),
        buy("make the terrain a step more open", _open_up),
    ],
    [buy("multiply or divide a distance by 1 + Yonder Score", _fold_space)],
)

success(
    Facet.ZEAL,
    [replace(PLAY, when="to move someone"), _emotion(Facet.ZEAL, 1)],
    [NO_CHIPS, buy("draw and play a card", draw_and_play, when="to move someone")],
    [
        replace(_emotion(Facet.ZEAL, 3), left="Its cards can also move either of them as Flight."),
        buy("clear the target's Strains and Shocks", boons.steady_other),
    ],
)
