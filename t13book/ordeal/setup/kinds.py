"""The choices that shape an Ordeal, other than its Stakes and Stages."""

from t13book.core.names import Term


class Goal(Term):
    DUEL = "Duel"
    FIGHT = "Fight"
    TASK = "Task"
    RACE = "Race"
    CHASE = "Chase"
    PARLEY = "Parley"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"social": "Parley", "social ordeal": "Parley"}

    @property
    def fought(self) -> bool:
        return self in (Goal.DUEL, Goal.FIGHT)

    @property
    def staged(self) -> bool:
        return self not in (Goal.DUEL, Goal.FIGHT, Goal.PARLEY)

    @property
    def text(self) -> str:
        return {
            "Duel": "Anyone who takes the Wound that the Stakes name is beaten.",
            "Fight": "It goes on until only one side can act.",
            "Task": "Everyone tries to get through the Stages.",
            "Race": "The first side to get someone through the Stages wins.",
            "Chase": "The first side flees through the Stages, and must not be caught up.",
            "Parley": "The first side asks for something, and must win the others over with words.",
        }[self]


class Initiative(Term):
    SPOTLIGHT = "Sweeping Spotlight"
    DIRECTED = "Yarn-Teller Directed"
    POOL = "Ordeal Pool"
    CARD = "Card"
    SCORED = "Scored"
    PAY = "Pay Sway"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"spotlight": "Sweeping Spotlight", "directed": "Yarn-Teller Directed"}


class Reaction(Term):
    """How Reaction Time is kept."""

    CHIPS = "Chips"
    PUSHED = "Chips, or Stress to ignore them"
    STRESS = "Stress in place of chips"


class Earning(Term):
    """How often a Persona's trigger pays."""

    ROUND = "Once a Round"
    ALWAYS = "Every time"
    BY_HAND = "Only when claimed"


class Opponent(Term):
    """How well the computer plays a Duel or a Fight."""

    EASIER = "Easier"
    STRONGER = "Stronger"


class Standing(Term):
    """What someone does, without being asked, when attacked."""

    ASK = "Ask me"
    BEST = "Best defence"
    SOAK = "Armour only"
    NONE = "No defence"


class LeftOut(Term):
    """A part of the game that an Ordeal for learners does without."""

    TRICKS = "Tricks"
    PSYCH = "Psych attacks"
    IMPROVISED = "Improvised attacks"
    BLOCKS = "Blocks"
    REACTION_TIME = "Reaction Time"
