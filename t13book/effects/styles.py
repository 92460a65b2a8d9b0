"""The 24 Styles: how each Reserve fills, what it can be spent on, and what it adds.

The table cannot see what is done on a Stage, so most Styles allow it and leave it to the Referee.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from t13book.character.model import figure_hooks
from t13book.character.model.held import STYLES, HeldStyle
from t13book.character.model.styles import Style
from t13book.character.uses.uses import Claim
from t13book.combat.state.play import less
from t13book.core.decisions import Option
from t13book.core.hooks import Effect
from t13book.core.words import listed
from t13book.effects.verbs import stand_in_card
from t13book.ordeal.state import reserve_hooks as hooks
from t13book.ordeal.state.ordeal_hooks import Power
from t13book.ordeal.state.reserve_hooks import AtOnce, Spending
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import JOKER, Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.wounds import Mode

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.run import Turn

Cards = tuple[Card, ...]
STAGED = ("stage", "pass", "disable")
CHIPS = ("rt", "grt")


def style(facet: Facet, text: str) -> Effect[HeldStyle]:
    return STYLES.add(facet, Style.of(facet).value, text)


def only_for(effect: Effect[HeldStyle], *uses: str) -> None:
    hooks.allows.give(effect, lambda _, spent: spent.use in uses)


def bonus(effect: Effect[HeldStyle], pips: int, *uses: str) -> None:
    hooks.card_pips.give(effect, lambda _, spent: pips if spent.use in uses else 0)


def claimed_bonus(effect: Effect[HeldStyle], pips: int, when: str, *but_for: str) -> None:
    """Offer Pips on each Prepared card. `but_for` are the uses that have them already."""

    @hooks.claims.on(effect)
    def offer(held: HeldStyle, use: str, count: int) -> Iterator[Claim]:
        if use not in but_for:
            yield _claim(held, when, pips * count)


def _claim(held: HeldStyle, when: str, pips: int) -> Claim:
    return Claim(held, when, called=held.title, score=pips, pips=pips)


def judged(effect: Effect[HeldStyle], question: str, *uses: str) -> None:
    """Ask the Referee about some uses or, with none named, about all."""
    hooks.reminder.give(effect, lambda _, spent: question if not uses or spent.use in uses else "")


def _pips(cards: Cards) -> int:
    return sum(card.face for card in cards)


def _give_up(run: Turn, name: str, cards: Cards) -> None:
    run.put(name, prepared=less(run.who(name).prepared, cards))
    run.discard(cards)


def _attacks(held: HeldStyle, spent: Spending) -> bool:
    return spent.use == "attack"


def _anything(held: HeldStyle, spent: Spending) -> bool:
    return True


def _abandon(board: Board, name: str, does: str) -> Power:
    empty = "" if board.who(name).prepared else "The Reserve is empty."
    return Power(does, lambda run, name: run.empty_reserve(name), why_not=empty)


ELEGANT = style(
    Facet.AWE,
    "For moving, noticing and attacks from a distance; never for Soak, healing or close Physical "
    "blows. +1 a card to move or evade.",
)
bonus(ELEGANT, 1, "move")
claimed_bonus(ELEGANT, 1, "moving or evading", "move")


@hooks.allows.on(ELEGANT)
def keeps_its_distance(held: HeldStyle, spent: Spending) -> bool:
    if spent.use == "attack":
        return not (spent.close and spent.mode is Mode.PHYSICAL)
    return spent.use in ("move", "spot", *STAGED)


DESCENDANT = style(
    Facet.BURDEN,
    "Filled and spent only with a Descendant. +2 a card with one that the Proficiency is named "
    "after. Named Training, Locations, Lores, Equipment, Vehicles, Weaponry or Armour, +1 when "
    "apt.",
)
_KINDS = ("Training", "Locations", "Lores", "Equipment", "Vehicles", "Weaponry", "Armour")
hooks.allows.give(DESCENDANT, lambda _, spent: bool(spent.source and spent.source.holder))
hooks.why_not_fill.give(
    DESCENDANT,
    lambda _, source: "" if source and source.holder else "It is filled only with a Descendant.",
)


@hooks.card_pips.on(DESCENDANT)
def with_its_own_descendant(held: HeldStyle, spent: Spending) -> int:
    holder = spent.source.holder if spent.source else None
    return 2 if holder and held.knows(holder.name) else 0


@hooks.claims.on(DESCENDANT)
def where_apt(held: HeldStyle, use: str, count: int) -> Iterator[Claim]:
    if kinds := [kind for kind in _KINDS if held.knows(kind)]:
        yield _claim(held, f"with {listed(kinds, 'or')}", count)


FINESSE = style(
    Facet.CRAFT,
    "Filled one card at a time, and spent so too unless they make a Trick. +2 a card for subtle or "
    "skilled work.",
)
hooks.most_filled.give(FINESSE, lambda _: 1)
hooks.at_once.give(FINESSE, lambda _, held: AtOnce(1, 1, more_for_a_trick=True))
claimed_bonus(FINESSE, 2, "subtle or skilled work")

STRATEGY = style(
    Facet.DOMINION,
    "Its first card fixes a goal, and its cards serve only that, at +2 each. A new goal discards "
    "them all.",
)
hooks.card_pips.give(STRATEGY, lambda _, spent: 2)
hooks.powers.give(
    STRATEGY, lambda _, board, name: _abandon(board, name, "discard all, for a new goal")
)
judged(STRATEGY, "Does this serve the goal that was fixed?")

ENIGMATIC = style(
    Facet.ENIGMA,
    "Its cards lie face down, for secret acts and ambushes; never Soak or an open attack.",
)
figure_hooks.hides_reserve.set(ENIGMATIC)
hooks.allows.give(
    ENIGMATIC, lambda _, spent: spent.ambush or spent.use in ("move", "spot", *STAGED)
)

FURIOUS = style(
    Facet.FURY,
    "For anything, but each use spends at least two cards and a third of the Reserve. Its "
    "cards add to initiative.",
)
hooks.at_once.give(FURIOUS, lambda _, held: AtOnce(max(2, math.ceil(held / 3)), held))

GRAPPLE = style(
    Facet.GOSSAMER,
    "For noticing, grabbing, holding, moving, healing and Soak. Named Martial Arts or Wrestling, "
    "+2 a card on Physical attacks. Named Roping, Binding or Webbing, +2 to rip, throw, snare or "
    "bind.",
)
_HOLDS = ("move", "lead", "spot", "heal", "wall", *STAGED)
hooks.allows.give(GRAPPLE, lambda _, spent: spent.mode is Mode.PHYSICAL or spent.use in _HOLDS)


@hooks.card_pips.on(GRAPPLE)
def trained_to_fight(held: HeldStyle, spent: Spending) -> int:
    return 2 if spent.mode is Mode.PHYSICAL and held.knows("Martial Arts", "Wrestling") else 0


@hooks.claims.on(GRAPPLE)
def with_a_rope(held: HeldStyle, use: str, count: int) -> Iterator[Claim]:
    if held.knows("Roping"):
        yield _claim(held, "ripping, throwing or snaring", 2 * count)
    elif held.knows("Binding", "Webbing"):
        yield _claim(held, "Restraining", 2 * count)


MISDIRECTION = style(
    Facet.HERESY,
    "For hiding, stealth, feints, tricks and noticing, at +2 a card; never for Soak or healing.",
)
only_for(MISDIRECTION, "attack", "move", "spot", *STAGED)
bonus(MISDIRECTION, 2, "spot")
claimed_bonus(MISDIRECTION, 2, "hiding, sneaking, feinting or tricking", "spot")
judged(MISDIRECTION, "Is this attack a feint or a trick?", "attack")

MOMENTUM = style(
    Facet.INERTIA,
    "For anything but noticing, once a card of the Action moves its user faster than a Crawl. +2 a "
    "card to move.",
)
hooks.allows.give(
    MOMENTUM, lambda _, spent: spent.use in STAGED or (spent.hurrying and spent.use != "spot")
)
bonus(MOMENTUM, 2, "move")
claimed_bonus(MOMENTUM, 2, "moving", "move")
judged(MOMENTUM, "Are they moving faster than a Crawl?", *STAGED)

TRICKSTER = style(
    Facet.JEER,
    "For anything, at +1 a card to deceive. A pair of its cards worth 15 Pips or more can be "
    "joined as a Joker.",
)
claimed_bonus(TRICKSTER, 1, "deceiving")


def _wild_pair(board: Board, name: str) -> Cards:
    """Return the cheapest two cards that make a Joker, if any do."""
    plain = [card for card in board.who(name).prepared if not card.joker]
    pairs = (pair for pair in combinations(plain, 2) if _pips(pair) >= 15)
    return min(pairs, key=_pips, default=())


@hooks.powers.on(TRICKSTER)
def join_a_wild_pair(held: HeldStyle, board: Board, name: str) -> Power:
    pair = _wild_pair(board, name)

    def join(run: Turn, name: str) -> None:
        _give_up(run, name, pair)
        run.put(name, prepared=(*run.who(name).prepared, Card(JOKER, None, copy=True)))
        run.say(f"{name} joins {listed(pair)} as a Joker.", held.rule)

    refusal = "" if pair else "No two Prepared cards total 15 Pips."
    return Power(f"join {listed(pair) or 'two cards'} as a Joker", join, why_not=refusal)


OBSERVANT = style(
    Facet.KEY,
    "For anything. To notice things, each card gains a Pip for every card in the Reserve. With "
    "three or more, discard one to watch a foe: it then only attacks them, with a Penetration a "
    "card.",
)
hooks.allows.give(
    OBSERVANT,
    lambda _, spent: (
        not spent.focus or (spent.use == "attack" and spent.target in ("", spent.focus))
    ),
)
hooks.card_pips.give(OBSERVANT, lambda _, spent: spent.held if spent.use == "spot" else 0)
hooks.penetration.give(OBSERVANT, lambda _, spent: spent.held if spent.focus else 0)


@hooks.powers.on(OBSERVANT)
def watch_a_foe(held: HeldStyle, board: Board, name: str) -> Power:
    focus, cards = board.players[name].reserve.focus, board.who(name).prepared
    if focus and cards:
        return _abandon(board, name, f"discard all, to stop watching {focus}")

    def watch(run: Turn, name: str) -> None:
        foes = (Option(foe, foe) for foe in board.foes(name))
        foe = run.choose(name, "watch", "Who is watched?", foes)
        lowest = min(cards, key=lambda card: card.face)
        _give_up(run, name, (lowest,))
        run.set_reserve(name, focus=foe)
        run.say(f"{name} discards {lowest} to watch {foe}.", held.rule)

    refusal = (
        "" if len(cards) >= 3 and board.foes(name) else "It takes a foe, and three Prepared cards."
    )
    return Power("discard a card to watch a foe", watch, why_not=refusal)


LOOSE = style(Facet.LIBERTY, "For anything, but no more than half of the Reserve at once.")
hooks.at_once.give(LOOSE, lambda _, held: AtOnce(1, held // 2))

FOUL = style(
    Facet.MIASMA,
    "Each card is discarded for twice its Pips, which go to the next attack. They can also make it "
    "Splash, Shocking, Penetrating, Destructive, Waning or Festering.",
)
hooks.allows.give(FOUL, _attacks)
hooks.releases.give(FOUL, _attacks)
judged(
    FOUL,
    "Its player may make this Splash, Shocking, Penetrating, Destructive, Waning or Festering.",
)


@hooks.on_filled.on(FOUL)
def rot(held: HeldStyle, run: Turn, name: str, cards: Cards) -> None:
    _give_up(run, name, cards)
    run.bank(name, 2 * _pips(cards))


NATURAL = style(
    Facet.NATURE,
    "Filled and spent two cards at a time at most, on anything but a Descendant's use.",
)
hooks.most_filled.give(NATURAL, lambda _: 2)
hooks.at_once.give(NATURAL, lambda _, held: AtOnce(1, 2))
hooks.allows.give(NATURAL, lambda _, spent: not (spent.source and spent.source.holder))

TRADITIONAL = style(
    Facet.ORTHODOX, "Each card is discarded for its Pips and 1 more, which go to the next Action."
)
hooks.releases.give(TRADITIONAL, _anything)


@hooks.on_filled.on(TRADITIONAL)
def store_up(held: HeldStyle, run: Turn, name: str, cards: Cards) -> None:
    _give_up(run, name, cards)
    run.bank(name, _pips(cards) + len(cards))


COMFORTING = style(
    Facet.PHOENIX,
    "For encouraging, healing, defending, noticing and helping; never for attacks. +2 a card to "
    "help another.",
)
only_for(COMFORTING, "heal", "strains", "wall", "lead", "spot", *STAGED)
hooks.card_pips.give(COMFORTING, lambda _, spent: 2 if spent.heals_another else 0)
claimed_bonus(COMFORTING, 2, "helping another", "heal")

RESTRAINED = style(
    Facet.QUIET,
    "Its cards are for still, silent acts. Each also banks its Pips, Reduced, for the next "
    "Action of any kind.",
)
only_for(RESTRAINED, "spot", *STAGED)
hooks.releases.give(RESTRAINED, _anything)
hooks.reminder.give(
    RESTRAINED, lambda _, spent: "Is this done in silence, without moving?" if spent.cards else ""
)


@hooks.on_filled.on(RESTRAINED)
def hold_back(held: HeldStyle, run: Turn, name: str, cards: Cards) -> None:
    run.bank(name, sum(reduce_whole(card.face) for card in cards))


DEFENSIVE = style(
    Facet.ROOK,
    "For anything. Each card also adds to the Pip Wall, which keeps its Pips when it is played.",
)


@hooks.on_filled.on(DEFENSIVE)
def join_the_wall(held: HeldStyle, run: Turn, name: str, cards: Cards) -> None:
    pips = sum(card.pips(Suit.DIAMONDS, Suit.CLUBS) for card in cards)
    # A Wall is otherwise built only of ♦ and ♣.
    bricks = [card if card.joker else stand_in_card(card.face, Suit.CLUBS) for card in cards]
    run.build_wall(name, bricks, pips)


DREADFUL = style(
    Facet.SIN, "For anything but helping others. Each card also banks 2 Pips for the next attack."
)
hooks.allows.give(DREADFUL, lambda _, spent: not spent.heals_another)
hooks.releases.give(DREADFUL, _attacks)
hooks.on_filled.give(DREADFUL, lambda _, run, name, cards: run.bank(name, 2 * len(cards)))

TACTICAL = style(
    Facet.TRIAL,
    "For anything that the Proficiency's name allows. Shock cannot defend, Flanking back away, "
    "Retreat close in, Reconnaissance attack, Fortifying move, Political move or strike, or "
    "Military make a Psych attack. Called Plays turns the Reserve into Chi once the play is "
    "done.",
)
hooks.reminder.give(
    TACTICAL,
    lambda held, _: (
        "If the play is done, the Reserve's Pips become Chi." if held.knows("Called Plays") else ""
    ),
)


@hooks.allows.on(TACTICAL)
def keeps_to_the_plan(held: HeldStyle, spent: Spending) -> bool:
    moves, attacks = spent.use == "move", spent.use == "attack"
    barred = {
        "Shock": spent.use == "wall",
        "Flanking": moves and spent.target.startswith("-"),
        "Retreat": moves and spent.target.startswith("+"),
        "Reconnaissance": attacks,
        "Fortifying": moves,
        "Political": moves or (attacks and spent.mode is not Mode.PSYCH),
        "Military": spent.mode is Mode.PSYCH,
    }
    known = [bars for sub_style, bars in barred.items() if held.knows(sub_style)]
    return not (known and all(known))


DAZZLING = style(
    Facet.VIRTUE, "For anything, but a Physical attack discards the rest of the Reserve."
)
hooks.emptied_by.give(DAZZLING, lambda _, spent: spent.mode is Mode.PHYSICAL)

BALANCE = style(
    Facet.WYRD,
    "For moving, defending, passing traps and any attack but Energy; never for noticing.",
)
_POISED = ("attack", "move", "wall", *STAGED)
hooks.allows.give(BALANCE, lambda _, spent: spent.use in _POISED and spent.mode is not Mode.ENERGY)

AIMING = style(
    Facet.YONDER,
    "For attacks only, and it outlasts the Round. It banks each card's Pips and 2 more, and keeps "
    "only the highest card. Every card put in counts for initiative.",
)
hooks.lasts.set(AIMING)
hooks.allows.give(AIMING, _attacks)
hooks.releases.give(AIMING, lambda _, spent: spent.use == "attack" and bool(spent.cards))
hooks.initiative.give(AIMING, lambda _, held, filled: max(held, filled) if held else 0)
judged(AIMING, "After Range, its Pips may buy several Wounds of the highest level.")


@hooks.on_filled.on(AIMING)
def take_aim(held: HeldStyle, run: Turn, name: str, cards: Cards) -> None:
    *lower, _ = sorted(run.who(name).prepared, key=lambda card: card.face)
    _give_up(run, name, tuple(lower))
    # The card that is kept brings its own Pips when it is played.
    run.bank(name, _pips(tuple(lower)) + 2 * len(cards))


SPEEDSTER = style(
    Facet.ZEAL,
    "For moving, attacking, noticing and paying RT or GRT, the last at +2 a card. Each card in it "
    "takes 1 off every Action's RT, and counts for initiative.",
)
only_for(SPEEDSTER, "attack", "move", "spot", *CHIPS, *STAGED)
bonus(SPEEDSTER, 2, *CHIPS)
hooks.rt_cut.give(SPEEDSTER, lambda _, held: held)


@hooks.initiative.on(FURIOUS, SPEEDSTER)
def count_its_cards(held: HeldStyle, cards: int, filled: int) -> int:
    return cards
