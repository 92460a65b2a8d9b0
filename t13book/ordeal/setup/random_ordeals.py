"""Making up Stages, Obstacles and whole Ordeals by drawing cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import counted
from t13book.draw.html import Explained
from t13book.ordeal.setup.card_meanings import CardLore, lore
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.setup.spreads import Spread
from t13book.ordeal.setup.stages import Obstacle, Stage
from t13book.ordeal.setup.stakes_terms import strands
from t13book.rules.cards import Card, Cards, cards, spelled
from t13book.rules.deck import Deck

LONGEST = 12
_TRAPS = ("Death-Trap", "Bloody", "Destructive")
_UNSEEN = ("Death-Trap", "Hidden")


@dataclass(frozen=True)
class Drawn(Explained):
    """A set-up, and the cards that made it."""

    setup: Setup
    steps: tuple[Step, ...]

    def headline(self) -> str:
        return self.setup.name


class _Dealer:
    """Turns up the cards that someone typed, then shuffled ones."""

    def __init__(self, seed: int | None, typed: Cards) -> None:
        self.deck = Deck.stacked(cards(typed, most=400), seed)
        self.steps: list[Step] = []

    def draw(self, count: int = 1) -> tuple[Card, ...]:
        drawn, deck = self.deck.draw(count)
        self.deck = deck.discard(drawn)
        return drawn

    def field(self, what: str, column: str, rule: str) -> CardLore:
        (drawn,) = self.draw()
        self.steps.append(Step(f"{drawn} gives {what}: {getattr(lore(drawn), column)}.", rule))
        return lore(drawn)

    def obstacle(self, court: bool, after: bool) -> Obstacle:
        kind, *hardness = self.draw(2 + court)
        name, pips = lore(kind).obstacle, sum(card.face for card in hardness)
        made = Obstacle(name=name, card=kind, difficulty=pips, cards=tuple(hardness), after=after)
        made = made.but(trap=name in _TRAPS, hidden=name in _UNSEEN)
        text = f"{kind} is the Obstacle {name}. Difficulty {made.needs} ({spelled(hardness)})."
        self.steps.append(Step(text, "Obstacle"))
        return made

    def stages(self, setup: Setup, length: int, depth: int, clutter: CardLore | None) -> Setup:
        count, blend = setup.spread.size(length), setup.strands
        once, made = list(clutter.once if clutter else (0, 0)), []
        mapped = setup.spread is Spread.GEO_MAP
        for place in range(count):
            drawn = self.draw(depth)
            first, pips = drawn[0], sum(card.face for card in drawn)
            name = lore(first).stage
            text = f"{first} is Stage {place + 1}, {name}. Difficulty {pips} ({spelled(drawn)})."
            self.steps.append(Step(text, "Stage"))
            in_way = (clutter.per_stage[first.court] if clutter else 0) + min(once[first.court], 1)
            once[first.court] = max(once[first.court] - 1, 0)
            # Blended Stakes rise along the way. On a map, every third Stage has a short cut.
            stakes = blend[place * len(blend) // count].stakes.name if len(blend) > 1 else ""
            ways = (place + 2, place + 3) if mapped and place % 3 == 0 and place + 2 < count else ()
            found = tuple(self.obstacle(first.court, mapped) for _ in range(in_way))
            stage = Stage(name=name, card=first, difficulty=pips, trump=first.suit, stakes=stakes)
            made.append(stage.but(obstacles=found, leads_to=ways))
        return setup.edit(stages=made)


def draw_stages(
    setup: Setup,
    length: int,
    *,
    depth: int = 2,
    obstacles: bool = True,
    typed: Cards = (),
    seed: int | None = None,
) -> Drawn:
    """Draw Stages in the set-up's spread.

    Args:
        length: How many Stages lie on the way through.
        depth: The cards summed for each Difficulty, the Stage's own card first.
        obstacles: Whether a first card says how many Obstacles there are.
        typed: Real cards, in the order that they were turned up.

    >>> from t13book.ordeal import Setup, draw_stages
    >>> drawn = draw_stages(Setup(), 1, obstacles=False, typed="6D 9S").setup.stages[0]
    >>> drawn.name, drawn.difficulty
    ('Curve', 15)
    """
    dealer = _Dealer(seed, typed)
    count = whole(length, "The number of Stages", 1, LONGEST)
    summed = whole(depth, "The cards in a Difficulty", 1, 3)
    clutter = _clutter(dealer) if obstacles else None
    return Drawn(dealer.stages(setup, count, summed, clutter), tuple(dealer.steps))


def draw_obstacle(*, typed: Cards = (), seed: int | None = None) -> Obstacle:
    """Draw one Obstacle: its type card, then a Difficulty card."""
    return _Dealer(seed, typed).obstacle(court=False, after=False)


def _clutter(dealer: _Dealer) -> CardLore:
    (drawn,) = dealer.draw()
    row = lore(drawn)
    plain, court = row.per_stage
    text = f"{drawn} puts {counted(plain, 'Obstacle')} in each plain Stage and {court} in "
    text += "each Court Stage."
    if any(row.once):
        text += f" Up to {sum(row.once)} more are placed once."
    dealer.steps.append(Step(text, "Obstacle"))
    return row


def random_ordeal(
    entrants: Iterable[Entrant] = (), *, typed: Cards = (), seed: int | None = None
) -> Drawn:
    """Draw a whole Ordeal: its kind, Stakes, Test, length, spread, Obstacles and Stages.

    >>> import t13book as t13
    >>> entrants = t13.ordeal.ready_ordeal("chase").entrants
    >>> t13.ordeal.random_ordeal(entrants, seed=13).setup.problems()
    []
    """
    dealer, setup = _Dealer(seed, typed), Setup.of(entrants=list(entrants))
    kind = dealer.field("the kind of Ordeal", "motional", "Ordeal")
    stakes = dealer.field("the Stakes", "stakes", "Stakes").stakes
    test = dealer.field("the Test", "test", "Ordeal")
    length = dealer.field("the number of Stages", "stages", "Stage").stages
    spread = Spread.parse(dealer.field("the spread", "spread", "Spread").spread)
    fight = dealer.field("the fight, should there be one", "fight", "Ordeal").fight
    goal = Goal.RACE if kind.opposed and len(setup.sides) > 1 else Goal.TASK
    story = (
        f"{'An Opposed' if kind.opposed else 'A Solitary'} Ordeal. Suggested Test: {test.test}. "
        f"Suggested Action: {test.action}. If it comes to blows: {fight}."
    )
    setup = setup.edit(name=kind.motional, story=story, goal=goal, stakes=stakes, spread=spread)
    # Extreme Stakes give about one Phase a Stage, which is too few for two cards' worth.
    depth = 1 if any(str(terms.stakes) == "Extreme" for terms in strands(stakes)) else 2
    setup = dealer.stages(setup.edit(facet=test.facet), length, depth, _clutter(dealer))
    return Drawn(setup, tuple(dealer.steps))
