"""Everything that is settled before the first card is dealt."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from t13book.character.model.fields import AFacet
from t13book.character.stress.drama import DramaPool, PoolType
from t13book.core.errors import T13Error
from t13book.core.models import Flag, Many, Model, Name, Text, between, merged, one_of
from t13book.core.names import Term, fold
from t13book.core.signatures import passing_to
from t13book.core.words import counted, listed
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.entrants import MOST_PLAYERS, Entrant, place_of
from t13book.ordeal.setup.kinds import Earning, Goal, Initiative, LeftOut, Opponent, Reaction
from t13book.ordeal.setup.maps import WIDEST, Grid, Map, NodeMap
from t13book.ordeal.setup.spreads import Route, Spread, routes
from t13book.ordeal.setup.stages import MOST_STAGES, Stage
from t13book.ordeal.setup.stakes_terms import CustomStakes, Terms, allowance, strands
from t13book.ordeal.setup.wagers import MOST_BET, Stake, Wager
from t13book.rules.deck import MOST_PACKS
from t13book.rules.facets import Facet
from t13book.rules.social import WALKS_OUT, WARMEST
from t13book.rules.spaces import Terrain
from t13book.rules.testing.tension import USUAL_TENSION

PARLEY_ROUNDS = 4


class Showing(Term):
    """Whose Pools the Referee's screen shows."""

    PLAYED = "All but the computer's"
    ALL = "Everyone's"
    NONE = "None until asked, for a shared screen"


