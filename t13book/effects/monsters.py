"""The 24 Monster Pools: what feeds each, what it gives, and what must be paid from it.

A Pool's size is its number of cards. Whether a trigger has happened is always the table's to say.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from t13book.character.model.held import MONSTERS, Held
from t13book.character.uses.uses import Claim
from t13book.combat.tarot import readings
from t13book.core.decisions import Option
from t13book.core.hooks import Effect
from t13book.core.words import counted
from t13book.ordeal.state import monster_hooks as hooks
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.monster_hooks import Trigger
from t13book.ordeal.state.ordeal_hooks import Power
from t13book.rules.boons import reduce_whole, value
from t13book.rules.cards import Card
from t13book.rules.facets import Facet
from t13book.rules.house import TarotUse
from t13book.rules.testing import Modifier

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.run import Turn

Cards = tuple[Card, ...]
# A number that follows from the Monster Facet and its Pool's size.
Amount = Callable[[Held, int], int]


def boon(held: Held, size: int) -> int:
    return held.boon


def score(held: Held, size: int) -> int:
    return held.score


def draw(held: Held, size: int) -> int:
    return max(held.draw, 1)


def one_card(held: Held, size: int) -> int:
    return 1


def half(held: Held, size: int) -> int:
    return math.ceil(size / 2)


def whole_size(held: Held, size: int) -> int:
    return size


def reduced(held: Held, size: int) -> int:
    return reduce_whole(size)


def monster(
    facet: Facet,
    name: str,
    text: str,
    gains: dict[str, Amount],
    pays: tuple[str, Amount] | None = None,
    start: Amount | None = None,
) -> Effect[Held]:
    effect = MONSTERS.add(facet, name, text)
    hooks.gains.give(
        effect,
        lambda held, size: (Trigger(when, cards(held, size)) for when, cards in gains.items()),
    )
    if pays:
        when, price = pays
        hooks.payment.give(effect, lambda held, size: Trigger(when, min(price(held, size), size)))
    if start:
        hooks.start.give(effect, lambda held: start(held, 0))
    return effect


def _claim(
    held: Held, when: str, way: str = "", *, levels: int = 0, pips: int = 0
) -> Iterator[Claim]:
    if levels or pips:
        yield Claim(held, when, way=way, called=held.title, levels=levels, score=pips, pips=pips)


def claimed(
    effect: Effect[Held], when: str, levels: Amount | None = None, pips: Amount | None = None
) -> None:
    @hooks.claims.on(effect)
    def offer(held: Held, size: int, cards: Cards) -> Iterator[Claim]:
        gained = levels(held, size) if levels else 0
        return _claim(held, when, levels=gained, pips=pips(held, size) if pips else 0)


def _levels(held: Held, levels: int) -> Iterator[Modifier]:
    if levels:
        yield Modifier(held.title, held.rule, levels=levels)


def _once_a_phase(
    held: Held, board: Board, name: str, does: str, use: Callable[[Turn, int], None]
) -> Power:
    """Offer what a Pool can do with its Reduced size."""
    player = board.players[name]
    strength = reduce_whole(player.monster_size(str(held.effect.key)))

    def use_up(run: Turn, name: str) -> None:
        use(run, strength)
        run.keep(name, claimed=player.ongoing.claimed | {held.effect.id: board.phases})

    refusal = "" if strength else "Its Monster Pool has too few cards."
    if player.ongoing.claimed.get(held.effect.id) == board.phases:
        refusal = "That has been done in this Phase."
    return Power(does, use_up, why_not=refusal)


TERROR = monster(
    Facet.AWE,
    "Terror",
    "When it attacks, each witness suffers a Psych attack, of as many drawn cards as its Pool's "
    "size, Reduced.",
    {"for causing a negative emotion": draw},
    ("to defend, Soak or heal", draw),
)
hooks.reminder.give(
    TERROR,
    lambda _, size: (
        "If it attacks, all who see it take a Psych attack of "
        f"{counted(reduce_whole(size), 'drawn card')}."
        if reduce_whole(size)
        else ""
    ),
)

OBJECT = monster(
    Facet.BURDEN,
    "Object",
    "Within its form and function, each card gains its Pool's size, Reduced. It starts with "
    "{boon} cards.",
    {"for an upgrade": score, "for proper use, or passing as a plain object": draw},
    ("to act outside its function", one_card),
    start=boon,
)


@hooks.claims.on(OBJECT)
def do_its_job(held: Held, size: int, cards: Cards) -> Iterator[Claim]:
    return _claim(held, "within its form and function", pips=reduce_whole(size) * len(cards))


MAKER = monster(
    Facet.CRAFT,
    "Maker",
    "All that it has summoned add its Pool's size, Reduced, to their Annex Scores and to each "
    "card.",
    {"for making an Extra or a Descendant": draw},
    ("for each making", one_card),
)
hooks.reminder.give(
    MAKER, lambda _, size: f"What it has summoned has +{reduce_whole(size)} on Scores and cards."
)

HORDE = monster(
    Facet.DOMINION,
    "Horde",
    "Its Pool's size pays for further targets and, Reduced, adds Pips to notice things. With no "
    "cards left, it scatters.",
    {"for growing in number": draw},
    ("to keep together", one_card),
)


@hooks.claims.on(HORDE)
def swarm(held: Held, size: int, cards: Cards) -> Iterator[Claim]:
    yield from _claim(held, "towards further targets", "targets", pips=size)
    yield from _claim(held, "noticing things", "noticing", pips=reduce_whole(size))


SKULKER = monster(
    Facet.ENIGMA,
    "Skulker",
    "Stealthy Actions and Preparing gain Success Levels: its Pool's size, Reduced. It starts with "
    "{score} cards.",
    {"for hiding": draw, "for staying long hidden": score},
    ("for being found", half),
    start=score,
)
claimed(SKULKER, "stealthy, or Preparing", levels=reduced)

TEMPERAMENTAL = monster(
    Facet.FURY,
    "Temperamental",
    "Against anyone who feels its emotion, it adds its Pool's size, Reduced. Its Pool refills to "
    "{score}.",
    {"for feeling or causing its emotion": lambda held, size: max(held.score - size, 0)},
    ("to Ignore an emotional attack", one_card),
)
claimed(TEMPERAMENTAL, "against someone who feels its emotion", pips=reduced)

WIRY = monster(
    Facet.GOSSAMER,
    "Wiry",
    "Strength and toughness gain Success Levels: its Pool's size, Reduced. Its cards meet damage "
    "as a Prepared Defence would.",
    {"for showing strength, or being underrated or cared for": score},
    ("to meet damage", one_card),
)
claimed(WIRY, "strength or toughness", levels=reduced)

MASKER = monster(
    Facet.HERESY,
    "Masker",
    "Hiding, lying and keeping the mask gain Success Levels: its Pool's size, Reduced.",
    {"for a new disguise": score, "for a disguise or lie that works": draw},
    ("when the disguise is looked at", one_card),
)
claimed(MASKER, "hiding, lying or keeping the mask", levels=reduced)

UNSTOPPABLE = monster(
    Facet.INERTIA,
    "Unstoppable",
    "It ignores a Wound for each card in its Pool, and Hitches of a lower Bane than that. Further "
    "Wounds cost cards, and it lies still for a time. It starts with {score} cards.",
    {"for passing a barrier, or being stopped": draw},
    ("for a Wound too many", one_card),
    start=score,
)
hooks.reminder.give(
    UNSTOPPABLE,
    lambda _, size: f"It ignores {counted(size, 'Wound')}, and Hitches of Bane under {size}.",
)

MOCKERY = monster(
    Facet.JEER,
    "Mockery",
    "When none of its Annexes suits an Action, it draws and plays its Pool's size, Reduced. It "
    "starts with {score} cards.",
    {"for being taken for what it mocks": draw},
    ("when attacked or disbelieved", one_card),
    start=score,
)


@ordeal_hooks.powers.on(MOCKERY)
def mimic(held: Held, board: Board, name: str) -> Power:
    def pull(run: Turn, cards: int) -> None:
        run.draw_to_pool(name, cards, f"as a {held.title}", held.rule)
        run.mark(name, extra_plays=run.player(name).extra_plays + cards)

    return _once_a_phase(held, board, name, "draw and play more, with no Annex for it", pull)


HUNTER = monster(
    Facet.KEY,
    "Hunter",
    "For a card, it adds its Pool's size to track, hunt or attack, or makes a Mortal or Carnage "
    "Wound on itself Crippling.",
    {"for a trace of its quarry": draw},
    ("to lessen a grave Wound", one_card),
)
claimed(HUNTER, "tracking, hunting or attacking, for a card", pips=whole_size)
hooks.claim_price.give(HUNTER, one_card)

NIGHTMARE = monster(
    Facet.LIBERTY,
    "Nightmare",
    "While its Pool has a card, every Action gains {score} Pips.",
    {"for a Psych Wound caused, or a dream entered": draw},
    ("for an impossible feat, a Psych Wound or a threshold", one_card),
)
hooks.on_action.give(NIGHTMARE, lambda held, size: [Modifier(held.title, held.rule, held.score)])

MUTANT = monster(
    Facet.MIASMA,
    "Mutant",
    "It has a Mutation Annex, whose Boon is the Value of its Pool's size. It starts with {score} "
    "cards.",
    {"for meeting its goal": draw},
    start=score,
)
hooks.reminder.give(
    MUTANT,
    lambda held, size: (
        f"Its Mutation Annex has Boon {value(size)}, draws {reduce_whole(size)} and plays "
        f"{draw(held, size)}."
    ),
)

ELEMENTAL = monster(
    Facet.NATURE,
    "Elemental",
    "With its element, it adds its Pool's size as Pips and that size, Reduced, as Success Levels.",
    {"for meeting its element, or wrecking a new place": draw},
    ("to Soak what is not its element", one_card),
)
claimed(ELEMENTAL, "with its element", levels=reduced, pips=whole_size)

TYRANT = monster(
    Facet.ORTHODOX,
    "Tyrant",
    "An Action that it orders gains Success Levels: its Pool's size, Reduced. For a card, a "
    "foe's takes as many Failure Levels.",
    {"for being cruel or domineering": draw},
    ("for being ignored or scorned", half),
)


@ordeal_hooks.powers.on(TYRANT)
def command(held: Held, board: Board, name: str) -> Power:
    def order(run: Turn, levels: int) -> None:
        from t13book.ordeal.bonuses.monster_pools import discard

        foes = board.foes(name)
        options = [Option(ally, f"Order {ally}") for ally in board.allies(name) if ally != name]
        options += [Option(foe, f"Hinder {foe}, for a card") for foe in foes]
        other = run.choose(
            name, "command", "Whose next Action?", [*options, Option("", "Nobody's")]
        )
        if not other:
            return
        kind, change = "Success Level", levels
        if other in foes:
            discard(run, name, str(held.effect.key), 1)
            kind, change = "Failure Level", -levels
        run.mark(other, levels=min(max(run.player(other).levels + change, -20), 20))
        run.say(f"{name} puts {counted(levels, kind)} on {other}'s next Action.", held.rule)

    return _once_a_phase(held, board, name, "order an ally, or hinder a foe", order)


PARAGON = monster(
    Facet.PHOENIX,
    "Paragon",
    "For half of its Pool, it multiplies an Action's Pips by {score}. Whoever observes it takes "
    "one of its cards as a Psych attack. It starts with {score} cards.",
    {"for finding a source of its emotion": draw, "for consuming or ending one": score},
    ("when it is observed", one_card),
    start=score,
)
hooks.claim_price.give(PARAGON, half)


@hooks.claims.on(PARAGON)
def shine(held: Held, size: int, cards: Cards) -> Iterator[Claim]:
    more = max(held.score - 1, 0) * sum(card.face for card in cards)
    return _claim(held, "for half of its Pool", pips=more)


HUSH = monster(
    Facet.QUIET,
    "Hush",
    "Silent Actions gain its Pool's size as Pips. It starts with {score} cards.",
    {
        "for seconds of silence": one_card,
        "for a silent Scene": lambda *_: 2,
        "for a silent week": lambda *_: 6,
    },
    ("for making a noise", half),
    start=score,
)
claimed(HUSH, "acting silently", pips=whole_size)

GUARDIAN = monster(
    Facet.ROOK,
    "Guardian",
    "Its attacks gain Success Levels: its Pool's size, Reduced. So do its defences, and a card can "
    "cancel an attack, both of which the Referee applies.",
    {"for meeting an attack": draw, "for a Wound to it or its charge": score},
    ("to cancel an attack", one_card),
)

VILLAIN = monster(
    Facet.SIN,
    "Villain",
    "To further its plans, it adds its Pool's size as Pips. When threatened, it lays its cards "
    "as Obstacles.",
    {"when anyone indulges its vice": draw},
    ("as Obstacles, when threatened or escaping", draw),
)
claimed(VILLAIN, "furthering its plans", pips=whole_size)

KILLER = monster(
    Facet.TRIAL,
    "Killer",
    "Its attacks gain Success Levels and Penetration: its Pool's size, Reduced. It must play any "
    "of its cards that would make a Trick.",
    {"for a kill": draw},
    ("for a card that makes a Trick", one_card),
)
hooks.penetration.give(KILLER, reduced)


@hooks.on_attack.on(GUARDIAN, KILLER)
def strike_hard(held: Held, size: int) -> Iterator[Modifier]:
    return _levels(held, reduce_whole(size))


FRIENDLY = monster(
    Facet.VIRTUE,
    "Friendly",
    "Attacks on it or its friends take Failure Levels: its Pool's size, Reduced. For a card, a "
    "kindly Action gains {score} Pips.",
    {"for a kindness, or being attacked": draw},
    ("to defend or heal a friend", one_card),
)
claimed(FRIENDLY, "a kindly Action, for a card", pips=score)
hooks.claim_price.give(FRIENDLY, one_card)
hooks.on_side_attacked.give(FRIENDLY, lambda held, size: _levels(held, -reduce_whole(size)))

DOOM_WEAVER = monster(
    Facet.WYRD,
    "Doom-weaver",
    "Its cards can be played as Wyrd Tarot or Yarn. When anyone else plays either, it draws and "
    "Prepares its Pool's size, Reduced.",
    {"for a choice or a judgement": draw},
    ("to undo a decision", one_card),
)


@ordeal_hooks.powers.on(DOOM_WEAVER)
def weave(held: Held, board: Board, name: str) -> Power:
    def play(run: Turn, name: str) -> None:
        from t13book.ordeal.bonuses.monster_pools import take

        (card,) = take(run, name, Facet.WYRD, "Which card is played as Wyrd Tarot?", most=1)
        readings.put_away(run, [card])
        run.say(f"{name} plays a card from the Wyrd Monster Pool as Wyrd Tarot.", held.rule)
        readings.play(run, name, card)

    refusal = "" if board.players[name].monster_size(Facet.WYRD) else "Its Monster Pool is empty."
    if board.rules.wyrd_tarot is TarotUse.LEFT_OUT:
        refusal = "This table leaves Wyrd Tarot out."
    return Power("play a card as Wyrd Tarot", play, why_not=refusal)


ALIEN = monster(
    Facet.YONDER,
    "Alien",
    "Its own powers, devices, movement and survival gain Success Levels: its Pool's size, Reduced.",
    {"for being seen to act strangely": draw},
    ("to mix with other kinds", one_card),
)
claimed(ALIEN, "alien powers, devices, movement or survival", levels=reduced)

CELESTIAL = monster(
    Facet.ZEAL,
    "Celestial",
    "Its nature, duty, travel and messages gain Success Levels: its Pool's size, Reduced. What is "
    "its very own gains as many Pips too.",
    {"for following its nature or its orders": draw},
    ("for a physical Action", one_card),
)


@hooks.claims.on(CELESTIAL)
def serve(held: Held, size: int, cards: Cards) -> Iterator[Claim]:
    strength = reduce_whole(size)
    yield from _claim(held, "its nature, duty, travel or messages", "duty", levels=strength)
    yield from _claim(held, "what is specific to it", "own", pips=strength)
