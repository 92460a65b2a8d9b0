"""What Nimbeds, Edges and Glows do to an Action, outside any attack."""

from t13book.character import stress, tension
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.core.decisions import REFEREE
from t13book.core.words import agreeing, listed
from t13book.ordeal.run import Turn, task
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet


def start(run: Turn, name: str, source: AnnexSheet) -> None:
    """Set going what follows from any Full Action with a source."""
    if source.has(Facet.INERTIA, EDGE):
        run.keep(name, pulsing=run.player(name).ongoing.pulsing | {source.name: run.board.phases})
    if source.has(Facet.WYRD, GLOW):
        run.then(draw_destiny, name)


@task
def draw_destiny(run: Turn, name: str) -> None:
    run.discard(drawn := run.draw(REFEREE, 1, f"for {name}'s Destiny"))
    text = f"The Destiny Glow plays {listed(drawn) or 'nothing'} as Wyrd Tarot"
    run.say(f"{text}, or as a Yarn card that brings {name} Stress.", "Wyrd Tarot", prompt=True)


def build_momentum(run: Turn, pips: int) -> None:
    if run.source and run.source.has(Facet.INERTIA):
        run.set_action(momentum=run.action.momentum + pips)
        run.say(f"Momentum gives any later attack of this Action {pips} Penetration.", "Nimbed")


def insist(run: Turn, trump: Suit | None) -> tuple[tuple[Card, ...], int]:
    """Draw what an Inevitable Action adds when it has fallen short, and count its Pips."""
    source = run.source
    if not (source and (count := source.gift_draw(Facet.WYRD))):
        return (), 0
    run.discard(drawn := run.draw(run.action.who, count, f"as {source.name} is Inevitable"))
    each = source.gift(Facet.WYRD)
    pips = sum(one.pips(trump) + each for one in drawn)
    text = f"That would fall short, but {source.name} is Inevitable. With {each} more Pips a card"
    run.say(f"{text}, {listed(drawn)} {agreeing(drawn, 'adds', 'add')} {pips}.", "Nimbed")
    return drawn, pips


def feel_edges(run: Turn) -> None:
    source = run.source
    if source and (source.edge("Relieving") or source.edge("Stressful")):
        run.then(roll_for_stress)


@task
def roll_for_stress(run: Turn) -> None:
    """Apply a Descendant's Relieving and Stressful Edges, when no attack will."""
    source, name = run.source, run.action.who
    assert source and source.holder
    rolled = max(run.roll(name, source.die, f"for {source.name}"), 0)
    if (relief := tension.relief(source, rolled)) and stress.total(run.actor.sheet):
        run.say(f"{source.name} is Relieving, and rolls {rolled}.", "Edge")
        run.change(name, stress.relieve(run.actor.sheet, relief))
    if gained := tension.burden(source, rolled)[0]:
        run.say(f"{source.name} is Stressful: a roll of {rolled} brings {gained} Stress.", "Edge")
        run.change(name, stress.gain(run.actor.sheet, gained))


def feed(run: Turn, cards: tuple[Card, ...]) -> None:
    """Take the Stress that War brings with cards, or that a War or Flaming Glow spends on them."""
    source, name = run.source, run.action.who
    if not (source and source.gifts):
        return
    fed = tension.feeding(run.actor.sheet, source, cards)
    run.tell(fed.steps)
    if fed.relieved:
        run.change(name, stress.relieve(run.actor.sheet, fed.relieved))
    if fed.gained:
        run.change(name, stress.gain(run.actor.sheet, fed.gained))
