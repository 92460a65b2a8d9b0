"""A ladder of duels for one learner. Each rung brings in one more part of the game."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from t13book.core.documents import read_document
from t13book.ordeal.setup.kinds import Earning, Initiative, LeftOut
from t13book.ordeal.setup.setup import Setup
from t13book.rules.house import HouseRules, TarotUse

LEARNER, RIVAL = "Isolde", "Corvin"
# With these, a duel at Medium Stakes can run to a hundred choices.
_NEVER = (LeftOut.IMPROVISED, LeftOut.BLOCKS, LeftOut.REACTION_TIME)
# The Chi at which Isolde is dealt one card of Wyrd Tarot.
_FOR_A_HAND = 46


@dataclass(frozen=True)
class Rung:
    """One duel of the ladder.

    Attributes:
        key: Its name in an address, as in `?ready=rematch`.
        teaches: What is new in it, in a few words.
        story: What the learner reads before the first move.
        tarot: Whether Wyrd Tarot is played.
        chi: The Chi that the learner brings.
    """

    key: str
    name: str
    teaches: str
    story: str
    left_out: tuple[LeftOut, ...]
    tarot: bool = False
    chi: int = 20
    foes: tuple[str, ...] = (RIVAL,)

    @cached_property
    def setup(self) -> Setup:
        learner = {"side": LEARNER, "sheet": _cast()[LEARNER] | {"chi": self.chi}}
        foes = [{"side": RIVAL, "sheet": _cast()[name]} for name in self.foes]
        return Setup.of(
            name=self.name,
            story=self.story,
            entrants=[learner, *foes],
            goal="duel",
            stakes="Medium",
            computer=[RIVAL],
            unrefereed=True,
            rounds=0,
            initiative=Initiative.SPOTLIGHT,
            earning=Earning.BY_HAND,
            left_out=self.left_out,
        )

    def rules(self, usual: HouseRules) -> HouseRules:
        """Return the house rules that it is played under."""
        return usual.but(wyrd_tarot=TarotUse.APPLIED if self.tarot else TarotUse.LEFT_OUT)


@cache
def _cast() -> Any:
    source = files(__package__) / "data" / "ladder.yaml"
    return read_document(source.read_bytes(), source.name).data


FIRST = Rung(
    "first",
    "Your first duel",
    "Six moves, with a guide",
    "Corvin has slighted your name. The first to be badly hurt loses.",
    tuple(LeftOut),
    chi=10,
)
LADDER = (
    FIRST,
    Rung(
        "rematch",
        "The rematch",
        "Shuffled cards, with a coach",
        "Corvin wants another go, with shuffled cards. An Ace is 14 Pips. A Distract is the least "
        "hurt, then a Flesh Wound, and a Maiming loses. The coach suggests, but you choose.",
        tuple(LeftOut),
    ),
    Rung(
        "tricks",
        "A trick or two",
        "Tricks and the Wild Pool",
        "Two alike, a run or a flush make a Trick. To complete one, you may take cards "
        "from the Wild Pool, and they all join your attack. So may Corvin.",
        (LeftOut.PSYCH, *_NEVER),
    ),
    Rung(
        "tarot",
        "Cards of fate",
        "Wyrd Tarot",
        "Every card also has a meaning, as Wyrd Tarot. You hold one such card apart, to play "
        "on your turn. And when anyone makes a Trick, one of its cards works its meaning too.",
        (LeftOut.PSYCH, *_NEVER),
        tarot=True,
        chi=_FOR_A_HAND,
    ),
    Rung(
        "psych",
        "A sharp tongue",
        "Psych attacks",
        "Words wound too. A taunt is a Psych attack, which no sword or coat can stop. You can "
        "Ignore one with high cards, or Focus on it with a matching card.",
        (LeftOut.TRICKS, *_NEVER),
    ),
    Rung(
        "outnumbered",
        "Two against one",
        "A second foe, and all that you have learned",
        "Corvin has brought Jory, and you must beat them both. Each foe gets a turn, so it pays to "
        "put one of them out early.",
        _NEVER,
        tarot=True,
        chi=_FOR_A_HAND,
        foes=(RIVAL, "Jory"),
    ),
)


def next_rung(rung: Rung) -> Rung | None:
    return next(iter(LADDER[LADDER.index(rung) + 1 :]), None)


def rung_of(setup: Setup) -> Rung | None:
    """Return the rung that a game was dealt from, if there is one."""
    named = (rung for rung in LADDER if rung.name == setup.name)
    return next((rung for rung in named if rung.left_out == setup.left_out), None)