class Setup(Model):
    """An Ordeal as the Referee lays it out.

    Attributes:
        stakes: A name, or several joined by hyphens for Blended Stakes.
        facet: The Facet that sets time limits, and that a Quick Action attacks with.
        asks: In a Parley, what the first side asks for, such as "safe passage".
        needs: The Impression at which a listener agrees to that.
        difficulty: What a Social Action must beat. Left out, it is the price of one level.
        betting: Side bets and raises are allowed.
        ante: What everyone puts up at the start.
        blind: What one of them, in turn, raises the ante by before each Round's Pools are drawn.
        computer: The sides that the computer plays.
        opponent: How well it plays them. A simulation always uses the easier one.
        unrefereed: The Referee's routine choices take their usual answer without being asked.
        quick: Routine choices, and Extras' turns, are made without asking. A set-up that is
            begun in the panel has it on.
        typed: Every draw and roll is typed from real cards and dice.
        showing: Whose Pools the Referee's screen shows.
        packs: By default two, and more for a large table.
        phases: The Phases for each Stage, in place of what the Stakes allow.
        rounds: The Round limit, in place of what the Stakes allow; 0 for none. A Parley always
            has one, which is 4 unless another is given.
        in_step: A Round also ends with any Phase in which someone reaches a new Stage.
        secret: Stages are hidden from the players until someone reaches them.
        scored_by: The Facet or Annex for Scored initiative, and the Facet whose Sway is paid.
        rolled: Scored initiative is rolled each Round.
        paid: Sway may be paid on top of Ordeal Pool, Card or Scored initiative.
        with_chi: Heroes may add Chi to the Sway.
        with_yarn: Yarn-Tellers may add Yarn.
        second_moments: With Card initiative, swapping to fewer Pips earns a second Moment.
        snap_fire: Each Phase has one Full Action, which goes to a match or the highest bid.
        snap_blind: In Snap-fire, anyone may pay a blind to bid.
        late_matches: In Snap-fire, matches are called once the winning bid has been paid.
        backwards: The Spotlight sweeps the other way.
        surprise: The side that goes first in the first Phase.
        distance: The metres between one side and the next.
        columns: The width of a Battle-board, in squares.
        nodes: The map of a Node-Map or a Psychosocial space.
        trump_sets: A Trump may count two faces higher in a set.
        long_waits: Waiting draws the Facet's Draw, not one card.
        rolled_disabling: Disabling must beat D + 1d6 − 1d6, not 2 × D.
        careful_spotting: Preparing finds hidden Obstacles, as does going slowly at lower Stakes.
        passive_spotting: Everyone takes a passive Key Test on coming to a Stage.
        earning: How often each Persona pays Chi.
        left_out: The parts of the game that it does without. An improvised attack is a Full
            Action with anything but a weapon or the Personality.
        tension: The Tension Level. Left out, it is 3 or, in a panel, the roster's.
        tension_hidden: Only the Referee is shown it.
        drama_dice: The faces of the d6s in its Drama Pool, which is of a `drama_type`.

    >>> import t13book as t13
    >>> t13.ordeal.Setup.of(entrants=[{"sheet": t13.sample("Mara Quill")}]).problems()
    ['A Fight needs at least two sides.']
    """

    name: Name = "An Ordeal"
    story: Text = ""
    entrants: Many[Entrant] = ()
    goal: Annotated[Goal, one_of(Goal)] = Goal.FIGHT
    stakes: Name = "High"
    custom: CustomStakes = Field(default_factory=CustomStakes)
    facet: AFacet = Facet.TRIAL
    asks: Text = ""
    needs: Annotated[int, between(1 + WALKS_OUT, WARMEST)] = 4
    difficulty: Annotated[int, between(1, 1000)] | None = None
    betting: Flag = False
    ante: Wager | None = None
    blind: Annotated[int, between(0, MOST_BET)] = 0
    computer: Many[Name] = ()
    opponent: Annotated[Opponent, one_of(Opponent)] = Opponent.EASIER
    unrefereed: Flag = False
    quick: Flag = False
    typed: Flag = False
    showing: Annotated[Showing, one_of(Showing)] = Showing.PLAYED
    packs: Annotated[int, between(1, MOST_PACKS)] | None = None
    wild_pool: Annotated[int, between(1, 26)] | None = None
    phases: Annotated[int, between(1, 1000)] | None = None
    rounds: Annotated[int, between(0, 1000)] | None = None
    spread: Annotated[Spread, one_of(Spread)] = Spread.RAILROAD
    stages: Many[Stage] = ()
    in_step: Flag = False
    secret: Flag = False
    initiative: Annotated[Initiative, one_of(Initiative)] = Initiative.POOL
    scored_by: Name = "Zeal"
    rolled: Flag = False
    paid: Flag = False
    with_chi: Flag = False
    with_yarn: Flag = False
    second_moments: Flag = False
    snap_fire: Flag = False
    snap_blind: Flag = False
    late_matches: Flag = False
    backwards: Flag = False
    surprise: Text = ""
    terrain: Annotated[Terrain, one_of(Terrain)] = Terrain.CLOSED
    space: Annotated[Space, one_of(Space)] = Space.THEATRE
    distance: Annotated[int, between(0, 10_000)] = 10
    columns: Annotated[int, between(2, WIDEST)] = 12
    rows: Annotated[int, between(1, WIDEST)] = 7
    nodes: NodeMap = Field(default_factory=NodeMap)
    engagement: Flag = False
    tide: Flag = False
    reaction: Annotated[Reaction, one_of(Reaction)] = Reaction.CHIPS
    trump_sets: Flag = False
    long_waits: Flag = False
    rolled_disabling: Flag = False
    careful_spotting: Flag = False
    passive_spotting: Flag = False
    earning: Annotated[Earning, one_of(Earning)] = Earning.ROUND
    left_out: Many[Annotated[LeftOut, one_of(LeftOut)]] = ()
    tension: Annotated[int, between(1, 6)] | None = Field(None, title="Tension Level")
    tension_hidden: Flag = False
    drama_dice: Many[Annotated[int, between(1, 6)]] = ()
    drama_type: Annotated[PoolType, one_of(PoolType)] = PoolType.FIRE

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.heads > MOST_PLAYERS:
            raise T13Error(f"That is more than the limit of {MOST_PLAYERS} combatants.")
        if len(self.stages) > MOST_STAGES:
            raise T13Error(f"That is more than the limit of {MOST_STAGES} Stages.")
        obstacles = (obstacle for stage in self.stages for obstacle in stage.obstacles)
        parts: list[Setup | Entrant | Stage | Any] = [self, *self.entrants, *self.stages]
        for part in (*parts, *obstacles):
            if part.stakes:
                strands(part.stakes, self.custom)
        return self

    @classmethod
    def of(cls, data: Any = None, /, **fields: Any) -> Self:
        """Lay out an Ordeal. Each entrant is a mapping of the fields of `Entrant`.

        >>> import t13book as t13
        >>> rook, anwen = t13.sample("Rook the Red"), t13.sample("Ser Anwen")
        >>> entrants = [{"sheet": rook, "side": "Quarry"}, {"sheet": anwen, "side": "Bridge"}]
        >>> t13.ordeal.Setup.of(name="The toll", entrants=entrants, stakes="low")
        <The toll: a Fight at Low Stakes, with Rook the Red and Ser Anwen>
        """
        cls.check_keys(fields)
        return super().of(data, **fields)

    def edit(self, **changes: Any) -> "Setup":
        """Copy with some fields changed. A mapping changes only the keys that it names.

        >>> import t13book as t13
        >>> t13.ordeal.ready_ordeal("duel").edit(stakes="High").stakes
        'High'
        """
        self.check_keys(changes)
        fields = {name: getattr(self, name) for name in Setup.model_fields}
        return Setup.of(fields | {name: merged(fields[name], changes[name]) for name in changes})

    def entrant(self, name: str) -> Entrant:
        """Find an entrant by their character's name.

        >>> import t13book as t13
        >>> t13.ordeal.ready_ordeal("duel").entrant("Isolde Marsh").side
        'Isolde'
        """
        return self.entrants[place_of(name, self.entrants)]

    @passing_to(Entrant, changes=True)
    def edit_entrant(self, name: str, /, **changes: Any) -> "Setup":
        """Copy with some fields of one entrant changed, such as their `sheet` or `copies`.

        >>> import t13book as t13
        >>> t13.ordeal.ready_ordeal("duel").edit_entrant("Corvin Ash", copies=2).heads
        3
        """
        entrants, place = list(self.entrants), place_of(name, self.entrants)
        entrants[place] = entrants[place].edit(**changes)
        return self.edit(entrants=entrants)

    def __repr__(self) -> str:
        stakes = "-".join(str(terms.stakes) for terms in self.strands)
        names = [entrant.sheet.name for entrant in self.entrants]
        people = listed(names) if 0 < len(names) <= 4 else counted(self.heads, "combatant")
        return f"<{self.name}: a {self.goal} at {stakes} Stakes, with {people}>"

    def but(self, **changes: Any) -> "Setup":
        # A plain copy would carry over the figures cached below.
        return self.edit(**changes)

    @property
    def tension_level(self) -> int:
        return self.tension or USUAL_TENSION

    @property
    def drama(self) -> DramaPool:
        return DramaPool(self.drama_dice, self.tension_level, self.drama_type)

    def with_drama(self, pool: DramaPool) -> "Setup":
        moved = {} if pool.tension == self.tension_level else {"tension": pool.tension}
        return self.edit(drama_dice=pool.faces, drama_type=pool.type, **moved)

    def with_dice_of(self, pool: DramaPool) -> "Setup":
        """Take on the table's Drama dice, unless this has its own."""
        if self.drama_dice or (not pool.faces and pool.type is PoolType.FIRE):
            return self
        return self.edit(drama_dice=pool.faces, drama_type=pool.type)

    def at_table(self, tension: int) -> "Setup":
        """Take on the table's Tension Level, unless this has its own."""
        return self if self.tension or tension == USUAL_TENSION else self.edit(tension=tension)

    @property
    def has_snap_fire(self) -> bool:
        return self.snap_fire or any(stage.snap_fire for stage in self.stages)

    @property
    def heads(self) -> int:
        return sum(entrant.copies for entrant in self.entrants)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """Each side, spelled as it first was."""
        found: dict[str, str] = {}
        for entrant in self.entrants:
            found.setdefault(fold(entrant.side), entrant.side)
        return tuple(found.values())

    def side(self, name: str) -> str:
        return next((side for side in self.sides if fold(side) == fold(name)), name)

    def by_computer(self, side: str) -> bool:
        return fold(side) in map(fold, self.computer)

    @cached_property
    def strands(self) -> tuple[Terms, ...]:
        return strands(self.stakes, self.custom)

    def terms(self, *named: str) -> Terms:
        """Return the first Stakes that are named, else the Ordeal's lowest."""
        name = next(filter(None, named), "")
        return (strands(name, self.custom) if name else self.strands)[0]

    @property
    def round_limit(self) -> int | None:
        if self.goal is Goal.PARLEY:
            return self.rounds or PARLEY_ROUNDS
        if self.rounds is not None:
            return self.rounds or None
        terms = self.terms()
        if terms.rounds_each and not self.goal.staged:
            # Tricks end a Round after a few Moments, however many people are waiting to act.
            return terms.rounds_each * self.heads
        return allowance(terms.rounds, (entrant.sheet for entrant in self.entrants), self.facet)

    @property
    def may_be_bet(self) -> tuple[Stake, ...]:
        return max((terms.bets.and_lesser for terms in self.strands), key=len)

    def why_not_bet(self, wager: Wager) -> str:
        if wager.stake in self.may_be_bet:
            return ""
        return f"These Stakes are too low to bet {wager}. Bet {listed(self.may_be_bet, 'or')}."

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        return routes(self.spread, self.stages)

    @cached_property
    def map(self) -> Map | None:
        if self.space is Space.BATTLE_BOARD:
            return Grid(self.columns, self.rows)
        return self.nodes if self.space.has_nodes else None

    def starting_places(self, entrant: Entrant, taken: Iterable[str]) -> list[str]:
        """Return where each copy of someone stands on the map; blanks if there is none."""
        ground = self.map
        if ground is None:
            return [""] * entrant.copies
        side, found = self.sides.index(self.side(entrant.side)), list(taken)
        usual = ground.usual(side, len(self.sides), self.distance)
        wanted = ground.find(entrant.place) if entrant.place else usual
        for _ in range(entrant.copies):
            found.append(ground.nearest(wanted, found))
        return found[-entrant.copies :]

    def map_problems(self) -> list[str]:
        ground = self.map
        if ground is None:
            return []
        found = self.nodes.problems() if self.space.has_nodes else []
        if found:
            return found
        if not self.space.has_nodes and self.heads > len(ground.places):
            return [f"A board of {len(ground.places)} squares cannot hold {self.heads} people."]
        for entrant in (entrant for entrant in self.entrants if entrant.place):
            try:
                ground.find(entrant.place)
            except T13Error as error:
                return [f"{entrant.sheet.name} is off the map. {error}"]
        return []

    @property
    def wild_cards(self) -> int:
        usual = max(terms.stakes.wild_pool for terms in self.strands)
        return self.wild_pool or (min(usual, 2) if self.in_step else usual)

    @property
    def pack_count(self) -> int:
        return self.packs or (2 if self.heads < 6 else 3 + (self.heads - 6) // 5)

    def checked(self) -> Self:
        if problems := self.problems():
            raise T13Error(" ".join(problems))
        return self

    def problems(self) -> list[str]:
        """List what stops this from starting."""
        found = [] if self.entrants else ["Add at least one character."]
        if self.entrants and len(self.sides) < 2 and self.goal not in (Goal.TASK, Goal.RACE):
            found.append(f"A {self.goal} needs at least two sides.")
        if self.goal.staged and not self.stages:
            found.append(f"A {self.goal} needs at least one Stage.")
        if self.stages and not self.goal.staged:
            found.append(f"A {self.goal} has no Stages. Remove them, or make it a Task or a Race.")
        if self.goal is Goal.DUEL and self.terms().duel is None:
            found.append("There are no duels at Paradoxical Stakes. Make it a Fight.")
        for entrant in self.entrants if self.stages else ():
            if max(entrant.stage, entrant.goal or 1) > len(self.stages):
                found.append(f"{entrant.sheet.name} starts or ends beyond the last Stage.")
        keys = [entrant.key for entrant in self.entrants if entrant.key and not entrant.extra]
        for entrant in {e.key: e for e in self.entrants if keys.count(e.key) > 1}.values():
            found.append(f"{entrant.sheet.name} is entered twice. Use copies for a double.")
        for side in filter(None, (*self.computer, self.surprise)):
            if self.side(side) not in self.sides:
                found.append(f"Nobody is on the side called {side}.")
        return found + self.map_problems()


passing_to(Setup)(Setup.of)
passing_to(Setup, changes=True)(Setup.edit)
